package dev.sidestep.scenes;

import dev.sidestep.geometry.Mix;
import dev.sidestep.geometry.Planar;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Wall;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Makes a scene from a seed: doors, a corridor, rooms or aisles, turned, scaled and moved at random.
 * Each is solvable: every agent fits every passage, and each passage ends in a place with room to pass.
 */
public final class SceneGenerator {
    private static final String[] KINDS = {"doors", "corridor", "rooms", "aisles"};

    private final Random random;
    private final List<Shape> shapes = new ArrayList<>();
    private final List<TestScene.Trip> trips = new ArrayList<>();
    private final double scale;
    private final double cos;
    private final double sin;
    private final double shift;
    private final double largest;
    private final boolean mixed;
    private final boolean leaving;

    private SceneGenerator(long seed) {
        random = new Random(Mix.hash(17, seed));
        scale = StrictMath.pow(10, between(-1.5, 2));
        double angle = random.nextInt(5) == 0 ? 0 : between(0, 2 * Math.PI);
        cos = StrictMath.cos(angle);
        sin = StrictMath.sin(angle);
        shift = random.nextInt(4) == 0 ? between(-1e6, 1e6) : 0;
        mixed = random.nextInt(3) == 0;
        largest = mixed ? 0.35 : 0.25;
        leaving = random.nextInt(5) == 0;
    }

    public static TestScene scene(long seed) {
        return new SceneGenerator(seed).make(seed);
    }

    private TestScene make(long seed) {
        int kind = (int) (seed % KINDS.length);
        World world =
                switch (kind) {
                    case 0 -> doors();
                    case 1 -> corridor();
                    case 2 -> rooms();
                    default -> aisles();
                };
        double timestep = StrictMath.pow(12, random.nextDouble()) / 120;
        return new TestScene(KINDS[kind] + "-" + seed, world, trips, timestep, 90 + 3 * trips.size());
    }

    private World doors() {
        double half = between(4, 8);
        double thickness = random.nextBoolean() ? 0 : between(0.1, 0.8);
        double from = -half;
        int doors = 1 + random.nextInt(2);
        for (int door = 0; door < doors; door++) {
            double middle = -half + 2 * half * (door + between(0.3, 0.7)) / doors;
            double width = laneWidth() * (random.nextBoolean() ? 1 : 1.6);
            box(0, from, thickness, middle - width / 2);
            from = middle + width / 2;
        }
        box(0, from, thickness, half);
        World world = enclose(12, half);
        swapSides(world, 2, 12, half, 4 + random.nextInt(27));
        return world;
    }

    private World corridor() {
        double length = between(1.5, 6);
        double half = laneWidth() / 2;
        if (random.nextBoolean()) {
            box(-length, half, length, 5);
            box(-length, -5, length, -half);
        } else {
            double rise = between(0.8, 2);
            shapes.add(Polygon.of(placed(
                    -length,
                    half - rise,
                    -half,
                    half - rise,
                    -half,
                    rise + half,
                    length,
                    rise + half,
                    length,
                    5,
                    -length,
                    5)));
            shapes.add(Polygon.of(placed(
                    -length,
                    -half - rise,
                    half,
                    -half - rise,
                    half,
                    rise - half,
                    length,
                    rise - half,
                    length,
                    -5,
                    -length,
                    -5)));
        }
        World world = enclose(length + 8, 5);
        swapSides(world, length + 1, length + 8, 5, 1 + random.nextInt(14));
        return world;
    }

    private World rooms() {
        int count = 2 + random.nextInt(3);
        double size = between(4, 7);
        double half = count * size / 2;
        double thickness = random.nextBoolean() ? 0 : between(0.1, 0.6);
        for (int line = 1; line < count; line++) {
            for (int room = 0; room < 2 * count; room++) {
                double at = line * size - half;
                double from = (room % count) * size - half;
                double door = from + between(0.8, size - 2.2);
                // Some of the level walls have no door; the first column's keep all rooms joined.
                double width = room > count && random.nextInt(3) == 0 ? 0 : laneWidth();
                for (double[] part : new double[][] {{from, door}, {door + width, from + size}}) {
                    if (room < count) {
                        box(at, part[0], at + thickness, part[1]);
                    } else {
                        box(part[0], at, part[1], at + thickness);
                    }
                }
            }
        }
        World world = enclose(half, half);
        double[] all = {-half, half};
        for (int i = 4 + random.nextInt(5 * count * count); i > 0; i--) {
            addTrip(world, all, all, half);
        }
        return world;
    }

    private World aisles() {
        int rows = 2 + random.nextInt(5);
        double width = laneWidth();
        double pitch = width + between(0.6, 1.5);
        double length = between(3, 7);
        double half = (rows * pitch + width) / 2;
        for (int row = 0; row < rows; row++) {
            box(-1.25 - length, row * pitch + width - half, -1.25, (row + 1) * pitch - half);
            box(1.25, row * pitch + width - half, 1.25 + length, (row + 1) * pitch - half);
        }
        World world = enclose(length + 9, half);
        swapSides(world, length + 2, length + 9, half, 2 + random.nextInt(3 * rows));
        double[] shelves = {-length, length};
        for (int i = random.nextInt(rows + 1); i > 0; i--) {
            addTrip(world, new double[] {-length - 9, length + 9}, shelves, half);
        }
        return world;
    }

    /** From a tight fit for one of the largest agents to almost room for two. */
    private double laneWidth() {
        return largest * between(2.3, 3.9);
    }

    private void swapSides(World world, double inner, double outer, double half, int each) {
        double[] left = {-outer, -inner};
        double[] right = {inner, outer};
        for (int i = 0; i < each; i++) {
            addTrip(world, left, right, half);
            addTrip(world, right, left, half);
        }
    }

    private void addTrip(World world, double[] fromX, double[] toX, double half) {
        double radius = scale * (mixed ? between(0.18, largest) : largest);
        double speed = scale * (mixed ? between(1, 2) : 1.4);
        for (int tries = 0; tries < 200; tries++) {
            double[] ends = placed(
                    between(fromX[0], fromX[1]), between(-half, half), between(toX[0], toX[1]), between(-half, half));
            if (world.isFree(ends[0], ends[1], 1.05 * radius)
                    && world.isFree(ends[2], ends[3], 1.05 * radius)
                    && trips.stream().allMatch(other -> isApart(other, ends, radius))) {
                trips.add(new TestScene.Trip(ends[0], ends[1], ends[2], ends[3], radius, speed, leaving));
                return;
            }
        }
    }

    private static boolean isApart(TestScene.Trip other, double[] ends, double radius) {
        double apart = 1.1 * (radius + other.radius());
        return Planar.length(other.x() - ends[0], other.y() - ends[1]) > apart
                && Planar.length(other.goalX() - ends[2], other.goalY() - ends[3]) > apart;
    }

    private void box(double x0, double y0, double x1, double y1) {
        shapes.add(
                x0 == x1 || y0 == y1
                        ? Wall.of(placed(x0, y0, x1, y1))
                        : Polygon.of(placed(x0, y0, x1, y0, x1, y1, x0, y1)));
    }

    private World enclose(double halfX, double halfY) {
        double reach = scale * (halfX + halfY);
        World.Builder builder = World.builder().bounds(shift - reach, -shift - reach, shift + reach, -shift + reach);
        builder.wall(placed(-halfX, -halfY, halfX, -halfY, halfX, halfY, -halfX, halfY, -halfX, -halfY));
        shapes.forEach(builder::add);
        return builder.build();
    }

    private double[] placed(double... xy) {
        double[] out = new double[xy.length];
        for (int i = 0; i < xy.length; i += 2) {
            out[i] = shift + scale * (cos * xy[i] - sin * xy[i + 1]);
            out[i + 1] = -shift + scale * (sin * xy[i] + cos * xy[i + 1]);
        }
        return out;
    }

    private double between(double least, double most) {
        return least + (most - least) * random.nextDouble();
    }
}
