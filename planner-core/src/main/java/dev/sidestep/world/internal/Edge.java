package dev.sidestep.world.internal;

import dev.sidestep.geometry.Planar;
import dev.sidestep.world.Bounds;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of a floor's outline, with the ground on its left.
 *
 * @param beyond the floor on its right if it is a seam, else {@link #WALL}
 */
record Edge(double ax, double ay, double bx, double by, int floor, int beyond) {
    static final int WALL = -1;

    double length() {
        return Planar.length(bx - ax, by - ay);
    }

    Bounds box() {
        return new Bounds(Math.min(ax, bx), Math.min(ay, by), Math.max(ax, bx), Math.max(ay, by));
    }

    /** How far along it a point is abreast of. */
    double along(double x, double y) {
        return ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / length();
    }

    /** How far a point is to the right of its line. */
    double outside(double x, double y) {
        return ((x - ax) * (by - ay) - (y - ay) * (bx - ax)) / length();
    }

    /** The part of it that another, which runs either way along its line, covers; null if that is no more than the tolerance. */
    @Nullable
    Edge within(Edge other, double tolerance) {
        if (Math.min(ax, bx) > Math.max(other.ax, other.bx) + tolerance
                || Math.min(ay, by) > Math.max(other.ay, other.by) + tolerance
                || Math.min(other.ax, other.bx) > Math.max(ax, bx) + tolerance
                || Math.min(other.ay, other.by) > Math.max(ay, by) + tolerance) {
            return null;
        }
        Edge cover = along(other.ax, other.ay) < along(other.bx, other.by) ? other : other.reversed();
        Edge start = along(cover.ax, cover.ay) > tolerance ? cover : this;
        Edge end = along(cover.bx, cover.by) < length() - tolerance ? cover : this;
        Edge part = new Edge(start.ax, start.ay, end.bx, end.by, floor, beyond);
        return along(part.bx, part.by) - along(part.ax, part.ay) > tolerance
                        && isAlong(part, tolerance)
                        && other.isAlong(part, tolerance)
                ? part
                : null;
    }

    private boolean isAlong(Edge part, double tolerance) {
        return Math.abs(outside(part.ax, part.ay)) <= tolerance && Math.abs(outside(part.bx, part.by)) <= tolerance;
    }

    Edge reversed() {
        return new Edge(bx, by, ax, ay, beyond, floor);
    }
}
