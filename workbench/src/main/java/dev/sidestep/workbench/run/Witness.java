package dev.sidestep.workbench.run;

import dev.sidestep.crowd.Crowd;
import dev.sidestep.workbench.edit.Checkpoints;
import dev.sidestep.workbench.edit.EditLog;
import dev.sidestep.workbench.edit.Stage;
import org.jspecify.annotations.Nullable;

/** A second simulation, brought to a past step of a run, which can be asked all that frames do not hold. The run is left as it is. */
final class Witness implements AutoCloseable {
    private static final long SLICE_NANOS = 10_000_000;

    private final Checkpoints checkpoints;
    private final EditLog log;
    private @Nullable Stage stage;

    Witness(Checkpoints checkpoints, EditLog log) {
        this.checkpoints = checkpoints;
        this.log = log;
    }

    /** Works toward the step for part of a frame, and returns the crowd if it is there. */
    @Nullable
    Crowd approach(long step) {
        long deadline = System.nanoTime() + SLICE_NANOS;
        if (stage == null
                || stage.simulation().steps() > step
                || checkpoints.latestStep(step) > stage.simulation().steps() + 1) {
            close();
            stage = checkpoints.latest(step);
            log.repeat(stage);
        }
        while (stage.simulation().steps() < step && System.nanoTime() < deadline) {
            stage.simulation().step();
            log.repeat(stage);
        }
        return stage.simulation().steps() < step ? null : stage.simulation().crowd();
    }

    /** Forgets its state, as it must once the run's past has changed. It can still be used. */
    @Override
    public void close() {
        if (stage != null) {
            stage.simulation().close();
            stage = null;
        }
    }
}
