package dev.sidestep.oracle;

import dev.sidestep.world.Area;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Grid;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Wall;
import dev.sidestep.world.World;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;

/** A world as a plain list of pieces, asked by brute force, with none of the core's geometry. */
public final class Plane {
    /** A segment, or with no length a disc. */
    record Piece(double ax, double ay, double bx, double by, double radius) {}

    final List<Piece> pieces = new ArrayList<>();
    private final List<Path2D> solids = new ArrayList<>();
    private final Bounds bounds;

    /** The obstacles, and the areas that are closed to team 0. */
    public Plane(World world) {
        bounds = world.bounds();
        addLine(box(bounds.minX(), bounds.minY(), bounds.maxX(), bounds.maxY()), true);
        world.obstacles().forEach(obstacle -> add(obstacle.shape()));
        world.areas().stream()
                .filter(area -> area.isClosedTo(0))
                .map(Area::shape)
                .forEach(this::add);
    }

    public static double[] box(double x0, double y0, double x1, double y1) {
        return new double[] {x0, y0, x1, y0, x1, y1, x0, y1};
    }

    private void add(Shape shape) {
        if (shape instanceof Circle circle) {
            pieces.add(new Piece(circle.x(), circle.y(), circle.x(), circle.y(), circle.radius()));
        } else if (shape instanceof Wall wall) {
            addLine(wall.points(), false);
        } else if (shape instanceof Polygon polygon) {
            Path2D solid = addLine(polygon.outline(), true);
            polygon.holes().forEach(hole -> solid.append(addLine(hole, true), false));
            solids.add(solid);
        } else if (shape instanceof Grid grid) {
            for (int cell = 0; cell < grid.columns() * grid.rows(); cell++) {
                addCell(grid, cell % grid.columns(), cell / grid.columns());
            }
        }
    }

    private void addCell(Grid grid, int column, int row) {
        if (grid.isBlocked(column, row)) {
            double[] square = box(
                    grid.originX() + column * grid.cellSize(),
                    grid.originY() + row * grid.cellSize(),
                    grid.originX() + (column + 1) * grid.cellSize(),
                    grid.originY() + (row + 1) * grid.cellSize());
            solids.add(addLine(square, true));
        }
    }

    private Path2D addLine(double[] xy, boolean closed) {
        Path2D line = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        line.moveTo(xy[0], xy[1]);
        for (int at = 2; at < xy.length + (closed ? 2 : 0); at += 2) {
            pieces.add(new Piece(xy[at - 2], xy[at - 1], xy[at % xy.length], xy[(at + 1) % xy.length], 0));
            line.lineTo(xy[at % xy.length], xy[(at + 1) % xy.length]);
        }
        return line;
    }

    /** The distance to the nearest obstacle or border; 0 inside one. */
    public double clearance(double x, double y) {
        boolean inside = !bounds.contains(x, y) || solids.stream().anyMatch(solid -> solid.contains(x, y));
        return inside ? 0 : clearanceAlong(x, y, x, y);
    }

    /** The least distance between a segment and any outline. */
    public double clearanceAlong(double ax, double ay, double bx, double by) {
        double least = Double.POSITIVE_INFINITY;
        for (Piece piece : pieces) {
            least = Math.min(least, distance(piece, ax, ay, bx, by));
        }
        return Math.max(0, least);
    }

    /** The distance between two segments, each given as x0, y0, x1, y1. */
    public static double betweenSegments(double[] a, double[] b) {
        return distance(new Piece(a[0], a[1], a[2], a[3], 0), b[0], b[1], b[2], b[3]);
    }

    static double distance(Piece piece, double ax, double ay, double bx, double by) {
        double ends = Math.min(
                Math.min(toSegment(ax, ay, piece), toSegment(bx, by, piece)),
                Math.min(toSegment(piece.ax, piece.ay, ax, ay, bx, by), toSegment(piece.bx, piece.by, ax, ay, bx, by)));
        double ex = piece.bx - piece.ax;
        double ey = piece.by - piece.ay;
        double share = ((piece.ax - ax) * ey - (piece.ay - ay) * ex) / ((bx - ax) * ey - (by - ay) * ex);
        double atCrossing = share > 0 && share < 1
                ? toSegment(ax + share * (bx - ax), ay + share * (by - ay), piece)
                : Double.POSITIVE_INFINITY;
        return Math.min(ends, atCrossing) - piece.radius;
    }

    static double toSegment(double x, double y, Piece piece) {
        return toSegment(x, y, piece.ax, piece.ay, piece.bx, piece.by);
    }

    private static double toSegment(double px, double py, double ax, double ay, double bx, double by) {
        double dx = bx - ax;
        double dy = by - ay;
        double square = dx * dx + dy * dy;
        double share = square == 0 ? 0 : Math.max(0, Math.min(1, ((px - ax) * dx + (py - ay) * dy) / square));
        double x = px - ax - share * dx;
        double y = py - ay - share * dy;
        return Math.sqrt(x * x + y * y);
    }
}
