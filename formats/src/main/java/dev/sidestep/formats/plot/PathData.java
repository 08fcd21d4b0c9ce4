package dev.sidestep.formats.plot;

import dev.sidestep.formats.Numbers;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Grid;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Wall;
import java.util.ArrayList;
import java.util.List;

/** The outline of an SVG path. It is in pixels, because viewers keep too few digits for a far-off world. */
final class PathData {
    /** XML readers refuse very long attributes, so separate figures go on in another path. */
    private static final int LONGEST_PART = 500_000;

    private final View view;
    private final List<String> parts = new ArrayList<>();
    private final StringBuilder part = new StringBuilder();

    record View(Bounds bounds, double scale, boolean yDown) {
        double x(double x) {
            return (x - bounds.minX()) * scale;
        }

        double y(double y) {
            return (yDown ? y - bounds.minY() : bounds.maxY() - y) * scale;
        }
    }

    PathData(View view) {
        this.view = view;
    }

    static String number(double pixels) {
        return Numbers.text(Math.round(pixels * 100) / 100.0);
    }

    PathData shape(Shape shape) {
        if (shape instanceof Circle circle) {
            return circle(circle.x(), circle.y(), circle.radius());
        }
        if (shape instanceof Polygon polygon) {
            return rings(polygon.outline(), polygon.holes());
        }
        return shape instanceof Wall wall ? polyline(wall.points()) : cells((Grid) shape);
    }

    PathData polyline(double... xy) {
        endPartOver(LONGEST_PART);
        return trace(xy);
    }

    PathData rings(double[] outline, List<double[]> holes) {
        polyline(outline).part.append('z');
        for (double[] hole : holes) {
            trace(hole).part.append('z');
        }
        return this;
    }

    PathData circle(double x, double y, double radius) {
        String arc = "A" + number(radius * view.scale()) + " " + number(radius * view.scale()) + " 0 0 0 ";
        polyline(x - radius, y).point(arc, x + radius, y).point(arc, x - radius, y);
        return this;
    }

    List<String> parts() {
        endPartOver(0);
        return parts;
    }

    /** One rectangle for each run of blocked cells in a row. */
    private PathData cells(Grid grid) {
        for (int row = 0; row < grid.rows(); row++) {
            double bottom = grid.originY() + row * grid.cellSize();
            double top = grid.originY() + (row + 1) * grid.cellSize();
            int start = 0;
            for (int column = 0; column <= grid.columns(); column++) {
                if (grid.isBlocked(column, row)) {
                    continue;
                }
                if (column > start) {
                    double right = grid.originX() + column * grid.cellSize();
                    double left = grid.originX() + start * grid.cellSize();
                    polyline(left, bottom, right, bottom, right, top, left, top);
                }
                start = column + 1;
            }
        }
        return this;
    }

    private PathData trace(double[] xy) {
        for (int i = 0; i < xy.length; i += 2) {
            point(i == 0 ? "M" : " ", xy[i], xy[i + 1]);
        }
        return this;
    }

    private PathData point(String command, double x, double y) {
        part.append(command).append(number(view.x(x))).append(' ').append(number(view.y(y)));
        return this;
    }

    private void endPartOver(int length) {
        if (part.length() > length) {
            parts.add(part.toString());
            part.setLength(0);
        }
    }
}
