package dev.sidestep.renderer;

import java.util.Arrays;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;

/** Cuts polygons into triangles. */
final class Triangles {
    private static final GeometryFactory FACTORY = new GeometryFactory();

    private Triangles() {}

    /** Three xy pairs for each triangle. */
    static double[] of(double[] outline, List<double[]> holes) {
        Geometry polygon = FACTORY.createPolygon(
                ring(outline), holes.stream().map(Triangles::ring).toArray(LinearRing[]::new));
        Geometry triangles = PolygonTriangulator.triangulate(polygon.isValid() ? polygon : GeometryFixer.fix(polygon));
        double[] xy = new double[6 * triangles.getNumGeometries()];
        for (int i = 0; i < triangles.getNumGeometries(); i++) {
            Coordinate[] corners = triangles.getGeometryN(i).getCoordinates();
            for (int corner = 0; corner < 3; corner++) {
                xy[6 * i + 2 * corner] = corners[corner].x;
                xy[6 * i + 2 * corner + 1] = corners[corner].y;
            }
        }
        return xy;
    }

    private static LinearRing ring(double[] xy) {
        Coordinate[] corners = new Coordinate[xy.length / 2 + 1];
        Arrays.setAll(corners, i -> new Coordinate(xy[2 * i % xy.length], xy[(2 * i + 1) % xy.length]));
        return FACTORY.createLinearRing(corners);
    }
}
