package dev.sidestep.world.internal;

import dev.sidestep.geometry.Planar;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Grid;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Wall;
import java.util.Arrays;

/** Takes a shape apart into the pieces of its outline and its convex corners. */
public final class Outliner {
    /** A bend of fewer radians is rounding on a straight wall. */
    static final double STRAIGHT = 1e-9;

    private static final double QUARTER = Math.PI / 2;

    /** Receives the parts; see {@link dev.sidestep.geometry.Capsules} and {@link Corners}. */
    public interface Parts {
        void piece(double ax, double ay, double bx, double by, double radius);

        default void corner(double x, double y, double radius, double firstAngle, double sweep) {}
    }

    private Outliner() {}

    public static void trace(Shape shape, Parts sink) {
        if (shape instanceof Circle circle) {
            sink.piece(circle.x(), circle.y(), circle.x(), circle.y(), circle.radius());
            sink.corner(circle.x(), circle.y(), circle.radius(), 0, 2 * Math.PI);
        } else if (shape instanceof Polygon polygon) {
            traceRing(polygon.outline(), 1, sink);
            polygon.holes().forEach(hole -> traceRing(hole, -1, sink));
        } else if (shape instanceof Wall wall) {
            traceWall(wall.points(), sink);
        } else {
            traceGrid((Grid) shape, sink);
        }
    }

    /** The middle of its box, if that is in the shape; else the nearest point of its outline. */
    public static double[] pointOf(Shape shape) {
        double x = Boxes.middleX(shape.bounds());
        double y = Boxes.middleY(shape.bounds());
        double[] nearest = {x, y, Double.POSITIVE_INFINITY};
        if (!(shape instanceof Grid) && !shape.contains(x, y)) {
            trace(shape, (ax, ay, bx, by, radius) -> {
                double share = Planar.nearestShare(x - ax, y - ay, bx - ax, by - ay);
                double distance = Planar.pointToSegment(x, y, ax, ay, bx, by);
                if (distance < nearest[2]) {
                    nearest[0] = ax + share * (bx - ax);
                    nearest[1] = ay + share * (by - ay);
                    nearest[2] = distance;
                }
            });
        }
        return Arrays.copyOf(nearest, 2);
    }

    private static void traceRing(double[] xy, int solidInside, Parts sink) {
        int n = xy.length;
        double area = doubleArea(xy);
        for (int at = 0; at < n; at += 2) {
            int next = (at + 2) % n;
            int previous = (at + n - 2) % n;
            sink.piece(xy[at], xy[at + 1], xy[next], xy[next + 1], 0);
            if (area * solidInside > 0) {
                leftTurn(xy, previous, at, next, sink);
            } else {
                leftTurn(xy, next, at, previous, sink);
            }
        }
    }

    /** Above 0 if the ring runs counter-clockwise. */
    static double doubleArea(double[] xy) {
        double area = 0;
        for (int a = 2; a + 2 < xy.length; a += 2) {
            area += (xy[a] - xy[0]) * (xy[a + 3] - xy[1]) - (xy[a + 1] - xy[1]) * (xy[a + 2] - xy[0]);
        }
        return area;
    }

    private static void traceWall(double[] xy, Parts sink) {
        int last = xy.length - 2;
        for (int at = 0; at < last; at += 2) {
            sink.piece(xy[at], xy[at + 1], xy[at + 2], xy[at + 3], 0);
            if (at > 0) {
                leftTurn(xy, at - 2, at, at + 2, sink);
                leftTurn(xy, at + 2, at, at - 2, sink);
            }
        }
        leftTurn(xy, 2, 0, 2, sink);
        leftTurn(xy, last - 2, last, last - 2, sink);
    }

    /** Reports the corner on the right of the way through three points, if that way turns left or back. */
    private static void leftTurn(double[] xy, int from, int at, int to, Parts sink) {
        double inX = xy[at] - xy[from];
        double inY = xy[at + 1] - xy[from + 1];
        double outX = xy[to] - xy[at];
        double outY = xy[to + 1] - xy[at + 1];
        double sweep = StrictMath.atan2(inX * outY - inY * outX + 0.0, inX * outX + inY * outY);
        if (sweep > STRAIGHT) {
            sink.corner(xy[at], xy[at + 1], 0, StrictMath.atan2(-inX, inY), sweep);
        }
    }

    /** Joins the edges between blocked and free cells into the longest straight pieces. */
    private static void traceGrid(Grid grid, Parts sink) {
        int[] uprightSince = new int[grid.columns() + 1];
        for (int row = 0; row <= grid.rows(); row++) {
            double y = grid.originY() + row * grid.cellSize();
            double levelSince = 0;
            int around = 0;
            for (int column = 0; column <= grid.columns(); column++) {
                // The four cells round this grid point: bits 0 and 1 right above and below, 2 and 3 left.
                around = (around << 2 & 12)
                        | (grid.isBlocked(column, row) ? 1 : 0)
                        | (grid.isBlocked(column, row - 1) ? 2 : 0);
                if (around == 0 || around == 15) {
                    continue;
                }
                double x = grid.originX() + column * grid.cellSize();
                int left = around >> 2;
                if (left != (around & 3)) {
                    if (left == 1 || left == 2) {
                        sink.piece(levelSince, y, x, y, 0);
                    }
                    levelSince = x;
                }
                int below = around >> 1 & 5;
                if (below != (around & 5)) {
                    if (below == 1 || below == 4) {
                        sink.piece(x, grid.originY() + uprightSince[column] * grid.cellSize(), x, y, 0);
                    }
                    uprightSince[column] = row;
                }
                traceCorner(around, x, y, sink);
            }
        }
    }

    static void traceCorner(int around, double x, double y, Parts sink) {
        if (Integer.bitCount(around) == 1) {
            sink.corner(x, y, 0, QUARTER * (around == 8 ? 0 : around == 2 ? 1 : around == 1 ? 2 : 3), QUARTER);
        }
    }
}
