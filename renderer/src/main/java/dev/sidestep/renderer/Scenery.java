package dev.sidestep.renderer;

import dev.sidestep.world.Bounds;
import dev.sidestep.world.Link;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Shape;
import dev.sidestep.world.World;
import java.util.List;

/** What a world held at one moment. It is immutable, so frames share it and the GPU's copy stays good. */
public record Scenery(Bounds bounds, List<Shape> solids, List<Zone> zones, List<LinkSpec> links) {
    /** An area as it is drawn; {@code closed} means closed to at least one team. */
    public record Zone(Shape shape, double cost, boolean closed) {}

    public Scenery {
        solids = List.copyOf(solids);
        zones = List.copyOf(zones);
        links = List.copyOf(links);
    }

    /** The world as it is now. */
    public static Scenery of(World world) {
        return new Scenery(
                world.bounds(),
                world.obstacles().stream().map(Obstacle::shape).toList(),
                world.areas().stream()
                        .map(area -> new Zone(area.shape(), area.cost(), area.closedTeams() != 0))
                        .toList(),
                world.links().stream().map(Link::spec).toList());
    }

    /** Starts with open ground. */
    public static Builder builder(Bounds bounds) {
        return new Builder(bounds);
    }

    /** A builder that starts with all of this one's values. */
    public Builder toBuilder() {
        return builder(bounds).solids(solids).zones(zones).links(links);
    }

    /** Unlike the constructor, it need not be given what later releases add. */
    public static final class Builder {
        private Bounds bounds;
        private List<Shape> solids = List.of();
        private List<Zone> zones = List.of();
        private List<LinkSpec> links = List.of();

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
            return new Scenery(bounds, solids, zones, links);
        }
    }
}
