package dev.sidestep.mesh;

import dev.sidestep.geometry.Planar;

/** What is left of one triangle as it is cut down: a convex polygon in three axes. It is used again and again. */
final class Facet {
    /** Each cut adds one corner at most; the rest is for rounding. */
    private static final int MOST_CORNERS = 32;

    private double[] corners = new double[3 * MOST_CORNERS];
    private double[] spare = new double[3 * MOST_CORNERS];
    private int size;

    /** What {@link #measure} has found. */
    double least;

    double most;

    void set(Triangles level, int triangle) {
        size = 3;
        level.copy(triangle, corners);
    }

    /** Makes x the way ahead of a point, along a unit vector, and y the way to the left of that. */
    void viewFrom(double x, double y, double aheadX, double aheadY) {
        for (int at = 0; at < 3 * size; at += 3) {
            double dx = corners[at] - x;
            double dy = corners[at + 1] - y;
            corners[at] = dx * aheadX + dy * aheadY;
            corners[at + 1] = dy * aheadX - dx * aheadY;
        }
    }

    int size() {
        return size;
    }

    double at(int corner, int axis) {
        return corners[3 * corner + axis];
    }

    /** Keeps the part between two values of an axis, and tells whether there is any. */
    boolean keep(int axis, double from, double to) {
        cut(axis, from, 1);
        cut(axis, to, -1);
        return size > 0;
    }

    private void cut(int axis, double limit, double sign) {
        int outside = 0;
        for (int at = axis; at < 3 * size; at += 3) {
            outside += sign * (corners[at] - limit) < 0 ? 1 : 0;
        }
        if (outside == size) {
            size = 0;
        } else if (outside > 0) {
            cutThrough(axis, limit, sign);
        }
    }

    private void cutThrough(int axis, double limit, double sign) {
        int kept = 0;
        for (int a = 3 * size - 3, b = 0; b < 3 * size; a = b, b += 3) {
            double inA = sign * (corners[a + axis] - limit);
            double inB = sign * (corners[b + axis] - limit);
            if ((inA < 0 && inB > 0) || (inA > 0 && inB < 0)) {
                double share = inA / (inA - inB);
                for (int i = 0; i < 3; i++) {
                    spare[kept++] = i == axis ? limit : corners[a + i] + share * (corners[b + i] - corners[a + i]);
                }
            }
            for (int i = 0; inB >= 0 && i < 3; i++) {
                spare[kept++] = corners[b + i];
            }
        }
        double[] old = corners;
        corners = spare;
        spare = old;
        size = kept / 3;
    }

    /** Finds its range along an axis. */
    void measure(int axis) {
        least = corners[axis];
        most = least;
        for (int at = axis + 3; at < 3 * size; at += 3) {
            include(corners[at]);
        }
    }

    /** The same for the part between two values of x. The range is empty if there is none. */
    void measure(int axis, double fromX, double toX) {
        least = Double.POSITIVE_INFINITY;
        most = Double.NEGATIVE_INFINITY;
        for (int a = 3 * size - 3, b = 0; b < 3 * size; a = b, b += 3) {
            if (corners[b] >= fromX && corners[b] <= toX) {
                include(corners[b + axis]);
            }
            includeCrossing(a, b, axis, fromX);
            includeCrossing(a, b, axis, toX);
        }
    }

    private void includeCrossing(int a, int b, int axis, double x) {
        if ((corners[a] < x) != (corners[b] < x)) {
            include(corners[a + axis]
                    + (x - corners[a]) / (corners[b] - corners[a]) * (corners[b + axis] - corners[a + axis]));
        }
    }

    private void include(double value) {
        least = Planar.least(least, value);
        most = Planar.greatest(most, value);
    }
}
