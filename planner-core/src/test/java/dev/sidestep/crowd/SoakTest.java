package dev.sidestep.crowd;

import static dev.sidestep.crowd.Fixtures.distance;
import static dev.sidestep.crowd.Fixtures.speedOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.management.JMException;
import javax.management.ObjectName;
import org.junit.jupiter.api.Test;

/** For a longer soak, or another: {@code -Dcalls=1000000 -DsoakSeed=2}. */
class SoakTest {
    private static final double ROUNDING = 1e-9;
    private static final long SEED = Long.getLong("soakSeed", 1);

    @Test
    void randomCallsCauseNoNaNNoOverlapOfOursAndNoGrowth() throws JMException {
        assertThat(soak(Caller.start(), Integer.getInteger("calls", 60_000))).isLessThan(1 << 20);
    }

    /** So few calls say nothing of growth: new roadmaps are still being built in their second half. */
    @Test
    void onFloorsTheyCauseNoNaNAndNoOverlapOfOurs() throws JMException {
        soak(Caller.startOnFloors(SEED), Integer.getInteger("calls", 15_000));
    }

    /** Checks every step, and returns the bytes by which the heap grew in the second half. */
    private static long soak(Crowd crowd, int calls) throws JMException {
        Caller caller = new Caller(SEED);
        Caller.buildEveryRoadmap(crowd);
        Map<Long, Double> gaps = gaps(crowd);
        long[] heap = new long[2];
        for (int call = 1; call <= calls; call++) {
            long steps = crowd.steps();
            if (caller.call(crowd)) {
                gaps = gaps(crowd);
            } else if (crowd.steps() > steps) {
                gaps = checkStep(crowd, gaps, call);
            }
            if (call % 1000 == 0) {
                // The crowd itself goes on, so that anything that it piles up shows.
                assertThat(Crowd.restoring(crowd.snapshot()).build().hash()).isEqualTo(crowd.hash());
            }

            if (call == calls / 2 || call == calls) {
                heap[call / calls] = liveBytes();
            }
        }
        System.out.printf(
                "Of %d calls, %d were steps; the heap went from %d to %d KiB%n",
                calls, crowd.steps(), heap[0] >> 10, heap[1] >> 10);
        return heap[1] - heap[0];
    }

    /** The objects that are alive. The heap's own figure also counts the dead that a collection did not bother to move. */
    private static long liveBytes() throws JMException {
        Object histogram = ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "gcClassHistogram",
                        new Object[] {null},
                        new String[] {String[].class.getName()});
        return Long.parseLong(histogram.toString().strip().replaceFirst("(?s).*\\s", ""));
    }

    /** A step makes no overlap, and deepens none. */
    private static Map<Long, Double> checkStep(Crowd crowd, Map<Long, Double> before, int call) {
        for (Agent agent : crowd.agents()) {
            assertThat(agent.x() + agent.y() + speedOf(agent) + agent.heading())
                    .as("%s at call %d", agent, call)
                    .isFinite();
        }
        Map<Long, Double> after = gaps(crowd);
        after.forEach((pair, gap) -> {
            if (gap < Math.min(0, before.getOrDefault(pair, gap)) - ROUNDING) {
                throw new AssertionError("agents " + (pair >> 32) + " and " + pair.intValue() + " have a gap of " + gap
                        + " at call " + call);
            }
        });
        return after;
    }

    /** The gaps that the guard answers for: between two agents, and, under its own id twice, from one that is clear to the walls. */
    private static Map<Long, Double> gaps(Crowd crowd) {
        Map<Long, Double> gaps = new HashMap<>();
        List<Agent> guarded = crowd.agents().stream()
                .filter(agent -> agent.avoidance() == Avoidance.FULL && agent.status() != AgentStatus.ON_LINK)
                .toList();
        for (Agent a : guarded) {
            boolean flies = crowd.world().obstacles().stream()
                    .anyMatch(obstacle -> (obstacle.openTeams() >> a.team() & 1) != 0);
            boolean clear = flies || crowd.world().isFree(a.x(), a.y(), a.radius() - ROUNDING);
            gaps.put((long) a.id() << 32 | a.id(), clear ? 0.0 : -1.0);
            for (Agent b : guarded) {
                if (a.id() < b.id() && (a.avoids() >> b.layer() & b.avoids() >> a.layer() & 1) != 0) {
                    gaps.put((long) a.id() << 32 | b.id(), distance(a, b.x(), b.y()) - a.radius() - b.radius());
                }
            }
        }
        return gaps;
    }
}
