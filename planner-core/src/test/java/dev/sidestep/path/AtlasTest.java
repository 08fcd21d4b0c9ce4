package dev.sidestep.path;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.crowd.Crowd;
import dev.sidestep.oracle.Plane;
import dev.sidestep.oracle.RandomWorld;
import dev.sidestep.oracle.ShortestWays;
import dev.sidestep.path.internal.PlannerAccess;
import dev.sidestep.path.internal.Search;
import dev.sidestep.roadmap.Band;
import dev.sidestep.roadmap.Roadmap;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.World;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Paths that are looked up, on roadmaps that are large enough for that. */
class AtlasTest {
    private static final int SIDE = 24;
    private static final double RADIUS = 0.25;

    private final World world = Paths.scatteredCells(SIDE);
    private final Planner planner = Planner.builder(world).nodes(1500).build();
    private final Search search = new Search();
    private int asked;
    private int answered;

    @Test
    void whatIsLookedUpIsClearAndAsShortAsCanBe() {
        for (int seed = Integer.getInteger("firstWorld", 0), end = seed + Integer.getInteger("worlds", 28);
                seed < end;
                seed++) {
            RandomWorld scene = new RandomWorld(seed);
            Planner large = Planner.builder(scene.world).nodes(1500).build();
            check(scene, large, scene.radius);
            check(scene, large, Band.radiusFor(scene.radius));
        }
        assertThat(answered).isGreaterThan(asked / 2);
    }

    private void check(RandomWorld scene, Planner large, double radius) {
        Plane plane = new Plane(scene.world);
        List<double[]> points = scene.freePoints(plane, 7).stream()
                .filter(point -> plane.clearance(point[0], point[1]) > radius)
                .toList();
        ShortestWays exact = new ShortestWays(plane, radius, points);
        Roadmap roadmap = PlannerAccess.roadmaps(large).get(radius, 0);
        for (int from = 0; from < points.size(); from++) {
            double[] shortest = exact.from(from);
            double[] a = points.get(from);
            for (int to = 0; to < points.size(); to++) {
                double[] b = points.get(to);
                asked += to != from && Double.isFinite(shortest[to]) ? 1 : 0;
                if (to != from && search.lookUp(roadmap, radius, 0, a[0], a[1], 0, b[0], b[1])) {
                    answered++;
                    String name = scene + " for " + radius + ", " + from + " to " + to;
                    Path path = Paths.plan(large, a, b, radius);
                    assertThat(Paths.end(path)).as(name).isEqualTo(b);
                    assertThat(Paths.clearance(plane, path) / radius).as(name).isGreaterThan(1 - 2e-6);
                    assertThat(path.length() / shortest[to])
                            .as(name)
                            .isBetween(0.99999, radius == Band.radiusFor(radius) ? 1.01 : 1.05);
                }
            }
        }
    }

    @Test
    void anEditCountsAtOnce() {
        double[] trip = trips().stream()
                .filter(ends -> plan(planner, ends).length() > SIDE / 2.0 && isLookedUp(planner, ends))
                .findFirst()
                .orElseThrow();
        Path before = plan(planner, trip);
        Obstacle rock = world.add(new Circle(before.x(before.size() / 2), before.y(before.size() / 2), 1));
        assertThat(Paths.clearance(new Plane(world), plan(planner, trip))).isGreaterThan(0.99999 * RADIUS);

        Planner withRock = Planner.builder(world).nodes(1500).build();
        assertThat(isLookedUp(withRock, trip)).isTrue();
        double round = plan(withRock, trip).length();
        rock.remove();
        assertThat(plan(withRock, trip).length()).isNotEqualTo(round).isLessThan(1.02 * before.length());
    }

    @Test
    void neitherSavingNorTracingChangesAPath() {
        planner.prepare(RADIUS);
        Planner loaded = Planner.load(world, planner.save());
        for (double[] trip : trips()) {
            double[] points = plan(planner, trip).points();
            assertThat(plan(loaded, trip).points()).isEqualTo(points);
            PathQuery traced = PathQuery.of(trip[0], trip[1], trip[2], trip[3]).traced();
            assertThat(planner.plan(traced).points()).isEqualTo(points);
        }
        assertThat(trips().stream().filter(trip -> isLookedUp(loaded, trip))).hasSizeGreaterThan(90);
    }

    @Test
    void aRestoredCrowdsPlannerGivesTheSamePaths() {
        planner.prepare(RADIUS);
        try (Crowd crowd = Crowd.builder(world).planner(planner).build();
                Crowd restored = Crowd.restoring(crowd.snapshot()).build()) {
            for (double[] trip : trips()) {
                assertThat(plan(restored.planner(), trip).points())
                        .isEqualTo(plan(planner, trip).points());
            }
        }
    }

    private List<double[]> trips() {
        SplittableRandom random = new SplittableRandom(1);
        return Stream.generate(() -> random.doubles(4, 0, SIDE).toArray())
                .filter(ends -> world.isFree(ends[0], ends[1], RADIUS) && world.isFree(ends[2], ends[3], RADIUS))
                .limit(100)
                .toList();
    }

    private static Path plan(Planner on, double[] ends) {
        return on.plan(ends[0], ends[1], ends[2], ends[3], RADIUS);
    }

    private boolean isLookedUp(Planner on, double[] ends) {
        return search.lookUp(
                PlannerAccess.roadmaps(on).get(RADIUS, 0), RADIUS, 0, ends[0], ends[1], 0, ends[2], ends[3]);
    }
}
