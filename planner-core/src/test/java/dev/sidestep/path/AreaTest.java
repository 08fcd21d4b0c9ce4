package dev.sidestep.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.oracle.CheapestWays;
import dev.sidestep.oracle.Plane;
import dev.sidestep.path.internal.PlannerAccess;
import dev.sidestep.world.Area;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Shape;
import dev.sidestep.world.World;
import java.util.DoubleSummaryStatistics;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AreaTest {
    private final World world = World.builder().bounds(-20, -10, 20, 10).build();
    private final Planner planner = Planner.builder(world).build();

    private static Shape box(double x0, double y0, double x1, double y1) {
        return Polygon.of(Plane.box(x0, y0, x1, y1));
    }

    @Test
    void aPathGoesRoundMudOrThroughItWhicheverIsCheaper() {
        planner.prepare(0.25);
        Area mud = world.addArea(box(-2, -3, 2, 3), 10);
        assertThat(planner.plan(-6, 0, 6, 0, 0.25).cost()).isBetween(14.0, 14.14);
        mud.setCost(1.25);
        assertThat(planner.plan(-6, 0, 6, 0, 0.25).cost()).isCloseTo(13, within(0.01));
        mud.remove();
        assertThat(planner.plan(-6, 0, 6, 0, 0.25).cost()).isEqualTo(12);
    }

    @Test
    void aPathBendsAtTheBorderAsLightDoes() {
        // Sines of 0.8 and 0.6, so the point (0, 0) is best.
        world.addArea(box(0, -10, 20, 10), 4.0 / 3);
        assertThat(planner.plan(-6, -8, 8, 6, 0.25).cost()).isCloseTo(10 + 40.0 / 3, within(0.02));
    }

    @Test
    void aRoadIsWorthADetour() {
        world.addArea(box(-20, 4, 20, 6), 0.6);
        assertThat(planner.plan(-15, 0, 15, 0, 0.25).cost()).isBetween(24.4, 24.4 * 1.01);
    }

    @Test
    void theLatestOfTwoOverlappingAreasCounts() {
        world.addArea(box(-5, -10, 5, 10), 3);
        world.addArea(box(-5, -10, 0, 10), 2);
        assertThat(planner.plan(-6, 0, 6, 0, 0.25).cost()).isCloseTo(27, within(0.01));
    }

    @Test
    void anAreaBlocksOnlyTheTeamsThatItIsClosedToAndOnlyWhileItIs() {
        Area gate = world.addArea(box(-1, -10, 1, 10), 1);
        assertThat(teamsThatPass()).hasSize(32);
        gate.closeTo(0, 31);
        assertThat(teamsThatPass()).hasSize(30).doesNotContain(0, 31);
        assertThat(planner.plan(0, 0, 5, 0, 0.25).status()).isEqualTo(PathStatus.START_BLOCKED);
        gate.closeTo(3);
        assertThat(teamsThatPass()).hasSize(31).doesNotContain(3);
        gate.close();
        assertThat(teamsThatPass()).isEmpty();
        gate.open();
        assertThat(teamsThatPass()).hasSize(32);
        assertThat(PlannerAccess.roadmaps(planner).all().size())
                .as("teams that are treated alike share")
                .isEqualTo(4);
    }

    private int[] teamsThatPass() {
        return IntStream.range(0, 32)
                .filter(team ->
                        planner.plan(PathQuery.of(-5, 0, 5, 0).team(team)).status() == PathStatus.FOUND)
                .toArray();
    }

    @Test
    void costsAgreeWithAFineLatticeOnRandomWorlds() {
        DoubleSummaryStatistics overLattice = new DoubleSummaryStatistics();
        for (int seed = 0; seed < 8; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            World ground = World.builder().bounds(0, 0, 40, 40).build();
            Planner edited = Planner.builder(ground).nodes(seed % 2 * 500).build();
            for (int i = 0; i < 9; i++) {
                edited.prepare(0.3);
                double x = random.nextDouble(35);
                double y = random.nextDouble(35);
                Shape shape = random.nextInt(3) == 0
                        ? new Circle(x, y, random.nextDouble(2, 7))
                        : box(x, y, x + random.nextDouble(2, 20), y + random.nextDouble(2, 10));
                if (i % 3 == 0) {
                    ground.add(shape);
                } else {
                    ground.addArea(shape, i % 4 == 0 ? random.nextDouble(0.3, 0.9) : random.nextDouble(1.3, 6));
                }
            }
            compare(edited, random, overLattice);
        }
        assertThat(overLattice.getCount()).isGreaterThan(200);
        assertThat(overLattice.getAverage()).isLessThan(1.005);
        assertThat(overLattice.getMax()).isLessThan(1.1);
    }

    private static void compare(Planner planner, SplittableRandom random, DoubleSummaryStatistics overLattice) {
        CheapestWays lattice = new CheapestWays(planner.world(), 40, 0.31);
        Plane plane = new Plane(planner.world());
        for (int start = 0; start < 5; start++) {
            int[] at = random.ints(22, 1, 40).toArray();
            double[] costs = lattice.from(at[0], at[1]);
            for (int i = 2; i < at.length; i += 2) {
                double cheapest = costs[at[i] + 40 * at[i + 1]];
                if (cheapest > 0 && Double.isFinite(cheapest)) {
                    Path path = planner.plan(at[0], at[1], at[i], at[i + 1], 0.3);
                    assertThat(path.status()).isEqualTo(PathStatus.FOUND);
                    assertThat(Paths.clearance(plane, path)).isGreaterThan(0.3 * (1 - 2e-6));
                    double probed = IntStream.range(1, path.size())
                            .mapToDouble(k -> lattice.cost(path.x(k - 1), path.y(k - 1), path.x(k), path.y(k), 200))
                            .sum();
                    assertThat(path.cost()).isCloseTo(probed, within(0.1));
                    overLattice.accept(Math.max(1, path.cost() / cheapest));
                }
            }
        }
    }
}
