package dev.sidestep.mesh;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import java.util.Arrays;

/**
 * What is solid in each cell, as spans of height from the lowest up. A triangle fills every cell that it touches, so no wall is
 * too thin to count. Spans with no headroom between them are one, which makes the triangles' order of no account.
 */
final class Voxels {
    static final int NONE = 0;

    /** Triangles are listed by square blocks of cells, with two to this power along a side. */
    private static final int BLOCK_BITS = 2;

    private static final int STRIDE = 4;
    private static final float NO_TREAD = Float.NEGATIVE_INFINITY;

    private final Triangles level;
    private final Lattice lattice;
    private final float headroom;
    private final Facet strip = new Facet();
    private final boolean[] isTread;

    private final int[] lowest;
    private int[] above = new int[1024];

    /** For each span: its bottom, its top, the highest walkable face in it, and the most that such a face rises across a cell. */
    private float[] heights = new float[STRIDE * above.length];

    private int size = 1;

    private final int blocksInRow;
    private final int[] firstEntry;

    /** Pairs of a triangle and the block's next entry. */
    private final IntList entries = new IntList();

    /** By triangle, the last search that found it. */
    private final int[] seenIn;

    private int searches;

    Voxels(Triangles level, Lattice lattice, Walker walker) {
        this.level = level;
        this.lattice = lattice;
        headroom = (float) walker.headroom;
        lowest = new int[lattice.columns() * lattice.rows()];
        isTread = new boolean[level.count()];
        seenIn = new int[level.count()];
        blocksInRow = (lattice.columns() >> BLOCK_BITS) + 1;
        firstEntry = new int[blocksInRow * ((lattice.rows() >> BLOCK_BITS) + 1)];
        entries.add(NONE);
        for (int triangle = 0; triangle < level.count(); triangle++) {
            double up = level.normal(triangle, 2);
            double alongX = level.normal(triangle, 0);
            double alongY = level.normal(triangle, 1);
            isTread[triangle] = walker.standsOn(up * lattice.cell(), alongX, alongY);
            fill(triangle, -alongX / up, -alongY / up);
        }
    }

    private void fill(int triangle, double riseX, double riseY) {
        float rise = (float) Planar.length(riseX, riseY);
        for (int row = (int) level.least(triangle, 1); row <= level.most(triangle, 1); row++) {
            strip.set(level, triangle);
            if (!strip.keep(1, row, row + 1)) {
                continue;
            }
            strip.measure(0);
            int first = (int) strip.least;
            int last = (int) strip.most;
            list(triangle, row, first, last);
            strip.measure(2);
            double atFirst = level.at(triangle, 0, 2)
                    + riseX * (first + 0.5 - level.at(triangle, 0, 0))
                    + riseY * (row + 0.5 - level.at(triangle, 0, 1));
            for (int column = first; column <= last; column++) {
                int cell = row * lattice.columns() + column;
                if (isTread[triangle]) {
                    float z = (float) Planar.clamp(atFirst + riseX * (column - first), strip.least, strip.most);
                    add(cell, z, z, z, rise);
                } else {
                    if (first < last) {
                        strip.measure(2, column, column + 1);
                    }
                    add(cell, (float) strip.least, (float) strip.most, NO_TREAD, 0);
                }
            }
        }
    }

    private void add(int cell, float bottom, float top, float tread, float rise) {
        int below = NONE;
        int span = lowest[cell];
        while (span != NONE && bottom - top(span) >= headroom) {
            below = span;
            span = above[span];
        }
        if (span == NONE || bottom(span) - top >= headroom) {
            span = insert(cell, below, span);
            heights[STRIDE * span] = bottom;
            heights[STRIDE * span + 1] = top;
            heights[STRIDE * span + 2] = tread;
            heights[STRIDE * span + 3] = rise;
            return;
        }
        widen(span, bottom, top, tread, rise);
        for (int next = above[span]; next != NONE && bottom(next) - top(span) < headroom; next = above[span]) {
            widen(span, bottom(next), top(next), tread(next), rise(next));
            above[span] = above[next];
        }
    }

    private int insert(int cell, int below, int next) {
        if (size == above.length) {
            above = Arrays.copyOf(above, 2 * size);
            heights = Arrays.copyOf(heights, 2 * STRIDE * size);
        }
        above[size] = next;
        if (below == NONE) {
            lowest[cell] = size;
        } else {
            above[below] = size;
        }
        return size++;
    }

    private void widen(int span, float bottom, float top, float tread, float rise) {
        heights[STRIDE * span] = Math.min(bottom(span), bottom);
        heights[STRIDE * span + 1] = Math.max(top(span), top);
        heights[STRIDE * span + 2] = Math.max(tread(span), tread);
        heights[STRIDE * span + 3] = Math.max(rise(span), rise);
    }

    private void list(int triangle, int row, int first, int last) {
        for (int block = block(first, row); block <= block(last, row); block++) {
            if (firstEntry[block] == NONE || entries.get(firstEntry[block]) != triangle) {
                entries.add(triangle);
                entries.add(firstEntry[block]);
                firstEntry[block] = entries.size() - 2;
            }
        }
    }

    private int block(int column, int row) {
        return (row >> BLOCK_BITS) * blocksInRow + (column >> BLOCK_BITS);
    }

    /** Finds the triangles that may touch a box. */
    void collect(double minX, double minY, double maxX, double maxY, double minZ, double maxZ, IntList found) {
        found.clear();
        searches++;
        int first = (int) Math.max(0, minX);
        int last = (int) Math.min(lattice.columns() - 1, maxX);
        int top = (int) Math.min(lattice.rows() - 1, maxY);
        for (int row = (int) Math.max(0, minY) >> BLOCK_BITS << BLOCK_BITS; row <= top; row += 1 << BLOCK_BITS) {
            for (int block = block(first, row); block <= block(last, row); block++) {
                for (int entry = firstEntry[block]; entry != NONE; entry = entries.get(entry + 1)) {
                    int triangle = entries.get(entry);
                    if (level.most(triangle, 2) >= minZ
                            && level.least(triangle, 2) <= maxZ
                            && level.most(triangle, 0) >= minX
                            && level.least(triangle, 0) <= maxX
                            && level.most(triangle, 1) >= minY
                            && level.least(triangle, 1) <= maxY
                            && seenIn[triangle] != searches) {
                        seenIn[triangle] = searches;
                        found.add(triangle);
                    }
                }
            }
        }
    }

    boolean isTread(int triangle) {
        return isTread[triangle];
    }

    /** No fewer than there are spans. */
    int size() {
        return size;
    }

    int lowest(int cell) {
        return lowest[cell];
    }

    int above(int span) {
        return above[span];
    }

    float bottom(int span) {
        return heights[STRIDE * span];
    }

    float top(int span) {
        return heights[STRIDE * span + 1];
    }

    float tread(int span) {
        return heights[STRIDE * span + 2];
    }

    float rise(int span) {
        return heights[STRIDE * span + 3];
    }
}
