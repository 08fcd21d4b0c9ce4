package dev.sidestep.renderer;

import dev.sidestep.world.HeightGrid;
import dev.sidestep.world.Relief;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.DoubleBinaryOperator;

/** Cuts flat triangles into pieces that can lie on uneven ground. Neighbours are cut along the same lines, so they leave no cracks. */
final class Drape {
    /** A floor is cut into no more strips than this each way. */
    private static final int MOST_STRIPS = 128;

    private Drape() {}

    /** Hands over the convex pieces of a convex polygon, each as x0, y0, x1, y1 and so on. */
    static void cut(double[] polygon, Relief relief, Consumer<double[]> pieces) {
        if (relief instanceof Relief.Slope slope) {
            double dx = slope.toX() - slope.fromX();
            double dy = slope.toY() - slope.fromY();
            double square = dx * dx + dy * dy;
            strips(polygon, (x, y) -> ((x - slope.fromX()) * dx + (y - slope.fromY()) * dy) / square, 1, pieces);
        } else if (relief instanceof HeightGrid grid) {
            int cells = Math.max(grid.columns(), grid.rows()) / MOST_STRIPS + 1;
            double side = cells * grid.cellSize();
            double left = grid.originX() + grid.cellSize() / 2;
            double bottom = grid.originY() + grid.cellSize() / 2;
            strips(
                    polygon,
                    (x, y) -> (x - left) / side,
                    grid.columns() / cells,
                    strip -> strips(strip, (x, y) -> (y - bottom) / side, grid.rows() / cells, pieces));
        } else {
            pieces.accept(polygon);
        }
    }

    /** Cuts where the measure is 0, 1, 2 and so on up to the last. */
    private static void strips(double[] polygon, DoubleBinaryOperator measure, int last, Consumer<double[]> pieces) {
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        for (int at = 0; at < polygon.length; at += 2) {
            double value = measure.applyAsDouble(polygon[at], polygon[at + 1]);
            least = Math.min(least, value);
            most = Math.max(most, value);
        }
        double[] rest = polygon;
        for (int line = (int) Math.max(0, Math.floor(least) + 1); line <= last && line < most; line++) {
            pieces.accept(side(rest, measure, line, -1));
            rest = side(rest, measure, line, 1);
        }
        pieces.accept(rest);
    }

    private static double[] side(double[] polygon, DoubleBinaryOperator measure, int line, int sign) {
        double[] kept = new double[2 * polygon.length];
        int size = 0;
        for (int at = 0; at < polygon.length; at += 2) {
            int next = (at + 2) % polygon.length;
            double here = sign * (measure.applyAsDouble(polygon[at], polygon[at + 1]) - line);
            double there = sign * (measure.applyAsDouble(polygon[next], polygon[next + 1]) - line);
            if (here >= 0) {
                kept[size++] = polygon[at];
                kept[size++] = polygon[at + 1];
            }
            if (here * there < 0) {
                double share = here / (here - there);
                kept[size++] = polygon[at] + share * (polygon[next] - polygon[at]);
                kept[size++] = polygon[at + 1] + share * (polygon[next + 1] - polygon[at + 1]);
            }
        }
        return Arrays.copyOf(kept, size);
    }
}
