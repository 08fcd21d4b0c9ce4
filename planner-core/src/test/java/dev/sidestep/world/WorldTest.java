package dev.sidestep.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.oracle.Plane;
import dev.sidestep.oracle.RandomWorld;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;

class WorldTest {
    private final Hit hit = new Hit();

    private static World with(Shape shape) {
        return World.builder().bounds(-20, -20, 20, 20).add(shape).build();
    }

    /** Each kind of shape, on the x axis between two values. */
    private static List<Shape> onAxis(double from, double to) {
        BitSet one = BitSet.valueOf(new long[] {1});
        return List.of(
                new Circle((from + to) / 2, 0, (to - from) / 2),
                Polygon.of(Plane.box(from, -1, to, 1)),
                Wall.of(from, 0, to, 0),
                Wall.of(from, -1, from, 1, to, 1, to, -1),
                Grid.of(1, 1, one, from, (from - to) / 2, to - from));
    }

    @Test
    void anObstacleBehindTheStartOfASegmentDoesNotBlockIt() {
        for (Shape shape : onAxis(-3, -0.51)) {
            assertThat(with(shape).isClear(0, 0, 5, 0, 0.5)).as("%s", shape).isTrue();
            assertThat(with(shape).sweep(0, 0, 5, 0, 0.5, hit)).as("%s", shape).isFalse();
            assertThat(with(shape).raycast(0, 0, 5, 0, hit)).as("%s", shape).isFalse();
            assertThat(with(shape).isClear(0, 0, 5, 0, 0.52)).as("%s", shape).isFalse();
        }
    }

    @Test
    void anObstacleBeyondTheEndOfASegmentDoesNotBlockIt() {
        for (Shape shape : onAxis(5.51, 8)) {
            assertThat(with(shape).isClear(0, 0, 5, 0, 0.5)).as("%s", shape).isTrue();
            assertThat(with(shape).sweep(0, 0, 5, 0, 0.5, hit)).as("%s", shape).isFalse();
            assertThat(with(shape).raycast(0, 0, 5, 0, hit)).as("%s", shape).isFalse();
            assertThat(with(shape).isClear(0, 0, 5, 0, 0.52)).as("%s", shape).isFalse();
        }
    }

    @Test
    void aSweepAndARayStopAtTheFirstContact() {
        for (Shape shape : onAxis(3, 4)) {
            assertThat(with(shape).sweep(0, 0, 9, 0, 0.5, hit)).as("%s", shape).isTrue();
            assertThat(new double[] {hit.distance(), hit.x(), hit.y(), hit.normalX(), hit.normalY()})
                    .containsExactly(new double[] {2.5, 2.5, 0, -1, 0}, within(1e-12));
            assertThat(with(shape).raycast(0, 0, 9, 0, hit)).as("%s", shape).isTrue();
            assertThat(new double[] {hit.distance(), hit.x(), hit.y(), hit.normalX(), hit.normalY()})
                    .as("%s", shape)
                    .containsExactly(new double[] {3, 3, 0, -1, 0}, within(1e-12));
        }
    }

    @Test
    void aRayCannotSlipThroughTheJointOfTwoWalls() {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 500; i++) {
            double x = random.nextDouble(1, 5);
            double y = random.nextDouble(-2, 2);
            World world = with(Wall.of(x + 0.3, y + 7, x, y, x + 0.1, y - 7));
            assertThat(world.raycast(0, 0, 3 * x, 3 * y, hit)).isTrue();
            assertThat(world.isClear(0, 0, 3 * x, 3 * y, 0)).isFalse();
        }
    }

    @Test
    void aHoleIsFreeAndTheSolidRoundItIsNot() {
        World world = with(Polygon.withHoles(Plane.box(-9, -9, 9, 9), List.of(Plane.box(-2, -2, 2, 2))));
        assertThat(world.clearance(0, 0)).isEqualTo(2);
        assertThat(world.clearance(5, 5)).isZero();
        assertThat(world.isClear(5, 5, 6, 6, 0.1)).isFalse();
        assertThat(world.isFree(30, 0, 1)).isFalse();
    }

    @Test
    void queriesAgreeWithBruteForceOnRandomWorlds() {
        for (int seed = 0; seed < 70; seed++) {
            RandomWorld scene = new RandomWorld(seed);
            Plane plane = new Plane(scene.world);
            for (int i = 0; i < 30; i++) {
                double[] a = scene.point();
                double[] b = scene.point();
                double clearance = plane.clearance(a[0], a[1]);
                double along = plane.clearanceAlong(a[0], a[1], b[0], b[1]);
                assertThat(scene.world.clearance(a[0], a[1])).as("%s", scene).isCloseTo(clearance, within(1e-7));
                assertThat(scene.world.isFree(a[0], a[1], scene.radius)).isEqualTo(clearance >= scene.radius);
                assertThat(scene.world.isClear(a[0], a[1], b[0], b[1], scene.radius))
                        .isEqualTo(clearance > 0 && along >= scene.radius);
                assertThat(scene.world.sweep(a[0], a[1], b[0], b[1], scene.radius, hit))
                        .isEqualTo(along < scene.radius);
                if (along < scene.radius && clearance > scene.radius) {
                    assertThat(plane.clearanceAlong(a[0], a[1], hit.x(), hit.y()))
                            .isCloseTo(scene.radius, within(1e-7));
                    assertThat(plane.clearance(hit.x(), hit.y())).isCloseTo(scene.radius, within(1e-7));
                }
            }
        }
    }

    @Test
    void noFreePointIsNearerThanTheNearest() {
        Vector2d nearest = new Vector2d();
        for (int seed = 0; seed < 70; seed++) {
            RandomWorld scene = new RandomWorld(seed);
            Plane plane = new Plane(scene.world);
            for (int i = 0; i < 6; i++) {
                double[] from = scene.point();
                assertThat(scene.world.nearestFreePoint(from[0], from[1], scene.radius, nearest))
                        .isTrue();
                assertThat(plane.clearance(nearest.x, nearest.y))
                        .as("%s", scene)
                        .isGreaterThanOrEqualTo(scene.radius);
                double nearer = nearest.distance(from[0], from[1]) - 1e-3 * scene.radius;
                for (int k = 0; k < 200 && nearer > 0; k++) {
                    double reach = nearer * (1 - k % 4 / 4.0);
                    assertThat(plane.clearance(from[0] + reach * Math.cos(k), from[1] + reach * Math.sin(k)))
                            .as("%s", scene)
                            .isLessThan(scene.radius);
                }
            }
        }
    }

    @Test
    void aDiscThatFitsNowhereHasNoNearestFreePoint() {
        Vector2d result = new Vector2d(7, 7);
        assertThat(with(new Circle(0, 0, 10)).nearestFreePoint(0, 0, 15, result))
                .isFalse();
        assertThat(result).isEqualTo(new Vector2d(7, 7));
    }

    @Test
    void queriesFollowAnObstacleThatMovesAndGoes() {
        World world = with(new Circle(0, 0, 1));
        Obstacle obstacle = world.obstacles().get(0);
        obstacle.moveBy(5, 0);
        assertThat(world.clearance(0, 0)).isEqualTo(4);
        obstacle.remove();
        assertThat(world.clearance(0, 0)).isEqualTo(20);
        assertThatIllegalStateException().isThrownBy(obstacle::remove).withMessageContaining("removed");
        assertThatIllegalStateException().isThrownBy(() -> obstacle.moveBy(1, 1));
    }

    @Test
    void aRefusedEditChangesNothing() {
        World world = with(new Circle(0, 0, 1));
        Area area = world.addArea(new Circle(5, 5, 1), 2);
        long revision = world.revision();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.obstacles().get(0).moveBy(Double.NaN, 0));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> area.setCost(0))
                .withMessage("cost is 0.0; it must be above 0");
        assertThatIllegalArgumentException().isThrownBy(() -> area.closeTo(1, 32));
        assertThatIllegalArgumentException().isThrownBy(() -> area.setShape(Wall.of(0, 0, 1, 1)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.add(Polygon.of(0, 0, 1, 1, 1, 0, 0, 1)))
                .withMessageContaining("not simple");
        assertThat(world.revision()).isEqualTo(revision);
        assertThat(area.closedTeams()).isZero();
        assertThat(world.isFree(0, 0, 0.1)).isFalse();
    }
}
