package dev.sidestep.mesh;

import dev.sidestep.geometry.IntList;
import dev.sidestep.world.HeightGrid;
import dev.sidestep.world.Relief;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** Gathers the heights of one floor's tiles. */
final class Reliefs {
    /** In cells: as far as an outline may be moved out from the tiles. */
    private static final int BORDER = 3;

    /** A share of a cell: heights that differ by less are one. */
    private static final double LEVEL = 0.01;

    private final int firstColumn;
    private final int firstRow;
    private final int columns;
    private final int rows;
    private float lowest = Float.POSITIVE_INFINITY;
    private float highest = Float.NEGATIVE_INFINITY;
    private float[] heights = {};

    private Reliefs(Ring outline, Surface surface) {
        int[] tiles = IntStream.range(0, outline.size())
                .map(index -> outline.step(index).tile())
                .toArray();
        IntSummaryStatistics x = Arrays.stream(tiles).map(surface::column).summaryStatistics();
        IntSummaryStatistics y = Arrays.stream(tiles).map(surface::row).summaryStatistics();
        firstColumn = x.getMin() - BORDER;
        firstRow = y.getMin() - BORDER;
        columns = x.getMax() + BORDER + 1 - firstColumn;
        rows = y.getMax() + BORDER + 1 - firstRow;
    }

    static List<Relief> of(List<List<Ring>> floors, Lattice lattice, Surface surface, Layers layers) {
        Reliefs[] all =
                floors.stream().map(floor -> new Reliefs(floor.get(0), surface)).toArray(Reliefs[]::new);
        for (int tile = 0; tile < surface.size(); tile++) {
            if (layers.floor(tile) != Layers.NONE) {
                all[layers.floor(tile)].include(surface.height(tile));
            }
        }
        List<Reliefs> uneven = Arrays.stream(all)
                .filter(floor -> floor.highest - floor.lowest > LEVEL * lattice.cell())
                .toList();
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
        for (int tile = 0; tile < surface.size(); tile++) {
            if (layers.floor(tile) != Layers.NONE && all[layers.floor(tile)].heights.length > 0) {
                Reliefs floor = all[layers.floor(tile)];
                floor.heights[floor.cellOf(tile, surface)] = surface.height(tile);
            }
        }
        return IntStream.range(0, all.length)
                .mapToObj(floor -> all[floor].relief(floors.get(floor), lattice, surface))
                .toList();
    }

    private void include(float height) {
        lowest = height < lowest ? height : lowest;
        highest = height > highest ? height : highest;
    }

    private int cellOf(int tile, Surface surface) {
        return (surface.row(tile) - firstRow) * columns + surface.column(tile) - firstColumn;
    }

    private Relief relief(List<Ring> rings, Lattice lattice, Surface surface) {
        if (heights.length == 0) {
            return new Relief.Flat((float) (lattice.base() + highest));
        }
        spread(rings, surface);
        float last = lowest;
        for (int cell = 0; cell < heights.length; cell++) {
            last = Float.isNaN(heights[cell]) ? last : heights[cell];
            heights[cell] = (float) (lattice.base() + last);
        }
        return HeightGrid.of(columns, heights, lattice.worldX(firstColumn), lattice.worldY(firstRow), lattice.cell());
    }

    /** Gives the cells just off the tiles the heights of the nearest. */
    private void spread(List<Ring> rings, Surface surface) {
        IntList queue = new IntList();
        for (Ring ring : rings) {
            for (int index = 0; index < ring.size(); index++) {
                queue.add(cellOf(ring.step(index).tile(), surface));
            }
        }
        int[] offsets = {1, -1, columns, -columns};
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
