package dev.sidestep.world;

import dev.sidestep.geometry.Checks;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An open polyline of no thickness, which blocks from both sides. */
public final class Wall implements Shape {
    private final double[] points;

    private Wall(double[] points) {
        this.points = points;
    }

    /**
     * A wall through the points x0, y0, x1, y1 and so on. Repeated points are dropped.
     *
     * @throws IllegalArgumentException if a number is not finite, or there are not two different points
     */
    public static Wall of(double... xy) {
        double[] points = Polylines.withoutRepeats(Checks.points("the wall", xy, 2));
        if (points.length < 4) {
            throw new IllegalArgumentException("the wall has no length; it needs two different points");
        }
        return new Wall(points);
    }

    /** A copy of the points, as x0, y0, x1, y1 and so on. */
    public double[] points() {
        return points.clone();
    }

    @Override
    public Bounds bounds() {
        return Polylines.bounds(points);
    }

    @Override
    public boolean contains(double x, double y) {
        return false;
    }

    @Override
    public Wall translated(double dx, double dy) {
        return of(Polylines.translated(points, dx, dy));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Wall wall && Arrays.equals(points, wall.points);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(points);
    }

    @Override
    public String toString() {
        return "Wall" + Arrays.toString(points);
    }
}
