package dev.sidestep.mesh;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** Walks round the tiles of each floor. */
final class Tracer {
    /** In cells: how far an outline is drawn back where it would touch itself. */
    private static final double PINCH = 0.25;

    private final Lattice lattice;
    private final Surface surface;
    private final Layers layers;

    /** The tiles whose south sides are on a ring. */
    private final BitSet walked = new BitSet();

    private Tracer(Lattice lattice, Surface surface, Layers layers) {
        this.lattice = lattice;
        this.surface = surface;
        this.layers = layers;
    }

    /** For each floor its outer ring, and then its holes. */
    static List<List<Ring>> rings(Lattice lattice, Surface surface, Layers layers) {
        Tracer tracer = new Tracer(lattice, surface, layers);
        List<List<Ring>> floors = Stream.<List<Ring>>generate(ArrayList::new)
                .limit(layers.count())
                .toList();
        for (int tile = 0; tile < surface.size(); tile++) {
            // Every ring has a side that faces south, and a floor's first such side is on its outer ring.
            int floor = layers.floor(tile);
            if (floor != Layers.NONE
                    && layers.floor(surface.link(tile, Lattice.SOUTH)) != floor
                    && !tracer.walked.get(tile)) {
                floors.get(floor).add(tracer.walk(tile, floor));
            }
        }
        return floors;
    }

    private Ring walk(int start, int floor) {
        List<Ring.Step> steps = new ArrayList<>();
        int tile = start;
        int side = Lattice.SOUTH;
        do {
            int beyond = layers.floor(surface.link(tile, side));
            if (beyond == floor) {
                tile = surface.link(tile, side);
                side = (side + 3) % Lattice.SIDES;
            } else {
                steps.add(step(tile, side, floor, beyond));
                if (side == Lattice.SOUTH) {
                    walked.set(tile);
                }
                side = (side + 1) % Lattice.SIDES;
            }
        } while (tile != start || side != Lattice.SOUTH);
        return new Ring(steps);
    }

    private Ring.Step step(int tile, int side, int floor, int beyond) {
        int behind = (side + 3) % Lattice.SIDES;
        boolean isPinched = layers.floor(surface.link(tile, behind)) != floor
                && holds(floor, surface.cell(tile) + lattice.step(side) + lattice.step(behind));
        double reach = isPinched ? 0.5 - PINCH : 0.5;
        return new Ring.Step(
                tile,
                side,
                beyond,
                surface.column(tile) + 0.5 + reach * (Lattice.stepX(side) + Lattice.stepX(behind)),
                surface.row(tile) + 0.5 + reach * (Lattice.stepY(side) + Lattice.stepY(behind)));
    }

    private boolean holds(int floor, int cell) {
        for (int tile = surface.first(cell); tile < surface.first(cell + 1); tile++) {
            if (layers.floor(tile) == floor) {
                return true;
            }
        }
        return false;
    }
}
