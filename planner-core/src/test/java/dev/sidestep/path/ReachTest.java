package dev.sidestep.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.oracle.Plane;
import dev.sidestep.oracle.RandomWorld;
import dev.sidestep.oracle.ShortestWays;
import dev.sidestep.world.Circle;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;

/** Whether a point can be reached, and random points that can. */
class ReachTest {
    private static final double ANYWHERE = Double.POSITIVE_INFINITY;

    @Test
    void aPointIsReachableExactlyWhenAPathToItIsFound() {
        Map<PathStatus, Integer> seen = new EnumMap<>(PathStatus.class);
        for (int seed = 0; seed < 28; seed++) {
            RandomWorld scene = new RandomWorld(seed);
            Planner planner = Planner.builder(scene.world)
                    .nodes(seed % 2 * 40)
                    .sampler(seed % 6 == 5 ? Sampler.UNIFORM : Sampler.COMPLETE)
                    .build();
            for (int i = 0; i < 100; i++) {
                if (i % 8 == 0) {
                    RandomEdits.ofAnything(scene).accept(scene.world);
                }
                double[] from = scene.point();
                double[] to = scene.point();
                PathQuery query = PathQuery.of(from[0], from[1], to[0], to[1])
                        .radius(scene.radius)
                        .team(i % 3);
                boolean isReachable = planner.isReachable(query);
                PathStatus status = planner.plan(query).status();
                assertThat(isReachable).as("%s, query %d", scene, i).isEqualTo(status == PathStatus.FOUND);
                seen.merge(status, 1, Integer::sum);
            }
        }
        assertThat(seen.values()).hasSize(4).allMatch(count -> count > 50);
    }

    @Test
    void aRandomPointIsInRangeAndHasAWayToItAndIsFoundWhereverThereIsOne() {
        int refusals = 0;
        for (int seed = 0; seed < 21; seed++) {
            RandomWorld scene = new RandomWorld(seed);
            Plane plane = new Plane(scene.world);
            Planner planner = Planner.builder(scene.world).nodes(0).build();
            List<double[]> known = scene.freePoints(plane, 10);
            double[] roomy = new ShortestWays(plane, 1.02 * scene.radius, known).from(0);
            List<double[]> drawn = new ArrayList<>(known.subList(0, 1));
            for (int i = 1; i < known.size(); i++) {
                double[] place = known.get(i);
                double range = scene.radius * scene.random.nextDouble(0.1, 6);
                PathQuery query = PathQuery.of(known.get(0)[0], known.get(0)[1], place[0], place[1]);
                Vector2d point = new Vector2d();
                if (planner.randomPoint(query.radius(scene.radius), range, i, point)) {
                    assertThat(point.distance(place[0], place[1])).isLessThanOrEqualTo(range);
                    drawn.add(new double[] {point.x, point.y});
                } else {
                    assertThat(roomy[i]).as("%s, place %d", scene, i).isInfinite();
                    refusals++;
                }
            }
            assertThat(new ShortestWays(plane, scene.radius, drawn).from(0))
                    .as("%s", scene)
                    .doesNotContain(Double.POSITIVE_INFINITY);
        }
        assertThat(refusals).isBetween(3, 100);
    }

    @Test
    void randomPointsCoverWhatCanBeReachedAsEvenlyAsALatticeDoes() {
        World world = Paths.twoRooms(1);
        world.add(new Circle(-5, -1, 2.5));
        world.addArea(Polygon.of(Plane.box(4, -5, 5, 5)), 1).closeTo(1);
        world.addArea(new Circle(-8, 3, 2), 9);
        Plane plane = new Plane(world);
        Planner planner = Planner.builder(world).build();
        int[] lattice = new int[8];
        for (double x = -9.975; x < 3.7; x += 0.05) {
            for (double y = -4.975; y < 5; y += 0.05) {
                lattice[sector(x, y)] += plane.clearance(x, y) >= 0.3 ? 1 : 0;
            }
        }
        List<Vector2d> points =
                draws(planner, PathQuery.of(-9, 4, 0, 0).radius(0.3).team(1), ANYWHERE, 4000);

        assertThat(points).allMatch(point -> point.x <= 3.7);
        for (int each = 0; each < lattice.length; each++) {
            int sector = each;
            assertThat(share(points, point -> sector(point.x, point.y) == sector))
                    .isCloseTo((double) lattice[sector] / IntStream.of(lattice).sum(), within(0.02));
        }
    }

    @Test
    void smallCellsFarApartInAVastWorldGetTheirSharesByArea() {
        World world = World.builder()
                .bounds(0, 0, 5000, 5000)
                .wall(ring(100, 100, 102, 102))
                .wall(ring(4000, 3000, 4004, 3002))
                .wall(ring(2000, 2000, 2009, 2009))
                .build();
        world.addLink(LinkSpec.between(101, 101, 4001, 3001).oneWay());
        world.addLink(LinkSpec.between(2005, 2005, 101, 101).oneWay());
        Planner planner = Planner.builder(world).nodes(0).build();

        List<Vector2d> points = draws(planner, PathQuery.of(101, 101, 0, 0).radius(0.5), ANYWHERE, 200);

        assertThat(points).allMatch(point -> point.distance(101, 101) < 1 || point.distance(4002, 3001) < 2);
        assertThat(share(points, point -> point.x < 200)).isCloseTo(0.25, within(0.07));
        assertThat(share(points, point -> point.x > 4002)).isCloseTo(0.375, within(0.08));
        assertThat(planner.isReachable(101, 101, 4003, 3001, 0.5)).isTrue();
        assertThat(planner.isReachable(4003, 3001, 101, 101, 0.5)).isFalse();
    }

    @Test
    void aPlaceInsideAnObstacleHasItsPointsRoundIt() {
        Planner planner = Planner.builder(
                        World.builder().bounds(-20, -20, 20, 20).circle(5, 5, 3).build())
                .build();
        PathQuery query = PathQuery.of(-9, 0, 5, 5).radius(0.5);

        List<Vector2d> points = draws(planner, query, 3.52, 200);

        assertThat(points).allMatch(point -> Math.abs(point.distance(5, 5) - 3.51) <= 0.01);
        assertThat(share(points, point -> point.x > 5)).isCloseTo(0.5, within(0.1));
        assertThat(planner.randomPoint(query, 3.4, 1, new Vector2d())).isFalse();
    }

    @Test
    void theSeedAloneDecidesThePointAndARefusalLeavesTheResultAlone() {
        Planner planner = Planner.builder(Paths.twoRooms(0.1)).build();
        Vector2d first = new Vector2d();
        Vector2d second = new Vector2d();
        assertThat(planner.randomPoint(-5, 0, 0.25, 7, first)).isTrue();
        assertThat(planner.randomPoint(-5, 0, 0.25, 8, second)).isTrue();
        assertThat(second).isNotEqualTo(first);
        assertThat(planner.randomPoint(-5, 0, 0.25, 7, second)).isTrue();

        assertThat(planner.randomPoint(0, 0, 0.25, 9, second)).isFalse();
        assertThat(planner.randomPoint(PathQuery.of(-5, 0, 5, 0), 4, 9, second)).isFalse();
        assertThat(planner.randomPoint(PathQuery.of(-5, 0, 5, 0), 0, 9, second)).isFalse();
        assertThat(planner.randomPoint(PathQuery.of(-5, 0, -50, 0), 4, 9, second))
                .isFalse();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> planner.randomPoint(PathQuery.of(-5, 0, 5, 0), Double.NaN, 9, second))
                .withMessageContaining("range");
        assertThat(second).isEqualTo(first);

        assertThat(planner.randomPoint(PathQuery.of(-5, 0, -3, 1), 0, 9, second))
                .isTrue();
        assertThat(second).isEqualTo(new Vector2d(-3, 1));
    }

    private static List<Vector2d> draws(Planner planner, PathQuery query, double range, int count) {
        List<Vector2d> points = new ArrayList<>();
        for (int seed = 0; seed < count; seed++) {
            points.add(new Vector2d());
            assertThat(planner.randomPoint(query, range, seed, points.get(seed)))
                    .isTrue();
        }
        return points;
    }

    private static double share(List<Vector2d> points, Predicate<Vector2d> test) {
        return (double) points.stream().filter(test).count() / points.size();
    }

    private static int sector(double x, double y) {
        return (int) ((x + 10) / 4) + (y < 0 ? 0 : 4);
    }

    private static double[] ring(double x0, double y0, double x1, double y1) {
        return new double[] {x0, y0, x1, y0, x1, y1, x0, y1, x0, y0};
    }
}
