package dev.sidestep.benchmarks;

import dev.sidestep.formats.movingai.MovingAiMapReader;
import dev.sidestep.formats.paths.Query;
import dev.sidestep.world.Grid;
import dev.sidestep.world.World;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** A Moving AI map, and random cells of its largest free region. */
public final class GridMap {
    static final double RADIUS = 0.25;

    private final Grid grid;
    private final int[] cells;
    private final SplittableRandom random = new SplittableRandom(1);

    GridMap(String name) {
        grid = MovingAiMapReader.read(file(name));
        cells = largestRegion(grid);
    }

    /** The maps are not part of the project: they are in the folder that {@code sidestep.maps} names, or beside it. */
    public static Path file(String name) {
        String beside = Bench.projectRoot().resolveSibling("shared/maps/grid").toString();
        return Path.of(System.getProperty("sidestep.maps", beside), name + ".map");
    }

    Grid grid() {
        return grid;
    }

    World world() {
        return World.builder().bounds(grid.bounds()).add(grid).build();
    }

    /** Trips between cell centres. No two share a start or a goal. */
    List<Query> trips(int count) {
        int[] from = distinctCells(count);
        int[] to = distinctCells(count);
        return IntStream.range(0, count)
                .mapToObj(i -> new Query(x(from[i]), y(from[i]), x(to[i]), y(to[i])))
                .toList();
    }

    /** As {@link #trips}, but only the pairs differ, so there can be more of them than cells. */
    List<Query> pairs(int count) {
        return random.longs(0, (long) cells.length * cells.length)
                .distinct()
                .limit(count)
                .mapToObj(pair -> {
                    int from = cells[(int) (pair / cells.length)];
                    int to = cells[(int) (pair % cells.length)];
                    return new Query(x(from), y(from), x(to), y(to));
                })
                .toList();
    }

    private int[] distinctCells(int count) {
        Figures.require(count <= cells.length, "the map has only " + cells.length + " free cells");
        for (int i = 0; i < count; i++) {
            int other = random.nextInt(i, cells.length);
            int kept = cells[i];
            cells[i] = cells[other];
            cells[other] = kept;
        }
        return Arrays.copyOf(cells, count);
    }

    private double x(int cell) {
        return cell % grid.columns() + 0.5;
    }

    private double y(int cell) {
        return Math.floorDiv(cell, grid.columns()) + 0.5;
    }

    private static int[] largestRegion(Grid grid) {
        int columns = grid.columns();
        boolean[] closed = new boolean[columns * grid.rows()];
        for (int cell = 0; cell < closed.length; cell++) {
            closed[cell] = grid.isBlocked(cell % columns, cell / columns);
        }
        int[] queue = new int[closed.length];
        int[] largest = {};
        for (int seed = 0; seed < closed.length; seed++) {
            int size = 0;
            if (!closed[seed]) {
                closed[seed] = true;
                queue[size++] = seed;
            }
            for (int head = 0; head < size; head++) {
                int cell = queue[head];
                int left = cell % columns == 0 ? -1 : cell - 1;
                int right = (cell + 1) % columns == 0 ? -1 : cell + 1;
                for (int next : new int[] {left, right, cell - columns, cell + columns}) {
                    if (next >= 0 && next < closed.length && !closed[next]) {
                        closed[next] = true;
                        queue[size++] = next;
                    }
                }
            }
            largest = size > largest.length ? Arrays.copyOf(queue, size) : largest;
        }
        return largest;
    }
}
