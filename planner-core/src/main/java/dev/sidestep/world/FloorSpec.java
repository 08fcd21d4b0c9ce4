package dev.sidestep.world;

import java.util.List;
import java.util.Objects;

/**
 * Describes a floor: a storey, a stair, a bridge. Its ground must not overlap itself, but may lie above or below any other
 * floor's. Its edges are walls, but where a {@link Seam} joins it to another. Immutable; each setting returns a copy.
 */
public final class FloorSpec {
    private final List<Polygon> ground;
    private final Relief relief;
    private final double speedFactor;
    private final String name;

    private FloorSpec(List<Polygon> ground, Relief relief, double speedFactor, String name) {
        this.ground = ground;
        this.relief = relief;
        this.speedFactor = speedFactor;
        this.name = name;
    }

    /** A level floor at height 0, with no name. */
    public static FloorSpec of(Polygon ground) {
        return of(List.of(ground));
    }

    /** The same for ground in several parts. They must not overlap, and an edge that two share is a wall. */
    public static FloorSpec of(List<Polygon> parts) {
        if (parts.isEmpty()) {
            throw new IllegalArgumentException("a floor has no ground; it needs a polygon");
        }
        return new FloorSpec(List.copyOf(parts), new Relief.Flat(0), 1, "");
    }

    /** Level, at this height. */
    public FloorSpec height(double z) {
        return relief(new Relief.Flat(z));
    }

    public FloorSpec relief(Relief heights) {
        return new FloorSpec(ground, Objects.requireNonNull(heights, "relief"), speedFactor, name);
    }

    /** Multiplies the speeds of the agents on it, as {@link Area#setSpeedFactor} does, and together with that. */
    public FloorSpec speedFactor(double factor) {
        return new FloorSpec(ground, relief, Area.checkedFactor(factor), name);
    }

    /** What messages and the window call it. */
    public FloorSpec name(String text) {
        return new FloorSpec(ground, relief, speedFactor, Objects.requireNonNull(text, "name"));
    }

    public List<Polygon> ground() {
        return ground;
    }

    public Relief relief() {
        return relief;
    }

    public double speedFactor() {
        return speedFactor;
    }

    /** Empty if it has none. */
    public String name() {
        return name;
    }
}
