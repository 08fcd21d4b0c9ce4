package dev.sidestep.roadmap;

import dev.sidestep.world.Bounds;

/** Equal squares over a world, numbered row by row. The outermost reach to infinity. */
final class Squares {
    final double side;
    final int columns;
    private final int rows;
    private final Bounds bounds;

    /** About so many, but with sides of at least {@code least}. */
    Squares(Bounds bounds, int wanted, double least) {
        this.bounds = bounds;
        double longest = Math.max(bounds.width(), bounds.height());
        side = Math.max(Math.max(least, longest / wanted), Math.sqrt(bounds.width() * bounds.height() / wanted));
        columns = 1 + (int) (bounds.width() / side);
        rows = 1 + (int) (bounds.height() / side);
    }

    int count() {
        return columns * rows;
    }

    int at(double x, double y) {
        return row(y) * columns + column(x);
    }

    int column(double x) {
        return Math.max(0, Math.min(columns - 1, (int) ((x - bounds.minX()) / side)));
    }

    int row(double y) {
        return Math.max(0, Math.min(rows - 1, (int) ((y - bounds.minY()) / side)));
    }

    double middleX(int column) {
        return bounds.minX() + (column + 0.5) * side;
    }

    double middleY(int row) {
        return bounds.minY() + (row + 0.5) * side;
    }
}
