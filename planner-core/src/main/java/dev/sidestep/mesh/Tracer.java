package dev.sidestep.mesh;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.geometry.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Walks round the tiles of each floor, and feels for the true edge beside each. */
final class Tracer {
    /** Along a wall that is nearly in line with the cells, so many sides in a row may face nothing within reach. */
    private static final int BLIND_SIDES = 2;

    private final Surface surface;
    private final Layers layers;
    private final Feeler feeler;

    /** The tiles whose south sides are on a ring. */
    private final BitSet walked = new BitSet();

    /** By the tile to the south of a seam's end, twice, and one more for its east end. */
    private final Map<Integer, Corner> seamEnds = new HashMap<>();

    /**
     * What is found of a floor.
     *
     * @param rings the outer one, and then the holes
     * @param rim the tiles that have a side on a ring
     */
    record Outline(List<Ring> rings, IntList rim) {}

    private record Side(int tile, int side, int beyond) {}

    private Tracer(Surface surface, Layers layers, Feeler feeler) {
        this.surface = surface;
        this.layers = layers;
        this.feeler = feeler;
    }

    static List<Outline> outlines(Surface surface, Layers layers, Feeler feeler) {
        Tracer tracer = new Tracer(surface, layers, feeler);
        List<Outline> floors = Stream.generate(() -> new Outline(new ArrayList<>(), new IntList()))
                .limit(layers.count())
                .collect(toList());
        for (int tile = 0; tile < surface.size(); tile++) {
            // Every ring has a side that faces south, and a floor's first such side is on its outer ring.
            int floor = layers.floor(tile);
            if (floor != Layers.NONE
                    && layers.floor(surface.link(tile, Lattice.SOUTH)) != floor
                    && !tracer.walked.get(tile)) {
                Outline outline = floors.get(floor);
                List<Side> sides = tracer.walk(tile, floor);
                sides.forEach(side -> outline.rim.add(side.tile));
                outline.rings.add(tracer.ring(sides, !outline.rings.isEmpty()));
            }
        }
        return floors;
    }

    private List<Side> walk(int start, int floor) {
        List<Side> sides = new ArrayList<>();
        int tile = start;
        int side = Lattice.SOUTH;
        do {
            int beyond = layers.floor(surface.link(tile, side));
            if (beyond == floor) {
                tile = surface.link(tile, side);
                side = (side + 3) % Lattice.SIDES;
            } else {
                sides.add(new Side(tile, side, beyond));
                if (side == Lattice.SOUTH) {
                    walked.set(tile);
                }
                side = (side + 1) % Lattice.SIDES;
            }
        } while (tile != start || side != Lattice.SOUTH);
        return sides;
    }

    private Ring ring(List<Side> sides, boolean isHole) {
        List<Corner> corners = new ArrayList<>();
        IntList beyond = new IntList();
        BitSet unfelt = new BitSet();
        Side before = sides.get(sides.size() - 1);
        for (Side side : sides) {
            if (side.beyond != before.beyond) {
                corners.add(between(before, side));
                beyond.add(side.beyond);
            }
            if (side.beyond == Layers.NONE) {
                Corner corner = new Corner(
                        surface.column(side.tile) + 0.5 + Lattice.stepX(side.side) / 2.0,
                        surface.row(side.tile) + 0.5 + Lattice.stepY(side.side) / 2.0);
                if (feeler.feel(side.tile, side.side)) {
                    corner.moveTo(feeler.x, feeler.y);
                } else {
                    unfelt.set(corners.size());
                }
                corners.add(corner);
                beyond.add(Layers.NONE);
            }
            before = side;
        }
        unfelt.stream().forEach(index -> borrow(corners, unfelt, index));
        return new Ring(corners, beyond.toArray(), isHole);
    }

    /** A side that has felt nothing takes the place of one just before it that has. */
    private static void borrow(List<Corner> corners, BitSet unfelt, int index) {
        for (int back = 1; back <= BLIND_SIDES; back++) {
            int lender = Math.floorMod(index - back, corners.size());
            if (!unfelt.get(lender)) {
                corners.get(index).moveTo(corners.get(lender).x, corners.get(lender).y);
                return;
            }
        }
    }

    /** Where two seams meet, one corner stands for the ends of both, so neither may move. */
    private Corner between(Side before, Side after) {
        if (before.beyond == Layers.NONE) {
            return seamEnd(after, /* isStart= */ true);
        }
        Corner end = seamEnd(before, /* isStart= */ false);
        if (after.beyond != Layers.NONE) {
            end.goHome();
            seamEnd(after, /* isStart= */ true).goHome();
        }
        return end;
    }

    private Corner seamEnd(Side side, boolean isStart) {
        boolean isSouth = side.side == Lattice.NORTH;
        int south = isSouth ? side.tile : surface.link(side.tile, Lattice.SOUTH);
        int east = isSouth == isStart ? 1 : 0;
        return seamEnds.computeIfAbsent(2 * south + east, key -> seamEnd(south, east));
    }

    /** It slides along the seam as far as the tiles on both sides allow. */
    private Corner seamEnd(int south, int east) {
        Corner end = new Corner(surface.column(south) + east, surface.row(south) + 1);
        int side = east == 1 ? Lattice.EAST : Lattice.WEST;
        boolean isMoved = false;
        for (int tile : new int[] {south, surface.link(south, Lattice.NORTH)}) {
            if (feeler.feel(tile, side) && (!isMoved || (feeler.x < end.x) == (east == 1))) {
                end.moveTo(feeler.x, end.y);
                isMoved = true;
            }
        }
        return end;
    }
}
