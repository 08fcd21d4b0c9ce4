package dev.sidestep.formats.scenario;

import dev.sidestep.world.Grid;

/** Counts the straight pieces of a grid's outline without building it. There is one for each corner. */
final class GridSegments {
    private GridSegments() {}

    static boolean exceed(Grid grid, long limit) {
        if (2L * (grid.columns() + 1) * (grid.rows() + 1) <= limit) {
            return false;
        }
        int words = grid.columns() / Long.SIZE + 1;
        long[] above = new long[words];
        long corners = 0;
        for (int row = 0; row <= grid.rows() && corners <= limit; row++) {
            long[] below = new long[words];
            for (int column = 0; column < grid.columns(); column++) {
                below[column / Long.SIZE] |= grid.isBlocked(column, row) ? 1L << column : 0;
            }
            for (int word = 0; word < words; word++) {
                long aboveLeft = leftOf(above, word);
                long belowLeft = leftOf(below, word);
                long single = above[word] ^ aboveLeft ^ below[word] ^ belowLeft;
                long diagonal = (above[word] ^ aboveLeft) & (above[word] ^ below[word]) & ~single;
                corners += Long.bitCount(single) + 2L * Long.bitCount(diagonal);
            }
            above = below;
        }
        return corners > limit;
    }

    private static long leftOf(long[] cells, int word) {
        return cells[word] << 1 | (word == 0 ? 0 : cells[word - 1] >>> (Long.SIZE - 1));
    }
}
