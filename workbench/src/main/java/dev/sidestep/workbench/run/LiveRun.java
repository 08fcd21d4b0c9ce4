package dev.sidestep.workbench.run;

import dev.sidestep.crowd.Crowd;
import dev.sidestep.formats.InputFiles;
import dev.sidestep.formats.OutputFile;
import dev.sidestep.formats.scenario.ScenarioWriter;
import dev.sidestep.formats.simulation.Simulation;
import dev.sidestep.formats.simulation.Snapshots;
import dev.sidestep.path.Planner;
import dev.sidestep.renderer.Frame;
import dev.sidestep.renderer.History;
import dev.sidestep.workbench.edit.Checkpoints;
import dev.sidestep.workbench.edit.Edit;
import dev.sidestep.workbench.edit.EditLog;
import dev.sidestep.workbench.edit.EditedScenario;
import dev.sidestep.workbench.edit.Stage;
import dev.sidestep.world.World;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A simulation that can be edited while it runs, and resumed from any past step. */
public final class LiveRun extends Playback {
    public static final String SNAPSHOT_ENDING = "snapshot";

    private static final long REPLAY_SLICE_NANOS = 30_000_000;

    private final EditLog log = new EditLog();
    private final Checkpoints checkpoints;
    private final Witness witness;
    private final Simulation first;
    private final boolean ownsFirst;
    private final long lastStep;

    private final double usualRadius;
    private Stage stage;
    private Planner planner;
    private @Nullable Crowd witnessed;
    private long replayStart;
    private long replayTarget = -1;
    private boolean pausesWhenOver;
    private boolean pausedItself;
    private long stepNanos;

    private LiveRun(Simulation simulation, boolean owns, long steps) {
        super(History.favouringRecent(HISTORY_BYTES), Script.of(simulation.scenario()));
        checkpoints = new Checkpoints(simulation);
        witness = new Witness(checkpoints, log);
        first = simulation;
        ownsFirst = owns;

        lastStep = steps < 0 ? Long.MAX_VALUE : simulation.crowd().steps() + steps;
        stage = new Stage(simulation);
        planner = simulation.scenario().planner(simulation.world());
        usualRadius = simulation.roadmapRadius();
        pausesWhenOver = steps < 0 && !simulation.isOver();
        show();
    }

    /** Runs a simulation that stays the caller's, for {@code steps} steps, or without end if that is negative. */
    public static LiveRun borrowing(Simulation simulation, long steps) {
        return new LiveRun(simulation, false, steps);
    }

    /** Runs a simulation and closes it afterwards. */
    public static LiveRun owning(Simulation simulation) {
        return new LiveRun(simulation, true, -1);
    }

    @Override
    boolean extend() {
        Simulation simulation = simulation();
        if (isReplaying() || isFinished()) {
            return false;
        }
        long start = System.nanoTime();
        simulation.step();
        stepNanos = System.nanoTime() - start;
        checkpoints.offer(stage);

        record();
        if (pausesWhenOver && simulation.isOver()) {
            pausesWhenOver = false;
            setPlaying(false);
            pausedItself = true;
        }
        return true;
    }

    @Override
    public void advance(double seconds) {
        stepNanos = 0;
        if (isReplaying()) {
            replaySlice();
        } else {
            super.advance(seconds);
        }
    }

    @Override
    public void setPlaying(boolean value) {
        super.setPlaying(value);
        pausedItself = false;
    }

    /** Starts again, with every edit in place from the start. */
    @Override
    public void restart() {
        Stage fresh = checkpoints.atStart();
        try {
            log.restart(fresh);
        } catch (RuntimeException e) {
            fresh.simulation().close();
            throw e;
        }
        checkpoints.clear();
        adopt(fresh);
        replayTarget = -1;
        pausesWhenOver = lastStep == Long.MAX_VALUE && !simulation().isOver();
        show();
        setPlaying(true);
    }

    /** Drops the future and rebuilds the step on show, over as many frames as that takes. */
    public void resumeHere() {
        if (isAtPresent() || isReplaying()) {
            return;
        }
        long target = stepOnShow();
        adopt(checkpoints.rewindTo(target));
        replayStart = simulation().steps();
        replayTarget = target;
        log.rewindTo(target);
        log.repeat(stage);
        replaySlice();
    }

    private long stepOnShow() {
        Frame before = scene().history().get(scene().history().indexAt(time()));
        return before.step()
                + Math.round((time() - before.time()) / simulation().scenario().timestep());
    }

    /** Works on rebuilding the past moment on show, if an agent is inspected or a layer needs that. Once a frame. */
    public void recall(boolean inspects) {
        boolean isNeeded = !isAtPresent() && !isReplaying() && (inspects || scene().needsWitness());
        witnessed = !isNeeded
                ? null
                : stepOnShow() == simulation().steps() ? simulation().crowd() : witness.approach(stepOnShow());
        scene().setWitness(witnessed);
    }

    /** The crowd at the moment on show; null in the past, until that has been {@linkplain #recall recalled}. Only ask it. */
    public @Nullable Crowd crowdOnShow() {
        return isAtPresent()
                ? simulation().crowd()
                : witnessed != null && witnessed.steps() == stepOnShow() ? witnessed : null;
    }

    /** Whether it can be saved as a scenario, which a crowd that was made without one cannot. */
    public boolean hasScenario() {
        return EditedScenario.isPossible(first.scenario());
    }

    /** Whether edits can be made, after resuming from the playhead if it is in the past. */
    public boolean readyToEdit() {
        resumeHere();
        return !isReplaying();
    }

    public void apply(Edit edit) {
        preview(edit.forward());
        remember(edit);
    }

    /** See {@link EditLog#preview}. */
    public void preview(Consumer<Stage> action) {
        log.preview(stage, action);
        edited();
    }

    /** See {@link EditLog#remember}. */
    public void remember(Edit edit) {
        log.remember(stage, edit);
    }

    /** Undoes the last edit, if there is one, and returns it. */
    public @Nullable Edit undo() {
        Edit edit = readyToEdit() ? log.nextUndo() : null;
        if (edit != null) {
            log.undo(stage);
            edited();
        }
        return edit;
    }

    /** Redoes the last undone edit, if there is one, and returns it. */
    public @Nullable Edit redo() {
        Edit edit = readyToEdit() ? log.nextRedo() : null;
        if (edit != null) {
            log.redo(stage);
            edited();
        }
        return edit;
    }

    /** Writes the scenario with every edit in place from the start, or to a .snapshot the moment on show. */
    public void save(Path file) {
        if (InputFiles.extension(file).equals(SNAPSHOT_ENDING)) {
            OutputFile.write(file, snapshot());
        } else {
            ScenarioWriter.write(EditedScenario.of(checkpoints, log), file);
        }
        log.markSaved();
    }

    private byte[] snapshot() {
        resumeHere();
        while (isReplaying()) {
            replaySlice();
        }
        return Snapshots.write(simulation());
    }

    public Checkpoints checkpoints() {
        return checkpoints;
    }

    public boolean isReplaying() {
        return replayTarget >= 0;
    }

    /** From 0 to 1, while {@link #isReplaying}. */
    public double replayProgress() {
        return (simulation().steps() - replayStart) / Math.max(1.0, (double) (replayTarget - replayStart));
    }

    /** Whether the run came to its end and paused there. */
    public boolean hasEnded() {
        return pausedItself;
    }

    /** How long the last step took, or 0 if the last frame had none. */
    public long stepNanos() {
        return stepNanos;
    }

    public EditLog log() {
        return log;
    }

    public Stage stage() {
        return stage;
    }

    public Simulation simulation() {
        return stage.simulation();
    }

    @Override
    public boolean isAtPresent() {
        return !isReplaying() && super.isAtPresent();
    }

    @Override
    public boolean isFinished() {
        return !isReplaying() && simulation().crowd().steps() >= lastStep;
    }

    @Override
    public String name() {
        return first.scenario().name();
    }

    @Override
    public String description() {
        return first.scenario().description();
    }

    @Override
    public boolean isYDown() {
        return first.scenario().world().yDown();
    }

    @Override
    public double usualRadius() {
        return usualRadius;
    }

    @Override
    public Planner planner() {
        return planner;
    }

    @Override
    public Planner plannerFor(World world) {
        return first.scenario().planner(world);
    }

    @Override
    public List<String> scenarioLayers() {
        return first.scenario().layers();
    }

    @Override
    public void close() {
        witness.close();
        witnessed = null;
        scene().setWitness(null);
        if (ownsFirst || simulation() != first) {
            simulation().close();
        }
    }

    private void replaySlice() {
        long deadline = System.nanoTime() + REPLAY_SLICE_NANOS;
        while (simulation().crowd().steps() < replayTarget) {
            if (System.nanoTime() > deadline) {
                return;
            }
            simulation().step();
            log.repeat(stage);
        }
        replayTarget = -1;
        pausedItself = false;
        show();
    }

    private void edited() {
        double shown = time();
        record();
        seek(shown);
        // Someone who edits wants to see what comes of it, however long that takes.
        pausesWhenOver = false;
        if (pausedItself) {
            setPlaying(true);
        }
    }

    private void show() {
        record();
        seek(end());
    }

    private void record() {
        Crowd crowd = simulation().crowd();
        scene().record(crowd);
        scene().history().last().setDeparted(simulation().arrivedCount() - crowd.arrivedCount());
    }

    private void adopt(Stage fresh) {
        close();
        stage = fresh;
        planner = first.scenario().planner(simulation().world());
    }
}
