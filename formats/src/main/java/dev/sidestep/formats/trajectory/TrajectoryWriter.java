package dev.sidestep.formats.trajectory;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.OutputFile;
import dev.sidestep.formats.simulation.Simulation;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Watches a run, and writes a CSV row for each agent at each step. The caller commits the file. */
public final class TrajectoryWriter implements Consumer<Simulation> {
    private static final String HEADER = "step,time,agent,x,y,vx,vy,heading,status";
    static final List<String> STATUSES = Arrays.stream(AgentStatus.values())
            .map(status -> status.name().toLowerCase(Locale.ROOT).replace('_', '-'))
            .toList();
    private static final int BATCH = 1 << 15;

    private final OutputFile out;
    private final int every;
    private final boolean hasHeights;
    private final StringBuilder rows = new StringBuilder();

    /** Only steps whose number is a multiple of {@code every} are written. */
    public TrajectoryWriter(OutputFile out, int every) {
        this(out, every, false);
    }

    /** The same; with heights, which a world with floors needs, each row ends with {@code z}. */
    public TrajectoryWriter(OutputFile out, int every, boolean hasHeights) {
        this.hasHeights = hasHeights;
        this.out = out;
        this.every = every;
        out.print(HEADER + (hasHeights ? ",z\n" : "\n"));
    }

    @Override
    public void accept(Simulation run) {
        if (run.steps() % every != 0) {
            return;
        }
        String step = run.steps() + "," + Numbers.text(run.time()) + ",";
        for (Agent agent : run.crowd().agents()) {
            rows.append(step).append(agent.id()).append(',');
            append(agent.x());
            append(agent.y());
            append(agent.velocityX());
            append(agent.velocityY());
            append(agent.heading());
            rows.append(STATUSES.get(agent.status().ordinal()));
            if (hasHeights) {
                rows.append(',').append(Numbers.text(agent.z()));
            }
            rows.append('\n');
            if (rows.length() > BATCH) {
                flush();
            }
        }
        flush();
    }

    private void append(double value) {
        rows.append(Numbers.text(value)).append(',');
    }

    private void flush() {
        out.print(rows);
        rows.setLength(0);
    }
}
