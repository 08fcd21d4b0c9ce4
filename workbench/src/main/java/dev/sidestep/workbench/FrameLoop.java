package dev.sidestep.workbench;

import static org.lwjgl.opengl.GL33C.glFinish;
import static org.lwjgl.opengl.GL33C.glViewport;

import dev.sidestep.formats.report.Timings;
import dev.sidestep.renderer.Offscreen;
import dev.sidestep.renderer.Renderer;
import dev.sidestep.renderer.Scene;
import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.workbench.desk.Highlights;
import dev.sidestep.workbench.panels.Panels;
import dev.sidestep.workbench.run.Playback;
import dev.sidestep.workbench.tools.Keys;
import dev.sidestep.workbench.tools.Mouse;
import dev.sidestep.workbench.window.SystemWindow;
import dev.sidestep.world.Bounds;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** One window's life: events, a fixed-step advance, the scene, the panels. */
final class FrameLoop {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;
    /** A paused window stops drawing this long after the last event, but for a slow tick. */
    private static final double RESTLESS_SECONDS = 1;

    private static final double IDLE_TICK_SECONDS = 0.25;

    private final Timings frameTimes = new Timings();
    private final SystemWindow window;
    private final Renderer renderer;
    private final Desk desk;
    private final Mouse mouse;
    private final @Nullable Panels panels;

    private FrameLoop(SystemWindow window, Renderer renderer, Desk desk, Mouse mouse, @Nullable Panels panels) {
        this.window = window;
        this.renderer = renderer;
        this.desk = desk;
        this.mouse = mouse;
        this.panels = panels;
    }

    static Timings run(Playback playback, View view) {
        try (Desk desk = new Desk(playback, view);
                SystemWindow window = new SystemWindow(view.widthOr(WIDTH), view.heightOr(HEIGHT));
                Renderer renderer = new Renderer()) {
            Mouse mouse = new Mouse(desk);
            Keys keys = new Keys(desk, mouse);
            try (Panels panels = view.panels() ? Panels.openIfPossible(window, desk, mouse, keys) : null) {
                desk.setHasPanels(panels != null);
                window.listen(new Router(desk, mouse, keys, panels));
                return new FrameLoop(window, renderer, desk, mouse, panels).loop();
            }
        }
    }

    private Timings loop() {
        double lastStart = SystemWindow.now();
        double lastDrawn = lastStart;
        double lastStir = lastStart;
        double lastInput = lastStart;
        while (!desk.isClosed()) {
            boolean stirred = window.awaitFrame(lastStart);
            double start = SystemWindow.now();
            double elapsed = start - lastStart;
            lastStart = start;
            lastInput = stirred ? start : lastInput;
            boolean running = desk.isBusy();
            lastStir = stirred || running ? start : lastStir;
            desk.advance(elapsed);
            boolean isDue = start - lastStir < RESTLESS_SECONDS || start - lastDrawn > IDLE_TICK_SECONDS;
            if (isDue && window.width() > 0 && window.height() > 0) {
                if (panels == null) {
                    drawScene();
                } else {
                    panels.drawRound(this::drawScene, start - lastInput);
                }
                glFinish();
                double work = SystemWindow.now() - start;
                if (running) {
                    frameTimes.add((long) (work * 1e9));
                    desk.pace().add(start - lastDrawn, work, desk.stepSeconds());
                }
                lastDrawn = start;
                desk.attempt(this::photographIfAsked);
                window.present();
            }
            window.setTitle(desk.title());
        }
        return frameTimes;
    }

    private void photographIfAsked() {
        Path file = desk.files().takePhotographRequest();
        if (file != null) {
            Png.write(file, window.width(), Offscreen.read(window.width(), window.height()));
            desk.say("Saved " + file);
        }
    }

    private void drawScene() {
        double ratio = window.pixelRatio();
        Bounds area =
                panels == null ? new Bounds(0, 0, window.width() / ratio, window.height() / ratio) : panels.sceneArea();
        int left = (int) (area.minX() * ratio);
        int top = (int) (area.minY() * ratio);
        int width = Math.max(1, (int) Math.ceil(area.maxX() * ratio) - left);
        int height = Math.max(1, (int) Math.ceil(area.maxY() * ratio) - top);
        desk.camera().setPixelRatio(ratio).resize(width, height);
        mouse.setArea(area);
        desk.attempt(mouse::update);
        Scene scene = desk.playback().scene();
        scene.overlay().clear();
        Highlights.sketch(desk, scene.overlay());
        desk.attempt(() -> mouse.sketch(scene.overlay()));

        glViewport(left, window.height() - top - height, width, height);
        renderer.draw(scene, desk.camera());
    }
}
