package dev.sidestep.renderer.gl;

import static org.lwjgl.opengl.GL33C.GL_ACTIVE_TEXTURE;
import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_BLEND_DST_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_BLEND_DST_RGB;
import static org.lwjgl.opengl.GL33C.GL_BLEND_EQUATION_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_BLEND_EQUATION_RGB;
import static org.lwjgl.opengl.GL33C.GL_BLEND_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_BLEND_SRC_RGB;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_CURRENT_PROGRAM;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_DRAW_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER_SRGB;
import static org.lwjgl.opengl.GL33C.GL_FUNC_ADD;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_PIXEL_UNPACK_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_PIXEL_UNPACK_BUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_PRIMITIVE_RESTART;
import static org.lwjgl.opengl.GL33C.GL_PROGRAM_POINT_SIZE;
import static org.lwjgl.opengl.GL33C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_READ_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_SAMPLER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.GL_STENCIL_TEST;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BINDING_2D;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_ALIGNMENT;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_ROW_LENGTH;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_SKIP_PIXELS;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_SKIP_ROWS;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_ARRAY_BINDING;
import static org.lwjgl.opengl.GL33C.GL_VIEWPORT;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBindSampler;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBlendEquation;
import static org.lwjgl.opengl.GL33C.glBlendEquationSeparate;
import static org.lwjgl.opengl.GL33C.glBlendFunc;
import static org.lwjgl.opengl.GL33C.glBlendFuncSeparate;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glGetIntegerv;
import static org.lwjgl.opengl.GL33C.glIsEnabled;
import static org.lwjgl.opengl.GL33C.glPixelStorei;
import static org.lwjgl.opengl.GL33C.glUseProgram;
import static org.lwjgl.opengl.GL33C.glViewport;

/** Borrows an OpenGL context: sets the state that our drawing needs, and afterwards puts back the host's. */
public final class HostState {
    private static final int[] SWITCHES = {
        GL_BLEND,
        GL_DEPTH_TEST,
        GL_STENCIL_TEST,
        GL_CULL_FACE,
        GL_SCISSOR_TEST,
        GL_FRAMEBUFFER_SRGB,
        GL_PRIMITIVE_RESTART,
        GL_PROGRAM_POINT_SIZE
    };
    private static final int[] UNPACKING = {
        GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS
    };
    private static final int[] BLENDING = {
        GL_BLEND_SRC_RGB,
        GL_BLEND_DST_RGB,
        GL_BLEND_SRC_ALPHA,
        GL_BLEND_DST_ALPHA,
        GL_BLEND_EQUATION_RGB,
        GL_BLEND_EQUATION_ALPHA
    };

    private final boolean[] switches = new boolean[SWITCHES.length];
    private final int[] unpacking = new int[UNPACKING.length];
    private final int[] blending = new int[BLENDING.length];
    private final int[] viewport = new int[4];
    private int program;
    private int vertexArray;
    private int arrayBuffer;
    private int unpackBuffer;
    private int activeTexture;
    private final int[] textures = new int[DepthImage.UNIT + 1];
    private final int[] samplers = new int[textures.length];
    private int drawFramebuffer;
    private int readFramebuffer;
    private boolean clipped;

    public void borrow() {
        clipped = glIsEnabled(GL_SCISSOR_TEST);
        for (int i = 0; i < SWITCHES.length; i++) {
            switches[i] = glIsEnabled(SWITCHES[i]);
            set(SWITCHES[i], SWITCHES[i] == GL_BLEND || SWITCHES[i] == GL_PROGRAM_POINT_SIZE);
        }
        for (int i = 0; i < UNPACKING.length; i++) {
            unpacking[i] = glGetInteger(UNPACKING[i]);
            glPixelStorei(UNPACKING[i], UNPACKING[i] == GL_UNPACK_ALIGNMENT ? 1 : 0);
        }
        for (int i = 0; i < BLENDING.length; i++) {
            blending[i] = glGetInteger(BLENDING[i]);
        }
        glGetIntegerv(GL_VIEWPORT, viewport);
        program = glGetInteger(GL_CURRENT_PROGRAM);
        vertexArray = glGetInteger(GL_VERTEX_ARRAY_BINDING);
        arrayBuffer = glGetInteger(GL_ARRAY_BUFFER_BINDING);
        unpackBuffer = glGetInteger(GL_PIXEL_UNPACK_BUFFER_BINDING);
        drawFramebuffer = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        readFramebuffer = glGetInteger(GL_READ_FRAMEBUFFER_BINDING);
        activeTexture = glGetInteger(GL_ACTIVE_TEXTURE);
        for (int unit = textures.length - 1; unit >= 0; unit--) {
            glActiveTexture(GL_TEXTURE0 + unit);
            textures[unit] = glGetInteger(GL_TEXTURE_BINDING_2D);
            samplers[unit] = glGetInteger(GL_SAMPLER_BINDING);
            glBindSampler(unit, 0);
        }
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
        glBlendEquation(GL_FUNC_ADD);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }

    /** Sends drawing to the host's framebuffer, viewport and scissor box. */
    public void bindTarget() {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, drawFramebuffer);
        glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
        set(GL_SCISSOR_TEST, clipped);
    }

    public void giveBack() {
        bindTarget();
        glBindFramebuffer(GL_READ_FRAMEBUFFER, readFramebuffer);
        for (int i = 0; i < SWITCHES.length; i++) {
            set(SWITCHES[i], switches[i]);
        }
        for (int i = 0; i < UNPACKING.length; i++) {
            glPixelStorei(UNPACKING[i], unpacking[i]);
        }
        glBlendFuncSeparate(blending[0], blending[1], blending[2], blending[3]);
        glBlendEquationSeparate(blending[4], blending[5]);
        glUseProgram(program);
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ARRAY_BUFFER, arrayBuffer);
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, unpackBuffer);
        for (int unit = 0; unit < textures.length; unit++) {
            glActiveTexture(GL_TEXTURE0 + unit);
            glBindTexture(GL_TEXTURE_2D, textures[unit]);
            glBindSampler(unit, samplers[unit]);
        }
        glActiveTexture(activeTexture);
    }

    /** Whether the host draws straight into its window. */
    public boolean isWindow() {
        return drawFramebuffer == 0;
    }

    public int left() {
        return viewport[0];
    }

    public int bottom() {
        return viewport[1];
    }

    public int width() {
        return viewport[2];
    }

    public int height() {
        return viewport[3];
    }

    private static void set(int capability, boolean on) {
        if (on) {
            glEnable(capability);
        } else {
            glDisable(capability);
        }
    }
}
