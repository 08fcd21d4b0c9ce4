package dev.sidestep.renderer;

import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.GL_VERSION;
import static org.lwjgl.opengl.GL33C.glGetString;

import dev.sidestep.renderer.gl.HostState;
import org.lwjgl.opengl.GL;

/**
 * Draws a scene into the current OpenGL 3.3 context, whoever owns it. It fills the bound framebuffer's viewport and
 * puts back the state that it changes. Create, use and close it with that context current.
 */
public final class Renderer implements AutoCloseable {
    private final HostState host = new HostState();
    private final Sketch tracks = new Sketch();
    private final Brushes brushes;
    private final Backdrop backdrop;
    private final Density density;
    private final Bodies bodies;
    private final SketchMesh under;
    private final SketchMesh over;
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
            brushes = new Brushes();
            backdrop = new Backdrop(brushes);
            density = new Density();
            bodies = new Bodies();
            under = new SketchMesh(GL_STREAM_DRAW);
            over = new SketchMesh(GL_STREAM_DRAW);
        } finally {
            host.giveBack();
        }
    }

    /** Draws the scene's present moment, after sizing the camera to the viewport. */
    public void draw(Scene scene, Camera camera) {
        if (closed) {
            throw new IllegalStateException("the renderer is closed");
        }
        Frame frame = scene.frame();
        host.borrow();
        try {
            if (host.width() > 0 && host.height() > 0) {
                drawLayers(scene, frame, camera.resize(host.width(), host.height()));
            }
            drawCalls = brushes.takeDrawCalls();
        } finally {
            host.giveBack();
        }
    }

    private void drawLayers(Scene scene, Frame frame, Camera camera) {
        backdrop.draw(scene, frame.scenery(), camera, host);
        if (scene.layers().contains(Layer.DENSITY)) {
            density.draw(frame, brushes, camera);
            if (scene.layers().contains(Layer.WORLD)) {
                backdrop.drawSolids(frame.scenery(), camera);
            }
        }
        tracks.clear();
        Tracks.sketch(scene, frame, camera, tracks);
        under.upload(tracks);
        under.draw(brushes, camera);
        agentsDrawn = scene.layers().contains(Layer.AGENTS) ? bodies.draw(frame, brushes, camera, host) : 0;
        over.upload(scene.overlay());
        over.draw(brushes, camera);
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
            over.close();
            under.close();
            bodies.close();
            density.close();
            backdrop.close();
            brushes.close();
        }
    }
}
