package dev.sidestep.oracle;

import dev.sidestep.world.Bounds;
import dev.sidestep.world.FloorSpec;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Shape;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A plane's twin: the same ground and obstacles, cut into floors by random seams, and perhaps with a storey above it. */
public final class CutPlane {
    public static final double STOREY = 1000;
    public final World world;
    private final List<double[]> cells = new ArrayList<>();

    /** Odd seeds cut a lattice, so that seams line up with walls, and four floors meet at a point. */
    public CutPlane(World plane, long seed, boolean withStorey) {
        SplittableRandom random = new SplittableRandom(seed);
        Bounds box = plane.bounds();
        if (seed % 2 == 0) {
            cutAtRandom(box, random);
        } else {
            cutLattice(box, random.nextInt(2, 7), random.nextInt(1, 7));
        }
        World.Builder builder = World.builder();
        cells.forEach(cell -> builder.floor(FloorSpec.of(Polygon.of(cell))));
        for (int a = 0; a < cells.size(); a++) {
            for (int b = 0; b < a; b++) {
                if (shareAnEdge(cells.get(a), cells.get(b), 1e-5 * box.width())) {
                    builder.seam(a, b);
                }
            }
        }
        if (withStorey) {
            builder.floor(FloorSpec.of(Polygon.of(Plane.box(box.minX(), box.minY(), box.maxX(), box.maxY())))
                    .height(STOREY));
        }
        world = builder.build();
        for (Obstacle obstacle : plane.obstacles()) {
            add(obstacle.shape(), withStorey);
            if (withStorey) {
                world.floor(cells.size()).add(obstacle.shape().translated(box.width() / 37, -box.height() / 29));
            }
        }
        plane.links().forEach(link -> world.addLink(link.spec()));
    }

    /** A shape that leaves the ground may come back onto it with no seam crossed, and is then added there again. */
    private void add(Shape shape, boolean withStorey) {
        Bounds box = world.bounds();
        World alone = World.builder()
                .bounds(
                        box.minX() - box.width(),
                        box.minY() - box.height(),
                        box.maxX() + box.width(),
                        box.maxY() + box.height())
                .add(shape)
                .build();
        int[] before = IntStream.range(0, cells.size()).map(this::pieces).toArray();
        if (!withStorey) {
            world.add(shape);
        }
        for (int floor = 0; floor < cells.size(); floor++) {
            double[] cell = cells.get(floor);
            Bounds own = shape.bounds();
            boolean touches = IntStream.range(0, cell.length / 2)
                            .anyMatch(i -> !alone.isClear(
                                    cell[2 * i],
                                    cell[2 * i + 1],
                                    cell[(2 * i + 2) % cell.length],
                                    cell[(2 * i + 3) % cell.length],
                                    0))
                    || world.floor(floor).contains(own.minX() + own.width() / 2, own.minY() + own.height() / 2);
            if (touches && pieces(floor) == before[floor]) {
                world.floor(floor).add(shape);
            }
        }
    }

    private int pieces(int floor) {
        int[] count = {0};
        world.floor(floor).outlines(-1e11, -1e11, 1e11, 1e11, (ax, ay, bx, by, radius) -> count[0]++);
        return count[0];
    }

    private void cutLattice(Bounds box, int columns, int rows) {
        for (int cell = 0; cell < columns * rows; cell++) {
            int column = cell % columns;
            int row = cell / columns;
            cells.add(Plane.box(
                    box.minX() + box.width() * column / columns,
                    box.minY() + box.height() * row / rows,
                    box.minX() + box.width() * (column + 1) / columns,
                    box.minY() + box.height() * (row + 1) / rows));
        }
    }

    private void cutAtRandom(Bounds box, SplittableRandom random) {
        cells.add(Plane.box(box.minX(), box.minY(), box.maxX(), box.maxY()));
        for (int cuts = random.nextInt(1, 14); cuts > 0; cuts--) {
            double[] cell = cells.remove(random.nextInt(cells.size()));
            int corners = cell.length / 2;
            int first = random.nextInt(corners);
            int second = (first + random.nextInt(1, corners)) % corners;
            double[] a = along(cell, first, random.nextDouble(0.2, 0.8));
            double[] b = along(cell, second, random.nextDouble(0.2, 0.8));
            cells.add(side(cell, a, first, second, b));
            cells.add(side(cell, b, second, first, a));
        }
    }

    private static double[] along(double[] cell, int edge, double share) {
        return IntStream.range(2 * edge, 2 * edge + 2)
                .mapToDouble(at -> cell[at] + share * (cell[(at + 2) % cell.length] - cell[at]))
                .toArray();
    }

    private static double[] side(double[] cell, double[] start, int from, int to, double[] end) {
        int corners = Math.floorMod(to - from, cell.length / 2);
        DoubleStream between =
                IntStream.range(2 * from + 2, 2 * (from + corners) + 2).mapToDouble(at -> cell[at % cell.length]);
        return DoubleStream.concat(DoubleStream.concat(Arrays.stream(start), between), Arrays.stream(end))
                .toArray();
    }

    /** Whether two corners, far enough apart, each belong to one cell and touch the other. */
    private static boolean shareAnEdge(double[] a, double[] b, double least) {
        List<double[]> contacts = new ArrayList<>();
        for (double[][] pair : new double[][][] {{a, b}, {b, a}}) {
            for (int at = 0; at < pair[0].length; at += 2) {
                double[] corner = {pair[0][at], pair[0][at + 1], pair[0][at], pair[0][at + 1]};
                double[] other = pair[1];
                for (int edge = 0; edge < other.length; edge += 2) {
                    double[] segment = {
                        other[edge], other[edge + 1], other[(edge + 2) % other.length], other[(edge + 3) % other.length]
                    };
                    if (Plane.betweenSegments(corner, segment) < least / 20) {
                        contacts.add(corner);
                    }
                }
            }
        }
        return contacts.stream()
                .anyMatch(corner -> Math.hypot(corner[0] - contacts.get(0)[0], corner[1] - contacts.get(0)[1]) > least);
    }
}
