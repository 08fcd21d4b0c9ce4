package dev.sidestep.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * Shares the tiles out among floors, none of which lies above itself or touches itself but where it is linked. A floor is made
 * of whole runs of tiles from west to east, so every seam is straight. Runs are joined along their longest contacts first, so
 * the seams that remain are short and few.
 */
final class Layers {
    static final int NONE = -1;

    private final Surface surface;
    private final int[] runOf;
    private final List<Run> runs = new ArrayList<>();
    private final List<Abutment> contacts = new ArrayList<>();
    private final int[] floorOf;

    /** By run, how many links it has to the one that is being compared. */
    private final int[] shared;

    private int count;

    private static final class Run {
        final int firstTile;
        final int row;
        final int from;
        final int lastTile;
        final int to;

        /** The runs that may not be on its floor; for the root of a floor, those of all its runs. */
        List<Integer> rivals = new ArrayList<>();

        Run(Surface surface, int firstTile, int lastTile) {
            this.firstTile = firstTile;
            this.lastTile = lastTile;
            row = surface.row(firstTile);
            from = surface.column(firstTile);
            to = surface.column(lastTile) + 1;
        }
    }

    private record Abutment(int south, int north, int length) {}

    /** Ground that leads nowhere, and has fewer tiles than given within those at its edges, is on no floor. */
    Layers(Surface surface, double fewestTiles) {
        this.surface = surface;
        runOf = new int[surface.size()];
        findRuns();
        shared = new int[runs.size()];
        for (int run = 0, ahead = 0; run < runs.size(); run++) {
            Run own = runs.get(run);
            while (ahead < runs.size()
                    && (runs.get(ahead).row <= own.row
                            || (runs.get(ahead).row == own.row + 1 && runs.get(ahead).to < own.from))) {
                ahead++;
            }
            compareInRow(run);
            compareWithNextRow(run, ahead);
        }
        floorOf = new int[runs.size()];
        number(join(), fewestTiles);
    }

    private void findRuns() {
        for (int tile = 0; tile < surface.size(); tile++) {
            if (surface.isDropped(tile)) {
                runOf[tile] = NONE;
            } else if (surface.link(tile, Lattice.WEST) == Surface.NONE) {
                addRun(tile);
            }
        }
    }

    private void addRun(int first) {
        int last = first;
        for (int tile = first; tile != Surface.NONE; tile = surface.link(tile, Lattice.EAST)) {
            runOf[tile] = runs.size();
            last = tile;
        }
        runs.add(new Run(surface, first, last));
    }

    private void compareInRow(int run) {
        for (int other = run + 1; reaches(run, other, 0); other++) {
            part(run, other);
        }
    }

    private boolean reaches(int run, int other, int rowsAhead) {
        return other < runs.size()
                && runs.get(other).row == runs.get(run).row + rowsAhead
                && runs.get(other).from <= runs.get(run).to;
    }

    private void compareWithNextRow(int run, int first) {
        Run own = runs.get(run);
        for (int tile = own.firstTile; tile != Surface.NONE; tile = surface.link(tile, Lattice.EAST)) {
            if (surface.link(tile, Lattice.NORTH) != Surface.NONE) {
                shared[runOf[surface.link(tile, Lattice.NORTH)]]++;
            }
        }
        for (int other = first; reaches(run, other, 1); other++) {
            Run next = runs.get(other);
            int overlap = Math.min(own.to, next.to) - Math.max(own.from, next.from);
            if (shared[other] > 0) {
                contacts.add(new Abutment(run, other, shared[other]));
            }
            if (overlap > shared[other] || (overlap == 0 && mayShareASeamsEnd(own, next))) {
                part(run, other);
            }
            shared[other] = 0;
        }
    }

    /** For runs that touch at a corner. Where only walls meet there, their outlines keep off it. */
    private boolean mayShareASeamsEnd(Run south, Run north) {
        boolean isEast = south.to == north.from;
        return surface.link(isEast ? south.lastTile : south.firstTile, Lattice.NORTH) != Surface.NONE
                || surface.link(isEast ? north.firstTile : north.lastTile, Lattice.SOUTH) != Surface.NONE;
    }

    private void part(int run, int other) {
        runs.get(run).rivals.add(other);
        runs.get(other).rivals.add(run);
    }

    private int[] join() {
        int[] parents = IntStream.range(0, runs.size()).toArray();
        contacts.sort(Comparator.comparingInt(contact -> -contact.length));
        for (Abutment contact : contacts) {
            int south = root(parents, contact.south);
            int north = root(parents, contact.north);
            int lesser = runs.get(south).rivals.size() < runs.get(north).rivals.size() ? south : north;
            int greater = south + north - lesser;
            if (south != north
                    && runs.get(lesser).rivals.stream().noneMatch(rival -> root(parents, rival) == greater)) {
                parents[lesser] = greater;
                runs.get(greater).rivals.addAll(runs.get(lesser).rivals);
                runs.get(lesser).rivals = List.of();
            }
        }
        return parents;
    }

    private static int root(int[] parents, int member) {
        int at = member;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    /** Floors are numbered by their mean heights. */
    private void number(int[] floors, double fewestTiles) {
        int[] islands = floors.clone();
        contacts.forEach(contact -> islands[root(islands, contact.south)] = root(islands, contact.north));
        // Tiles less open sides: a run has two ends, and two sides for each tile, of which each link closes two.
        int[] innerTiles = new int[runs.size()];
        contacts.forEach(contact -> innerTiles[root(islands, contact.south)] += 2 * contact.length);
        int[] tiles = new int[runs.size()];
        double[] heights = new double[runs.size()];
        for (int run = 0; run < runs.size(); run++) {
            int length = runs.get(run).to - runs.get(run).from;
            innerTiles[root(islands, run)] -= length + 2;
            tiles[root(floors, run)] += length;
            heights[root(floors, run)] += (double) length * surface.height(runs.get(run).firstTile);
        }
        int[] numbers = new int[runs.size()];
        Arrays.fill(numbers, NONE);
        IntStream.range(0, runs.size())
                .filter(run -> tiles[run] > 0 && innerTiles[root(islands, run)] >= fewestTiles)
                .boxed()
                .sorted(Comparator.comparingDouble(run -> heights[run] / tiles[run]))
                .forEachOrdered(run -> numbers[run] = count++);
        Arrays.setAll(floorOf, run -> numbers[root(floors, run)]);
    }

    int count() {
        return count;
    }

    /** {@link #NONE} for no tile, or one that is left out. */
    int floor(int tile) {
        return tile == Surface.NONE || runOf[tile] == NONE ? NONE : floorOf[runOf[tile]];
    }

    /** Gives the floor and the first tile of each run that is on one. */
    void forEachRun(BiConsumer<Integer, Integer> visitor) {
        for (int run = 0; run < runs.size(); run++) {
            if (floorOf[run] != NONE) {
                visitor.accept(floorOf[run], runs.get(run).firstTile);
            }
        }
    }
}
