package dev.sidestep.workbench.edit;

import dev.sidestep.crowd.Kernel;
import dev.sidestep.formats.scenario.AgentEntry;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.simulation.Checkpoint;
import dev.sidestep.formats.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The states from which a run can be rebuilt: its start, and in bounded memory some of its later steps. */
public final class Checkpoints {
    private static final long MOST_BYTES = 64L << 20;
    /** Work is counted in steps of one agent. This much takes a fraction of a second to repeat. */
    private static final long LEAST_WORK_BETWEEN = 250_000;
    /** What a step costs with nobody in it. */
    private static final long WORK_OF_A_STEP = 20;
    /** A large state is taken more rarely, so that taking it stays a small share of the time. */
    private static final long BYTES_A_WORK = 2;

    private static final long BYTES_AN_AGENT = 400;

    private record Kept(Checkpoint state, Map<Integer, Integer> userAgents) {}

    private final List<Kept> later = new ArrayList<>();
    private final Scenario scenario;
    private final int threads;
    private final Kernel kernel;
    private final @Nullable Checkpoint start;
    private long lastBytes;
    private long work;

    public Checkpoints(Simulation first) {
        scenario = first.scenario();
        threads = first.crowd().threads();
        kernel = first.crowd().kernel();
        boolean isFresh = first.steps() == 0
                && first.agentCount()
                        == scenario.agents().stream()
                                .mapToInt(AgentEntry::count)
                                .sum();
        start = isFresh ? null : new Checkpoint(first);
    }

    /** Whether the run began in the middle, from a snapshot. */
    public boolean startsMidway() {
        return start != null;
    }

    /** The run as it was before any step or edit. The caller closes it. */
    public Stage atStart() {
        return new Stage(start == null ? Simulation.start(scenario, threads, kernel) : start.restore(threads, kernel));
    }

    /** Forgets the states after this step and returns the latest that is left, without the edits made at its step. */
    public Stage rewindTo(long step) {
        later.removeIf(kept -> kept.state().steps() > step);
        return latest(step);
    }

    /** The same, but forgets nothing. */
    public Stage latest(long step) {
        return keptBy(step)
                .map(kept -> new Stage(kept.state().restore(threads, kernel), kept.userAgents()))
                .orElseGet(this::atStart);
    }

    /** The step of that state, or 0 if it is the start. */
    public long latestStep(long step) {
        return keptBy(step).map(kept -> kept.state().steps()).orElse(0L);
    }

    private Optional<Kept> keptBy(long step) {
        return later.stream().filter(kept -> kept.state().steps() <= step).reduce((older, newer) -> newer);
    }

    public void clear() {
        later.clear();
    }

    /** Keeps the state if it is due. Call it after each step, before any edit. */
    public void offer(Stage stage) {
        int agents = stage.simulation().crowd().size();
        long expectedBytes = Math.max(lastBytes, BYTES_AN_AGENT * agents);
        work += WORK_OF_A_STEP + agents;
        if (expectedBytes <= MOST_BYTES / 2 && work >= Math.max(LEAST_WORK_BETWEEN, expectedBytes / BYTES_A_WORK)) {
            keep(stage);
        }
    }

    /** As {@link #offer}, whether it is due or not. */
    public void keep(Stage stage) {
        Checkpoint state = new Checkpoint(stage.simulation());
        later.add(new Kept(state, stage.userAgents()));
        lastBytes = state.bytes();
        work = 0;
        while (later.stream().mapToLong(kept -> kept.state().bytes()).sum() > MOST_BYTES) {
            later.remove(leastMissed());
        }
    }

    /** The one whose loss leaves the shortest gap; the newest only if it is alone. */
    private int leastMissed() {
        int best = 0;
        for (int i = 1; i < later.size() - 1; i++) {
            best = gapWithout(i) < gapWithout(best) ? i : best;
        }
        return best;
    }

    private long gapWithout(int index) {
        long first = start == null ? 0 : start.steps();
        return later.get(index + 1).state().steps()
                - (index == 0 ? first : later.get(index - 1).state().steps());
    }
}
