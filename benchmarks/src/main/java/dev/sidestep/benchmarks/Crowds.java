package dev.sidestep.benchmarks;

import com.sun.management.ThreadMXBean;
import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Crowd;
import java.lang.management.ManagementFactory;

/** What the crowd suites share. */
final class Crowds {
    static final double TIMESTEP = 1.0 / 60;

    private static final int STEPS_A_SECOND = 60;
    private static final int COUNTED_STEPS = 100;
    private static final int LONGEST_LEAD_IN = 20_000;

    private Crowds() {}

    /** Steps until everyone has a path and has had a second to get up to speed. */
    static void leadIn(Crowd crowd) {
        do {
            Figures.require(crowd.steps() < LONGEST_LEAD_IN, "the agents never got their paths");
            advance(crowd, 10);
        } while (planningShare(crowd) > 0.01);

        advance(crowd, STEPS_A_SECOND);
    }

    /** The share of agents that go at over a tenth of their speed. */
    static double movingShare(Crowd crowd) {
        long moving = crowd.agents().stream()
                .filter(agent -> Math.hypot(agent.velocityX(), agent.velocityY()) > 0.1 * agent.speed())
                .count();
        return (double) moving / crowd.size();
    }

    /** The agents' mean speed toward their goals, as a share of what each would make alone. */
    static double freeSpeedShare(Crowd crowd) {
        return crowd.agents().stream()
                .mapToDouble(Crowds::freeSpeedShare)
                .average()
                .orElse(0);
    }

    private static double freeSpeedShare(Agent agent) {
        double dx = agent.goalX() - agent.x();
        double dy = agent.goalY() - agent.y();
        return (agent.velocityX() * dx + agent.velocityY() * dy)
                / (Math.hypot(dx, dy) * agent.speed() + Double.MIN_NORMAL);
    }

    static void requireMoving(double share, double least) {
        Figures.note(Figures.MOVING_SHARE, share);
        Figures.require(share >= least, "only " + Math.round(100 * share) + "% of the agents were moving");
    }

    /** Counts what all threads allocate in some steps. JMH's gc profiler would add its own 6 KB an iteration. */
    static void noteGarbage(Crowd crowd) {
        ThreadMXBean jvm = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] all = jvm.getAllThreadIds();
        long[] before = jvm.getThreadAllocatedBytes(all);
        for (int step = 0; step < COUNTED_STEPS; step++) {
            crowd.step(TIMESTEP);
        }
        long[] after = jvm.getThreadAllocatedBytes(all);
        long bytes = 0;
        for (int i = 0; i < all.length; i++) {
            bytes += after[i] < 0 ? 0 : after[i] - before[i];
        }
        Figures.note(Figures.GARBAGE, (double) bytes / COUNTED_STEPS);
    }

    private static double planningShare(Crowd crowd) {
        return (double) crowd.agents().stream()
                        .filter(agent -> agent.status() == AgentStatus.PLANNING)
                        .count()
                / crowd.size();
    }

    private static void advance(Crowd crowd, int steps) {
        for (int i = 0; i < steps; i++) {
            crowd.step(TIMESTEP);
        }
    }
}
