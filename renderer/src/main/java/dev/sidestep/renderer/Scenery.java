package dev.sidestep.renderer;

import dev.sidestep.world.Bounds;
import dev.sidestep.world.Link;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Shape;
import dev.sidestep.world.World;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** What a world held at one moment. It is immutable, so frames share it and the GPU's copy stays good. */
public record Scenery(Bounds bounds, List<Shape> solids, List<Zone> zones, List<LinkSpec> links, Levels levels) {
    /** An area as it is drawn; {@code closed} means closed to at least one team. */
    public record Zone(Shape shape, double cost, boolean closed) {}

    public Scenery {
        solids = List.copyOf(solids);
        zones = List.copyOf(zones);
        links = List.copyOf(links);
    }

    /** One with no floors. */
    public Scenery(Bounds bounds, List<Shape> solids, List<Zone> zones, List<LinkSpec> links) {
        this(bounds, solids, zones, links, Levels.PLANE);
    }

    /** The world as it is now. */
    public static Scenery of(World world) {
        return new Scenery(
                world.bounds(),
                world.obstacles().stream().map(Obstacle::shape).toList(),
                world.areas().stream()
                        .map(area -> new Zone(area.shape(), area.cost(), area.closedTeams() != 0))
                        .toList(),
                world.links().stream().map(Link::spec).toList(),
                Levels.of(world));
    }

    /** A new world that blocks and costs as that one did, in which to plan for a past moment or on another thread. */
    public World toWorld() {
        World.Builder builder = World.builder().bounds(bounds);
        levels.floors.forEach(floor -> builder.floor(floor.spec()));
        levels.seams.forEach(builder::seam);
        World world = builder.build();
        for (int i = 0; i < solids.size(); i++) {
            world.floor(levels.floorOfSolid(i)).add(solids.get(i)).openTo(teams(levels.openTeams(i)));
        }
        for (int i = 0; i < zones.size(); i++) {
            Zone zone = zones.get(i);
            world.floor(levels.floorOfZone(i))
                    .addArea(zone.shape(), zone.cost())
                    .closeTo(teams(levels.closedTeams(i, zone.closed())));
        }
        links.forEach(world::addLink);
        return world;
    }

    /** One floor as a plane of its own, with its edges as walls and its obstacles, for what knows no floors. */
    public World planOf(int floor) {
        if (!levels.hasFloors()) {
            return toWorld();
        }
        World.Builder builder = World.builder().bounds(levels.box(floor));
        for (double[] ring : levels.rings(floor)) {
            builder.wall(DoubleStream.concat(Arrays.stream(ring), DoubleStream.of(ring[0], ring[1]))
                    .toArray());
        }
        IntStream.range(0, solids.size())
                .filter(i -> levels.floorOfSolid(i) == floor)
                .forEach(i -> builder.add(solids.get(i)));
        return builder.build();
    }

    private static int[] teams(int mask) {
        return IntStream.range(0, Integer.SIZE)
                .filter(team -> (mask >>> team & 1) != 0)
                .toArray();
    }

    /** Starts with open ground. */
    public static Builder builder(Bounds bounds) {
        return new Builder(bounds);
    }

    /** A builder that starts with all of this one's values. */
    public Builder toBuilder() {
        Builder builder = builder(bounds).solids(solids).zones(zones).links(links);
        builder.levels = levels;
        return builder;
    }

    /** Unlike the constructor, it need not be given what later releases add. */
    public static final class Builder {
        private Bounds bounds;
        private List<Shape> solids = List.of();
        private List<Zone> zones = List.of();
        private List<LinkSpec> links = List.of();
        private Levels levels = Levels.PLANE;

        private Builder(Bounds bounds) {
            this.bounds = bounds;
        }

        public Builder bounds(Bounds value) {
            bounds = value;
            return this;
        }

        public Builder solids(List<Shape> value) {
            solids = value;
            return this;
        }

        public Builder zones(List<Zone> value) {
            zones = value;
            return this;
        }

        public Builder links(List<LinkSpec> value) {
            links = value;
            return this;
        }

        public Scenery build() {
            return new Scenery(bounds, solids, zones, links, levels);
        }
    }
}
