package dev.sidestep.formats.maps;

import dev.sidestep.world.Bounds;
import dev.sidestep.world.Grid;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Shape;
import dev.sidestep.world.World;
import java.util.List;

/**
 * The content of a map file.
 *
 * @param defaultRadius the radius of the usual agent, in the map's units
 * @param yDown whether pictures of this kind of map have y growing downward
 * @param warnings what was odd about the file, for its user to read
 */
public record LoadedMap(
        Bounds bounds,
        List<Shape> shapes,
        List<LinkSpec> links,
        double defaultRadius,
        boolean yDown,
        List<String> warnings,
        List<Landmark> landmarks) {
    static final double PERSON_RADIUS = 0.25;

    /** Copies the lists. */
    public LoadedMap {
        shapes = List.copyOf(shapes);
        links = List.copyOf(links);
        warnings = List.copyOf(warnings);
        landmarks = List.copyOf(landmarks);
    }

    static LoadedMap of(Grid grid, boolean yDown, List<String> warnings) {
        return new LoadedMap(grid.bounds(), List.of(grid), List.of(), PERSON_RADIUS, yDown, warnings, List.of());
    }

    /** Builds a new world that holds this map and nothing else. */
    public World toWorld() {
        World.Builder builder = World.builder().bounds(bounds.minX(), bounds.minY(), bounds.maxX(), bounds.maxY());
        shapes.forEach(builder::add);
        World world = builder.build();
        links.forEach(world::addLink);
        return world;
    }
}
