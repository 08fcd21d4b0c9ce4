package dev.sidestep.workbench.run;

import dev.sidestep.path.Path;
import dev.sidestep.path.PathQuery;
import dev.sidestep.path.Planner;
import dev.sidestep.renderer.Frame;
import dev.sidestep.renderer.Layer;
import dev.sidestep.renderer.Scene;
import dev.sidestep.rooms.RoomMap;
import dev.sidestep.world.Link;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.World;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Works out what the roadmap, room and search layers show, only while they are on and only when it changes. */
public final class LayerData {
    /** Rooms can take a second to find, so a drag must rest this long before they are sought again. */
    private static final long SETTLE_NANOS = 250_000_000;

    private record Version(Planner planner, long revision) {}

    private @Nullable Version roadmapVersion;
    private @Nullable Version roomsVersion;
    private @Nullable Version lastSeen;
    private long lastChange;
    private @Nullable CompletableFuture<RoomMap> search;

    /** The search from where the agent stands to its goal, if it has one. */
    public static @Nullable Path trace(Planner planner, Frame frame, int index, int team) {
        if (index < 0 || !frame.hasGoal(index)) {
            return null;
        }
        // A frame's floats can put an agent that touches a wall a hair inside it.
        Vector2d from = new Vector2d(frame.x(index), frame.y(index));
        double radius = Double.parseDouble(Float.toString((float) frame.radius(index)));
        planner.world().nearestFreePoint(from.x, from.y, radius, from);
        return planner.plan(PathQuery.of(from.x, from.y, frame.goalX(index), frame.goalY(index))
                .radius(radius)
                .team(team)
                .traced());
    }

    /** Brings the scene up to date, seeking rooms in the background. */
    public void update(Scene scene, Planner planner, double radius) {
        Version version = new Version(planner, planner.world().revision());
        if (!version.equals(lastSeen)) {
            lastChange = lastSeen == null ? System.nanoTime() - SETTLE_NANOS : System.nanoTime();
            lastSeen = version;
        }
        if (scene.layers().contains(Layer.ROADMAP) && !version.equals(roadmapVersion)) {
            roadmapVersion = version;
            scene.setRoadmap(planner.roadmap(radius));
        }
        if (search != null && search.isDone()) {
            CompletableFuture<RoomMap> finished = search;
            search = null;
            scene.setRooms(finished.join());
        }
        boolean hasSettled = System.nanoTime() - lastChange >= SETTLE_NANOS;
        if (scene.layers().contains(Layer.ROOMS) && search == null && hasSettled && !version.equals(roomsVersion)) {
            roomsVersion = version;
            World.Builder copy = World.builder().bounds(planner.world().bounds());
            planner.world().obstacles().forEach(obstacle -> copy.add(obstacle.shape()));
            List<LinkSpec> links =
                    planner.world().links().stream().map(Link::spec).toList();
            search = CompletableFuture.supplyAsync(() -> {
                World world = copy.build();
                links.forEach(world::addLink);
                return RoomMap.find(world, radius);
            });
        }
    }

    public boolean isSeekingRooms() {
        return search != null;
    }
}
