package dev.sidestep.formats.simulation;

import dev.sidestep.world.Area;
import dev.sidestep.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where one team's agents may be put: off the obstacles, and off the areas that are closed to it. */
final class Ground {
    private final World world;
    private final @Nullable World closedAreas;

    Ground(World world, int team) {
        this.world = world;
        List<Area> closed =
                world.areas().stream().filter(area -> area.isClosedTo(team)).toList();
        World.Builder builder = World.builder().bounds(world.bounds());
        closed.forEach(area -> builder.add(area.shape()));
        closedAreas = closed.isEmpty() ? null : builder.build();
    }

    boolean fits(double x, double y, double radius) {
        return world.isFree(x, y, radius) && (closedAreas == null || closedAreas.isFree(x, y, radius));
    }
}
