package dev.sidestep.formats.maps;

import dev.sidestep.world.Floor;
import dev.sidestep.world.FloorSpec;
import dev.sidestep.world.Seam;
import dev.sidestep.world.World;
import dev.sidestep.world.internal.FloorPlan;
import java.util.List;

/** A world's floors and the seams that join them, as {@link World.Builder} takes them. */
public record FloorLayout(List<FloorSpec> floors, List<Seam> seams, double heightTolerance) {
    /** That of a world which is one plane. */
    public static final FloorLayout NONE = new FloorLayout(List.of(), List.of(), FloorPlan.USUAL_TOLERANCE);

    /** Copies the lists. */
    public FloorLayout {
        floors = List.copyOf(floors);
        seams = List.copyOf(seams);
    }

    public static FloorLayout of(World world) {
        return world.hasFloors()
                ? new FloorLayout(
                        world.floors().stream().map(Floor::spec).toList(), world.seams(), world.heightTolerance())
                : NONE;
    }

    public boolean isEmpty() {
        return floors.isEmpty();
    }

    /** A new builder that has these floors and seams. */
    public World.Builder builder() {
        World.Builder builder = World.builder().heightTolerance(heightTolerance);
        floors.forEach(builder::floor);
        seams.forEach(builder::seam);
        return builder;
    }
}
