package dev.sidestep.formats.maps;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;

/** Splits a level's polygons into triangles that face the same way. */
final class FaceSplitter {
    private FaceSplitter() {}

    /** Each face takes as many of the corners as its size says. */
    static int[] triangles(double[] vertices, int[] corners, int[] sizes) {
        IntStream.Builder out = IntStream.builder();
        for (int face = 0, first = 0; face < sizes.length; first += sizes[face++]) {
            int[] own = Arrays.copyOfRange(corners, first, first + sizes[face]);
            if (own.length == 3 || !splitIfConcave(flattened(vertices, own), out)) {
                for (int corner = 2; corner < own.length; corner++) {
                    out.add(own[0]).add(own[corner - 1]).add(own[corner]);
                }
            }
        }
        return out.build().toArray();
    }

    /** A closed ring that runs counter-clockwise, with each vertex's number as its z. */
    private static Coordinate[] flattened(double[] vertices, int[] face) {
        Vector3d[] points = Arrays.stream(face)
                .mapToObj(vertex -> new Vector3d(
                        vertices[3 * vertex] - vertices[3 * face[0]],
                        vertices[3 * vertex + 1] - vertices[3 * face[0] + 1],
                        vertices[3 * vertex + 2] - vertices[3 * face[0] + 2]))
                .toArray(Vector3d[]::new);
        Vector3d normal = new Vector3d();
        for (int corner = 2; corner < face.length; corner++) {
            Vector3d a = points[corner - 1];
            Vector3d b = points[corner];
            normal.add(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
        }
        int axis = normal.maxComponent();
        double mirror = Math.copySign(1, normal.get(axis));
        return IntStream.rangeClosed(0, face.length)
                .map(corner -> corner % face.length)
                .mapToObj(corner -> new Coordinate(
                        mirror * points[corner].get((axis + 1) % 3), points[corner].get((axis + 2) % 3), face[corner]))
                .toArray(Coordinate[]::new);
    }

    /** Leaves a face for which a fan will do, and one that crosses itself. */
    private static boolean splitIfConcave(Coordinate[] ring, IntStream.Builder out) {
        if (IntStream.range(2, ring.length - 1)
                .noneMatch(corner ->
                        Orientation.index(ring[0], ring[corner - 1], ring[corner]) == Orientation.CLOCKWISE)) {
            return false;
        }
        try {
            for (var triangle : new PolygonTriangulator(new GeometryFactory().createPolygon(ring)).getTriangles()) {
                boolean isTurned = Orientation.index(
                                triangle.getCoordinate(0), triangle.getCoordinate(1), triangle.getCoordinate(2))
                        == Orientation.CLOCKWISE;
                for (int corner = 0; corner < 3; corner++) {
                    out.add((int) triangle.getCoordinate(isTurned ? 2 - corner : corner)
                            .getZ());
                }
            }
            return true;
        } catch (IllegalStateException | IllegalArgumentException crossesItself) {
            return false;
        }
    }
}
