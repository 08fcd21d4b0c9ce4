package dev.sidestep.world.internal;

import dev.sidestep.world.Bounds;
import dev.sidestep.world.Grid;

/** A rectangle of a grid's cells, from one grid point to another. */
record GridPatch(Grid grid, int left, int bottom, int right, int top) {
    GridPatch union(GridPatch other) {
        return new GridPatch(
                grid,
                Math.min(left, other.left),
                Math.min(bottom, other.bottom),
                Math.max(right, other.right),
                Math.max(top, other.top));
    }

    /** @param margin in cells */
    Bounds bounds(double margin) {
        return new Bounds(x(left - margin), y(bottom - margin), x(right + margin), y(top + margin));
    }

    private double x(double column) {
        return grid.originX() + column * grid.cellSize();
    }

    private double y(double row) {
        return grid.originY() + row * grid.cellSize();
    }

    /** Gives those parts of the whole grid's outline that touch the patch, each at its full length. */
    void trace(Outliner.Parts sink) {
        for (int row = bottom; row <= top; row++) {
            traceLine(false, row, left, right, sink);
            for (int column = left; column <= right; column++) {
                Outliner.traceCorner(
                        cell(column, row)
                                | cell(column, row - 1) << 1
                                | cell(column - 1, row) << 2
                                | cell(column - 1, row - 1) << 3,
                        x(column),
                        y(row),
                        sink);
            }
        }
        for (int column = left; column <= right; column++) {
            traceLine(true, column, bottom, top, sink);
        }
    }

    private void traceLine(boolean upright, int line, int from, int to, Outliner.Parts sink) {
        int at = from - 1;
        while (at <= to) {
            int side = solidSide(upright, line, at);
            int start = at++;
            if (side == 0) {
                continue;
            }
            while (solidSide(upright, line, start - 1) == side) {
                start--;
            }
            while (solidSide(upright, line, at) == side) {
                at++;
            }
            sink.piece(
                    x(upright ? line : start),
                    y(upright ? start : line),
                    x(upright ? line : at),
                    y(upright ? at : line),
                    0);
        }
    }

    /** 1 or -1 for an edge with a blocked cell on just one side, else 0. */
    private int solidSide(boolean upright, int line, int at) {
        return upright ? cell(line, at) - cell(line - 1, at) : cell(at, line) - cell(at, line - 1);
    }

    private int cell(int column, int row) {
        return grid.isBlocked(column, row) ? 1 : 0;
    }
}
