package dev.sidestep.scenes;

import dev.sidestep.world.Circle;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Wall;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * A random site, laid out in metres and then turned and scaled: a hall in the west, one in the east, and one to three
 * obstructions between them. A crossing adds halls in the north and south.
 */
final class Site {
    enum Feature {
        DOOR,
        NECK,
        CORNER,
        CROSSING,
        MAZE,
        PILLARS,
        LINK
    }

    /** Where a stream starts and ends, as the middles of two halls. */
    record Way(double fromX, double fromY, double toX, double toY, boolean acrossTheCrossing) {}

    final List<Feature> features = new ArrayList<>();
    final List<Way> ways = new ArrayList<>();
    final double scale;
    /** The side of a hall. */
    final double side;
    /** The length of the obstructions together, which start at x = 0. */
    double length;
    /** The least width that the way from west to east has in all, and that of the crossing. */
    double narrowest = Double.POSITIVE_INFINITY;

    double crossingWidth;

    private final SplittableRandom random;
    private final double diameter;
    private final double angle;
    private final double half;
    private final List<Shape> shapes = new ArrayList<>();
    private final List<LinkSpec> links = new ArrayList<>();

    /** @param diameter that of the largest agent, by which widths go */
    Site(SplittableRandom random, double diameter, double hallSide) {
        this.random = random;
        this.diameter = diameter;
        side = Math.max(hallSide, 12 * diameter);
        half = side / 2;
        scale = random.nextInt(3) == 0 ? StrictMath.pow(10, random.nextDouble(-1.5, 2)) : 1;
        angle = random.nextInt(3) == 0 ? 0 : random.nextDouble(2 * Math.PI);
        for (int left = 1 + random.nextInt(3) * random.nextInt(2); left > 0; left--) {
            Feature feature = Feature.values()[random.nextInt(Feature.values().length)];
            add(feature == Feature.CROSSING && crossingWidth > 0 ? Feature.DOOR : feature);
            if (left > 1) {
                lobby(random.nextDouble(3, 10) * diameter);
            }
        }
        wall(0, half, -side, half, -side, -half, 0, -half);
        wall(length, half, length + side, half, length + side, -half, length, -half);
        ways.add(0, new Way(-half, 0, length + half, 0, false));
        ways.add(1, new Way(length + half, 0, -half, 0, false));
    }

    World build() {
        double reach = scale * (length + 2.5 * side);
        World.Builder builder = World.builder().bounds(-reach, -reach, reach, reach);
        shapes.forEach(builder::add);
        World world = builder.build();
        links.forEach(world::addLink);
        return world;
    }

    /** Points in metres, as the world has them. */
    double[] points(double... xy) {
        double[] placed = new double[xy.length];
        for (int i = 0; i < xy.length; i += 2) {
            placed[i] = scale * (xy[i] * StrictMath.cos(angle) - xy[i + 1] * StrictMath.sin(angle));
            placed[i + 1] = scale * (xy[i] * StrictMath.sin(angle) + xy[i + 1] * StrictMath.cos(angle));
        }
        return placed;
    }

    private void add(Feature feature) {
        features.add(feature);
        // From 1.02 to 8 diameters, with as many below 2.9 as above.
        double width = 1.02 * diameter * StrictMath.pow(8 / 1.02, random.nextDouble());
        double before = length;
        double inAll =
                switch (feature) {
                    case DOOR -> doors(width);
                    case NECK -> neck(width);
                    case CORNER -> corners(Math.min(width, 0.4 * side));
                    case CROSSING -> crossing(width);
                    case MAZE -> maze(Math.min(width, side / 4));
                    case PILLARS -> pillars(Math.min(width, side / 4));
                    case LINK -> link();
                };
        narrowest = Math.min(narrowest, inAll);
        if (feature != Feature.CROSSING && length > before) {
            sides(before, length);
        }
    }

    private void lobby(double depth) {
        sides(length, length + depth);
        length += depth;
    }

    private double doors(double width) {
        double depth =
                switch (random.nextInt(3)) {
                    case 0 -> 0;
                    case 1 -> random.nextDouble(0.1, 0.6);
                    default -> random.nextDouble(1, 10);
                };
        boolean two = side > 4 * width && random.nextInt(3) == 0;
        double at = two ? -side / 4 : random.nextDouble(-0.4, 0.4) * (side - width);
        block(length, -half, length + depth, at - width / 2);
        block(length, at + width / 2, length + depth, two ? -at - width / 2 : half);
        if (two) {
            block(length, -at + width / 2, length + depth, half);
        }
        length += depth;
        return two ? 2 * width : width;
    }

    private double neck(double width) {
        double slope = random.nextDouble(1, 5);
        double throat = random.nextDouble(0.2, 3);
        for (int sign = -1; sign <= 1; sign += 2) {
            shapes.add(Polygon.of(points(
                    length,
                    sign * half,
                    length + slope,
                    sign * width / 2,
                    length + slope + throat,
                    sign * width / 2,
                    length + 2 * slope + throat,
                    sign * half)));
        }
        length += 2 * slope + throat;
        return width;
    }

    /** A corridor that turns left and then right. */
    private double corners(double width) {
        double leg = random.nextDouble(0.5, 4);
        double shift = random.nextDouble(width + 0.2, Math.max(width + 0.3, Math.min(6, side - width - 0.2))) / 2;
        double end = length + 2 * leg + width;
        block(length, -half, length + leg + width, -shift - width / 2);
        block(length + leg + width, -half, end, shift - width / 2);
        block(length, -shift + width / 2, length + leg, half);
        block(length + leg, shift + width / 2, end, half);
        length = end;
        return width;
    }

    private double crossing(double width) {
        double middle = length + half;
        for (int sign = -1; sign <= 1; sign += 2) {
            block(length, sign * width / 2, middle - width / 2, sign * half);
            block(middle + width / 2, sign * width / 2, length + side, sign * half);
            wall(
                    length,
                    sign * half,
                    length,
                    sign * 3 * half,
                    length + side,
                    sign * 3 * half,
                    length + side,
                    sign * half);
            ways.add(new Way(middle, sign * side, middle, -sign * side, true));
        }
        length += side;
        crossingWidth = width;
        return width;
    }

    /** Cells joined as a tree, with a few more openings, and one at each end. */
    private double maze(double width) {
        double thickness = random.nextDouble(0.05, 0.8);
        double pitch = width + thickness;
        int columns = 2 + random.nextInt(3);
        int rows = Math.max(1, Math.min(4, (int) ((side - thickness - 0.2) / pitch)));
        int[] group = IntStream.range(0, columns * rows).toArray();
        Set<Integer> open = new HashSet<>();
        List<Integer> joints =
                new ArrayList<>(IntStream.range(0, 2 * group.length).boxed().toList());
        Collections.shuffle(joints, new Random(random.nextLong()));
        for (int joint : joints) {
            int cell = joint / 2;
            int other = joint % 2 == 0 ? cell + rows : cell + 1;
            if ((joint % 2 == 0 ? other < group.length : other % rows > 0)
                    && (group[cell] != group[other] || random.nextInt(4) == 0)) {
                open.add(joint);
                int from = group[other];
                int to = group[cell];
                Arrays.setAll(group, i -> group[i] == from ? to : group[i]);
            }
        }
        int entrance = random.nextInt(rows);
        open.add(2 * (group.length - 1 - random.nextInt(rows)));
        double bottom = -rows * pitch / 2;
        for (int cell = 0; cell < group.length; cell++) {
            double x = length + thickness + cell / rows * pitch;
            double y = bottom + cell % rows * pitch;
            block(x + width, y + (open.contains(2 * cell) ? width : 0), x + pitch, y + pitch);
            if (!open.contains(2 * cell + 1)) {
                block(x, y + width, x + width, y + pitch);
            }
            if (cell < rows) {
                block(length, y + (cell == entrance ? width : 0), x, y + pitch);
            }
        }
        double end = length + thickness + columns * pitch;
        block(length, -half, end, bottom);
        block(length, -bottom, end, half);
        length = end;
        return width;
    }

    private double pillars(double width) {
        int gaps = Math.max(2, (int) (side / (width + random.nextDouble(0.5, 2.5))));
        double pitch = side / gaps;
        double radius = (pitch - width) / 2;
        boolean round = random.nextBoolean();
        int rows = 1 + random.nextInt(3);
        for (int i = 0; i < rows * (gaps + 1); i++) {
            double x = length + radius + i / (gaps + 1) * pitch;
            double y = -half + i % (gaps + 1) * pitch;
            if (round) {
                shapes.add(new Circle(points(x, y)[0], points(x, y)[1], scale * radius));
            } else {
                block(x - radius, y - radius, x + radius, y + radius);
            }
        }
        length += rows * pitch - width;
        return gaps * width;
    }

    /** Agents board one at a time, so it counts as a door with one lane. */
    private double link() {
        double at = random.nextDouble(-0.3, 0.3) * side;
        lobby(3 * diameter);
        wall(length, -half, length, half);
        double[] ends = points(length - 1.5 * diameter, at, length + 1.5 * diameter, at);
        links.add(LinkSpec.between(ends[0], ends[1], ends[2], ends[3]));
        lobby(3 * diameter);
        return 1.5 * diameter;
    }

    private void sides(double from, double to) {
        wall(from, half, to, half);
        wall(from, -half, to, -half);
    }

    private void block(double x0, double y0, double x1, double y1) {
        shapes.add(x0 == x1 ? Wall.of(points(x0, y0, x0, y1)) : Polygon.of(points(x0, y0, x1, y0, x1, y1, x0, y1)));
    }

    private void wall(double... xy) {
        shapes.add(Wall.of(points(xy)));
    }
}
