package dev.sidestep.renderer;

import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;

import dev.sidestep.renderer.gl.HostState;
import org.jspecify.annotations.Nullable;

/** Draws the layers in their order, either of planes or of worlds with floors. */
final class Painter implements AutoCloseable {
    // The opacities of what a floor hides.
    private static final double HIDDEN_AGENT = 0.16;
    private static final double HIDDEN_OVERLAY = 0.4;

    final Brushes brushes;
    private final @Nullable Grounds grounds;
    private final Backdrop backdrop;
    private final Density density = new Density();
    private final Bodies bodies = new Bodies();
    private final SketchMesh under = new SketchMesh(GL_STREAM_DRAW);
    private final SketchMesh over = new SketchMesh(GL_STREAM_DRAW);
    private final Sketch sketch = new Sketch();

    Painter(boolean floors) {
        brushes = new Brushes(floors);
        grounds = floors ? new Grounds() : null;
        backdrop = new Backdrop(brushes, grounds);
    }

    /** Returns the number of agents in view. */
    int draw(Scene scene, Frame frame, Camera camera, HostState host) {
        backdrop.draw(scene, frame.scenery(), camera, host);
        if (scene.layers().contains(Layer.DENSITY)) {
            if (grounds == null) {
                density.draw(frame, brushes, camera);
            } else {
                density.draw(scene, frame, grounds, brushes, camera);
            }
            if (scene.layers().contains(Layer.WORLD)) {
                backdrop.drawSolids(frame.scenery(), camera);
            }
        }
        Workings workings = scene.workings(frame);
        sketch.drape(frame.scenery().levels(), scene.floor(), 0).clear();
        Tracks.sketch(scene, frame, workings, camera, sketch);
        under.upload(sketch);
        under.draw(brushes, camera);
        brushes.setGhost(HIDDEN_AGENT);
        int drawn = scene.layers().contains(Layer.AGENTS) ? bodies.draw(scene, frame, brushes, camera, host) : 0;
        brushes.setGhost(HIDDEN_OVERLAY);
        if (scene.layers().contains(Layer.REASONS)) {
            sketch.clear();
            Reasons.sketch(workings, frame, camera, sketch);
            over.upload(sketch);
            over.draw(brushes, camera);
        }
        over.upload(scene.overlay());
        over.draw(brushes, camera);
        return drawn;
    }

    @Override
    public void close() {
        over.close();
        under.close();
        bodies.close();
        density.close();
        backdrop.close();
        if (grounds != null) {
            grounds.close();
        }
        brushes.close();
    }
}
