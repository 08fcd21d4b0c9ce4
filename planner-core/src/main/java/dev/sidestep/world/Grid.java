package dev.sidestep.world;

import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The blocked cells of a grid of squares. Two cells that touch at a corner leave no way between them. */
public final class Grid implements Shape {
    /** Cells are kept in pages of 2 to this power, which an edited copy shares but for those that differ. */
    private static final int PAGE_BITS = 14;

    private final int columns;
    private final int rows;
    private final long[][] pages;
    private final double cellSize;
    private final Bounds bounds;

    private Grid(int columns, int rows, long[][] pages, double originX, double originY, double cellSize) {
        this.columns = columns;
        this.rows = rows;
        this.pages = pages;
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
        int cells = columns * rows;
        long[][] pages = new long[((cells - 1) >> PAGE_BITS) + 1][];
        Arrays.setAll(pages, page -> {
            int first = page << PAGE_BITS;
            int length = Math.min(1 << PAGE_BITS, cells - first);
            return Arrays.copyOf(blocked.get(first, first + length).toLongArray(), (length + 63) / 64);
        });
        return new Grid(columns, rows, pages, originX, originY, cellSize);
    }

    /** A copy in which these cells, each numbered {@code row * columns + column} and named once, are the other way. */
    Grid flipped(int[] cells) {
        long[][] copy = pages.clone();
        for (int cell : cells) {
            int page = cell >> PAGE_BITS;
            copy[page] = copy[page] == pages[page] ? pages[page].clone() : copy[page];
            copy[page][wordOf(cell)] ^= 1L << cell;
        }
        return new Grid(columns, rows, copy, originX(), originY(), cellSize);
    }

    private static int wordOf(int cell) {
        return (cell & ((1 << PAGE_BITS) - 1)) / 64;
    }

    /** The numbers of the cells in which another grid differs; null if it does not lie on this one, cell for cell. */
    int @Nullable [] differences(Grid other) {
        if (columns != other.columns
                || rows != other.rows
                || cellSize != other.cellSize
                || !bounds.equals(other.bounds)) {
            return null;
        }
        IntList cells = new IntList();
        for (int page = 0; page < pages.length; page++) {
            for (int word = 0; word < pages[page].length; word++) {
                for (long bits = pages[page][word] ^ other.pages[page][word]; bits != 0; bits &= bits - 1) {
                    cells.add((page << PAGE_BITS) + 64 * word + Long.numberOfTrailingZeros(bits));
                }
            }
        }
        return cells.toArray();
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
        int cell = row * columns + column;
        return column >= 0
                && row >= 0
                && column < columns
                && row < rows
                && (pages[cell >> PAGE_BITS][wordOf(cell)] >>> cell & 1) != 0;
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
        return new Grid(columns, rows, pages, originX() + dx, originY() + dy, cellSize);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grid grid
                && columns == grid.columns
                && rows == grid.rows
                && bounds.equals(grid.bounds)
                && Arrays.deepEquals(pages, grid.pages);
    }

    @Override
    public int hashCode() {
        return Objects.hash(columns, bounds, Arrays.deepHashCode(pages));
    }

    @Override
    public String toString() {
        return "Grid[" + columns + " x " + rows + ", " + bounds + "]";
    }
}
