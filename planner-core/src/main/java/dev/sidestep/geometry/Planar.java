package dev.sidestep.geometry;

/** Distances and contacts in the plane. Each works on differences, so large coordinates lose little. */
public final class Planar {
    private Planar() {}

    public static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    public static double clamp(double value, double least, double most) {
        return value < least ? least : value > most ? most : value;
    }

    /** Where along the vector d, from 0 to 1, the point p is nearest; both start at the origin. */
    public static double nearestShare(double px, double py, double dx, double dy) {
        double along = px * dx + py * dy;
        if (along <= 0) {
            return 0;
        }
        double square = dx * dx + dy * dy;
        return along >= square ? 1 : along / square;
    }

    /** The squared distance from p to the segment from the origin to d. */
    public static double offsetSquared(double px, double py, double dx, double dy) {
        double share = nearestShare(px, py, dx, dy);
        double x = px - share * dx;
        double y = py - share * dy;
        return x * x + y * y;
    }

    public static double pointToSegment(double px, double py, double ax, double ay, double bx, double by) {
        return Math.sqrt(offsetSquared(px - ax, py - ay, bx - ax, by - ay));
    }

    /** Whether the segment from the origin to d and the segment ab cross, each strictly inside the other. */
    public static boolean crosses(double dx, double dy, double ax, double ay, double bx, double by) {
        double ex = bx - ax;
        double ey = by - ay;
        return (dx * ay - dy * ax) * (dx * by - dy * bx) < 0
                && (ey * ax - ex * ay) * (ex * (dy - ay) - ey * (dx - ax)) < 0;
    }

    /** The squared distance between the segment from the origin to d and the segment ab. */
    public static double segmentsSquared(double dx, double dy, double ax, double ay, double bx, double by) {
        double ex = bx - ax;
        double ey = by - ay;
        if (ex == 0 && ey == 0) {
            return offsetSquared(ax, ay, dx, dy);
        }
        // Rounding can make collinear segments that lie apart seem to cross; their boxes still tell.
        if ((dx * ay - dy * ax) * (dx * by - dy * bx) <= 0
                && (ey * ax - ex * ay) * (ex * (dy - ay) - ey * (dx - ax)) <= 0
                && spansMeet(dx, ax, bx)
                && spansMeet(dy, ay, by)) {
            return 0;
        }
        return least(
                least(offsetSquared(ax, ay, dx, dy), offsetSquared(bx, by, dx, dy)),
                least(offsetSquared(-ax, -ay, ex, ey), offsetSquared(dx - ax, dy - ay, ex, ey)));
    }

    private static boolean spansMeet(double d, double a, double b) {
        return least(a, b) <= greatest(0, d) && greatest(a, b) >= least(0, d);
    }

    /** {@code Math.min} without its care for NaN and signed zero, which costs a dozen instructions. */
    public static double least(double a, double b) {
        return a < b ? a : b;
    }

    public static double greatest(double a, double b) {
        return a > b ? a : b;
    }

    /** 1 if the sign bit is set, else 0: a comparison with no branch to mispredict. */
    public static int negative(double value) {
        return (int) (Double.doubleToRawLongBits(value) >>> 63);
    }

    /** The share of the move d, from the origin, at which it first touches a disc; infinite if never. */
    public static double enterDisc(double dx, double dy, double cx, double cy, double radius) {
        double along = cx * dx + cy * dy;
        double square = dx * dx + dy * dy;
        double across = cx * dy - cy * dx;
        double room = radius * radius * square - across * across;
        return along <= 0 || room < 0 ? Double.POSITIVE_INFINITY : greatest(0, (along - Math.sqrt(room)) / square);
    }

    /** As {@link #enterDisc}, for all that lies within {@code radius} of the segment ab. */
    public static double enterCapsule(double dx, double dy, double ax, double ay, double bx, double by, double radius) {
        double first = least(enterDisc(dx, dy, ax, ay, radius), enterDisc(dx, dy, bx, by, radius));
        double ex = bx - ax;
        double ey = by - ay;
        double side = ey * ax - ex * ay;
        double closing = ey * dx - ex * dy;
        if (side * closing <= 0) {
            return first;
        }
        double shift = Math.copySign(radius, side) / length(ex, ey);
        double sx = -ey * shift;
        double sy = ex * shift;
        // Judged by each end's side of the move, so that a ray cannot slip between two joined segments.
        if ((dx * (ay + sy) - dy * (ax + sx)) * (dx * (by + sy) - dy * (bx + sx)) > 0) {
            return first;
        }
        double share = (side + ey * sx - ex * sy) / closing;
        // Rounding can put a disc that touches a side just within it, and it must not go on through.
        double abreast = nearestShare(-ax, -ay, ex, ey);
        return share >= 0 ? least(first, share) : abreast > 0 && abreast < 1 ? 0 : first;
    }

    /** A number from 0 up to 4 that grows with the vector's angle, one for each quarter turn. */
    public static double quarterTurns(double x, double y) {
        double share = y / (Math.abs(x) + Math.abs(y));
        return x < 0 ? 2 - share : y < 0 ? 4 + share : share;
    }

    /** The share of the segment from the origin to d at which it comes nearest the segment ab. */
    public static double closestShare(double dx, double dy, double ax, double ay, double bx, double by) {
        double ex = bx - ax;
        double ey = by - ay;
        if (crosses(dx, dy, ax, ay, bx, by)) {
            return clamp((ax * ey - ay * ex) / (dx * ey - dy * ex), 0, 1);
        }
        double fromA = offsetSquared(ax, ay, dx, dy);
        double fromB = offsetSquared(bx, by, dx, dy);
        double atStart = offsetSquared(-ax, -ay, ex, ey);
        double atEnd = offsetSquared(dx - ax, dy - ay, ex, ey);
        if (least(atStart, atEnd) < least(fromA, fromB)) {
            return atStart <= atEnd ? 0 : 1;
        }
        return fromA <= fromB ? nearestShare(ax, ay, dx, dy) : nearestShare(bx, by, dx, dy);
    }
}
