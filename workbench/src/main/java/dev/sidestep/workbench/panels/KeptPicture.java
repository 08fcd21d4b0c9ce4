package dev.sidestep.workbench.panels;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_SAMPLE_BUFFERS;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL33C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glTexImage2D;

import dev.sidestep.workbench.window.SystemWindow;

/** A copy of the window, which stands in for the panels on frames that do not draw them. */
final class KeptPicture implements AutoCloseable {
    private final SystemWindow window;
    private final int framebuffer = glGenFramebuffers();
    private final int texture = glGenTextures();
    /** A driver's settings can force multisampling, which forbids these copies. */
    private final boolean isPossible = glGetInteger(GL_SAMPLE_BUFFERS) == 0;

    private int width;
    private int height;

    KeptPicture(SystemWindow window) {
        this.window = window;
    }

    boolean fitsWindow() {
        return width == window.width() && height == window.height();
    }

    void keep() {
        if (!isPossible) {
            return;
        }
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
        if (!fitsWindow()) {
            width = window.width();
            height = window.height();
            glBindTexture(GL_TEXTURE_2D, texture);
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_BGRA, GL_UNSIGNED_BYTE, 0);
            glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
        }
        copy();
    }

    void restore() {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        copy();
    }

    /** Upside down is how Mesa stores a window, so this copies plain memory. */
    private void copy() {
        glBlitFramebuffer(0, height, width, 0, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
    }

    @Override
    public void close() {
        glDeleteFramebuffers(framebuffer);
        glDeleteTextures(texture);
    }
}
