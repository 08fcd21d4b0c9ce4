package dev.sidestep.steering;

import dev.sidestep.geometry.Planar;
import org.joml.Vector2d;

/** A wall segment or a disc in the viewer's frame, with the bearings over which it is within range. */
final class Silhouette {
    static final int STATIC = -1;

    double ax;
    double ay;
    double bx;
    double by;
    double radius;
    /** The index of the neighbour that this is, or {@link #STATIC}. */
    int neighbour;

    double from;
    double to;

    /** Becomes the part of a segment within range; false if there is none to see. */
    boolean setSegment(double x0, double y0, double x1, double y1, double range) {
        double area = x0 * y1 - y0 * x1;
        if (area > 0) {
            return setSegment(x1, y1, x0, y0, range);
        }
        double dx = x1 - x0;
        double dy = y1 - y0;
        double lengthSquared = dx * dx + dy * dy;
        double halfChordSquared = range * range - area * area / lengthSquared;
        if (area == 0 || !(halfChordSquared > 0)) {
            return false;
        }
        double foot = -(x0 * dx + y0 * dy) / lengthSquared;
        double half = Math.sqrt(halfChordSquared / lengthSquared);
        double enters = foot - half;
        double leaves = foot + half;
        if (enters >= 1 || leaves <= 0) {
            return false;
        }
        ax = x0;
        ay = y0;
        bx = x1;
        by = y1;
        radius = 0;
        neighbour = STATIC;
        // Uncut ends keep their own bits, so that walls which share a corner leave no crack.
        from = enters <= 0 ? Bearings.of(x0, y0) : Bearings.of(x0 + enters * dx, y0 + enters * dy);
        to = leaves >= 1 ? Bearings.of(x1, y1) : Bearings.of(x0 + leaves * dx, y0 + leaves * dy);
        return true;
    }

    /** Becomes the near side of a disc, within range; false if there is none, or the viewer is inside. */
    boolean setDisc(double x, double y, double radius, int neighbour, double range) {
        double distance = Planar.length(x, y);
        if (distance <= radius || distance - radius >= range) {
            return false;
        }
        double tangentSquared = distance * distance - radius * radius;
        double cos = tangentSquared <= range * range
                ? Math.sqrt(tangentSquared) / distance
                : (tangentSquared + range * range) / (2 * distance * range);
        double sin = tangentSquared <= range * range ? radius / distance : Math.sqrt(Math.max(0, 1 - cos * cos));
        ax = x;
        ay = y;
        this.radius = radius;
        this.neighbour = neighbour;
        from = Bearings.of(x * cos - y * sin, y * cos + x * sin);
        to = Bearings.of(x * cos + y * sin, y * cos - x * sin);
        return true;
    }

    /** Where a ray that meets this does so, in multiples of the ray's vector. */
    double hit(double x, double y) {
        if (radius == 0) {
            return (ax * by - ay * bx) / (x * (by - ay) - y * (bx - ax));
        }
        double lengthSquared = x * x + y * y;
        double aside = x * ay - y * ax;
        return (x * ax + y * ay - Math.sqrt(Math.max(0, radius * radius * lengthSquared - aside * aside)))
                / lengthSquared;
    }

    /** Sets the two bearings, NaN for none, at which this outline or its extension crosses another. */
    void crossings(Silhouette other, Vector2d out) {
        out.set(Double.NaN, Double.NaN);
        if (radius == 0 && other.radius == 0) {
            double dx = other.bx - other.ax;
            double dy = other.by - other.ay;
            double share = ((other.ax - ax) * dy - (other.ay - ay) * dx) / ((bx - ax) * dy - (by - ay) * dx);
            out.x = Bearings.of(ax + share * (bx - ax), ay + share * (by - ay));
        } else if (radius == 0) {
            other.crossLine(ax, ay, bx - ax, by - ay, out);
        } else if (other.radius == 0) {
            other.crossings(this, out);
        } else {
            // Two circles meet on their radical axis.
            double dx = other.ax - ax;
            double dy = other.ay - ay;
            double share = 0.5 + (radius * radius - other.radius * other.radius) / (2 * (dx * dx + dy * dy));
            crossLine(ax + share * dx, ay + share * dy, -dy, dx, out);
        }
    }

    private void crossLine(double x, double y, double dx, double dy, Vector2d out) {
        double lengthSquared = dx * dx + dy * dy;
        double foot = ((ax - x) * dx + (ay - y) * dy) / lengthSquared;
        double aside = (ax - x) * dy - (ay - y) * dx;
        double half = Math.sqrt(radius * radius * lengthSquared - aside * aside) / lengthSquared;
        double first = Bearings.of(x + (foot - half) * dx, y + (foot - half) * dy);
        double second = Bearings.of(x + (foot + half) * dx, y + (foot + half) * dy);
        out.set(Math.min(first, second), Math.max(first, second));
    }
}
