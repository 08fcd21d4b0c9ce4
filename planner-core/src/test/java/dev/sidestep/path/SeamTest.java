package dev.sidestep.path;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.oracle.CutPlane;
import dev.sidestep.oracle.Plane;
import dev.sidestep.oracle.RandomWorld;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** For more worlds, or others: {@code -Dworlds=3000 -DfirstWorld=1000}. */
class SeamTest {
    private static final int POINTS = 6;

    @Test
    void aPlaneThatIsCutIntoFloorsHasTheSameWaysAndLengths() {
        DoubleSummaryStatistics overWhole = new DoubleSummaryStatistics();
        List<String> faults = new ArrayList<>();
        for (int seed = Integer.getInteger("firstWorld", 0), end = seed + Integer.getInteger("worlds", 84);
                seed < end;
                seed++) {
            RandomWorld scene = new RandomWorld(seed);
            CutPlane cut = new CutPlane(scene.world, seed, seed % 3 == 0);
            Plane plane = new Plane(scene.world);
            List<double[]> points = scene.freePoints(plane, POINTS);
            Planner whole = Planner.builder(scene.world).nodes(seed % 4 * 50).build();
            Planner floors = Planner.builder(cut.world).nodes(seed % 4 * 50).build();
            DoubleSummaryStatistics here = new DoubleSummaryStatistics();
            for (double[] from : points) {
                for (double[] to : points) {
                    Path expected = Paths.plan(whole, from, to, scene.radius);
                    Path path = floors.plan(PathQuery.of(cut.spot(from[0], from[1]), cut.spot(to[0], to[1]))
                            .radius(scene.radius));
                    boolean isPromised = whole.isReachable(from[0], from[1], to[0], to[1], 1.02 * scene.radius);
                    if ((isPromised && path.status() != PathStatus.FOUND)
                            || Paths.clearance(plane, path) < (1 - 2e-6) * scene.radius
                            || !keepsToItsFloors(path, cut.world)) {
                        faults.add(scene + ": " + path.status() + ", clearance "
                                + Paths.clearance(plane, path) / scene.radius);
                    } else if (isPromised && expected.length() > 0) {
                        here.accept(path.length() / expected.length());
                    }
                }
            }
            if (here.getMax() > 1.1 || here.getAverage() > 1.01) {
                faults.add(scene + ": " + here);
            }
            overWhole.combine(here);
        }
        System.out.println("Lengths over the whole plane's: " + overWhole);
        assertThat(faults).isEmpty();
        assertThat(overWhole.getCount()).isGreaterThan(1000);
        assertThat(overWhole.getAverage()).isLessThan(1.001);
    }

    private static boolean keepsToItsFloors(Path path, World world) {
        return IntStream.range(0, path.size())
                .allMatch(i -> path.z(i) == 0 && world.floor(path.floor(i)).contains(path.x(i), path.y(i)));
    }
}
