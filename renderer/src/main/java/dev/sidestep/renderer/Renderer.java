package dev.sidestep.renderer;

import static org.lwjgl.opengl.GL33C.GL_VERSION;
import static org.lwjgl.opengl.GL33C.glGetString;

import dev.sidestep.renderer.gl.HostState;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;

/**
 * Draws a scene into the current OpenGL 3.3 context, whoever owns it. It fills the bound framebuffer's viewport and
 * puts back the state that it changes. Create, use and close it with that context current.
 */
public final class Renderer implements AutoCloseable {
    private final HostState host = new HostState();
    private final Painter ofPlanes;
    /** Only while such a world is drawn. */
    private @Nullable Painter ofFloors;

    private int drawCalls;
    private int agentsDrawn;
    private boolean closed;

    /** Compiles the shaders, or throws {@link GraphicsUnavailableException}. */
    public Renderer() {
        if (!GL.getCapabilities().OpenGL33) {
            throw new GraphicsUnavailableException("the context has version " + glGetString(GL_VERSION));
        }
        host.borrow();
        try {
            ofPlanes = new Painter(false);
        } finally {
            host.giveBack();
        }
    }

    /** Draws the scene's present moment, after sizing the camera to the viewport. On a world with no floors, it is made to look straight down. */
    public void draw(Scene scene, Camera camera) {
        if (closed) {
            throw new IllegalStateException("the renderer is closed");
        }
        Frame frame = scene.frame();
        host.borrow();
        try {
            Painter painter = painterOf(frame.scenery(), camera);
            if (host.width() > 0 && host.height() > 0) {
                agentsDrawn = painter.draw(scene, frame, camera.resize(host.width(), host.height()), host);
            }
            drawCalls = painter.brushes.takeDrawCalls();
        } finally {
            host.giveBack();
        }
    }

    private Painter painterOf(Scenery scenery, Camera camera) {
        if (scenery.levels().hasFloors()) {
            ofFloors = ofFloors == null ? new Painter(true) : ofFloors;
            return ofFloors;
        }
        if (ofFloors != null) {
            ofFloors.close();
            ofFloors = null;
        }
        if (camera.turn() != 0 || camera.tilt() != 0) {
            camera.setAngles(0, 0);
        }
        return ofPlanes;
    }

    /** The number of draw calls that the last picture took. */
    public int drawCalls() {
        return drawCalls;
    }

    /** The number of agents that were in view in the last picture. */
    public int agentsDrawn() {
        return agentsDrawn;
    }

    /** Deletes every OpenGL object that this renderer made. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            ofPlanes.close();
            if (ofFloors != null) {
                ofFloors.close();
            }
        }
    }
}
