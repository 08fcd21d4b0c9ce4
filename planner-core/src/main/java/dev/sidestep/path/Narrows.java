package dev.sidestep.path;

import dev.sidestep.geometry.Planar;
import dev.sidestep.world.Spot;

/** The line across the narrowest place of a way, from a to b. Its middle lies on the floor with this number. */
public record Narrows(int floor, double ax, double ay, double bx, double by) {
    public double width() {
        return Planar.length(bx - ax, by - ay);
    }

    public Spot middle() {
        return new Spot(floor, (ax + bx) / 2, (ay + by) / 2);
    }
}
