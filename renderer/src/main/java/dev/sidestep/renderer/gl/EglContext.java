package dev.sidestep.renderer.gl;

import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MAJOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MINOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK;
import static org.lwjgl.egl.EGL15.EGL_DEFAULT_DISPLAY;
import static org.lwjgl.egl.EGL15.EGL_NONE;
import static org.lwjgl.egl.EGL15.EGL_NO_CONTEXT;
import static org.lwjgl.egl.EGL15.EGL_NO_DISPLAY;
import static org.lwjgl.egl.EGL15.EGL_NO_SURFACE;
import static org.lwjgl.egl.EGL15.EGL_OPENGL_API;
import static org.lwjgl.egl.EGL15.EGL_OPENGL_BIT;
import static org.lwjgl.egl.EGL15.EGL_PBUFFER_BIT;
import static org.lwjgl.egl.EGL15.EGL_RENDERABLE_TYPE;
import static org.lwjgl.egl.EGL15.EGL_SURFACE_TYPE;
import static org.lwjgl.egl.EGL15.eglBindAPI;
import static org.lwjgl.egl.EGL15.eglChooseConfig;
import static org.lwjgl.egl.EGL15.eglCreateContext;
import static org.lwjgl.egl.EGL15.eglDestroyContext;
import static org.lwjgl.egl.EGL15.eglGetDisplay;
import static org.lwjgl.egl.EGL15.eglGetProcAddress;
import static org.lwjgl.egl.EGL15.eglInitialize;
import static org.lwjgl.egl.EGL15.eglMakeCurrent;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** A context straight from EGL. GLFW's way to one with no display fails on NVIDIA's drivers. */
record EglContext(long display, long context) implements Context {
    private static final int PLATFORM_DEVICE = 0x313F;
    private static final int PLATFORM_SURFACELESS = 0x31DD;
    private static final int MOST_DEVICES = 16;

    static EglContext open() {
        try {
            EGL.getCapabilities();
        } catch (IllegalStateException | LinkageError e) {
            throw new IllegalStateException("the EGL library is missing", e);
        }
        for (long display : displays()) {
            long context = display == EGL_NO_DISPLAY ? EGL_NO_CONTEXT : createContext(display);
            if (context != EGL_NO_CONTEXT) {
                EglContext opened = new EglContext(display, context);
                if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
                    GL.createCapabilities();
                    return opened;
                }
                eglDestroyContext(display, context);
            }
        }
        throw new IllegalStateException("no EGL device offers it");
    }

    /** Graphics cards first; Mesa lists its software renderer after them. */
    private static List<Long> displays() {
        List<Long> displays = new ArrayList<>();
        long queryDevices = eglGetProcAddress("eglQueryDevicesEXT");
        long getDisplay = eglGetProcAddress("eglGetPlatformDisplayEXT");
        if (getDisplay != 0) {
            try (MemoryStack stack = MemoryStack.stackPush()) {
                PointerBuffer devices = stack.mallocPointer(MOST_DEVICES);
                IntBuffer count = stack.callocInt(1);
                if (queryDevices != 0) {
                    JNI.callPPI(MOST_DEVICES, devices.address(), MemoryUtil.memAddress(count), queryDevices);
                }
                for (int i = 0; i < count.get(0); i++) {
                    displays.add(JNI.callPPP(PLATFORM_DEVICE, devices.get(i), 0L, getDisplay));
                }
            }
            displays.add(JNI.callPPP(PLATFORM_SURFACELESS, 0L, 0L, getDisplay));
        }
        displays.add(eglGetDisplay(EGL_DEFAULT_DISPLAY));
        return displays;
    }

    private static long createContext(long display) {
        if (!eglInitialize(display, new int[1], new int[1]) || !eglBindAPI(EGL_OPENGL_API)) {
            return EGL_NO_CONTEXT;
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer config = stack.mallocPointer(1);
            int[] found = new int[1];
            int[] wanted = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
            if (!eglChooseConfig(display, wanted, config, found) || found[0] == 0) {
                return EGL_NO_CONTEXT;
            }
            int[] version = {
                EGL_CONTEXT_MAJOR_VERSION,
                3,
                EGL_CONTEXT_MINOR_VERSION,
                3,
                EGL_CONTEXT_OPENGL_PROFILE_MASK,
                EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                EGL_NONE
            };
            return eglCreateContext(display, config.get(0), EGL_NO_CONTEXT, version);
        }
    }

    @Override
    public void close() {
        GL.setCapabilities(null);
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        // The display is shared by the whole process, so it stays initialised.
        eglDestroyContext(display, context);
    }
}
