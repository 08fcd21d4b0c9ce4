package dev.sidestep.formats.scenario;

import dev.sidestep.formats.maps.FloorLayout;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A world as a scenario gives it: perhaps a map or floors of its own, and what is added to that. */
public record WorldSpec(
        Bounds bounds,
        @Nullable MapSource map,
        List<ObstacleEntry> obstacles,
        List<AreaEntry> areas,
        List<LinkEntry> links,
        FloorLayout floors) {
    public WorldSpec {
        obstacles = List.copyOf(obstacles);
        areas = List.copyOf(areas);
        links = List.copyOf(links);
    }

    /** With no floors of its own. */
    public WorldSpec(
            Bounds bounds,
            @Nullable MapSource map,
            List<ObstacleEntry> obstacles,
            List<AreaEntry> areas,
            List<LinkEntry> links) {
        this(bounds, map, obstacles, areas, links, FloorLayout.NONE);
    }

    /** Open ground. */
    public static WorldSpec of(Bounds bounds) {
        return builder(bounds).build();
    }

    public static WorldSpec of(MapSource map) {
        return builder(map.loaded().bounds()).map(map).build();
    }

    /** A new world. Its obstacles and links are the map's, and then the entries in their order. */
    public World build() {
        World.Builder builder = layout().builder().bounds(bounds);
        if (map != null) {
            map.loaded().shapes().forEach(builder::add);
        }
        World world = hasFloors() ? builder.build() : buildPlane(builder);
        if (hasFloors()) {
            obstacles.forEach(obstacle -> obstacle.addTo(world));
        }
        if (map != null) {
            map.loaded().links().forEach(world::addLink);
        }
        areas.forEach(area -> area.addTo(world));
        links.forEach(link -> link.addTo(world));
        return world;
    }

    /** In a plane the obstacles go in all at once, which is quicker. */
    private World buildPlane(World.Builder builder) {
        obstacles.forEach(obstacle -> builder.add(obstacle.shape()));
        World world = builder.build();
        List<Obstacle> built = world.obstacles();
        for (int i = 0, first = built.size() - obstacles.size(); i < obstacles.size(); i++) {
            if (obstacles.get(i).openTeams() != 0) {
                built.get(first + i).openTo(AreaEntry.teams(obstacles.get(i).openTeams()));
            }
        }
        return world;
    }

    /** Whether it has floors, of its own or from its map. */
    public boolean hasFloors() {
        return !layout().isEmpty();
    }

    FloorLayout layout() {
        return map == null || !floors.isEmpty() ? floors : map.loaded().floors();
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
        return toBuilder().map(newMap).build();
    }

    public WorldSpec withObstacles(List<ObstacleEntry> newObstacles) {
        return toBuilder().obstacles(newObstacles).build();
    }

    public WorldSpec withAreas(List<AreaEntry> newAreas) {
        return toBuilder().areas(newAreas).build();
    }

    /** Starts with open ground. */
    public static Builder builder(Bounds bounds) {
        return new Builder(bounds);
    }

    /** A builder that starts with all of this one's values. */
    public Builder toBuilder() {
        return builder(bounds)
                .map(map)
                .obstacles(obstacles)
                .areas(areas)
                .links(links)
                .floors(floors);
    }

    /** Unlike the constructor, it need not be given what later releases add. */
    public static final class Builder {
        private Bounds bounds;
        private @Nullable MapSource map;
        private List<ObstacleEntry> obstacles = List.of();
        private List<AreaEntry> areas = List.of();
        private List<LinkEntry> links = List.of();
        private FloorLayout floors = FloorLayout.NONE;

        private Builder(Bounds bounds) {
            this.bounds = bounds;
        }

        public Builder bounds(Bounds value) {
            bounds = value;
            return this;
        }

        public Builder map(@Nullable MapSource value) {
            map = value;
            return this;
        }

        public Builder obstacles(List<ObstacleEntry> value) {
            obstacles = value;
            return this;
        }

        public Builder areas(List<AreaEntry> value) {
            areas = value;
            return this;
        }

        public Builder links(List<LinkEntry> value) {
            links = value;
            return this;
        }

        public Builder floors(FloorLayout value) {
            floors = value;
            return this;
        }

        public WorldSpec build() {
            return new WorldSpec(bounds, map, obstacles, areas, links, floors);
        }
    }
}
