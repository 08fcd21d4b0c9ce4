package dev.sidestep.path;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.oracle.Plane;
import dev.sidestep.oracle.RandomWorld;
import dev.sidestep.oracle.ShortestWays;
import dev.sidestep.path.internal.PlannerAccess;
import dev.sidestep.roadmap.Band;
import dev.sidestep.roadmap.Roadmap;
import dev.sidestep.roadmap.Roadmaps;
import dev.sidestep.world.World;
import dev.sidestep.world.internal.Poses;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Paths on awkward random worlds, against the true shortest ways. */
class OracleTest {
    private static final int[] NODES = {0, 1, 20, 500, 1600};
    private static final int POINTS = 7;

    private final DoubleSummaryStatistics overShortest = new DoubleSummaryStatistics();

    @Test
    void aPathIsFoundWhereverThereIsTwoPercentToSpareAndIsClearAndShort() {
        for (int seed = 0; seed < 140; seed++) {
            RandomWorld scene = new RandomWorld(seed);
            Plane plane = new Plane(scene.world);
            check(scene, plane, scene.freePoints(plane, POINTS), List.of(planner(scene, seed)));
        }
        assertThat(overShortest.getCount()).isGreaterThan(4000);
        assertThat(overShortest.getAverage()).isLessThan(1.002);
    }

    @Test
    void aRepairedRoadmapAnswersAsAFreshOneDoes() {
        for (int seed = 1000; seed < 1049; seed++) {
            RandomWorld scene = new RandomWorld(seed);
            Planner repaired = planner(scene, seed);
            for (int edit = 0; edit < 10; edit++) {
                if (edit % 3 != 2) {
                    repaired.prepare(scene.radius);
                }
                RandomEdits.ofBlocks(scene).accept(scene.world);
            }
            Plane plane = new Plane(scene.world);
            check(scene, plane, scene.freePoints(plane, POINTS), List.of(repaired, planner(scene, seed)));
        }
        assertThat(overShortest.getCount()).isGreaterThan(2000);
        assertThat(overShortest.getAverage()).isLessThan(1.002);
    }

    @Test
    void soDoesOneThatIsBuiltAndRepairedInSlicesWhileTheWorldChanges() {
        for (int seed = Integer.getInteger("firstWorld", 2000), end = seed + Integer.getInteger("worlds", 56);
                seed < end;
                seed++) {
            RandomWorld scene = new RandomWorld(seed);
            Planner sliced = planner(scene, seed);
            Roadmaps roadmaps = PlannerAccess.roadmaps(sliced);
            Poses poses = roadmaps.terrain().solids();
            Roadmap roadmap = roadmaps.commission(Band.radiusFor(scene.radius), roadmaps.askerFor(0), -1, poses);
            for (int edits = 0; edits < 14 || !roadmap.isCurrent(poses); ) {
                if (edits < 14 && scene.random.nextInt(6) == 0) {
                    RandomEdits.ofBlocks(scene).accept(scene.world);
                    edits++;
                }
                if (!roadmap.hasWork()) {
                    roadmap.takeIn(poses);
                }
                roadmap.advance(1L << scene.random.nextInt(13));
            }
            roadmaps.share(roadmap);
            assertThat(roadmaps.get(scene.radius, 0)).isSameAs(roadmap);
            Plane plane = new Plane(scene.world);
            check(scene, plane, scene.freePoints(plane, POINTS), List.of(sliced));
        }
        assertThat(overShortest.getCount()).isGreaterThan(1000);
        assertThat(overShortest.getAverage()).isLessThan(1.002);
    }

    @ParameterizedTest
    @ValueSource(ints = {200, 3000})
    void aDoorBesideACurveOfManyCornersIsFoundIfItFits(int corners) {
        for (double door : new double[] {0.49, 0.511}) {
            double[] xy = IntStream.range(0, 2 * corners)
                    .mapToDouble(i -> 5 * Math.sin(2 * Math.PI * (i / 2) / corners + i % 2 * Math.PI / 2))
                    .toArray();
            World world =
                    World.builder().bounds(-9, -4, 9, 5 + door).polygon(xy).build();
            Path path = Planner.builder(world).nodes(0).build().plan(-8, 0, 8, 0, 0.25);
            assertThat(path.status()).isEqualTo(door > 0.5 ? PathStatus.FOUND : PathStatus.UNREACHABLE);
            assertThat(path.length()).isLessThan(19.7);
        }
    }

    /** Worlds that once went wrong: corridors with straight joints in their walls, tight gaps, and corners hidden by others. */
    @ParameterizedTest
    @ValueSource(ints = {627, 1131, 1215, 3763, 4407, 6591, 7851, 261, 482, 789, 1087, 2165, 10120, 10561, 11048})
    void knownHardWorldsPass(int seed) {
        RandomWorld scene = new RandomWorld(seed);
        Plane plane = new Plane(scene.world);
        check(
                scene,
                plane,
                scene.freePoints(plane, 10),
                List.of(
                        Planner.builder(scene.world).nodes(0).build(),
                        Planner.builder(scene.world).seed(seed).build()));
    }

    private static Planner planner(RandomWorld scene, int seed) {
        return Planner.builder(scene.world)
                .nodes(NODES[seed % NODES.length])
                .seed(seed)
                .build();
    }

    private void check(RandomWorld scene, Plane plane, List<double[]> points, List<Planner> planners) {
        ShortestWays roomy = new ShortestWays(plane, 1.02 * scene.radius, points);
        ShortestWays exact = new ShortestWays(plane, scene.radius, points);
        for (int from = 0; from < points.size(); from++) {
            double[] promised = roomy.from(from);
            double[] shortest = exact.from(from);
            for (int to = 0; to < points.size(); to++) {
                for (Planner planner : to == from ? List.<Planner>of() : planners) {
                    String name = scene + ", " + from + " to " + to;
                    double[] goal = points.get(to);
                    Path path = Paths.plan(planner, points.get(from), goal, scene.radius);
                    assertThat(new double[] {path.x(0), path.y(0)}).as(name).isEqualTo(points.get(from));
                    assertThat(Paths.clearance(plane, path) / scene.radius)
                            .as(name)
                            .isGreaterThan(1 - 2e-6);
                    if (path.status() == PathStatus.FOUND) {
                        assertThat(Paths.end(path)).as(name).isEqualTo(goal);
                        assertThat(path.length()).as(name).isBetween(0.99999 * shortest[to], 1.1 * promised[to]);
                        overShortest.accept(Math.max(1, path.length() / promised[to]));
                        continue;
                    }
                    assertThat(path.status()).as(name).isEqualTo(PathStatus.UNREACHABLE);
                    assertThat(promised[to]).as(name).isInfinite();
                    double nearestKnown = IntStream.range(0, points.size())
                            .filter(point -> Double.isFinite(promised[point]))
                            .mapToDouble(point -> Paths.distance(points.get(point), goal))
                            .min()
                            .orElseThrow();
                    assertThat(Paths.distance(Paths.end(path), goal)).as(name).isLessThanOrEqualTo(nearestKnown);
                }
            }
        }
    }
}
