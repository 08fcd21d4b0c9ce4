package dev.sidestep.renderer;

import dev.sidestep.renderer.gl.Words;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Wall;

/**
 * Smooth-edged lines, discs and fills in world coordinates. Widths are in points, so they look the same at any zoom;
 * colours are 0xAARRGGBB. Fills are drawn under lines and discs, and a sketch of any size takes two draw calls.
 */
public final class Sketch {
    /** Ends (4), radius in the world, radius in points, style, colour. */
    static final int STROKE_WORDS = 8;
    /** Position (2), colour. */
    static final int VERTEX_WORDS = 3;

    // A style above zero is the width of a ring.
    private static final float ROUND = 0;
    private static final float FLAT = -1;
    private static final int ARC_SEGMENTS = 64;

    final Words strokes = new Words();
    final Words vertices = new Words();
    final Words indices = new Words();
    double originX;
    double originY;

    public void clear() {
        strokes.clear();
        vertices.clear();
        indices.clear();
    }

    /** A line with flat ends, so that translucent lines join without blots. */
    public void line(double ax, double ay, double bx, double by, double width, int colour) {
        stroke(ax, ay, bx, by, 0, width / 2, FLAT, colour);
    }

    /** A line with round ends. */
    public void roundLine(double ax, double ay, double bx, double by, double width, int colour) {
        stroke(ax, ay, bx, by, 0, width / 2, ROUND, colour);
    }

    /** Lines through the points {x0, y0, x1, y1, ...}, and back to the first if {@code closed}. */
    public void polyline(double[] xy, boolean closed, double width, int colour) {
        float style = colour >>> 24 == 0xFF ? ROUND : FLAT;
        for (int i = 0; i < xy.length - (closed ? 1 : 3); i += 2) {
            int next = (i + 2) % xy.length;
            stroke(xy[i], xy[i + 1], xy[next], xy[next + 1], 0, width / 2, style, colour);
        }
    }

    /** A line of dashes, each about {@code dash} long in the world. */
    public void dashes(double ax, double ay, double bx, double by, double dash, double width, int colour) {
        int parts = 2 * (int) Math.min(200, Math.hypot(bx - ax, by - ay) / (2 * dash)) + 1;
        double dx = (bx - ax) / parts;
        double dy = (by - ay) / parts;
        for (int i = 0; i < parts; i += 2) {
            line(ax + i * dx, ay + i * dy, ax + (i + 1) * dx, ay + (i + 1) * dy, width, colour);
        }
    }

    /** A line with a head at b, which is {@code head} long in the world. */
    public void arrow(double ax, double ay, double bx, double by, double head, double width, int colour) {
        double length = Math.hypot(bx - ax, by - ay);
        if (!(length > 0)) {
            return;
        }
        double dx = (bx - ax) * Math.min(0.5, head / length);
        double dy = (by - ay) * Math.min(0.5, head / length);
        roundLine(ax, ay, bx, by, width, colour);
        roundLine(bx, by, bx - dx - 0.6 * dy, by - dy + 0.6 * dx, width, colour);
        roundLine(bx, by, bx - dx + 0.6 * dy, by - dy - 0.6 * dx, width, colour);
    }

    /** A disc whose radius is in the world. */
    public void disc(double x, double y, double radius, int colour) {
        stroke(x, y, x, y, radius, 0, ROUND, colour);
    }

    /** A disc whose radius is in points. */
    public void dot(double x, double y, double radius, int colour) {
        stroke(x, y, x, y, 0, radius, ROUND, colour);
    }

    /** A circle's outline; the radius is in the world. */
    public void ring(double x, double y, double radius, double width, int colour) {
        stroke(x, y, x, y, radius, width / 2, (float) width, colour);
    }

    /** A slice of a disc, between two angles. */
    public void sector(double x, double y, double radius, double fromAngle, double toAngle, int colour) {
        int centre = vertex(x, y, colour);
        for (int i = 0; i <= ARC_SEGMENTS; i++) {
            double angle = fromAngle + (toAngle - fromAngle) * i / ARC_SEGMENTS;
            int corner = vertex(x + radius * Math.cos(angle), y + radius * Math.sin(angle), colour);
            if (i > 0) {
                indices.add(centre).add(corner - 1).add(corner);
            }
        }
    }

    public void triangle(double ax, double ay, double bx, double by, double cx, double cy, int colour) {
        indices.add(vertex(ax, ay, colour)).add(vertex(bx, by, colour)).add(vertex(cx, cy, colour));
    }

    /** A filled box between two opposite corners. */
    public void box(double ax, double ay, double bx, double by, int colour) {
        triangle(ax, ay, bx, ay, bx, by, colour);
        triangle(ax, ay, bx, by, ax, by, colour);
    }

    /** The inside of a circle or a polygon. Walls and grids have none. */
    public void fill(Shape shape, int colour) {
        if (shape instanceof Circle circle) {
            disc(circle.x(), circle.y(), circle.radius(), colour);
        } else if (shape instanceof Polygon polygon) {
            triangles(Triangles.of(polygon.outline(), polygon.holes()), colour);
        }
    }

    /** The edge of a circle or a polygon, or a wall. */
    public void outline(Shape shape, double width, int colour) {
        if (shape instanceof Circle circle) {
            ring(circle.x(), circle.y(), circle.radius(), width, colour);
        } else if (shape instanceof Wall wall) {
            polyline(wall.points(), false, width, colour);
        } else if (shape instanceof Polygon polygon) {
            polyline(polygon.outline(), true, width, colour);
            for (double[] hole : polygon.holes()) {
                polyline(hole, true, width, colour);
            }
        }
    }

    void triangles(double[] xy, int colour) {
        for (int i = 0; i < xy.length; i += 2) {
            indices.add(vertex(xy[i], xy[i + 1], colour));
        }
    }

    private void stroke(
            double ax, double ay, double bx, double by, double radius, double points, float style, int colour) {
        anchor(ax, ay);
        strokes.addFloat(ax - originX)
                .addFloat(ay - originY)
                .addFloat(bx - originX)
                .addFloat(by - originY);
        strokes.addFloat(radius).addFloat(points).addFloat(style).add(colour);
    }

    private int vertex(double x, double y, int colour) {
        anchor(x, y);
        vertices.addFloat(x - originX).addFloat(y - originY).add(colour);
        return vertices.size() / VERTEX_WORDS - 1;
    }

    private void anchor(double x, double y) {
        if (strokes.size() == 0 && vertices.size() == 0) {
            originX = x;
            originY = y;
        }
    }
}
