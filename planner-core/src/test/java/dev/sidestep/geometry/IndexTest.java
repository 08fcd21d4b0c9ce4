package dev.sidestep.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.oracle.Plane;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each index against a look at everything, while things come and go. */
class IndexTest {
    private static final long TEAM = 1;

    private final Map<Integer, double[]> shapes = new TreeMap<>();
    private final CapsuleIndex capsules = new CapsuleIndex();
    private final IntList found = new IntList();
    private SplittableRandom random = new SplittableRandom(0);
    private int layout;

    /** Small even pieces suit the grid; long ones and far clusters leave the work to the tree. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9})
    void capsuleQueriesAgreeWithBruteForce(int seed) {
        random = new SplittableRandom(seed);
        layout = seed % 5;
        for (int round = 0; round < 120; round++) {
            if (round > 0 && random.nextBoolean()) {
                int id = List.copyOf(shapes.keySet()).get(random.nextInt(shapes.size()));
                shapes.remove(id);
                capsules.remove(id);
            }
            for (int left = round == 0 ? 150 : random.nextInt(3); left > 0; left--) {
                addCapsule(round == 0 ? 1 : 1.3);
            }
            capsules.commit();
            for (int query = 0; query < 6; query++) {
                double[] move = segment(1.4, query == 0 ? 0 : query == 1 ? 100 : 8);
                checkMove(move, random.nextDouble(2));
                checkPoint(move[0], move[1], random.nextDouble(6));
            }
        }
    }

    private void addCapsule(double spread) {
        boolean round = random.nextInt(4) == 0;
        double[] line = segment(spread, round ? 0 : layout == 1 ? 60 : 3);
        double radius = round ? random.nextDouble(0.1, 2) : 0;
        long teams = random.nextInt(8) == 0 ? 2 : 3;
        shapes.put(
                capsules.add(line[0], line[1], line[2], line[3], radius, teams),
                new double[] {line[0], line[1], line[2], line[3], radius, teams});
    }

    private double[] segment(double spread, double longest) {
        double shift = layout == 2 && random.nextBoolean() ? 1e5 : layout == 3 ? 7e6 : 0;
        double x = shift + spread * random.nextDouble(-50, 50);
        double y = shift + spread * random.nextDouble(-30, 30);
        double dx = longest * random.nextDouble(-1, 1);
        double dy = longest * random.nextDouble(-1, 1);
        if (layout == 4) {
            boolean level = random.nextBoolean();
            return new double[] {
                Math.rint(x), Math.rint(y), Math.rint(x + (level ? dx : 0)), Math.rint(y + (level ? 0 : dy))
            };
        }
        return new double[] {x, y, x + dx, y + dy};
    }

    private IntStream blocking() {
        return shapes.keySet().stream().mapToInt(id -> id).filter(id -> ((long) shapes.get(id)[5] & TEAM) != 0);
    }

    private double distance(int id, double[] move) {
        double[] shape = shapes.get(id);
        return Plane.betweenSegments(shape, move) - shape[4];
    }

    private void checkMove(double[] move, double radius) {
        double least = blocking().mapToDouble(id -> distance(id, move)).min().orElseThrow();
        assertThat(capsules.clearanceAlong(move[0], move[1], move[2], move[3], -10, 5, TEAM))
                .isLessThanOrEqualTo(5)
                .satisfies(value -> assertThat(Math.max(0, value)).isCloseTo(Planar.clamp(least, 0, 5), within(1e-7)));
        assertThat(capsules.isClear(move[0], move[1], move[2], move[3], radius, TEAM))
                .isEqualTo(least >= radius);

        int first = capsules.firstHit(move[0], move[1], move[2], move[3], radius, TEAM);
        assertThat(first == CapsuleIndex.NONE).isEqualTo(least >= radius);
        if (first != CapsuleIndex.NONE) {
            assertThat(blocking()
                            .mapToDouble(id -> capsules.hitShare(id, move[0], move[1], move[2], move[3], radius))
                            .min())
                    .hasValue(capsules.hitShare(first, move[0], move[1], move[2], move[3], radius));
        }

        int[] near = blocking().filter(id -> distance(id, move) < radius).toArray();
        capsules.collectAlong(move[0], move[1], move[2], move[3], radius, TEAM, found);
        assertThat(IntStream.of(near).allMatch(found::contains)).isTrue();
        capsules.index().collectRoughly(move[0], move[1], move[2], move[3], radius, found);
        assertThat(IntStream.of(near).allMatch(found::contains)).isTrue();
    }

    private void checkPoint(double x, double y, double reach) {
        double[] point = {x, y, x, y};
        double least = blocking().mapToDouble(id -> distance(id, point)).min().orElseThrow();
        assertThat(capsules.clearance(x, y, Double.POSITIVE_INFINITY, TEAM))
                .isCloseTo(Math.max(0, least), within(1e-7));
        assertThat(capsules.clearance(x, y, reach, TEAM)).isCloseTo(Planar.clamp(least, 0, reach), within(1e-7));
        capsules.collect(x, y, reach, TEAM, found);
        found.sort();
        assertThat(found.toArray())
                .isEqualTo(blocking()
                        .filter(id -> meets(shapes.get(id), 0, x, reach) && meets(shapes.get(id), 1, y, reach))
                        .toArray());
    }

    private static boolean meets(double[] shape, int axis, double at, double reach) {
        return Math.min(shape[axis], shape[axis + 2]) - shape[4] <= at + reach
                && Math.max(shape[axis], shape[axis + 2]) + shape[4] >= at - reach;
    }

    @ParameterizedTest
    @ValueSource(doubles = {50, 0.001})
    void pointQueriesAgreeWithBruteForce(double clump) {
        PointTree tree = new PointTree(0, 0, 50);
        for (int round = 0; round < 3000; round++) {
            int id = random.nextInt(2000);
            if (shapes.remove(id) != null) {
                tree.remove(id);
            }
            double spread = id % 8 == 0 ? 50 : clump;
            double x = random.nextDouble(-spread, spread);
            double y = random.nextDouble(-spread, spread);
            shapes.put(id, new double[] {x, y, x, y, 0, TEAM});
            tree.add(id, x, y);
            if (round % 50 == 0) {
                checkPoints(tree, segment(1, round % 100), random.nextDouble(8));
            }
        }
    }

    private void checkPoints(PointTree tree, double[] move, double reach) {
        tree.collect(move[0], move[1], move[2], move[3], reach, found);
        found.sort();
        assertThat(found.toArray())
                .isEqualTo(blocking().filter(id -> distance(id, move) <= reach).toArray());

        double[] point = {move[0], move[1], move[0], move[1]};
        int[] byDistance = blocking()
                .boxed()
                .sorted(Comparator.comparingDouble(id -> distance(id, point)))
                .mapToInt(id -> id)
                .toArray();
        PointTree.Walk walk = new PointTree.Walk();
        walk.start(point[0], point[1]);
        assertThat(IntStream.generate(() -> walk.next(tree))
                        .takeWhile(id -> id >= 0)
                        .toArray())
                .isEqualTo(byDistance);

        Nearby nearby = new Nearby();
        nearby.gather(tree, point[0], point[1], 20);
        assertThat(nearby.size()).isBetween(Math.min(20, shapes.size()), Nearby.MOST);
        assertThat(IntStream.range(0, nearby.size()).map(nearby::point).sorted().toArray())
                .isEqualTo(Arrays.stream(byDistance, 0, nearby.size()).sorted().toArray());
    }
}
