package dev.sidestep.renderer;

import dev.sidestep.path.Path;
import dev.sidestep.renderer.gl.Words;
import dev.sidestep.world.Circle;
import dev.sidestep.world.OutlineVisitor;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Relief;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Spot;
import dev.sidestep.world.Wall;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Smooth-edged lines, discs and fills in world coordinates. Widths are in points, so they look the same at any zoom;
 * colours are 0xAARRGGBB. Fills are drawn under lines and discs, and a sketch of any size takes two draw calls.
 * In a world with floors, each thing lies on the ground of the floor that was last named by {@link #on}.
 */
public final class Sketch {
    /** How often a line may be halved to follow the ground, and to find a seam. */
    private static final int MOST_BENDS = 5;

    private static final int SEAM_SEARCHES = 12;
    private static final int MOST_SEAMS = 32;
    /** Position (3), colour. */
    private static final int VERTEX_WORDS = 4;

    // A style above zero is the width of a ring.
    private static final float ROUND = 0;
    private static final float FLAT = -1;
    private static final int ARC_SEGMENTS = 64;

    final Words strokes = new Words();
    final Words vertices = new Words();
    final Words indices = new Words();
    double originX;
    double originY;
    private Levels levels = Levels.PLANE;
    private int chosenFloor = Scene.ALL_FLOORS;
    private double opacityElsewhere;
    private int floor;
    private double opacity = 1;

    /** Lays what follows on these floors. What is not on the chosen one is faded, or at an opacity of 0 left out. */
    Sketch drape(Levels ground, int chosen, double elsewhere) {
        levels = ground;
        chosenFloor = chosen;
        opacityElsewhere = elsewhere;
        return on(floor);
    }

    /** Puts what follows on the floor with this number. In a plane it does nothing. */
    public Sketch on(int number) {
        floor = number >= 0 && number < levels.count() ? number : 0;
        opacity = chosenFloor == Scene.ALL_FLOORS || floor == chosenFloor ? 1 : opacityElsewhere;
        return this;
    }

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

    /** A line from floor to floor: along the ground and over seams if that leads there, and else through the air, as a link does. */
    public void way(Spot from, Spot to, double width, int colour) {
        float style = colour >>> 24 == 0xFF ? ROUND : FLAT;
        Spot end = levels.walk(from, to.x(), to.y());
        if (end.floor() != to.floor() && Math.abs(levels.height(end) - levels.height(to)) > levels.headroom) {
            on(to.floor() == chosenFloor ? to.floor() : from.floor());
            piece(
                    from.x(),
                    from.y(),
                    levels.height(from),
                    to.x(),
                    to.y(),
                    levels.height(to),
                    0,
                    width / 2,
                    style,
                    colour);
            return;
        }
        Spot start = from;
        for (int seams = 0; start.floor() != end.floor() && seams < MOST_SEAMS; seams++) {
            Spot beyond = pastSeam(start, end);
            on(start.floor()).stroke(start.x(), start.y(), beyond.x(), beyond.y(), 0, width / 2, style, colour);
            start = beyond;
        }
        on(start.floor()).stroke(start.x(), start.y(), end.x(), end.y(), 0, width / 2, style, colour);
    }

    /** The same through several. */
    public void way(List<Spot> spots, double width, int colour) {
        for (int i = 1; i < spots.size(); i++) {
            way(spots.get(i - 1), spots.get(i), width, colour);
        }
    }

    /** The same through a path's points. */
    public void way(Path path, double width, int colour) {
        way(
                IntStream.range(0, path.size())
                        .mapToObj(i -> new Spot(path.floor(i), path.x(i), path.y(i)))
                        .toList(),
                width,
                colour);
    }

    private Spot pastSeam(Spot from, Spot to) {
        Spot before = from;
        Spot beyond = to;
        for (int i = 0; i < SEAM_SEARCHES; i++) {
            Spot middle = levels.walk(before, (before.x() + beyond.x()) / 2, (before.y() + beyond.y()) / 2);
            if (middle.floor() == from.floor()) {
                before = middle;
            } else {
                beyond = middle;
            }
        }
        return beyond;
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
        for (int i = 0; i < ARC_SEGMENTS; i++) {
            double a = fromAngle + (toAngle - fromAngle) * i / ARC_SEGMENTS;
            double b = fromAngle + (toAngle - fromAngle) * (i + 1) / ARC_SEGMENTS;
            triangle(
                    x,
                    y,
                    x + radius * Math.cos(a),
                    y + radius * Math.sin(a),
                    x + radius * Math.cos(b),
                    y + radius * Math.sin(b),
                    colour);
        }
    }

    public void triangle(double ax, double ay, double bx, double by, double cx, double cy, int colour) {
        convex(new double[] {ax, ay, bx, by, cx, cy}, colour);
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
        for (int i = 0; i < xy.length; i += 6) {
            convex(Arrays.copyOfRange(xy, i, i + 6), colour);
        }
    }

    /** Fills a convex polygon. */
    void convex(double[] xy, int colour) {
        if (!levels.hasFloors()) {
            fan(xy, colour);
        } else if (opacity > 0) {
            Drape.cut(xy, levels.relief(floor), piece -> fan(piece, colour));
        }
    }

    /** Fills one that is small or level enough to need no cutting. */
    void fan(double[] xy, int colour) {
        int first = vertices.size() / VERTEX_WORDS;
        for (int at = 0; at < xy.length; at += 2) {
            int corner = vertex(xy[at], xy[at + 1], levels.height(floor, xy[at], xy[at + 1]), colour);
            if (at >= 4) {
                indices.add(first).add(corner - 1).add(corner);
            }
        }
    }

    /** An upright band that hangs from a line on the ground. */
    void skirt(double ax, double ay, double bx, double by, double depth, int colour) {
        double az = levels.height(floor, ax, ay);
        double bz = levels.height(floor, bx, by);
        int a = vertex(ax, ay, az, colour);
        int underB = vertex(bx, by, bz - depth, colour);
        indices.add(a).add(vertex(bx, by, bz, colour)).add(underB);
        indices.add(a).add(underB).add(vertex(ax, ay, az - depth, colour));
    }

    private void stroke(
            double ax, double ay, double bx, double by, double radius, double points, float style, int colour) {
        if (!levels.hasFloors()) {
            piece(ax, ay, 0, bx, by, 0, radius, points, style, colour);
        } else if (opacity > 0) {
            bend(
                    ax,
                    ay,
                    bx,
                    by,
                    MOST_BENDS,
                    (x0, y0, x1, y1, unused) -> piece(
                            x0,
                            y0,
                            levels.height(floor, x0, y0),
                            x1,
                            y1,
                            levels.height(floor, x1, y1),
                            radius,
                            points,
                            style,
                            colour));
        }
    }

    /** Halves a line until its pieces keep near the ground. */
    private void bend(double ax, double ay, double bx, double by, int halvings, OutlineVisitor pieces) {
        Relief relief = levels.relief(floor);
        double az = relief.at(ax, ay);
        double climb = relief.at(bx, by) - az;
        double error = 0;
        for (double share = 0.25; share < 1 && halvings > 0; share += 0.25) {
            error = Math.max(
                    error, Math.abs(relief.at(ax + share * (bx - ax), ay + share * (by - ay)) - az - share * climb));
        }
        if (error < levels.headroom / 8) {
            pieces.visit(ax, ay, bx, by, 0);
        } else {
            bend(ax, ay, (ax + bx) / 2, (ay + by) / 2, halvings - 1, pieces);
            bend((ax + bx) / 2, (ay + by) / 2, bx, by, halvings - 1, pieces);
        }
    }

    private void piece(
            double ax,
            double ay,
            double az,
            double bx,
            double by,
            double bz,
            double radius,
            double points,
            float style,
            int colour) {
        if (opacity > 0) {
            anchor(ax, ay);
            strokes.addFloat(ax - originX).addFloat(ay - originY).addFloat(az);
            strokes.addFloat(bx - originX).addFloat(by - originY).addFloat(bz);
            strokes.addFloat(radius).addFloat(points).addFloat(style).add(faded(colour));
        }
    }

    private int vertex(double x, double y, double z, int colour) {
        anchor(x, y);
        vertices.addFloat(x - originX).addFloat(y - originY).addFloat(z).add(faded(colour));
        return vertices.size() / VERTEX_WORDS - 1;
    }

    private int faded(int colour) {
        return opacity == 1 ? colour : Palette.fade(colour, opacity * (colour >>> 24) / 255);
    }

    private void anchor(double x, double y) {
        if (strokes.size() == 0 && vertices.size() == 0) {
            originX = x;
            originY = y;
        }
    }
}
