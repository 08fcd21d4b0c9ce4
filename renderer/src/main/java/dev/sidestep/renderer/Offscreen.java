package dev.sidestep.renderer;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL33C.glFinish;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glReadPixels;

import dev.sidestep.renderer.gl.Context;
import dev.sidestep.renderer.gl.Target;

/** An OpenGL context and a framebuffer that need no display. Open, use and close it on one thread. */
public final class Offscreen implements AutoCloseable {
    private final Context context;
    private final Target target;
    private final int width;
    private final int height;

    private Offscreen(Context context, int width, int height) {
        this.context = context;
        this.width = width;
        this.height = height;
        target = new Target();
        target.bind(width, height);
    }

    /**
     * Makes a new context current, with a framebuffer of this size bound.
     *
     * @throws GraphicsUnavailableException if this machine has no OpenGL 3.3
     */
    public static Offscreen open(int width, int height) {
        Context context = Context.open();
        int most = glGetInteger(GL_MAX_TEXTURE_SIZE);
        if (width < 1 || height < 1 || width > most || height > most) {
            context.close();
            throw new IllegalArgumentException(
                    "the picture is " + width + "x" + height + "; each side must be from 1 to " + most);
        }
        return new Offscreen(context, width, height);
    }

    /** Waits until everything has been drawn. */
    public void finish() {
        glFinish();
    }

    /** The picture as 0xAARRGGBB, top row first. */
    public int[] pixels() {
        target.bind(width, height);
        return read(width, height);
    }

    /** As {@link #pixels}, from the lower left corner of whichever framebuffer is bound for reading. */
    public static int[] read(int width, int height) {
        int[] bottomUp = new int[width * height];
        glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, bottomUp);
        int[] topDown = new int[bottomUp.length];
        for (int row = 0; row < height; row++) {
            System.arraycopy(bottomUp, (height - 1 - row) * width, topDown, row * width, width);
        }
        return topDown;
    }

    @Override
    public void close() {
        target.close();
        context.close();
    }
}
