package dev.sidestep.formats.scenario;

import dev.sidestep.world.Polygon;
import java.util.Arrays;
import org.locationtech.jts.algorithm.Area;
import org.locationtech.jts.geom.impl.PackedCoordinateSequence;

/**
 * A region in which a run measures density and speed. It has no effect on the agents.
 *
 * @param z the {@linkplain dev.sidestep.formats.Heights height} that chooses its floor
 * @param interval the seconds over which each of its samples is averaged
 */
public record MeasurementArea(String id, Polygon shape, double z, double interval) {
    public static final double DEFAULT_INTERVAL = 1;

    /** In square units, without its holes but with any obstacles in it. */
    public double size() {
        return sizeOf(shape.outline())
                - shape.holes().stream().mapToDouble(MeasurementArea::sizeOf).sum();
    }

    private static double sizeOf(double[] ring) {
        double[] closed = Arrays.copyOf(ring, ring.length + 2);
        System.arraycopy(ring, 0, closed, ring.length, 2);
        return Area.ofRing(new PackedCoordinateSequence.Double(closed, 2, 0));
    }
}
