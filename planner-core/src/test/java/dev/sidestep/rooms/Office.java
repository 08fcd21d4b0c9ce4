package dev.sidestep.rooms;

import dev.sidestep.world.Circle;
import dev.sidestep.world.Grid;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Wall;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;

/** A random floor of offices along a corridor, whose rooms and doorways are known. Laid out in metres, then turned and scaled. */
final class Office {
    private static final double CLEAR_OF_DOORS = 1.1;
    private static final double REACH = 22;

    /** A point in each room, the corridor first. */
    final List<double[]> rooms = new ArrayList<>();
    /** The middle of each doorway. */
    final List<double[]> doors = new ArrayList<>();

    final double radius;

    private final SplittableRandom random;
    private final World.Builder builder = World.builder();
    private final List<double[]> doorsInMetres = new ArrayList<>();
    private final double thickness;
    private final double scale;
    private final double angle;
    private final double shift;

    Office(long seed, boolean furnished) {
        random = new SplittableRandom(seed);
        thickness = random.nextInt(3) == 0 ? 0 : random.nextDouble(0.08, 0.5);
        scale = Math.pow(10, random.nextDouble(-1, 2));
        angle = random.nextDouble(2 * Math.PI);
        shift = random.nextBoolean() ? 0 : 1e4 * scale;
        radius = 0.25 * scale;
        builder.bounds(shift - REACH * scale, shift - REACH * scale, shift + REACH * scale, shift + REACH * scale);
        double length = random.nextDouble(8, 16);
        double corridor = random.nextDouble(0.75, 1.4) + thickness / 2;
        double outer = corridor + random.nextDouble(3.5, 7);
        double[] frame = points(-length, -outer, length, -outer, length, outer, -length, outer);
        double far = 2 * REACH;
        builder.add(Polygon.withHoles(points(-far, -far, far, -far, far, far, -far, far), List.of(frame)));
        rooms.add(points(0, 0));
        List<double[]> boxes = new ArrayList<>();
        for (int side : new int[] {1, -1}) {
            addRow(length, side * corridor, side * outer, boxes);
        }
        if (furnished) {
            boxes.forEach(this::furnish);
        }
    }

    World world() {
        return builder.build();
    }

    /** The same floor as a robot's map of five-centimetre pixels. */
    World scanned() {
        World exact = world();
        double cell = radius / 5;
        int size = (int) (exact.bounds().width() / cell);
        double origin = exact.bounds().minX();
        BitSet blocked = new BitSet();
        for (int i = 0; i < size * size; i++) {
            int row = i / size;
            blocked.set(i, !exact.isFree(origin + (i % size + 0.5) * cell, origin + (row + 0.5) * cell, 0.6 * cell));
        }
        return World.builder()
                .bounds(exact.bounds())
                .add(Grid.of(size, size, blocked, origin, origin, cell))
                .build();
    }

    /** A random point at which the agent fits. */
    double[] freePoint(World world, SplittableRandom dice) {
        while (true) {
            double[] at = points(dice.nextDouble(-16, 16), dice.nextDouble(-9, 9));
            if (world.isFree(at[0], at[1], 1.03 * radius)) {
                return at;
            }
        }
    }

    private void addRow(double length, double front, double back, List<double[]> boxes) {
        double wallFrom = -length;
        for (double left = -length; left < length; ) {
            double right = left + random.nextDouble(3, 7);
            right = right > length - 3 ? length : right;
            double width = random.nextDouble(0.75, 1.3);
            double first = left + thickness / 2;
            double door = random.nextInt(4) == 0 && left > -length
                    ? first
                    : random.nextDouble(first, right - thickness / 2 - width);
            wall(wallFrom, front, door, front);
            wallFrom = door + width;
            addDoor(door + width / 2, front);
            if (right < length) {
                addPartition(right, front, back);
            }
            rooms.add(points((left + right) / 2, (front + back) / 2));
            boxes.add(new double[] {
                first,
                Math.min(front, back) + thickness / 2,
                right - thickness / 2,
                Math.max(front, back) - thickness / 2
            });
            left = right;
        }
        wall(wallFrom, front, length, front);
    }

    private void addPartition(double x, double front, double back) {
        if (random.nextInt(3) > 0) {
            wall(x, front, x, back);
            return;
        }
        double door = front + (back - front) * random.nextDouble(0.45, 0.7);
        double half = Math.copySign(0.45, back - front);
        wall(x, front, x, door - half);
        wall(x, door + half, x, back);
        addDoor(x, door);
    }

    private void addDoor(double x, double y) {
        doorsInMetres.add(new double[] {x, y});
        doors.add(points(x, y));
    }

    /** A table, a cupboard against the back wall, and a bin. */
    private void furnish(double[] room) {
        double width = Math.min(random.nextDouble(1, 2.5), room[2] - room[0] - 1.5);
        double depth = random.nextDouble(0.7, 1.2);
        double x = random.nextDouble(room[0] + 0.7, room[2] - 0.7 - width);
        double y = (room[1] + room[3] - depth) / 2;
        place(x, y, x + width, y + depth);
        double back = room[1] > 0 ? room[3] + thickness / 2 - 0.55 : room[1] - thickness / 2;
        double along = random.nextBoolean() ? room[0] : random.nextDouble(room[0], room[2] - 1.5);
        if (room[3] - room[1] > 4) {
            place(along, back, along + 1.5, back + 0.55);
        }
        double binY = room[1] > 0 ? room[1] + 0.4 : room[3] - 0.4;
        if (isClearOfDoors(room[2] - 0.6, binY - 0.2, room[2] - 0.2, binY + 0.2)) {
            double[] at = points(room[2] - 0.4, binY);
            builder.add(new Circle(at[0], at[1], 0.2 * scale));
        }
    }

    private void place(double x0, double y0, double x1, double y1) {
        if (isClearOfDoors(x0, y0, x1, y1)) {
            builder.add(Polygon.of(points(x0, y0, x1, y0, x1, y1, x0, y1)));
        }
    }

    private boolean isClearOfDoors(double x0, double y0, double x1, double y1) {
        return doorsInMetres.stream()
                .noneMatch(door -> door[0] > x0 - CLEAR_OF_DOORS
                        && door[0] < x1 + CLEAR_OF_DOORS
                        && door[1] > y0 - CLEAR_OF_DOORS
                        && door[1] < y1 + CLEAR_OF_DOORS);
    }

    private void wall(double x0, double y0, double x1, double y1) {
        double dx = x0 == x1 ? thickness / 2 : 0;
        double dy = thickness / 2 - dx;
        if (Math.hypot(x1 - x0, y1 - y0) > 1e-6) {
            builder.add(
                    thickness == 0
                            ? Wall.of(points(x0, y0, x1, y1))
                            : Polygon.of(
                                    points(x0 - dx, y0 - dy, x1 - dx, y1 - dy, x1 + dx, y1 + dy, x0 + dx, y0 + dy)));
        }
    }

    private double[] points(double... metres) {
        double[] xy = new double[metres.length];
        for (int i = 0; i < xy.length; i += 2) {
            xy[i] = shift + scale * (metres[i] * Math.cos(angle) - metres[i + 1] * Math.sin(angle));
            xy[i + 1] = shift + scale * (metres[i] * Math.sin(angle) + metres[i + 1] * Math.cos(angle));
        }
        return xy;
    }
}
