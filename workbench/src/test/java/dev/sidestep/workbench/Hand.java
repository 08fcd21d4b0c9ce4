package dev.sidestep.workbench;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;

import dev.sidestep.crowd.Crowd;
import dev.sidestep.crowd.Kernel;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.scenario.ScenarioReader;
import dev.sidestep.formats.simulation.Simulation;
import dev.sidestep.testing.Needs;
import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.workbench.run.LiveRun;
import dev.sidestep.workbench.tools.Keys;
import dev.sidestep.workbench.tools.Mouse;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Shape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Works a desk as a user's mouse and keyboard would, with no window. Positions are in the world. */
final class Hand implements AutoCloseable {
    final Desk desk;
    final Mouse mouse;
    /** Of the ground that the next positions are on. */
    double height;

    private final Keys keys;

    Hand(Scenario scenario) {
        System.setProperty(
                "sidestep.demos", Needs.projectRoot().resolve("assets/demos").toString());
        desk = new Desk(LiveRun.owning(start(scenario)), View.DEFAULT);
        mouse = new Mouse(desk);
        keys = new Keys(desk, mouse);
        desk.camera().resize(1000, 800);
        mouse.setArea(new Bounds(0, 0, 1000, 800));
        frame();
    }

    static Simulation start(Scenario scenario) {
        return Simulation.start(scenario, 1, Kernel.SCALAR);
    }

    static Scenario read(Path folder, String json) throws IOException {
        return ScenarioReader.read(Files.writeString(folder.resolve("scene.json"), json));
    }

    LiveRun run() {
        return (LiveRun) desk.playback();
    }

    Crowd crowd() {
        return run().simulation().crowd();
    }

    List<Shape> obstacles() {
        return crowd().world().obstacles().stream().map(Obstacle::shape).toList();
    }

    void key(int key) {
        keys.press(key, 0, false);
        if (key < GLFW_KEY_ESCAPE) {
            keys.type(Character.toLowerCase(key));
        }
        frame();
    }

    void control(int key) {
        keys.press(key, GLFW_MOD_CONTROL, false);
        frame();
    }

    void point(double x, double y) {
        mouse.move(desk.camera().pixelX(x, y), desk.camera().pixelY(x, y, height));
        frame();
    }

    void click(int button, double x, double y) {
        point(x, y);
        mouse.press(button, false);
        mouse.release(button);
    }

    void drag(double fromX, double fromY, double toX, double toY) {
        point(fromX, fromY);
        mouse.press(GLFW_MOUSE_BUTTON_LEFT, false);
        point((fromX + toX) / 2, (fromY + toY) / 2);
        point(toX, toY);
        mouse.release(GLFW_MOUSE_BUTTON_LEFT);
    }

    void steps(int count) {
        for (int i = 0; i < count; i++) {
            key('.');
        }
    }

    /** Waits until the past moment on show has been rebuilt. */
    void recall() {
        do {
            frame();
        } while (desk.crowdOnShow() == null);
    }

    void frame() {
        do {
            desk.advance(0);
        } while (run().isReplaying());
        mouse.update();
    }

    @Override
    public void close() {
        desk.close();
    }
}
