package dev.sidestep.world;

import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.Planar;

/** A solid disc. */
public record Circle(double x, double y, double radius) implements Shape {
    /** @throws IllegalArgumentException if a number is not finite, or the radius is not above 0 */
    public Circle {
        Checks.positive("radius", radius);
        Checks.point(x, y);
        Checks.point(Math.abs(x) + radius, Math.abs(y) + radius);
    }

    @Override
    public Bounds bounds() {
        return new Bounds(x - radius, y - radius, x + radius, y + radius);
    }

    @Override
    public boolean contains(double px, double py) {
        return Planar.length(px - x, py - y) < radius;
    }

    @Override
    public Circle translated(double dx, double dy) {
        return new Circle(x + dx, y + dy, radius);
    }
}
