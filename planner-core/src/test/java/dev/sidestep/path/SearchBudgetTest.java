package dev.sidestep.path;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.path.internal.Approaches;
import dev.sidestep.path.internal.PlannerAccess;
import dev.sidestep.path.internal.Search;
import dev.sidestep.roadmap.Roadmap;
import java.lang.management.ManagementFactory;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** The search as a crowd uses it: a little at a time, again and again. */
class SearchBudgetTest {
    private static final double RADIUS = 0.25;

    private final Planner planner = Planner.builder(Paths.scatteredCells(50)).build();
    private final Roadmap roadmap = PlannerAccess.roadmaps(planner).get(RADIUS, 0);
    private final double[] ends = new SplittableRandom(1).doubles(400, 0, 50).toArray();
    private final Approaches approaches = new Approaches();
    private final Search search = new Search();

    private void start(int at, boolean approach) {
        search.start(
                roadmap,
                RADIUS,
                0,
                ends[at],
                ends[at + 1],
                0,
                ends[at + 2],
                ends[at + 3],
                approach ? approaches : null);
    }

    @Test
    void aSearchInSlicesKeepsToItsBudgetAndFindsTheSamePath() {
        int slices = 0;
        for (int at = 0; at < ends.length; at += 4) {
            start(at, false);
            for (; !search.isDone(); slices++) {
                int before = search.expanded().size();
                search.advance(5);
                assertThat(search.expanded().size() - before).isLessThanOrEqualTo(5);
            }
            assertThat(search.path().toArray())
                    .isEqualTo(planner.plan(ends[at], ends[at + 1], ends[at + 2], ends[at + 3], RADIUS)
                            .points());
        }
        assertThat(slices).isGreaterThan(200);
    }

    @Test
    void warmSearchesMakeNoGarbageEvenForGoalsThatCannotBeReached() {
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        int unreachable = 0;
        for (int round = 0; round < 4; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int at = 0; at < ends.length; at += 4) {
                start(at, true);
                search.advance(Integer.MAX_VALUE);
                unreachable += search.status() == PathStatus.UNREACHABLE ? 1 : 0;
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(unreachable).isPositive();
        assertThat(least).isZero();
    }
}
