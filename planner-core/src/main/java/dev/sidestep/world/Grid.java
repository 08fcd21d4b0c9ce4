package dev.sidestep.world;

import dev.sidestep.geometry.Checks;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The blocked cells of a grid of squares. Two cells that touch at a corner leave no way between them. */
public final class Grid implements Shape {
    private final int columns;
    private final int rows;
    private final BitSet blocked;
    private final double cellSize;
    private final Bounds bounds;

    private Grid(int columns, int rows, BitSet blocked, double originX, double originY, double cellSize) {
        this.columns = columns;
        this.rows = rows;
        this.blocked = blocked;
        this.cellSize = cellSize;
        bounds = new Bounds(originX, originY, originX + columns * cellSize, originY + rows * cellSize);
    }

    /**
     * A grid whose cell (0, 0) has its least corner at the origin; x grows with the column and y with the row.
     *
     * @param blocked has bit {@code row * columns + column} set for each blocked cell; it is copied
     * @throws IllegalArgumentException if a size is not above 0, or a number is not finite
     */
    public static Grid of(int columns, int rows, BitSet blocked, double originX, double originY, double cellSize) {
        Checks.between("columns", columns, 1, Integer.MAX_VALUE - 1);
        Checks.between("rows", rows, 1, (Integer.MAX_VALUE - 1) / columns);
        Checks.positive("cellSize", cellSize);
        return new Grid(columns, rows, blocked.get(0, columns * rows), originX, originY, cellSize);
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    public double originX() {
        return bounds.minX();
    }

    public double originY() {
        return bounds.minY();
    }

    public double cellSize() {
        return cellSize;
    }

    /** Whether a cell is blocked; those outside the grid are not. */
    public boolean isBlocked(int column, int row) {
        return column >= 0 && row >= 0 && column < columns && row < rows && blocked.get(row * columns + column);
    }

    @Override
    public Bounds bounds() {
        return bounds;
    }

    @Override
    public boolean contains(double x, double y) {
        return isBlocked((int) Math.floor((x - originX()) / cellSize), (int) Math.floor((y - originY()) / cellSize));
    }

    @Override
    public Grid translated(double dx, double dy) {
        return new Grid(columns, rows, blocked, originX() + dx, originY() + dy, cellSize);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grid grid
                && columns == grid.columns
                && rows == grid.rows
                && bounds.equals(grid.bounds)
                && blocked.equals(grid.blocked);
    }

    @Override
    public int hashCode() {
        return Objects.hash(columns, bounds, blocked);
    }

    @Override
    public String toString() {
        return "Grid[" + columns + " x " + rows + ", " + bounds + "]";
    }
}
