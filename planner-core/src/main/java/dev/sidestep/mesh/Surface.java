package dev.sidestep.mesh;

import dev.sidestep.geometry.Planar;
import java.util.Arrays;
import java.util.BitSet;

/** The walkable tops of the voxels, called tiles, each linked to those beside it that are within a step. */
final class Surface {
    static final int NONE = -1;

    private final Lattice lattice;
    private final Walker walker;

    /** By cell, its first tile; and at the end, how many there are. */
    private final int[] first;

    private final int[] cells;
    private final float[] heights;
    private final float[] ceilings;
    private final int[] links;
    private final BitSet dropped = new BitSet();

    Surface(Voxels voxels, Lattice lattice, Walker walker) {
        this.lattice = lattice;
        this.walker = walker;
        first = new int[lattice.columns() * lattice.rows() + 1];
        cells = new int[voxels.size()];
        heights = new float[voxels.size()];
        ceilings = new float[voxels.size()];
        for (int cell = 0, tile = 0; cell < first.length - 1; first[++cell] = tile) {
            for (int span = voxels.lowest(cell); span != Voxels.NONE; span = voxels.above(span)) {
                if (voxels.top(span) - voxels.tread(span) <= walker.climb) {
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
        // On a slope, ground rises from cell to cell with no step.
        double rise = lattice.cell() * Math.sqrt(1 - walker.flatness * walker.flatness) / walker.flatness;
        double step = Math.max(walker.climb, Math.min(rise, walker.headroom / 2));
        for (int tile = 0; tile < size(); tile++) {
            meet(tile, Lattice.EAST, 1, step);
            meet(tile, Lattice.NORTH, lattice.columns(), step);
        }
        dropped.stream().forEach(this::unlink);
    }

    /** Where two tiles share air but no step, the upper one goes: that leaves room for a wall between them on one floor. */
    private void meet(int tile, int side, int offset, double step) {
        int cell = cells[tile] + offset;
        for (int other = first[cell]; other < first[cell + 1]; other++) {
            int upper = heights[tile] > heights[other] ? tile : other;
            double air = Planar.least(ceilings[tile], ceilings[other]) - heights[upper];
            if (air >= walker.headroom && Math.abs(heights[tile] - heights[other]) <= step) {
                links[Lattice.SIDES * tile + side] = other;
                links[Lattice.SIDES * other + (side ^ 2)] = tile;
            } else if (air > 0) {
                dropped.set(upper);
            }
        }
    }

    private void unlink(int tile) {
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
        return dropped.get(tile);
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

    /** The tile that a step to this side leads to, or {@link #NONE}. */
    int link(int tile, int side) {
        return links[Lattice.SIDES * tile + side];
    }
}
