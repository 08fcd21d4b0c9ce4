package dev.sidestep.world;

import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.Planar;

/** An upright rectangle. */
public record Bounds(double minX, double minY, double maxX, double maxY) {
    /** @throws IllegalArgumentException if a number is not finite, or a maximum is below its minimum */
    public Bounds {
        Checks.coordinate("minX", minX);
        Checks.coordinate("minY", minY);
        Checks.coordinate("maxX", maxX);
        Checks.coordinate("maxY", maxY);
        if (maxX < minX || maxY < minY) {
            throw new IllegalArgumentException("bounds run from (" + minX + ", " + minY + ") to (" + maxX + ", " + maxY
                    + "); the second corner must be above and to the right of the first");
        }
    }

    public double width() {
        return maxX - minX;
    }

    public double height() {
        return maxY - minY;
    }

    /** Whether the point is inside or on the border. */
    public boolean contains(double x, double y) {
        return x >= minX && x <= maxX && y >= minY && y <= maxY;
    }

    /** The distance from the point to the rectangle; 0 inside. */
    public double distance(double x, double y) {
        return Planar.length(x - Planar.clamp(x, minX, maxX), y - Planar.clamp(y, minY, maxY));
    }
}
