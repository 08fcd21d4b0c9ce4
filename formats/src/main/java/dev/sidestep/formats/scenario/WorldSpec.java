package dev.sidestep.formats.scenario;

import dev.sidestep.world.Bounds;
import dev.sidestep.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A world as a scenario gives it: perhaps a map, and what is added to it. */
public record WorldSpec(
        Bounds bounds,
        @Nullable MapSource map,
        List<ObstacleEntry> obstacles,
        List<AreaEntry> areas,
        List<LinkEntry> links) {
    public WorldSpec {
        obstacles = List.copyOf(obstacles);
        areas = List.copyOf(areas);
        links = List.copyOf(links);
    }

    /** Open ground. */
    public static WorldSpec of(Bounds bounds) {
        return new WorldSpec(bounds, null, List.of(), List.of(), List.of());
    }

    public static WorldSpec of(MapSource map) {
        return new WorldSpec(map.loaded().bounds(), map, List.of(), List.of(), List.of());
    }

    /** A new world. Its obstacles and links are the map's, and then the entries in their order. */
    public World build() {
        World.Builder builder = World.builder().bounds(bounds);
        if (map != null) {
            map.loaded().shapes().forEach(builder::add);
        }
        obstacles.forEach(obstacle -> builder.add(obstacle.shape()));
        World world = builder.build();
        if (map != null) {
            map.loaded().links().forEach(world::addLink);
        }
        areas.forEach(area -> area.addTo(world));
        links.forEach(link -> world.addLink(link.spec()));
        return world;
    }

    /** Whether pictures put the least y on top. */
    public boolean yDown() {
        return map != null && map.loaded().yDown();
    }

    /** The radius of an ordinary agent at the map's scale. */
    public double defaultRadius() {
        return map == null ? Traits.DEFAULT_RADIUS : map.loaded().defaultRadius();
    }

    /** What the user should know about how the map was read. */
    public List<String> warnings() {
        return map == null ? List.of() : map.loaded().warnings();
    }

    WorldSpec withMap(@Nullable MapSource newMap) {
        return new WorldSpec(bounds, newMap, obstacles, areas, links);
    }

    public WorldSpec withObstacles(List<ObstacleEntry> newObstacles) {
        return new WorldSpec(bounds, map, newObstacles, areas, links);
    }

    public WorldSpec withAreas(List<AreaEntry> newAreas) {
        return new WorldSpec(bounds, map, obstacles, newAreas, links);
    }
}
