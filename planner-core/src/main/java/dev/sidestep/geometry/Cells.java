package dev.sidestep.geometry;

import java.util.Arrays;

/**
 * A uniform grid over a {@link BoxTree}'s items, which answers small queries several times faster
 * than the tree. A run of cells in a row is one run of ints. A turned grid has x and y swapped, so
 * that steep segments cross few rows too; u runs along the rows and v across them.
 */
final class Cells {
    /** An entry is its item's number, above two flags that say whether the cell is the first of the item's box. */
    static final int FLAGS = 2;

    static final int FIRST_COLUMN = 1;
    static final int FIRST_ROW = 2;

    /** In cells; far more than rounding can move a segment. */
    static final double SLACK = 1e-7;

    private static final int CELLS_PER_ITEM = 4;
    private static final int MOST_CELLS = 1 << 21;
    private static final int MOST_ENTRIES_PER_ITEM = 16;
    private static final int MOST_COMPANY = 24;

    /** For each row: where each cell's entries start, where the last one's end, and then the entries. */
    final int[][] rows;

    /** Cells to a unit of length. */
    final double scale;

    private final int axis;
    private final int columns;
    private final double originU;
    private final double originV;
    private long entriesLeft;

    /** Covers a box, given as least x and y and then width and height. */
    Cells(double[] extent, int items, boolean turned) {
        axis = turned ? 1 : 0;
        double cells = Math.min(MOST_CELLS, (double) CELLS_PER_ITEM * items);
        double longest = Math.max(Math.max(extent[2], extent[3]), Double.MIN_NORMAL * cells);
        scale = Math.min(Math.sqrt(cells / (extent[2] * extent[3])), cells / longest);
        originU = extent[axis];
        originV = extent[1 - axis];
        columns = 1 + (int) (extent[2 + axis] * scale);
        rows = new int[1 + (int) (extent[3 - axis] * scale)][];
        entriesLeft = (long) MOST_ENTRIES_PER_ITEM * items + 256;
    }

    double u(double x, double y) {
        return ((axis == 0 ? x : y) - originU) * scale;
    }

    double v(double x, double y) {
        return ((axis == 0 ? y : x) - originV) * scale;
    }

    /** The outermost cells reach to infinity. */
    int column(double u) {
        return Math.max(0, Math.min(columns - 1, (int) u));
    }

    int row(double v) {
        return Math.max(0, Math.min(rows.length - 1, (int) v));
    }

    /** How far along a row a line moves from one row to the next; finite, even if it runs along the row. */
    static double slope(double du, double dv) {
        return Math.abs(du) < 1e6 * Math.abs(dv) ? du / dv : 0;
    }

    /** How far along a row, from the line's place in the middle of the row, things within {@code pad} of it lie. */
    static double spread(double du, double dv, double pad) {
        return Math.abs(du) < 1e6 * Math.abs(dv) ? (0.5 + pad) * Math.abs(du / dv) + pad : 1e9;
    }

    /** The run of a row's entries from {@code middle - spread} to {@code middle + spread}, as its start over its end. */
    long run(int row, double middle, double spread, int leastColumn, int mostColumn) {
        int[] entries = rows[row];
        if (row == 0 || row == rows.length - 1) {
            return (long) entries[leastColumn] << 32 | entries[mostColumn + 1];
        }
        int from = Math.max(leastColumn, Math.min(mostColumn, (int) (middle - spread)));
        int to = Math.max(leastColumn, Math.min(mostColumn, (int) (middle + spread)));
        return (long) entries[from] << 32 | entries[to + 1];
    }

    /**
     * Enters the first items, in rising order; false if they are too large, or too unevenly spread, for a grid to help. A
     * cell always lists its highest item first, so the order of answers does not depend on the edits so far.
     */
    boolean fill(int[] items, double[] boxes, boolean onlyIfEven) {
        int[] range = new int[4];
        for (int item : items) {
            entriesLeft -= cover(item, boxes, range);
        }
        if (entriesLeft < 0) {
            return false;
        }
        Arrays.setAll(rows, row -> new int[columns + 1]);
        for (int item : items) {
            cover(item, boxes, range);
            for (int row = range[2]; row <= range[3]; row++) {
                for (int column = range[0]; column <= range[1]; column++) {
                    rows[row][column]++;
                }
            }
        }
        if (!turnCountsIntoEnds() && onlyIfEven) {
            return false;
        }
        for (int item : items) {
            cover(item, boxes, range);
            for (int row = range[2]; row <= range[3]; row++) {
                for (int column = range[0]; column <= range[1]; column++) {
                    rows[row][--rows[row][column]] = entry(item, column, row, range);
                }
            }
        }
        return true;
    }

    private boolean turnCountsIntoEnds() {
        long entries = 0;
        long company = 0;
        for (int row = 0; row < rows.length; row++) {
            int end = columns + 1;
            for (int column = 0; column <= columns; column++) {
                int count = rows[row][column];
                entries += count;
                company += (long) count * count;
                end += count;
                rows[row][column] = end;
            }
            rows[row] = Arrays.copyOf(rows[row], end);
        }
        return company <= MOST_COMPANY * entries;
    }

    /** Enters one more item; false, with the grid no longer of use, if that overloads it. */
    boolean insert(int item, double[] boxes) {
        int[] range = new int[4];
        entriesLeft -= cover(item, boxes, range);
        for (int row = range[2]; row <= range[3] && entriesLeft >= 0; row++) {
            int added = range[1] - range[0] + 1;
            int end = rows[row][columns];
            if (rows[row].length < end + added) {
                rows[row] = Arrays.copyOf(rows[row], end + added + 16);
            }
            int[] entries = rows[row];
            int tail = entries[range[1] + 1];
            System.arraycopy(entries, tail, entries, tail + added, end - tail);
            for (int column = range[1] + 1; column <= columns; column++) {
                entries[column] += added;
            }
            for (int column = range[1]; column >= range[0]; column--) {
                int start = entries[column];
                for (; tail > start && entries[tail - 1] >> FLAGS < item; tail--) {
                    entries[tail - 1 + added] = entries[tail - 1];
                }
                entries[tail + --added] = entry(item, column, row, range);
                System.arraycopy(entries, start, entries, start + added, tail - start);
                entries[column] = start + added;
                tail = start;
            }
        }
        return entriesLeft >= 0;
    }

    void remove(int item, double[] boxes) {
        int[] range = new int[4];
        entriesLeft += cover(item, boxes, range);
        for (int row = range[2]; row <= range[3]; row++) {
            int[] entries = rows[row];
            int kept = entries[range[0]];
            int at = kept;
            int end = entries[columns];
            for (int column = range[0]; column <= range[1]; column++) {
                for (; at < entries[column + 1]; at++) {
                    if (entries[at] >> FLAGS != item) {
                        entries[kept++] = entries[at];
                    }
                }
                entries[column + 1] = kept;
            }
            System.arraycopy(entries, at, entries, kept, end - at);
            for (int column = range[1] + 2; column <= columns; column++) {
                entries[column] -= at - kept;
            }
        }
    }

    /** Stores the first and last column and row of an item's box, and returns how many cells that is. */
    private long cover(int item, double[] boxes, int[] range) {
        double u = u(boxes[4 * item], boxes[4 * item + 1]);
        double v = v(boxes[4 * item], boxes[4 * item + 1]);
        double halfU = boxes[4 * item + 2 + axis] * scale + SLACK;
        double halfV = boxes[4 * item + 3 - axis] * scale + SLACK;
        range[0] = column(u - halfU);
        range[1] = column(u + halfU);
        range[2] = row(v - halfV);
        range[3] = row(v + halfV);
        return (range[1] - range[0] + 1L) * (range[3] - range[2] + 1);
    }

    private static int entry(int item, int column, int row, int[] range) {
        return item << FLAGS | (column == range[0] ? FIRST_COLUMN : 0) | (row == range[2] ? FIRST_ROW : 0);
    }
}
