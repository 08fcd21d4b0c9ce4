package dev.sidestep.formats.simulation;

import dev.sidestep.formats.scenario.CountingLine;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import org.locationtech.jts.geom.Envelope;

/** Square cells over the counting lines, each with those that run through it, so that a move is tried only against lines near it. */
final class LineGrid {
    private static final int CELLS_ALONG = 256;

    /** In cells: lines are entered this much wider, so that rounding loses none. */
    private static final double SLACK = 0.01;

    private static final int[] NONE = {};

    private final Envelope box = new Envelope();
    private final double perUnit;
    private final int[][] cells;

    LineGrid(List<CountingLine> lines) {
        for (CountingLine line : lines) {
            box.expandToInclude(line.ax(), line.ay());
            box.expandToInclude(line.bx(), line.by());
        }
        perUnit = CELLS_ALONG / Math.max(box.getWidth(), box.getHeight());
        cells = new int[lines.isEmpty() ? 0 : CELLS_ALONG * CELLS_ALONG][];
        Arrays.fill(cells, NONE);
        for (int i = 0; i < lines.size(); i++) {
            enter(i, lines.get(i));
        }
    }

    /** Visits each line that the move may cross, some perhaps twice. */
    void near(double fromX, double fromY, double toX, double toY, IntConsumer visitor) {
        double left = Math.min(fromX, toX);
        double right = Math.max(fromX, toX);
        double bottom = Math.min(fromY, toY);
        double top = Math.max(fromY, toY);
        if (right < box.getMinX() || left > box.getMaxX() || top < box.getMinY() || bottom > box.getMaxY()) {
            return;
        }
        for (int column = cell(across(left)); column <= cell(across(right)); column++) {
            for (int row = cell(up(bottom)); row <= cell(up(top)); row++) {
                for (int line : cells[column * CELLS_ALONG + row]) {
                    visitor.accept(line);
                }
            }
        }
    }

    private void enter(int index, CountingLine line) {
        double ax = across(line.ax());
        double ay = up(line.ay());
        double dx = across(line.bx()) - ax;
        double dy = up(line.by()) - ay;
        for (int column = cell(ax + Math.min(0, dx) - SLACK); column <= cell(ax + Math.max(0, dx) + SLACK); column++) {
            double first = ay + dy * (dx == 0 ? 0 : share((column - SLACK - ax) / dx));
            double last = ay + dy * (dx == 0 ? 1 : share((column + 1 + SLACK - ax) / dx));
            for (int row = cell(Math.min(first, last) - SLACK); row <= cell(Math.max(first, last) + SLACK); row++) {
                int at = column * CELLS_ALONG + row;
                cells[at] = Arrays.copyOf(cells[at], cells[at].length + 1);
                cells[at][cells[at].length - 1] = index;
            }
        }
    }

    private double across(double x) {
        return (x - box.getMinX()) * perUnit;
    }

    private double up(double y) {
        return (y - box.getMinY()) * perUnit;
    }

    private static double share(double value) {
        return Math.max(0, Math.min(1, value));
    }

    private static int cell(double place) {
        return Math.max(0, Math.min(CELLS_ALONG - 1, (int) place));
    }
}
