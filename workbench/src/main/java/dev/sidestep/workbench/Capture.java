package dev.sidestep.workbench;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.OutputFile;
import dev.sidestep.formats.simulation.Simulation;
import dev.sidestep.path.Planner;
import dev.sidestep.renderer.Camera;
import dev.sidestep.renderer.History;
import dev.sidestep.renderer.Layer;
import dev.sidestep.renderer.Offscreen;
import dev.sidestep.renderer.Renderer;
import dev.sidestep.renderer.Scene;
import dev.sidestep.workbench.gif.GifWriter;
import dev.sidestep.workbench.run.LayerData;
import dev.sidestep.workbench.run.Playback;
import dev.sidestep.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Function;

/**
 * Pictures of a run, drawn by OpenGL with no display. Frames are kept, in bounded memory, and drawn at the end, so
 * the run is not slowed and a GIF can be paced to its length.
 */
public final class Capture {
    private static final int GIF_CENTISECONDS = 5;
    private static final int MOST_GIF_FRAMES = 300;
    /** In a GIF of a changing world, rooms and reach are worked out again no more often than this. */
    private static final int FRAMES_A_SURVEY = 10;
    /** Line widths suit a picture this high, and grow with a larger one. */
    private static final double USUAL_HEIGHT = 720;

    private final Scene scene;
    private final View view;
    private final Camera camera = new Camera();
    private final LayerData layerData;
    private final Planner planner;
    private final double radius;

    Capture(Scene scene, View view, boolean yDown, Planner planner, Function<World, Planner> planners, double radius) {
        this.scene = scene;
        this.view = view;
        layerData = new LayerData(planners);
        view.look().applyTo(scene, camera.setYDown(yDown));
        this.planner = planner;
        this.radius = radius;
    }

    /** Records the simulation from now on. {@code wholeRun} keeps all of it evenly; otherwise the end matters most. */
    public static Capture of(Simulation simulation, View view, boolean wholeRun) {
        Scene scene = wholeRun ? new Scene(History.even(Playback.HISTORY_BYTES)) : new Scene();
        // The layers depend on the first frame, and what is recorded on the layers.
        scene.record(simulation.crowd());
        view.applyTo(scene, simulation.scenario().layers());
        Set<Layer> layers = EnumSet.copyOf(scene.layers());
        simulation.observe(running -> {
            if (!wholeRun) {
                // The last step's paths and the like can be had from the crowd itself.
                scene.layers().clear();
            }
            scene.record(running.crowd());
            scene.layers().addAll(layers);
        });
        boolean yDown = simulation.scenario().world().yDown();
        return new Capture(
                scene,
                view,
                yDown,
                simulation.scenario().planner(simulation.world()),
                simulation.scenario()::planner,
                simulation.roadmapRadius());
    }

    /** Throws {@link dev.sidestep.renderer.GraphicsUnavailableException} now, rather than after a long run, if no picture can be drawn. */
    public static void checkGraphics(View view) {
        Offscreen.open(view.widthOr(1), view.heightOr(1)).close();
    }

    /** Writes the last frame, 1280 × 720 unless the view says otherwise. */
    public void writePng(Path file) {
        int width = view.widthOr(1280);
        int height = view.heightOr(720);
        show(Double.POSITIVE_INFINITY, true);
        try (Offscreen offscreen = Offscreen.open(width, height);
                Renderer renderer = new Renderer()) {
            renderer.draw(scene, camera(height));
            Png.write(file, width, offscreen.pixels());
        }
    }

    /** Writes the run at 20 frames a second, sped up to last 15 s at most; 800 × 450 unless the view says otherwise. */
    public void writeGif(Path file) {
        int width = view.widthOr(800);
        int height = view.heightOr(450);

        double start = scene.history().get(0).time();
        double duration = scene.history().last().time() - start;
        int frames = (int) Math.min(MOST_GIF_FRAMES, Math.round(duration * 100 / GIF_CENTISECONDS) + 1);

        try (Offscreen offscreen = Offscreen.open(width, height);
                Renderer renderer = new Renderer();
                OutputFile out = OutputFile.open(file)) {
            GifWriter.write(out.stream(), width, height, frames, GIF_CENTISECONDS, index -> {
                boolean isLast = index == frames - 1;
                show(
                        isLast ? Double.POSITIVE_INFINITY : start + duration * index / (frames - 1),
                        isLast || index % FRAMES_A_SURVEY == 0);
                renderer.draw(scene, camera(height));
                return offscreen.pixels();
            });
            out.commit();
        } catch (IOException e) {
            throw BadInputException.cannot("write", file, e);
        }
    }

    private void show(double time, boolean surveys) {
        scene.seek(time);
        layerData.updateRoadmap(scene, planner, radius);
        if (surveys) {
            layerData.updateSurveys(scene, radius, view.look().reachRadiusOr(radius), true);
        }
        if (scene.layers().contains(Layer.SEARCH) || scene.layers().contains(Layer.RAW_PATH)) {
            scene.setSearch(LayerData.trace(
                    layerData.plannerOnShow(scene, planner),
                    scene.frame(),
                    Math.min(0, scene.frame().size() - 1),
                    0));
        }
    }

    private Camera camera(int height) {
        return camera.setPixelRatio(Math.max(0.7, height / USUAL_HEIGHT));
    }
}
