package dev.sidestep.steering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.geometry.Planar;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector2dc;
import org.junit.jupiter.api.Test;

class VisionTest {
    private static final double NORTH = Math.PI / 2;

    private final Vision vision = new Vision();

    @Test
    void agreesWithBruteForceRaysAmongOverlappingWallsCirclesAndBodies() {
        int raysThatHit = 0;
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            World world = clutter(random);
            List<Body> bodies = new ArrayList<>();
            for (int id = 1; id <= 12; id++) {
                bodies.add(new Body()
                        .id(id)
                        .size(random.nextDouble(0.2, 1.5))
                        .position(random.nextDouble(-15, 15), random.nextDouble(-15, 15)));
            }
            Body viewer = new Body()
                    .size(0.1)
                    .position(random.nextDouble(-9, 9), random.nextDouble(-9, 9))
                    .heading(random.nextDouble(-4, 4));
            double range = random.nextDouble(2, 45);
            double angle = seed % 3 == 0 ? 2 * Math.PI : random.nextDouble(0.2, 6.2);
            vision.look(world, Others.of(bodies), viewer, range, angle);
            for (int ray = 0; ray < 400; ray++) {
                double clockwise = random.nextDouble(-Math.PI, Math.PI);
                Oracle oracle = new Oracle(world, bodies, viewer, viewer.heading() - clockwise);
                boolean visible = Math.abs(clockwise) < angle / 2 && oracle.distance < range;
                List<Sight> covering = covering(Math.sin(clockwise), Math.cos(clockwise));
                assertThat(covering.size())
                        .as("seed %d, bearing %s", seed, clockwise)
                        .isEqualTo(visible ? 1 : 0);
                if (visible) {
                    assertIsThe(oracle, covering.get(0), viewer);
                    raysThatHit++;
                }
            }
        }
        assertThat(raysThatHit).isGreaterThan(20_000);
    }

    @Test
    void aBodyInFullViewHasItsOwnCentreAndVelocityInTheViewersFrame() {
        Body other = new Body().id(4).size(0.5).position(10, -3).velocity(0, 2);
        vision.look(Troupe.openField(), Others.of(List.of(other)), new Body(), 20, 2);

        assertThat(vision.size()).isEqualTo(1);
        Sight sight = vision.get(0);
        assertThat(sight.id()).isEqualTo(4);
        assertThat(sight.centre().distance(3, 10)).isLessThan(1e-9);
        assertThat(sight.velocity().distance(-2, 0)).isLessThan(1e-9);
        assertThat(sight.nearEdge().distance(3, 10)).isCloseTo(0.5, within(1e-9));
        assertThat(sight.farEdge().distance(3, 10)).isCloseTo(0.5, within(1e-9));
    }

    @Test
    void aWallIsClippedToTheConeAndCutInTwoByAScreen() {
        World world = World.builder()
                .bounds(-99, -99, 99, 99)
                .wall(-50, 10, 50, 10)
                .wall(-1, 5, 1, 5)
                .build();
        vision.look(world, Others.of(List.of()), new Body().heading(NORTH), 30, Math.PI / 2);

        assertThat(vision.size()).isEqualTo(3);
        assertThat(vision.get(0).nearEdge().distance(-2, 10)).isLessThan(1e-9);
        assertThat(vision.get(0).centre().distance(-6, 10)).isLessThan(1e-9);
        assertThat(vision.get(0).farEdge().distance(-10, 10)).isLessThan(1e-9);
        assertThat(vision.get(1).closest().distance(0, 5)).isLessThan(1e-9);
    }

    @Test
    void seenAllRoundASquareRoomHasFourWallsAndNoCracks() {
        World world = World.builder()
                .bounds(-9, -9, 9, 9)
                .wall(-2, -2, 2, -2, 2, 2, -2, 2, -2, -2)
                .build();
        for (int eighth = 0; eighth < 8; eighth++) {
            vision.look(world, Others.of(List.of()), new Body().heading(eighth * Math.PI / 4), 30, 2 * Math.PI);
            assertThat(vision.size()).isEqualTo(4);
        }
    }

    @Test
    void whiskersRunFromRightToLeftAndStopAtWalls() {
        World world = World.builder().bounds(-9, -9, 2, 3).build();
        Whiskers whiskers = new Whiskers().cast(world, new Body().heading(NORTH), 3, Math.PI, 5);

        assertThat(new double[] {whiskers.distance(0), whiskers.distance(1), whiskers.distance(2)})
                .containsExactly(new double[] {2, 3, 5}, within(1e-9));
        assertThat(List.of(whiskers.hits(0), whiskers.hits(2))).containsExactly(true, false);
    }

    private static World clutter(Random random) {
        World.Builder world = World.builder().bounds(-20, -20, 20, 20);
        for (int i = 0; i < 10; i++) {
            double x = random.nextInt(-15, 15);
            double y = random.nextInt(-15, 15);
            world.wall(x, y, x + random.nextInt(1, 9), y + random.nextInt(-9, 9));
            world.circle(random.nextDouble(-15, 15), random.nextDouble(-15, 15), random.nextDouble(0.05, 3));
        }
        return world.polygon(11, 11, 16, 11, 16, 16, 11, 16).build();
    }

    private List<Sight> covering(double x, double y) {
        List<Sight> covering = new ArrayList<>();
        for (int i = 0; i < vision.size(); i++) {
            Vector2dc a = vision.get(i).nearEdge();
            Vector2dc b = vision.get(i).farEdge();
            double turn = a.x() * b.y() - a.y() * b.x();
            assertThat(a.length() <= b.length()).isTrue();
            if ((a.x() * y - a.y() * x) * turn > 0 && (x * b.y() - y * b.x()) * turn > 0) {
                covering.add(vision.get(i));
            }
        }
        return covering;
    }

    private static void assertIsThe(Oracle oracle, Sight sight, Body viewer) {
        assertThat(sight.id()).isEqualTo(oracle.id);
        assertThat(sight.closest().length()).isLessThanOrEqualTo(oracle.distance + 1e-6);
        double cos = Math.cos(viewer.heading());
        double sin = Math.sin(viewer.heading());
        for (Vector2dc point : sight.isBody()
                ? List.of(sight.closest())
                : List.of(sight.nearEdge(), sight.centre(), sight.farEdge())) {
            double x = viewer.x() + point.y() * cos + point.x() * sin;
            double y = viewer.y() + point.y() * sin - point.x() * cos;
            double[] hit = oracle.outline;
            assertThat(Planar.pointToSegment(x, y, hit[0], hit[1], hit[2], hit[3]))
                    .isCloseTo(hit[4], within(1e-6));
        }
    }

    /** The first thing along one ray, found by trying everything. */
    private static final class Oracle {
        double distance = Double.POSITIVE_INFINITY;
        double[] outline;
        int id;

        Oracle(World world, List<Body> bodies, Body viewer, double angle) {
            world.outlines(
                    -99, -99, 99, 99, (ax, ay, bx, by, radius) -> test(viewer, angle, -1, ax, ay, bx, by, radius));
            bodies.forEach(
                    body -> test(viewer, angle, body.id(), body.x(), body.y(), body.x(), body.y(), body.radius()));
        }

        private void test(Body viewer, double angle, int owner, double... shape) {
            double cos = Math.cos(angle);
            double sin = Math.sin(angle);
            double aAlong = (shape[0] - viewer.x()) * cos + (shape[1] - viewer.y()) * sin;
            double aAside = (shape[1] - viewer.y()) * cos - (shape[0] - viewer.x()) * sin;
            double bAlong = (shape[2] - viewer.x()) * cos + (shape[3] - viewer.y()) * sin;
            double bAside = (shape[3] - viewer.y()) * cos - (shape[2] - viewer.x()) * sin;
            double along = shape[4] > 0
                    ? aAlong - Math.sqrt(shape[4] * shape[4] - aAside * aAside)
                    : aAside * bAside < 0 ? aAlong + (bAlong - aAlong) * aAside / (aAside - bAside) : -1;
            if (along > 0 && along < distance) {
                distance = along;
                outline = shape;
                id = owner;
            }
        }
    }
}
