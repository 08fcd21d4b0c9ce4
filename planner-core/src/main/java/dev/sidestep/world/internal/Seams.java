package dev.sidestep.world.internal;

import dev.sidestep.geometry.Planar;
import dev.sidestep.world.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/** The seams of one floor, each with that floor on its left. Runs of them have a box, so that most moves skip most. */
final class Seams {
    static final int NONE = -1;
    private static final int RUN = 8;

    /** For each: its two ends, its unit direction and its length. */
    private static final int STRIDE = 7;

    private final double[] numbers;
    private final int[] beyond;

    /** Least x and y, then greatest: of all, and then of each run. */
    private final double[] boxes;

    /** More than rounding can move a point. */
    private final double hair;

    Seams(List<Edge> seams, double hair) {
        this.hair = hair;
        numbers = seams.stream()
                .flatMapToDouble(seam -> DoubleStream.of(
                        seam.ax(),
                        seam.ay(),
                        seam.bx(),
                        seam.by(),
                        (seam.bx() - seam.ax()) / seam.length(),
                        (seam.by() - seam.ay()) / seam.length(),
                        seam.length()))
                .toArray();
        beyond = seams.stream().mapToInt(Edge::beyond).toArray();
        boxes = new double[4 + 4 * ((beyond.length + RUN - 1) / RUN)];
        Arrays.setAll(boxes, at -> at % 4 < 2 ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY);
        for (int seam = 0; seam < beyond.length; seam++) {
            cover(0, seam);
            cover(4 + seam / RUN * 4, seam);
        }
    }

    private void cover(int box, int seam) {
        for (int i = 0; i < 4; i++) {
            boxes[box + i % 2] = Math.min(boxes[box + i % 2], numbers[STRIDE * seam + i] - hair);
            boxes[box + 2 + i % 2] = Math.max(boxes[box + 2 + i % 2], numbers[STRIDE * seam + i] + hair);
        }
    }

    int count() {
        return beyond.length;
    }

    int beyond(int seam) {
        return beyond[seam];
    }

    /** The x of an end: 0 or 1. */
    double x(int seam, int end) {
        return numbers[STRIDE * seam + 2 * end];
    }

    double y(int seam, int end) {
        return numbers[STRIDE * seam + 2 * end + 1];
    }

    double distance(int seam, double x, double y) {
        return Planar.pointToSegment(x, y, x(seam, 0), y(seam, 0), x(seam, 1), y(seam, 1));
    }

    boolean endsNear(int seam, double x, double y, double reach) {
        return Math.abs(x(seam, 0) - x) + Math.abs(y(seam, 0) - y) <= reach
                || Math.abs(x(seam, 1) - x) + Math.abs(y(seam, 1) - y) <= reach;
    }

    /** Whether a seam comes within reach of a triangle. */
    boolean comesNear(int seam, double x, double y, double ax, double ay, double bx, double by, double reach) {
        double px = x(seam, 0);
        double py = y(seam, 0);
        double dx = x(seam, 1) - px;
        double dy = y(seam, 1) - py;
        if (Planar.segmentsSquared(dx, dy, ax - px, ay - py, bx - px, by - py) <= reach * reach) {
            return true;
        } else if (x == ax && y == ay) {
            return false;
        }
        double first = (x - px) * (ay - py) - (y - py) * (ax - px);
        double second = (ax - px) * (by - py) - (ay - py) * (bx - px);
        double third = (bx - px) * (y - py) - (by - py) * (x - px);
        return (first * second > 0 && first * third > 0)
                || Planar.least(
                                Planar.segmentsSquared(dx, dy, x - px, y - py, ax - px, ay - py),
                                Planar.segmentsSquared(dx, dy, x - px, y - py, bx - px, by - py))
                        <= reach * reach;
    }

    private double outside(int at, double x, double y) {
        return (x - numbers[at]) * numbers[at + 5] - (y - numbers[at + 1]) * numbers[at + 4];
    }

    /** The first seam from this one on that may meet a box, or {@link #NONE}. */
    int next(int from, double minX, double minY, double maxX, double maxY) {
        if (from % RUN != 0) {
            return from < beyond.length ? from : NONE;
        }
        for (int seam = meets(0, minX, minY, maxX, maxY) ? from : beyond.length; seam < beyond.length; seam += RUN) {
            if (meets(4 + seam / RUN * 4, minX, minY, maxX, maxY)) {
                return seam;
            }
        }
        return NONE;
    }

    private boolean meets(int box, double minX, double minY, double maxX, double maxY) {
        return minX <= boxes[box + 2] && maxX >= boxes[box] && minY <= boxes[box + 3] && maxY >= boxes[box + 1];
    }

    /**
     * The share of the move from a to b at which it leaves over a seam; infinite if it does not. One that passes within a
     * hair of an end does, so that none slips between two seams.
     */
    double exitShare(int seam, double ax, double ay, double bx, double by) {
        int at = STRIDE * seam;
        double to = outside(at, bx, by);
        double from = outside(at, ax, ay);
        if (!(to > 0) || from > 2 * hair) {
            return Double.POSITIVE_INFINITY;
        }
        double share = from >= 0 ? 0 : from / (from - to);
        double along = (ax + share * (bx - ax) - numbers[at]) * numbers[at + 4]
                + (ay + share * (by - ay) - numbers[at + 1]) * numbers[at + 5];
        if (along >= 0 && along <= numbers[at + 6]) {
            return share;
        }
        int end = along < 0 ? 0 : 1;
        return Planar.offsetSquared(x(seam, end) - ax, y(seam, end) - ay, bx - ax, by - ay) <= hair * hair
                ? Planar.nearestShare(x(seam, end) - ax, y(seam, end) - ay, bx - ax, by - ay)
                : Double.POSITIVE_INFINITY;
    }

    /** Whether a shape has a part beyond a seam, by more than the margin. */
    boolean isOverlapped(int seam, Shape shape, double margin) {
        int at = STRIDE * seam;
        double inset = Math.min(margin, numbers[at + 6] / 2);
        double x = numbers[at] + inset * numbers[at + 4] + margin * numbers[at + 5];
        double y = numbers[at + 1] + inset * numbers[at + 5] - margin * numbers[at + 4];
        double dx = (numbers[at + 6] - 2 * inset) * numbers[at + 4];
        double dy = (numbers[at + 6] - 2 * inset) * numbers[at + 5];
        boolean[] overlaps = {shape.contains(x, y)};
        Outliner.trace(
                shape,
                (ax, ay, bx, by, radius) -> overlaps[0] |=
                        Planar.segmentsSquared(dx, dy, ax - x, ay - y, bx - x, by - y) <= radius * radius);
        return overlaps[0];
    }
}
