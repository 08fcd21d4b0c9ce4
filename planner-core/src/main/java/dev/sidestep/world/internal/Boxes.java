package dev.sidestep.world.internal;

import dev.sidestep.geometry.Planar;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Polygon;

/** What {@link Bounds} need not export. */
public final class Boxes {
    private Boxes() {}

    public static Bounds union(Bounds a, Bounds b) {
        return new Bounds(
                Math.min(a.minX(), b.minX()),
                Math.min(a.minY(), b.minY()),
                Math.max(a.maxX(), b.maxX()),
                Math.max(a.maxY(), b.maxY()));
    }

    public static double middleX(Bounds box) {
        return box.minX() + box.width() / 2;
    }

    public static double middleY(Bounds box) {
        return box.minY() + box.height() / 2;
    }

    static Polygon polygon(Bounds box) {
        return Polygon.of(
                box.minX(), box.minY(), box.maxX(), box.minY(), box.maxX(), box.maxY(), box.minX(), box.maxY());
    }

    static double gap(Bounds a, Bounds b) {
        return Planar.length(
                Math.max(0, Math.max(a.minX() - b.maxX(), b.minX() - a.maxX())),
                Math.max(0, Math.max(a.minY() - b.maxY(), b.minY() - a.maxY())));
    }
}
