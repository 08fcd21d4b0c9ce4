package dev.sidestep.renderer.gl;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL33C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glViewport;

/** A framebuffer that draws into a texture. */
public final class Target implements AutoCloseable {
    private final int framebuffer = glGenFramebuffers();
    private final Texture texture = new Texture();
    private int width;
    private int height;

    /** Sends drawing here, at this size. A change of size loses the picture. */
    public void bind(int pixelsWide, int pixelsHigh) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        if (pixelsWide != width || pixelsHigh != height) {
            width = pixelsWide;
            height = pixelsHigh;
            texture.bind();
            // Without a size, the driver may order the bytes as the window does.
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_BGRA, GL_UNSIGNED_BYTE, 0);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
            glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.id(), 0);
        }
        glViewport(0, 0, width, height);
    }

    /** Copies the picture to that corner of the framebuffer being drawn to, which must not be multisampled. */
    public void copyTo(int x, int y, boolean flip) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        glBlitFramebuffer(
                0,
                flip ? height : 0,
                width,
                flip ? 0 : height,
                x,
                y,
                x + width,
                y + height,
                GL_COLOR_BUFFER_BIT,
                GL_NEAREST);
    }

    public Texture texture() {
        return texture;
    }

    @Override
    public void close() {
        glDeleteFramebuffers(framebuffer);
        texture.close();
    }
}
