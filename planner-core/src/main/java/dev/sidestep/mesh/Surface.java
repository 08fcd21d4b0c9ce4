package dev.sidestep.mesh;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import java.util.Arrays;

/** The walkable tops of the voxels, called tiles, each linked to those beside it that are within a step. */
final class Surface {
    static final int NONE = -1;

    /** In cells: the farthest apart that the heights of two neighbours are taken. */
    private static final double NEXT = 2;

    private final Lattice lattice;
    private final Walker walker;

    /** By cell, its first tile; and at the end, how many there are. */
    private final int[] first;

    private final int[] cells;
    private final float[] heights;
    private final float[] ceilings;
    private final float[] rises;
    private final int[] links;
    private final boolean[] dropped;

    Surface(Voxels voxels, Lattice lattice, Walker walker) {
        this.lattice = lattice;
        this.walker = walker;
        first = new int[lattice.columns() * lattice.rows() + 1];
        cells = new int[voxels.size()];
        heights = new float[voxels.size()];
        ceilings = new float[voxels.size()];
        rises = new float[voxels.size()];
        for (int cell = 0, tile = 0; cell < first.length - 1; first[++cell] = tile) {
            for (int span = voxels.lowest(cell); span != Voxels.NONE; span = voxels.above(span)) {
                if (voxels.top(span) - voxels.tread(span) <= walker.step(voxels.rise(span), 1)) {
                    rises[tile] = voxels.rise(span);
                    cells[tile] = cell;
                    heights[tile] = voxels.top(span);
                    ceilings[tile++] = voxels.above(span) == Voxels.NONE
                            ? Float.POSITIVE_INFINITY
                            : voxels.bottom(voxels.above(span));
                }
            }
        }
        links = new int[Lattice.SIDES * size()];
        Arrays.fill(links, NONE);
        dropped = new boolean[size()];

        for (int tile = 0; tile < size(); tile++) {
            meet(tile, Lattice.EAST, 1);
            meet(tile, Lattice.NORTH, lattice.columns());
        }
        IntList brinks = new IntList();
        for (int tile = 0; tile < size(); tile++) {
            if (isBrink(tile)) {
                brinks.add(tile);
            }
        }
        Arrays.stream(brinks.toArray()).forEach(this::drop);
    }

    private void meet(int tile, int side, int offset) {
        int cell = cells[tile] + offset;
        for (int other = first[cell]; other < first[cell + 1]; other++) {

            double air = Planar.least(ceilings[tile], ceilings[other]) - Planar.greatest(heights[tile], heights[other]);
            if (air >= walker.headroom
                    && Math.abs(heights[tile] - heights[other])
                            <= walker.step(Math.max(rises[tile], rises[other]), NEXT)) {
                links[Lattice.SIDES * tile + side] = other;
                links[Lattice.SIDES * other + (side ^ 2)] = tile;
            }
        }
    }

    /** Where a tile has no step to a side, but air over lower ground, it goes: that leaves room for a wall between the two. */
    private boolean isBrink(int tile) {
        for (int side = 0; side < Lattice.SIDES; side++) {
            if (link(tile, side) == NONE) {
                int cell = cells[tile] + lattice.step(side);
                for (int other = first[cell]; other < first[cell + 1]; other++) {
                    if (heights[other] <= heights[tile] && ceilings[other] > heights[tile]) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private void drop(int tile) {
        dropped[tile] = true;
        for (int side = 0; side < Lattice.SIDES; side++) {
            if (link(tile, side) != NONE) {
                links[Lattice.SIDES * link(tile, side) + (side ^ 2)] = NONE;
                links[Lattice.SIDES * tile + side] = NONE;
            }
        }
    }

    /** Tiles are numbered in the order of their cells. */
    int size() {
        return first[first.length - 1];
    }

    boolean isDropped(int tile) {
        return dropped[tile];
    }

    int first(int cell) {
        return first[cell];
    }

    int cell(int tile) {
        return cells[tile];
    }

    int column(int tile) {
        return cells[tile] % lattice.columns();
    }

    int row(int tile) {
        return cells[tile] / lattice.columns();
    }

    float height(int tile) {
        return heights[tile];
    }

    float rise(int tile) {
        return rises[tile];
    }

    /** The tile that a step to this side leads to, or {@link #NONE}. */
    int link(int tile, int side) {
        return links[Lattice.SIDES * tile + side];
    }
}
