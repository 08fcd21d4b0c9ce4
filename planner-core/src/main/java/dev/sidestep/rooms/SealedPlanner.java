package dev.sidestep.rooms;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.path.Path;
import dev.sidestep.path.PathQuery;
import dev.sidestep.path.Planner;
import dev.sidestep.path.internal.PlannerAccess;
import dev.sidestep.world.Link;
import dev.sidestep.world.Wall;
import dev.sidestep.world.internal.Seals;
import dev.sidestep.world.internal.Terrain;
import dev.sidestep.world.internal.TerrainView;
import java.util.List;

/** Plans in a world as if some doorways were walled up and some links left out. The world itself does not change. */
final class SealedPlanner {
    final TerrainView terrain;
    final Planner planner;
    private final Seals seals;

    SealedPlanner(Planner settings) {
        seals = new Seals(Terrain.of(settings.world()).floors());
        terrain = new TerrainView(Terrain.of(settings.world()), TerrainView.ALL_LAYERS, seals);
        planner = PlannerAccess.sealed(settings, seals);
    }

    void seal(List<Doorway> doorways) {
        seals.setWalls(doorways.stream()
                .map(door -> Wall.of(door.fromX(), door.fromY(), door.toX(), door.toY()))
                .collect(toList()));
    }

    void keepLinks(List<Link> kept) {
        seals.setLinks(kept);
    }

    Path plan(Stop from, Stop to, double radius, int team) {
        return planner.plan(
                PathQuery.of(from.x(), from.y(), to.x(), to.y()).radius(radius).team(team));
    }
}
