package dev.sidestep.mesh;

import dev.sidestep.path.Path;
import dev.sidestep.path.PathQuery;
import dev.sidestep.path.Planner;
import dev.sidestep.world.Spot;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Builds levels for tests, with z up, and turns, scales and shifts them. */
final class Blocks {
    private final List<double[]> corners = new ArrayList<>();
    private final double cos;
    private final double sin;
    private final double scale;
    private final double shift;

    Blocks() {
        this(0, 1, 0);
    }

    Blocks(double degrees, double scale, double shift) {
        cos = StrictMath.cos(Math.toRadians(degrees));
        sin = StrictMath.sin(Math.toRadians(degrees));
        this.scale = scale;
        this.shift = shift;
    }

    double[] moved(double x, double y, double z) {
        return new double[] {shift + scale * (x * cos - y * sin), shift + scale * (x * sin + y * cos), scale * z};
    }

    /** Four corners of three numbers each, counter-clockwise. */
    Blocks quad(double... xyz) {
        for (int corner : new int[] {0, 1, 2, 0, 2, 3}) {
            corners.add(moved(xyz[3 * corner], xyz[3 * corner + 1], xyz[3 * corner + 2]));
        }
        return this;
    }

    Blocks slab(double x0, double y0, double x1, double y1, double z) {
        return ramp(x0, y0, x1, y1, z, z);
    }

    /** It rises along x. */
    Blocks ramp(double x0, double y0, double x1, double y1, double z0, double z1) {
        return quad(x0, y0, z0, x1, y0, z1, x1, y1, z1, x0, y1, z0);
    }

    Blocks wall(double x0, double y0, double x1, double y1, double z0, double z1) {
        return quad(x0, y0, z0, x1, y1, z0, x1, y1, z1, x0, y0, z1);
    }

    Blocks box(double x0, double y0, double x1, double y1, double z0, double z1) {
        return slab(x0, y0, x1, y1, z1)
                .wall(x0, y0, x1, y0, z0, z1)
                .wall(x1, y0, x1, y1, z0, z1)
                .wall(x1, y1, x0, y1, z0, z1)
                .wall(x0, y1, x0, y0, z0, z1);
    }

    double[] vertices() {
        return corners.stream().flatMapToDouble(Arrays::stream).toArray();
    }

    int[] triangles() {
        return IntStream.range(0, corners.size()).toArray();
    }

    Mesh mesh() {
        return Mesh.zUp(vertices(), triangles()).height(2 * scale).climb(0.9 * scale);
    }

    Spot spot(World world, double x, double y, double z) {
        double[] point = moved(x, y, z);
        return world.spot(point[0], point[1], point[2]);
    }

    Path path(Planner planner, double radius, double... ends) {
        return planner.plan(PathQuery.of(
                        spot(planner.world(), ends[0], ends[1], ends[2]),
                        spot(planner.world(), ends[3], ends[4], ends[5]))
                .radius(radius * scale));
    }
}
