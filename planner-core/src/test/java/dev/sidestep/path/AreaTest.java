package dev.sidestep.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.oracle.CheapestWays;
import dev.sidestep.oracle.Plane;
import dev.sidestep.path.internal.PlannerAccess;
import dev.sidestep.world.Area;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Grid;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Shape;
import dev.sidestep.world.World;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AreaTest {
    private final World world = World.builder().bounds(-20, -10, 20, 10).build();
    private final Planner planner = Planner.builder(world).build();

    private static Shape box(double x0, double y0, double x1, double y1) {
        return Polygon.of(Plane.box(x0, y0, x1, y1));
    }

    @Test
    void tilesOfOneCostAreAsGoodAsOneAreaAndNeedNodesOnlyRoundIt() {
        int bare = planner.roadmap(0.25).nodeCount();
        List<Area> tiles = IntStream.range(0, 16 * 12)
                .mapToObj(i -> world.addArea(box(i / 12 - 8, i % 12 - 6, i / 12 - 7, i % 12 - 5), 10))
                .toList();
        assertThat(planner.plan(-12, 0, 12, 0, 0.25).cost()).isBetween(30.4, 30.6);
        assertThat(planner.roadmap(0.25).nodeCount() - bare).isLessThan(2 * tiles.size() + 20);

        IntStream.range(0, 16).forEach(column -> tiles.get(12 * column + 7).setCost(1));
        assertThat(planner.plan(-12, 0, 12, 0, 0.25).cost()).isBetween(24.2, 24.4);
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

    /** Along a straight border Snell's law gives the least cost, whatever the sizes. */
    @ParameterizedTest
    @CsvSource({"30, 3, 0.25", "1000, 3, 0.25", "1000, 0.2, 0.5", "1000, 400, 0.1", "100000, 3, 0.25", "1000, 3, 0.8"})
    void aTripBesideCheapGroundOfAnySizeCostsTheLeast(double length, double width, double cost) {
        World plain =
                World.builder().bounds(-length / 2, -length, length / 2, length).build();
        plain.addArea(box(-length / 2, 0, length / 2, width), cost);
        Planner paths = Planner.builder(plain).build();
        SplittableRandom random = new SplittableRandom(1);
        for (int trip = 0; trip < 60; trip++) {
            double along = random.nextDouble(10, Math.min(length - 2, 200));
            double from = random.nextDouble(1 - length / 2, length / 2 - 1 - along);
            double offStart = random.nextDouble(0.5, 2);
            double offGoal = random.nextDouble(0.5, 2);
            double least = Math.min(
                    Math.hypot(along, offStart - offGoal),
                    cost * along + (offStart + offGoal) * Math.sqrt(1 - cost * cost));
            assertThat(paths.plan(from, -offStart, from + along, -offGoal, 0.3).cost())
                    .isBetween(0.9999 * least, 1.05 * least);
        }
    }

    /** The lattice covers only a window, which the areas and the world may dwarf, so a path may also be cheaper. */
    @ParameterizedTest
    @ValueSource(doubles = {3, 10, 30, 100, 1000, 10000})
    void costsAgreeWithAFineLatticeBesideAreasOfEverySizeAndShape(double size) {
        DoubleSummaryStatistics overLattice = new DoubleSummaryStatistics();
        for (int seed = 0; seed < 5; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            World ground =
                    World.builder().bounds(-size, -size, 40 + size, 40 + size).build();
            for (int i = 0; i < 3; i++) {
                ground.addArea(
                        shapeWithBorderInWindow((seed + i) % 5, size, random),
                        random.nextBoolean() ? random.nextDouble(0.2, 0.8) : random.nextDouble(1.3, 6));
                ground.add(new Circle(random.nextDouble(40), random.nextDouble(40), random.nextDouble(1, 3)));
            }
            compare(Planner.builder(ground).build(), random, overLattice);
        }

        assertThat(overLattice.getAverage()).isLessThan(1.01);
        assertThat(overLattice.getMax()).isLessThan(1.15);
    }

    /** A disc, a strip, a wedge, a ring or a patch of cells. */
    private static Shape shapeWithBorderInWindow(int kind, double size, SplittableRandom random) {
        double x = random.nextDouble(8, 32);
        double y = random.nextDouble(8, 32);
        double angle = random.nextDouble(2 * Math.PI);
        double width = random.nextDouble(1, 5);
        UnaryOperator<double[]> placed = xy -> IntStream.range(0, xy.length)
                .mapToDouble(i -> i % 2 == 0
                        ? x + xy[i] * Math.cos(angle) - xy[i + 1] * Math.sin(angle)
                        : y + xy[i - 1] * Math.sin(angle) + xy[i] * Math.cos(angle))
                .toArray();
        return switch (kind) {
            case 0 -> new Circle(x + size * Math.cos(angle), y + size * Math.sin(angle), size);
            case 1 -> Polygon.of(placed.apply(Plane.box(-size, 0, size, width)));
            case 2 -> Polygon.of(placed.apply(new double[] {0, 0, size, -size / width, size, size / 2}));
            case 3 ->
                Polygon.withHoles(
                        placed.apply(Plane.box(0, 0, size + 2 * width, size + 2 * width)),
                        List.of(placed.apply(Plane.box(width, width, size + width, size + width))));
            default -> Grid.of(8, 8, BitSet.valueOf(new long[] {random.nextLong()}), x - size, y - size, size / 4);
        };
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
