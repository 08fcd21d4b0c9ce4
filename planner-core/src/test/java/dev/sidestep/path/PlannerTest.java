package dev.sidestep.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.oracle.Plane;
import dev.sidestep.oracle.RandomWorld;
import dev.sidestep.path.internal.PlannerAccess;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Wall;
import dev.sidestep.world.World;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlannerTest {
    private final Planner planner = Planner.builder(Paths.twoRooms(1)).build();

    @Test
    void aBlockedEndIsNamedAndGetsNoPath() {
        Path start = planner.plan(0.1, 0, 5, 0, 0.25);
        Path goal = planner.plan(5, 0, 50, 0, 0.25);
        assertThat(List.of(start.status(), goal.status()))
                .containsExactly(PathStatus.START_BLOCKED, PathStatus.GOAL_BLOCKED);
        assertThat(start.size() + goal.size()).isZero();
    }

    @Test
    void aGoalInSightOrUnderfootGetsOneLeg() {
        assertThat(planner.plan(1, 0, 5, 3, 0.25).points()).containsExactly(1, 0, 5, 3);
        assertThat(planner.plan(1, 0, 1, 0, 0.25).points()).containsExactly(1, 0, 1, 0);
    }

    @Test
    void anAgentTooWideForTheDoorIsLedToTheNearestPoint() {
        Path path = planner.plan(-5, 3, 5, -2, 0.51);
        assertThat(path.status()).isEqualTo(PathStatus.UNREACHABLE);
        assertThat(Paths.end(path)).containsExactly(new double[] {-0.51, -2}, within(1e-4));
    }

    @Test
    void theNearestPointMayBeTheFarTipOfAWedgeThatHasNoNodes() {
        World world = World.builder()
                .bounds(0, -10, 200, 10)
                .wall(0, 2, 150, 0, 0, -2)
                .circle(2, 0, 0.2)
                .build();
        Path path = Planner.builder(world).nodes(0).build().plan(1, 0, 190, 0, 0.25);
        assertThat(path.status()).isEqualTo(PathStatus.UNREACHABLE);
        assertThat(Paths.end(path)).containsExactly(new double[] {131.25, 0}, within(0.01));
    }

    @Test
    void anUnreachableGoalIsKnownWithoutSearchingTheMap() {
        World world = Paths.scatteredCells(60);
        world.add(Wall.of(20, 20, 40, 20, 40, 40, 20, 40, 20, 20));
        Vector2d outside = new Vector2d();
        Vector2d inside = new Vector2d();
        world.nearestFreePoint(15, 30, 0.3, outside);
        world.nearestFreePoint(22, 30, 0.3, inside);
        Planner large = Planner.builder(world).build();
        Path path = large.plan(
                PathQuery.of(outside.x, outside.y, inside.x, inside.y).traced());
        assertThat(path.status()).isEqualTo(PathStatus.UNREACHABLE);
        assertThat(path.expandedPoints().length / 2)
                .isLessThan(large.roadmap(0.25).nodeCount() / 100);
    }

    @Test
    void aThousandRadiiShareAFewRoadmaps() {
        for (int i = 0; i < 1000; i++) {
            double radius = 0.2 + 0.0004 * i;
            PathStatus status = planner.plan(-5, 0, 5, 0, radius).status();
            if (radius < 0.5 / 1.02 || radius > 0.5) {
                assertThat(status)
                        .as("radius %s", radius)
                        .isEqualTo(radius < 0.5 ? PathStatus.FOUND : PathStatus.UNREACHABLE);
            }
        }
        assertThat(PlannerAccess.roadmaps(planner).all().size()).isEqualTo(4);
    }

    @Test
    void theUniformSamplerHasItsSamplesAloneAndMissesANarrowDoor() {
        Planner uniform = Planner.builder(Paths.twoRooms(0.51))
                .sampler(Sampler.UNIFORM)
                .nodes(100)
                .build();
        assertThat(uniform.roadmap(0.25).nodeCount()).isEqualTo(100);
        assertThat(uniform.plan(-5, 0, 5, 0, 0.25).status()).isEqualTo(PathStatus.UNREACHABLE);
        assertThat(Planner.builder(uniform.world())
                        .nodes(0)
                        .build()
                        .plan(-5, 0, 5, 0, 0.25)
                        .status())
                .isEqualTo(PathStatus.FOUND);
    }

    @Test
    void theUniformSamplersPathsAreClearToo() {
        int found = 0;
        for (int seed = 0; seed < 28; seed++) {
            RandomWorld scene = new RandomWorld(seed);
            Planner uniform = Planner.builder(scene.world)
                    .sampler(Sampler.UNIFORM)
                    .nodes(seed * 10)
                    .build();
            uniform.prepare(scene.radius);
            RandomEdits.ofBlocks(scene).accept(scene.world);
            Plane plane = new Plane(scene.world);
            List<double[]> points = scene.freePoints(plane, 11);
            for (int i = 1; i < points.size(); i++) {
                Path path = Paths.plan(uniform, points.get(i - 1), points.get(i), scene.radius);
                assertThat(Paths.clearance(plane, path) / scene.radius)
                        .as("%s", scene)
                        .isGreaterThan(1 - 2e-6);
                if (path.status() == PathStatus.FOUND) {
                    assertThat(Paths.end(path)).isEqualTo(points.get(i));
                    found++;
                }
            }
        }
        assertThat(found).isGreaterThan(140);
    }

    @Test
    void aWayOpensAndClosesWithTheWorld() {
        assertThat(planner.plan(-5, 0, 5, 0, 0.25).status()).isEqualTo(PathStatus.FOUND);
        Obstacle plug = planner.world().add(new Circle(0, 3, 0.2));
        assertThat(planner.plan(-5, 0, 5, 0, 0.25).status()).isEqualTo(PathStatus.UNREACHABLE);
        // More edits than the world remembers.
        for (int i = 0; i < 300; i++) {
            plug.moveBy(0.01, 0);
        }
        assertThat(planner.plan(-5, 0, 5, 0, 0.25).status()).isEqualTo(PathStatus.FOUND);
    }

    @Test
    void manyThreadsGetWhatOneDoesEvenWhileRoadmapsAreBuiltAndRepaired() throws Exception {
        World world = Paths.scatteredCells(30);
        Planner alone = Planner.builder(world).build();
        Planner shared = Planner.builder(world).build();
        SplittableRandom random = new SplittableRandom(1);
        ExecutorService threads = Executors.newFixedThreadPool(6);
        try {
            for (int round = 0; round < 3; round++) {
                List<PathQuery> queries = IntStream.range(0, 300)
                        .mapToObj(i -> PathQuery.of(
                                        random.nextDouble(30),
                                        random.nextDouble(30),
                                        random.nextDouble(30),
                                        random.nextDouble(30))
                                .radius(0.1 + i % 3 * 0.1))
                        .toList();
                List<Future<Path>> answers = threads.invokeAll(queries.stream()
                        .<Callable<Path>>map(query -> () -> shared.plan(query))
                        .toList());
                for (int i = 0; i < queries.size(); i++) {
                    assertThat(answers.get(i).get().points())
                            .isEqualTo(alone.plan(queries.get(i)).points());
                }
                world.add(new Circle(random.nextDouble(30), random.nextDouble(30), 2));
            }
        } finally {
            threads.shutdownNow();
        }
    }

    @Test
    void badArgumentsAreRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> planner.plan(1, 1, 2, 2, 0))
                .withMessage("radius is 0.0; it must be above 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> planner.plan(1, Double.NaN, 2, 2, 1))
                .withMessageStartingWith("y is NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Planner.builder(planner.world()).nodes(-1))
                .withMessageStartingWith("nodes is -1");
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-12, 1e-6, 4.9, 1e12})
    void anyRadiusGetsAnAnswer(double radius) {
        assertThat(planner.plan(-5, 0, 5, 0, radius).status())
                .isEqualTo(
                        radius < 1 ? PathStatus.FOUND : radius < 5 ? PathStatus.UNREACHABLE : PathStatus.START_BLOCKED);
    }
}
