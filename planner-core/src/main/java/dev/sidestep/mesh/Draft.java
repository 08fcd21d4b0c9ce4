package dev.sidestep.mesh;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.world.FloorSpec;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Relief;
import dev.sidestep.world.Seam;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.List;

/** Turns layers of tiles into floors and seams. */
final class Draft {
    private final Lattice lattice;
    private final Surface surface;
    private final Layers layers;
    private final List<Tracer.Outline> outlines;
    private final List<List<Ring>> floors;

    Draft(Lattice lattice, Surface surface, Layers layers, Feeler feeler) {
        if (layers.count() > World.MOST_FLOORS) {
            throw new IllegalArgumentException("the mesh has " + layers.count() + " floors, which passes the limit of "
                    + World.MOST_FLOORS + "; crop it, or check that the height is in its units");
        }
        this.lattice = lattice;
        this.surface = surface;
        this.layers = layers;
        outlines = Tracer.outlines(surface, layers, feeler);
        floors = outlines.stream().map(Tracer.Outline::rings).collect(toList());
    }

    World.Builder builder() {
        List<Polygon> grounds = grounds();
        List<Relief> reliefs = Reliefs.of(
                outlines.stream().map(outline -> outline.rim().toArray()).collect(toList()), lattice, surface, layers);
        World.Builder builder = World.builder();
        for (int floor = 0; floor < floors.size(); floor++) {
            builder.floor(FloorSpec.of(grounds.get(floor)).relief(reliefs.get(floor)));
            for (Ring ring : floors.get(floor)) {
                for (int from : ring.kept()) {
                    if (ring.beyond(from) > floor) {
                        Corner a = ring.corner(from);
                        Corner b = ring.corner(ring.next(from));
                        builder.seam(new Seam(
                                floor,
                                ring.beyond(from),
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

    /** Every retreat leads towards the tiles' own outline, which is sound. One can move a seam's end, so all floors are tried again. */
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
                    floor.stream().skip(1).map(hole -> hole.inWorld(lattice)).collect(toList())));
        } catch (IllegalArgumentException jumpedOverAHole) {
            boolean isChanged = false;
            for (Ring ring : floor) {
                for (int from : ring.kept()) {
                    isChanged |= ring.retreat(from, null);
                }
            }
            if (!isChanged) {
                throw jumpedOverAHole;
            }
            return false;
        }
    }
}
