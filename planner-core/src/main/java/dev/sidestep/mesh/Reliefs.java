package dev.sidestep.mesh;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.geometry.IntList;
import dev.sidestep.world.HeightGrid;
import dev.sidestep.world.Relief;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;

/** Gathers the heights of one floor's tiles. */
final class Reliefs {
    /** In cells: as far as an outline may be moved out from the tiles. */
    private static final int BORDER = 3;

    /** A share of a cell: heights that differ by less are one. */
    private static final double LEVEL = 0.01;

    private final int[] rim;
    private final int firstColumn;
    private final int firstRow;
    private final int columns;
    private final int rows;
    private float lowest = Float.POSITIVE_INFINITY;
    private float highest = Float.NEGATIVE_INFINITY;
    private float[] heights = {};

    private Reliefs(int[] rim, Surface surface) {
        this.rim = rim;
        IntSummaryStatistics x = Arrays.stream(rim).map(surface::column).summaryStatistics();
        IntSummaryStatistics y = Arrays.stream(rim).map(surface::row).summaryStatistics();
        firstColumn = x.getMin() - BORDER;
        firstRow = y.getMin() - BORDER;
        columns = x.getMax() + BORDER + 1 - firstColumn;
        rows = y.getMax() + BORDER + 1 - firstRow;
    }

    /** For each floor, given the tiles along its outlines. */
    static List<Relief> of(List<int[]> rims, Lattice lattice, Surface surface, Layers layers) {
        Reliefs[] all = rims.stream().map(rim -> new Reliefs(rim, surface)).toArray(Reliefs[]::new);
        layers.forEachRun((floor, first) -> all[floor].measure(first, surface));
        List<Reliefs> uneven = Arrays.stream(all)
                .filter(floor -> floor.highest - floor.lowest > LEVEL * lattice.cell())
                .collect(toList());
        if (uneven.stream()
                        .mapToLong(floor -> (long) floor.columns * floor.rows)
                        .sum()
                > Mesh.MOST_VOXELS) {
            throw new IllegalArgumentException("the heights of the mesh's floors pass the limit of " + Mesh.MOST_VOXELS
                    + " voxels; crop it, or give a larger cell size");
        }
        for (Reliefs floor : uneven) {
            floor.heights = new float[floor.columns * floor.rows];
            Arrays.fill(floor.heights, Float.NaN);
        }
        layers.forEachRun((floor, first) -> all[floor].copy(first, surface));
        return Arrays.stream(all).map(floor -> floor.relief(lattice, surface)).collect(toList());
    }

    private void measure(int first, Surface surface) {
        for (int tile = first; tile != Surface.NONE; tile = surface.link(tile, Lattice.EAST)) {
            float height = surface.height(tile);
            lowest = height < lowest ? height : lowest;
            highest = height > highest ? height : highest;
        }
    }

    private void copy(int first, Surface surface) {
        int cell = cellOf(first, surface);
        for (int tile = first; tile != Surface.NONE && heights.length > 0; tile = surface.link(tile, Lattice.EAST)) {
            heights[cell++] = surface.height(tile);
        }
    }

    private int cellOf(int tile, Surface surface) {
        return (surface.row(tile) - firstRow) * columns + surface.column(tile) - firstColumn;
    }

    private Relief relief(Lattice lattice, Surface surface) {
        if (heights.length == 0) {
            return new Relief.Flat((float) (lattice.base() + highest));
        }
        spread(surface);
        float last = lowest;
        for (int cell = 0; cell < heights.length; cell++) {
            last = Float.isNaN(heights[cell]) ? last : heights[cell];
            heights[cell] = (float) (lattice.base() + last);
        }
        return HeightGrid.of(columns, heights, lattice.worldX(firstColumn), lattice.worldY(firstRow), lattice.cell());
    }

    /** Gives the cells just off the tiles the heights of the ground beyond a seam, or else of the nearest tile. */
    private void spread(Surface surface) {
        IntList queue = new IntList();
        int[] offsets = {1, columns, -1, -columns};
        for (int tile : rim) {
            int cell = cellOf(tile, surface);
            queue.add(cell);
            for (int side = 0; side < Lattice.SIDES; side++) {
                if (surface.link(tile, side) != Surface.NONE && Float.isNaN(heights[cell + offsets[side]])) {
                    heights[cell + offsets[side]] = surface.height(surface.link(tile, side));
                }
            }
        }
        for (int depth = 0, at = 0; depth < BORDER; depth++) {
            for (int end = queue.size(); at < end; at++) {
                for (int offset : offsets) {
                    if (Float.isNaN(heights[queue.get(at) + offset])) {
                        heights[queue.get(at) + offset] = heights[queue.get(at)];
                        queue.add(queue.get(at) + offset);
                    }
                }
            }
        }
    }
}
