package dev.sidestep.workbench.window;

import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MAJOR;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MINOR;
import static org.lwjgl.glfw.GLFW.GLFW_DEPTH_BITS;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_A;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_APOSTROPHE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_GRAVE_ACCENT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UNKNOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_Z;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_CORE_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_FORWARD_COMPAT;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_SCALE_TO_MONITOR;
import static org.lwjgl.glfw.GLFW.GLFW_STENCIL_BITS;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwDefaultWindowHints;
import static org.lwjgl.glfw.GLFW.glfwDestroyWindow;
import static org.lwjgl.glfw.GLFW.glfwGetError;
import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.glfw.GLFW.glfwGetKeyName;
import static org.lwjgl.glfw.GLFW.glfwGetPrimaryMonitor;
import static org.lwjgl.glfw.GLFW.glfwGetTime;
import static org.lwjgl.glfw.GLFW.glfwGetVideoMode;
import static org.lwjgl.glfw.GLFW.glfwGetWindowContentScale;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwInitHint;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwSetCharCallback;
import static org.lwjgl.glfw.GLFW.glfwSetCursorPosCallback;
import static org.lwjgl.glfw.GLFW.glfwSetDropCallback;
import static org.lwjgl.glfw.GLFW.glfwSetFramebufferSizeCallback;
import static org.lwjgl.glfw.GLFW.glfwSetKeyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetMouseButtonCallback;
import static org.lwjgl.glfw.GLFW.glfwSetScrollCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowCloseCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowRefreshCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowTitle;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwSwapInterval;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;

import dev.sidestep.renderer.GraphicsUnavailableException;
import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFWDropCallback;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** A resizable GLFW window with an OpenGL 3.3 core context. */
public final class SystemWindow implements AutoCloseable {
    private static final int USUAL_REFRESH_RATE = 60;
    /** Stops this short of the next refresh, so that vertical sync, where there is one, sets the pace. */
    private static final double SYNC_SLACK_SECONDS = 0.0003;

    private final long handle;
    private final double refreshSeconds;
    private final int[] first = new int[1];
    private final int[] second = new int[1];
    private final float[] scale = new float[1];
    private int width;
    private int height;
    private double pixelRatio = 1;
    private double pointsAUnit = 1;
    private String title = "";
    private boolean stirred;

    /** Opens a window of this size in points. */
    public SystemWindow(int pointsWide, int pointsHigh) {
        if (!hasDisplay()) {
            throw new GraphicsUnavailableException("there is no display");
        }
        glfwDefaultWindowHints();
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
        glfwWindowHint(GLFW_DEPTH_BITS, 0);
        glfwWindowHint(GLFW_STENCIL_BITS, 0);
        handle = glfwCreateWindow(pointsWide, pointsHigh, "Sidestep", 0, 0);
        if (handle == 0) {
            throw new GraphicsUnavailableException("the display's driver refuses a window (" + lastError() + ")");
        }
        glfwMakeContextCurrent(handle);
        GL.createCapabilities();
        glfwSwapInterval(1);
        long monitor = glfwGetPrimaryMonitor();
        GLFWVidMode mode = monitor == 0 ? null : glfwGetVideoMode(monitor);
        refreshSeconds = 1.0 / Math.max(USUAL_REFRESH_RATE, mode == null ? 0 : mode.refreshRate());
        measure();
    }

    /** Whether a window could be opened. */
    public static boolean hasDisplay() {
        boolean isUnix = Platform.get() != Platform.WINDOWS && Platform.get() != Platform.MACOSX;
        if (isUnix && System.getenv("DISPLAY") == null && System.getenv("WAYLAND_DISPLAY") == null) {
            return false;
        }
        try {
            if (isUnix && System.getenv("WAYLAND_DISPLAY") == null) {
                // Or GLFW tries Wayland first, which complains on standard error.
                glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
            }
            return glfwInit();
        } catch (LinkageError natives) {
            System.err.println("warning: " + new GraphicsUnavailableException(natives).getMessage());
            return false;
        }
    }

    /** Sends events to {@code input}, from within {@link #awaitFrame}. */
    public void listen(Input input) {
        glfwSetCursorPosCallback(handle, (window, x, y) -> stir(input).cursor(x * pointsAUnit, y * pointsAUnit));
        glfwSetMouseButtonCallback(
                handle, (window, button, action, mods) -> stir(input).button(button, action == GLFW_PRESS, mods));
        glfwSetScrollCallback(handle, (window, across, amount) -> stir(input).scroll(amount));
        glfwSetKeyCallback(
                handle, (window, key, code, action, mods) -> stir(input).key(asLabelled(key), code, action, mods));
        glfwSetCharCallback(handle, (window, codePoint) -> stir(input).character(codePoint));
        glfwSetDropCallback(handle, (window, count, names) -> stir(input).dropped(GLFWDropCallback.getName(names, 0)));
        glfwSetWindowCloseCallback(handle, window -> stir(input).closeRequested());
        glfwSetWindowRefreshCallback(handle, window -> stir(input));
        glfwSetFramebufferSizeCallback(handle, (window, newWidth, newHeight) -> stir(input));
    }

    /** Waits until the screen is due a new frame, then delivers events. Returns whether there were any. */
    public boolean awaitFrame(double lastFrameStart) {
        double wait = lastFrameStart + refreshSeconds - SYNC_SLACK_SECONDS - now();
        java.util.concurrent.locks.LockSupport.parkNanos((long) (wait * 1e9));
        stirred = false;
        glfwPollEvents();
        measure();
        return stirred;
    }

    /** Seconds since some fixed moment. */
    public static double now() {
        return glfwGetTime();
    }

    public void present() {
        glfwSwapBuffers(handle);
    }

    public void setTitle(String text) {
        if (!text.equals(title)) {
            title = text;
            glfwSetWindowTitle(handle, text);
        }
    }

    public long handle() {
        return handle;
    }

    /** The width in pixels; 0 while minimised. */
    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Pixels to a point. */
    public double pixelRatio() {
        return pixelRatio;
    }

    private Input stir(Input input) {
        stirred = true;
        return input;
    }

    private void measure() {
        glfwGetFramebufferSize(handle, first, second);
        width = first[0];
        height = second[0];
        glfwGetWindowContentScale(handle, scale, null);
        pixelRatio = scale[0] > 0 ? scale[0] : 1;
        // The cursor comes in points on macOS and Wayland, and in pixels elsewhere.
        glfwGetWindowSize(handle, first, second);
        pointsAUnit = first[0] > 0 && width > 0 ? width / pixelRatio / first[0] : 1;
    }

    /** GLFW names keys by their place on a US keyboard; shortcuts go by the letter printed on them. */
    private static int asLabelled(int key) {
        String name = key >= GLFW_KEY_APOSTROPHE && key <= GLFW_KEY_GRAVE_ACCENT ? glfwGetKeyName(key, 0) : null;
        if (name == null || name.length() != 1 || name.charAt(0) > 'z') {
            // In a script that is not Latin, the place is all there is to go by.
            return key;
        }
        return name.charAt(0) >= 'a'
                ? GLFW_KEY_A + name.charAt(0) - 'a'
                : key >= GLFW_KEY_A && key <= GLFW_KEY_Z ? GLFW_KEY_UNKNOWN : key;
    }

    private static String lastError() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            glfwGetError(description);
            return Objects.requireNonNullElse(MemoryUtil.memUTF8Safe(description.get(0)), "no reason given");
        }
    }

    @Override
    public void close() {
        Callbacks.glfwFreeCallbacks(handle);
        GL.setCapabilities(null);
        glfwDestroyWindow(handle);
    }
}
