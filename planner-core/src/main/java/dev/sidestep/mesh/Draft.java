package dev.sidestep.mesh;

import dev.sidestep.world.FloorSpec;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Relief;
import dev.sidestep.world.Seam;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns layers of tiles into floors and seams. */
final class Draft {
    private final Lattice lattice;
    private final Surface surface;
    private final Layers layers;
    private final Fitter fitter;
    private final List<List<Ring>> floors;

    /** By the tile to the south of a seam's end, twice, and one more for its east end. */
    private final Map<Integer, Corner> seamEnds = new HashMap<>();

    Draft(Lattice lattice, Surface surface, Layers layers, Feeler feeler) {
        if (layers.count() > World.MOST_FLOORS) {
            throw new IllegalArgumentException("the mesh has " + layers.count() + " floors, which passes the limit of "
                    + World.MOST_FLOORS + "; crop it, or check that the height is in its units");
        }
        this.lattice = lattice;
        this.surface = surface;
        this.layers = layers;
        fitter = new Fitter(surface, feeler);
        floors = Tracer.rings(lattice, surface, layers);
        floors.forEach(floor -> floor.forEach(this::markSeams));
        floors.forEach(floor -> floor.forEach(this::pinMeetingSeams));
        for (List<Ring> floor : floors) {
            floor.forEach(Ring::simplify);
            floor.forEach(fitter::fit);
        }
    }

    private void markSeams(Ring ring) {
        for (int index = 0; index < ring.size(); index++) {
            Ring.Step step = ring.step(index);
            Ring.Step before = ring.step(index - 1);
            if (ring.endsSeam(index) && step.beyond() != before.beyond()) {
                ring.put(
                        index,
                        step.isSeam() ? seamEnd(step, /* isStart= */ true) : seamEnd(before, /* isStart= */ false));
            }
        }
    }

    private Corner seamEnd(Ring.Step step, boolean isStart) {
        boolean isSouth = step.side() == Lattice.NORTH;
        int south = isSouth ? step.tile() : surface.link(step.tile(), Lattice.SOUTH);
        int east = isSouth == isStart ? 1 : 0;
        return seamEnds.computeIfAbsent(2 * south + east, key -> {
            Corner end = new Corner(surface.column(south) + east, surface.row(south) + 1);
            fitter.fitSeamEnd(end, south, surface.link(south, Lattice.NORTH), east == 1 ? Lattice.EAST : Lattice.WEST);
            return end;
        });
    }

    /** One corner stands for the ends of two seams there, so neither can move. */
    private void pinMeetingSeams(Ring ring) {
        for (int index : ring.starts()) {
            if (ring.step(index).isSeam() && ring.step(index - 1).isSeam()) {
                ring.corner(index).goHome();
                seamEnd(ring.step(index - 1), /* isStart= */ false).goHome();
            }
        }
    }

    World.Builder builder() {
        List<Polygon> grounds = grounds();
        List<Relief> reliefs = Reliefs.of(floors, lattice, surface, layers);
        World.Builder builder = World.builder();
        for (int floor = 0; floor < floors.size(); floor++) {
            builder.floor(FloorSpec.of(grounds.get(floor)).relief(reliefs.get(floor)));
            for (Ring ring : floors.get(floor)) {
                for (int from : ring.starts()) {
                    if (ring.step(from).beyond() > floor) {
                        Corner a = ring.corner(from);
                        Corner b = ring.corner(ring.next(from));
                        builder.seam(new Seam(
                                floor,
                                ring.step(from).beyond(),
                                lattice.worldX(a.x),
                                lattice.worldY(a.y),
                                lattice.worldX(b.x),
                                lattice.worldY(b.y)));
                    }
                }
            }
        }
        return builder;
    }

    /** Every retreat leads towards the steps themselves, which are sound. One can move a seam's end, so all floors are tried again. */
    private List<Polygon> grounds() {
        List<Polygon> grounds = new ArrayList<>();
        while (grounds.size() < floors.size()) {
            grounds.clear();
            boolean isChanged = false;
            for (List<Ring> floor : floors) {
                while (Tangles.loosen(floor)) {
                    isChanged = true;
                }
            }
            for (int floor = 0; !isChanged && floor < floors.size(); floor++) {
                isChanged = !addPolygon(floors.get(floor), grounds);
            }
        }
        return grounds;
    }

    private boolean addPolygon(List<Ring> floor, List<Polygon> grounds) {
        try {
            return grounds.add(Polygon.withHoles(
                    floor.get(0).inWorld(lattice),
                    floor.stream().skip(1).map(hole -> hole.inWorld(lattice)).toList()));
        } catch (IllegalArgumentException jumpedOverAHole) {
            boolean isChanged = false;
            for (Ring ring : floor) {
                for (int from : ring.starts()) {
                    isChanged |= ring.retreat(from);
                }
            }
            if (!isChanged) {
                throw jumpedOverAHole;
            }
            return false;
        }
    }
}
