package dev.sidestep.world;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.geometry.Checks;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.operation.valid.IsValidOp;
import org.locationtech.jts.operation.valid.TopologyValidationError;

/** A solid simple polygon, which may have holes. */
public final class Polygon implements Shape {
    /** Up to this many corners, walking the outline beats an index. */
    private static final int FEW_CORNERS = 64;

    /** The outline, then the holes. */
    private final double[][] rings;

    private final Bounds bounds;
    private final @Nullable IndexedPointInAreaLocator locator;

    private Polygon(double[][] rings) {
        this.rings = rings;
        bounds = Polylines.bounds(rings[0]);
        int corners = 0;
        for (double[] ring : rings) {
            corners += ring.length / 2;
        }
        locator = corners > FEW_CORNERS ? new IndexedPointInAreaLocator(toJts(rings)) : null;
    }

    /**
     * A polygon with the corners x0, y0, x1, y1 and so on, in either winding. The last point may
     * repeat the first, and repeated points are dropped.
     *
     * @throws IllegalArgumentException if a number is not finite, or the outline crosses itself or has no area
     */
    public static Polygon of(double... xy) {
        return withHoles(xy, List.of());
    }

    /** As {@link #of}; the holes must lie inside the outline and outside each other. */
    public static Polygon withHoles(double[] outline, List<double[]> holes) {
        double[][] rings = new double[1 + holes.size()][];
        rings[0] = ring("the polygon", outline);
        for (int i = 0; i < holes.size(); i++) {
            rings[i + 1] = ring("hole " + i, holes.get(i));
        }
        IsValidOp validity = new IsValidOp(toJts(rings));
        validity.setSelfTouchingRingFormingHoleValid(true);
        TopologyValidationError error = validity.getValidationError();
        if (error != null) {
            Coordinate at = error.getCoordinate();
            throw new IllegalArgumentException("the polygon is not simple: "
                    + error.getMessage().toLowerCase(Locale.ROOT) + " at (" + at.x + ", " + at.y + ")");
        }
        return new Polygon(rings);
    }

    private static double[] ring(String name, double[] xy) {
        double[] ring = Polylines.withoutRepeats(Checks.points(name, xy, 3));
        int last = ring.length - 2;
        if (ring[0] == ring[last] && ring[1] == ring[last + 1]) {
            ring = Arrays.copyOf(ring, last);
        }
        if (ring.length < 6) {
            throw new IllegalArgumentException(name + " has no area; it needs three different points");
        }
        return ring;
    }

    private static org.locationtech.jts.geom.Polygon toJts(double[][] rings) {
        GeometryFactory factory = new GeometryFactory();
        LinearRing[] closed = new LinearRing[rings.length];
        for (int r = 0; r < rings.length; r++) {
            double[] ring = rings[r];
            Coordinate[] corners = new Coordinate[ring.length / 2 + 1];
            for (int i = 0; i < corners.length; i++) {
                corners[i] = new Coordinate(ring[2 * i % ring.length], ring[(2 * i + 1) % ring.length]);
            }
            closed[r] = factory.createLinearRing(corners);
        }
        return factory.createPolygon(closed[0], Arrays.copyOfRange(closed, 1, closed.length));
    }

    /** A copy of the outer corners, in the given winding, without the first repeated at the end. */
    public double[] outline() {
        return rings[0].clone();
    }

    /** A copy of each hole's corners. */
    public List<double[]> holes() {
        return Arrays.stream(rings, 1, rings.length).map(double[]::clone).collect(toList());
    }

    @Override
    public Bounds bounds() {
        return bounds;
    }

    @Override
    public boolean contains(double x, double y) {
        if (!bounds.contains(x, y)) {
            return false;
        }
        if (locator != null) {
            return locator.locate(new Coordinate(x, y)) == Location.INTERIOR;
        }
        boolean inside = false;
        for (double[] ring : rings) {
            for (int a = ring.length - 2, b = 0; b < ring.length; a = b, b += 2) {
                double ay = ring[a + 1] - y;
                double by = ring[b + 1] - y;
                if ((ay > 0) != (by > 0) && ((ring[a] - x) * by - (ring[b] - x) * ay > 0) == (by > 0)) {
                    inside = !inside;
                }
            }
        }
        return inside;
    }

    @Override
    public Polygon translated(double dx, double dy) {
        // Checked again, since rounding far from the origin can merge or cross corners.
        return withHoles(
                Polylines.translated(rings[0], dx, dy),
                Arrays.stream(rings, 1, rings.length)
                        .map(ring -> Polylines.translated(ring, dx, dy))
                        .collect(toList()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Polygon polygon && Arrays.deepEquals(rings, polygon.rings);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(rings);
    }

    @Override
    public String toString() {
        return "Polygon" + Arrays.deepToString(rings);
    }
}
