package dev.sidestep.workbench;

import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.renderer.History;
import dev.sidestep.renderer.Scene;
import dev.sidestep.workbench.run.Playback;
import dev.sidestep.workbench.run.RecordedRun;
import java.nio.file.Path;

/** A run read back from a trajectory file. A long one is thinned evenly, to stay in bounded memory. */
public final class Recording {
    private final RecordedRun run;

    private Recording(RecordedRun run) {
        this.run = run;
    }

    /** Throws {@link dev.sidestep.formats.BadInputException} if the file is malformed or belongs to another scenario. */
    public static Recording read(Scenario scenario, Path trajectory) {
        return new Recording(new RecordedRun(scenario, trajectory));
    }

    /** Its frames. */
    public History history() {
        return run.scene().history();
    }

    public Capture capture(View view) {
        Scene scene = new Scene(history());
        view.applyTo(scene, run.scenarioLayers());
        return new Capture(scene, view, run.isYDown(), run.planner(), run::plannerFor, run.usualRadius());
    }

    Playback playback() {
        return run;
    }
}
