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
}
