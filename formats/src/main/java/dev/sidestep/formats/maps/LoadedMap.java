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
        List<Landmark> landmarks,
        FloorLayout floors) {
    static final double PERSON_RADIUS = 0.25;

    /** Copies the lists. */
    public LoadedMap {
        shapes = List.copyOf(shapes);
        links = List.copyOf(links);
        warnings = List.copyOf(warnings);
        landmarks = List.copyOf(landmarks);
    }

    /** One with no floors. */
    public LoadedMap(
            Bounds bounds,
            List<Shape> shapes,
            List<LinkSpec> links,
            double defaultRadius,
            boolean yDown,
            List<String> warnings,
            List<Landmark> landmarks) {
        this(bounds, shapes, links, defaultRadius, yDown, warnings, landmarks, FloorLayout.NONE);
    }

    static LoadedMap of(Grid grid, boolean yDown, List<String> warnings) {
        return builder(grid.bounds())
                .shapes(List.of(grid))
                .yDown(yDown)
                .warnings(warnings)
                .build();
    }

    /** Builds a new world that holds this map and nothing else. */
    public World toWorld() {
        World.Builder builder = floors.builder().bounds(bounds);
        shapes.forEach(builder::add);
        World world = builder.build();
        links.forEach(world::addLink);
        return world;
    }

    /** Starts with an empty map in metres, with y up. */
    public static Builder builder(Bounds bounds) {
        return new Builder(bounds);
    }

    /** A builder that starts with all of this one's values. */
    public Builder toBuilder() {
        return builder(bounds)
                .shapes(shapes)
                .links(links)
                .defaultRadius(defaultRadius)
                .yDown(yDown)
                .warnings(warnings)
                .landmarks(landmarks)
                .floors(floors);
    }

    /** Unlike the constructor, it need not be given what later releases add. */
    public static final class Builder {
        private Bounds bounds;
        private List<Shape> shapes = List.of();
        private List<LinkSpec> links = List.of();
        private double defaultRadius = PERSON_RADIUS;
        private boolean yDown;
        private List<String> warnings = List.of();
        private List<Landmark> landmarks = List.of();
        private FloorLayout floors = FloorLayout.NONE;

        private Builder(Bounds bounds) {
            this.bounds = bounds;
        }

        public Builder bounds(Bounds value) {
            bounds = value;
            return this;
        }

        public Builder shapes(List<Shape> value) {
            shapes = value;
            return this;
        }

        public Builder links(List<LinkSpec> value) {
            links = value;
            return this;
        }

        public Builder defaultRadius(double value) {
            defaultRadius = value;
            return this;
        }

        public Builder yDown(boolean value) {
            yDown = value;
            return this;
        }

        public Builder warnings(List<String> value) {
            warnings = value;
            return this;
        }

        public Builder landmarks(List<Landmark> value) {
            landmarks = value;
            return this;
        }

        public Builder floors(FloorLayout value) {
            floors = value;
            return this;
        }

        public LoadedMap build() {
            return new LoadedMap(bounds, shapes, links, defaultRadius, yDown, warnings, landmarks, floors);
        }
    }
}
