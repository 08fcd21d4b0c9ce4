package dev.sidestep.workbench.tools;

import dev.sidestep.world.Polygon;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Spot;
import dev.sidestep.world.Wall;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The corners of a wall or a polygon, numbered along its outline and then along each hole. Other shapes have none. */
final class Corners {
    private Corners() {}

    private static List<double[]> rings(@Nullable Shape shape) {
        if (shape instanceof Polygon polygon) {
            return Stream.concat(Stream.of(polygon.outline()), polygon.holes().stream())
                    .toList();
        }
        return shape instanceof Wall wall ? List.of(wall.points()) : List.of();
    }

    /** As x0, y0, x1, y1 and so on. */
    static double[] of(@Nullable Shape shape) {
        return rings(shape).stream().flatMapToDouble(Arrays::stream).toArray();
    }

    /** The same for the middle of the edge that starts at each corner. */
    static double[] middles(@Nullable Shape shape) {
        return rings(shape).stream()
                .flatMapToDouble(ring -> IntStream.range(0, ring.length - (shape instanceof Wall ? 2 : 0))
                        .mapToDouble(at -> (ring[at] + ring[(at + 2) % ring.length]) / 2))
                .toArray();
    }

    /** The number of the point that is nearest, if any is within reach; or else -1. */
    static int nearest(double[] xy, Spot at, double reach) {
        int nearest = -1;
        for (int i = 0; i < xy.length / 2; i++) {
            double distance = Math.hypot(xy[2 * i] - at.x(), xy[2 * i + 1] - at.y());
            if (distance <= reach) {
                reach = distance;
                nearest = i;
            }
        }
        return nearest;
    }

    /**
     * The shape with these points, of which there may be none, in place of a corner.
     *
     * @throws IllegalArgumentException if too few are left, or the polygon would cross itself
     */
    static Shape replace(Shape shape, int corner, double... xy) {
        List<double[]> rings = new ArrayList<>(rings(shape));
        int ring = 0;
        int at = 2 * corner;
        for (; at >= rings.get(ring).length; ring++) {
            at -= rings.get(ring).length;
        }
        double[] old = rings.get(ring);
        rings.set(
                ring,
                Stream.of(Arrays.copyOf(old, at), xy, Arrays.copyOfRange(old, at + 2, old.length))
                        .flatMapToDouble(Arrays::stream)
                        .toArray());
        return shape instanceof Wall
                ? Wall.of(rings.get(0))
                : Polygon.withHoles(rings.get(0), rings.subList(1, rings.size()));
    }
}
