package dev.sidestep.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.oracle.Plane;
import dev.sidestep.oracle.RandomWorld;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.Planner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SweepTest {
    /** On awkward worlds of every scale, for a ray and for a disc. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 1})
    void aContactIsAFreePlaceFromWhichTheWayBackIsOpenAndTheWayOnIsNot(double share) {
        int contacts = 0;
        for (int seed = 0; seed < 70; seed++) {
            RandomWorld scene = new RandomWorld(seed);
            World world = scene.world;
            Planner planner = Planner.builder(world).nodes(0).build();
            double radius = share * scene.radius;
            Hit hit = new Hit();
            for (double[] from : scene.freePoints(new Plane(world), 30)) {
                double[] to = scene.point();
                if (world.sweep(from[0], from[1], to[0], to[1], radius, hit)) {
                    contacts++;
                    assertThat(world.isFree(hit.x(), hit.y(), radius))
                            .as("%s", scene)
                            .isTrue();
                    assertThat(world.clearance(hit.x(), hit.y())).isCloseTo(radius, within(1e-4 * scene.radius));
                    assertThat(world.sweep(hit.x(), hit.y(), from[0], from[1], radius, new Hit()))
                            .as("%s", scene)
                            .isFalse();
                    Hit again = new Hit();
                    assertThat(world.sweep(hit.x(), hit.y(), to[0], to[1], radius, again))
                            .as("%s", scene)
                            .isTrue();
                    assertThat(again.distance()).isLessThan(0.01 * scene.radius);
                    if (radius > 0) {
                        assertThat(planner.plan(hit.x(), hit.y(), from[0], from[1], radius)
                                        .status())
                                .isEqualTo(PathStatus.FOUND);
                        assertThat(planner.plan(from[0], from[1], hit.x(), hit.y(), radius)
                                        .status())
                                .isEqualTo(PathStatus.FOUND);
                    }
                }
            }
        }
        assertThat(contacts).isGreaterThan(800);
    }

    @Test
    void aDiscThatSlidesPastOneWallStopsAtTheNext() {
        World world = World.builder().bounds(0, 0, 10, 10).build();
        Hit hit = new Hit();
        assertThat(world.sweep(1, Math.nextUp(0.5), 20, Math.nextUp(0.5), 0.5, hit))
                .isTrue();
        assertThat(hit.x()).isCloseTo(9.5, within(1e-12));
    }

    @Test
    void aDiscThatTheCallerPutsAgainstAThinWallDoesNotGoThroughIt() {
        World world =
                World.builder().bounds(-20, -20, 20, 20).wall(-15, -6, 15, 7).build();
        double length = Math.hypot(30, 13);
        for (double share = 0.1; share < 0.9; share += 0.001) {
            double x = -15 + 30 * share - 0.4 * 13 / length;
            double y = -6 + 13 * share + 0.4 * 30 / length;
            assertThat(world.sweep(x, y, x + share, y - 9, 0.4, new Hit())).isTrue();
        }
    }
}
