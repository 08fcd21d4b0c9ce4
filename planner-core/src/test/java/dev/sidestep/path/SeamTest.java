package dev.sidestep.path;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.crowd.Crowd;
import dev.sidestep.oracle.CutGrid;
import dev.sidestep.oracle.CutPlane;
import dev.sidestep.oracle.Plane;
import dev.sidestep.oracle.RandomWorld;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** For more worlds, or others: {@code -Dworlds=3000 -DfirstWorld=1000}. */
class SeamTest {
    private static final int POINTS = 6;
    private final DoubleSummaryStatistics overWhole = new DoubleSummaryStatistics();
    private final List<String> faults = new ArrayList<>();

    private static IntStream seeds(int usualCount) {
        int first = Integer.getInteger("firstWorld", 0);
        return IntStream.range(first, first + Integer.getInteger("worlds", usualCount));
    }

    @Test
    void aPlaneThatIsCutIntoFloorsHasTheSameWaysAndLengths() {
        seeds(63).forEach(seed -> {
            RandomWorld scene = new RandomWorld(seed);
            compare(
                    seed,
                    scene.world,
                    new CutPlane(scene.world, seed, seed % 3 == 0).world,
                    scene.radius,
                    scene.freePoints(new Plane(scene.world), POINTS));
        });
        conclude();
    }

    @Test
    void soHasOneWhoseWallsAreTheFloorsOwn() {
        seeds(40).forEach(seed -> {
            CutGrid cut = new CutGrid(seed);
            compare(
                    seed,
                    cut.plane,
                    cut.world,
                    0.1 + seed % 5 * 0.0975,
                    Stream.generate(cut::freePoint).limit(POINTS).toList());
        });
        conclude();
    }

    private void compare(int seed, World uncut, World cut, double radius, List<double[]> points) {
        Plane plane = new Plane(uncut);
        Planner whole = Planner.builder(uncut).nodes(seed % 4 * 50).build();
        Planner floors = Planner.builder(cut).nodes(seed % 4 * 50).build();
        if (seed % 8 < 4) { // A crowd's planner searches, where another would look paths up.
            Crowd.builder(cut).planner(floors).threads(1).build();
        } else if (seed % 8 < 6) {
            floors.prepare(radius);
        }
        DoubleSummaryStatistics here = new DoubleSummaryStatistics();
        for (double[] from : points) {
            for (double[] to : points) {
                Path expected = Paths.plan(whole, from, to, radius);
                Path path = floors.plan(PathQuery.of(cut.spot(from[0], from[1], 0), cut.spot(to[0], to[1], 0))
                        .radius(radius));
                boolean isPromised = whole.isReachable(from[0], from[1], to[0], to[1], 1.02 * radius);
                if ((isPromised && path.status() != PathStatus.FOUND)
                        || Paths.clearance(plane, path) < (1 - 2e-6) * radius
                        || !keepsToItsFloors(path, cut)) {
                    faults.add(seed + ": " + path.status() + ", clearance " + Paths.clearance(plane, path) / radius);
                } else if (isPromised && expected.length() > 0) {
                    here.accept(path.length() / expected.length());
                }
            }
        }
        if (here.getMax() > 1.1 || here.getAverage() > 1.01) {
            faults.add(seed + ": " + here);
        }
        overWhole.combine(here);
    }

    private void conclude() {
        System.out.println("Lengths over the whole plane's: " + overWhole);
        assertThat(faults).isEmpty();
        assertThat(overWhole.getCount()).isGreaterThan(700);
        assertThat(overWhole.getAverage()).isLessThan(1.001);
    }

    private static boolean keepsToItsFloors(Path path, World world) {
        return IntStream.range(0, path.size())
                .allMatch(i -> path.z(i) == 0 && world.floor(path.floor(i)).contains(path.x(i), path.y(i)));
    }
}
