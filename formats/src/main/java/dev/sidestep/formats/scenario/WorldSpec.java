package dev.sidestep.formats.scenario;

import dev.sidestep.world.Bounds;
import dev.sidestep.world.Obstacle;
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
        return builder(bounds).build();
    }

    public static WorldSpec of(MapSource map) {
        return builder(map.loaded().bounds()).map(map).build();
    }

    /** A new world. Its obstacles and links are the map's, and then the entries in their order. */
    public World build() {
        World.Builder builder = World.builder().bounds(bounds);
        if (map != null) {
            map.loaded().shapes().forEach(builder::add);
        }
        obstacles.forEach(obstacle -> builder.add(obstacle.shape()));
        World world = builder.build();
        List<Obstacle> built = world.obstacles();
        for (int i = 0, first = built.size() - obstacles.size(); i < obstacles.size(); i++) {
            if (obstacles.get(i).openTeams() != 0) {
                built.get(first + i).openTo(AreaEntry.teams(obstacles.get(i).openTeams()));
            }
        }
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
        return builder(bounds).map(map).obstacles(obstacles).areas(areas).links(links);
    }

    /** Unlike the constructor, it need not be given what later releases add. */
    public static final class Builder {
        private Bounds bounds;
        private @Nullable MapSource map;
        private List<ObstacleEntry> obstacles = List.of();
        private List<AreaEntry> areas = List.of();
        private List<LinkEntry> links = List.of();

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

        public WorldSpec build() {
            return new WorldSpec(bounds, map, obstacles, areas, links);
        }
    }
}
