package dev.sidestep.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.crowd.Crowd;
import dev.sidestep.oracle.Plane;
import dev.sidestep.oracle.RandomWorld;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.Planner;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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
    void aHitNamesTheObstacleThatWouldBeMetThereWereItAlone() {
        Set<String> kinds = new HashSet<>();
        for (int seed = 0; seed < 28; seed++) {
            RandomWorld scene = new RandomWorld(seed);
            for (int edit = 0; edit < 12; edit++) {
                edit(scene, edit);
            }
            World world = scene.world;
            if (seed % 2 == 1) {
                byte[] saved = Crowd.builder(world).threads(1).build().snapshot();
                world = Crowd.restoring(saved).threads(1).build().world();
            }
            Hit hit = new Hit();
            for (double[] from : scene.freePoints(new Plane(world), 30)) {
                double[] to = scene.point();
                double radius = scene.random.nextInt(2) * scene.radius;
                if (world.sweep(from[0], from[1], to[0], to[1], radius, hit)) {
                    World alone = World.builder().bounds(world.bounds()).build();
                    Obstacle met = hit.obstacle();
                    if (met != null) {
                        assertThat(world.obstacles()).contains(met);
                        alone.add(met.shape());
                    }
                    Hit again = new Hit();
                    assertThat(alone.sweep(from[0], from[1], to[0], to[1], radius, again))
                            .isTrue();
                    assertThat(again.distance()).as("%s", scene).isCloseTo(hit.distance(), within(1e-6 * scene.radius));
                    assertThat(again.obstacle() == null).isEqualTo(met == null);
                    kinds.add(met == null ? "border" : met.shape().getClass().getSimpleName());
                }
            }
        }
        assertThat(kinds).containsExactlyInAnyOrder("border", "Circle", "Polygon", "Wall", "Grid");
    }

    /** Each of these gives up the numbers of solids, or takes them again. */
    private static void edit(RandomWorld scene, int number) {
        List<Obstacle> obstacles = scene.world.obstacles();
        Obstacle last = obstacles.get(obstacles.size() - 1);
        Obstacle any = obstacles.get(scene.random.nextInt(obstacles.size()));
        switch (number % 6) {
            case 0, 1 -> scene.world.add(scene.shape());
            case 2 -> obstacles.get(obstacles.size() - 2).remove();
            case 3 -> any.moveBy(scene.radius, -scene.radius);
            case 4 -> scene.world.addArea(new Circle(0, 0, scene.radius), 1).close();
            default -> {
                last.setShape(scene.shape());
                any.openTo(number);
                if (obstacles.get(0).shape() instanceof Grid grid) {
                    obstacles.get(0).setCell(number / 2, 3, !grid.isBlocked(number / 2, 3));
                }
            }
        }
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
