package dev.sidestep.world;

import dev.sidestep.geometry.Checks;

/** A point on the floor with this number. {@link World#spot} finds the floor from a height. */
public record Spot(int floor, double x, double y) {
    /** @throws IllegalArgumentException if a number is not finite, or the floor's is below 0 */
    public Spot {
        Checks.between("floor", floor, 0, World.MOST_FLOORS - 1);
        Checks.point(x, y);
    }
}
