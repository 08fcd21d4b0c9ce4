package dev.sidestep.workbench;

import dev.sidestep.formats.report.Timings;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.simulation.Simulation;
import dev.sidestep.workbench.run.LiveRun;
import dev.sidestep.workbench.window.SystemWindow;

/**
 * Opens the window. Call these from the main thread; they return when it closes, and throw
 * {@link dev.sidestep.renderer.GraphicsUnavailableException} where there is no OpenGL 3.3.
 */
public final class Workbench {
    private Workbench() {}

    public static boolean hasDisplay() {
        return SystemWindow.hasDisplay();
    }

    /**
     * Runs a simulation, which stays the caller's to close. Edits act on it; a restart, a resumed rewind or another
     * file leaves it where it was.
     *
     * @param steps after how many steps the window closes itself; negative for never
     * @return how long each frame of the run took, up to {@code glFinish}
     */
    public static Timings run(Simulation simulation, View view, long steps) {
        return FrameLoop.run(LiveRun.borrowing(simulation, steps), view);
    }

    /** Opens a scenario on every core. */
    public static void open(Scenario scenario, View view) {
        FrameLoop.run(LiveRun.owning(Simulation.start(scenario)), view);
    }

    /** Plays a recorded run. */
    public static void replay(Recording recording, View view) {
        FrameLoop.run(recording.playback(), view);
    }
}
