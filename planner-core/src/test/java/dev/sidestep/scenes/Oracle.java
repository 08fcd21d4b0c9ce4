package dev.sidestep.scenes;

import java.awt.geom.Line2D;

/** Slow, plain geometry for checking the core's, with none of its code. */
public final class Oracle {
    private Oracle() {}

    public static double pointToSegment(double px, double py, double ax, double ay, double bx, double by) {
        double dx = bx - ax;
        double dy = by - ay;
        double square = dx * dx + dy * dy;
        double share = square == 0 ? 0 : Math.max(0, Math.min(1, ((px - ax) * dx + (py - ay) * dy) / square));
        double x = px - ax - share * dx;
        double y = py - ay - share * dy;
        return Math.sqrt(x * x + y * y);
    }

    public static double segmentToSegment(
            double ax, double ay, double bx, double by, double cx, double cy, double dx, double dy) {
        boolean points = (ax == bx && ay == by) || (cx == dx && cy == dy);
        if (!points && Line2D.linesIntersect(ax, ay, bx, by, cx, cy, dx, dy)) {
            return 0;
        }
        return Math.min(
                Math.min(pointToSegment(ax, ay, cx, cy, dx, dy), pointToSegment(bx, by, cx, cy, dx, dy)),
                Math.min(pointToSegment(cx, cy, ax, ay, bx, by), pointToSegment(dx, dy, ax, ay, bx, by)));
    }
}
