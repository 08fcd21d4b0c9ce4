package dev.sidestep.formats.maps;

import dev.sidestep.world.Bounds;
import dev.sidestep.world.Shape;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.operation.polygonize.Polygonizer;

/** The regions into which loose lines cut a rectangle round them. */
record Faces(Bounds bounds, List<Polygon> polygons) {
    private static final GeometryFactory FACTORY = new GeometryFactory();

    static LineString line(double ax, double ay, double bx, double by) {
        return FACTORY.createLineString(new Coordinate[] {new Coordinate(ax, ay), new Coordinate(bx, by)});
    }

    /** The lines may cross and overlap. The rectangle leaves a margin round them. */
    static Faces of(List<LineString> lines, double margin) {
        Geometry linework = FACTORY.buildGeometry(lines);
        Envelope frame = linework.getEnvelopeInternal();
        frame.expandBy(margin);
        Polygonizer polygonizer = new Polygonizer();
        polygonizer.add(OverlayNGRobust.union(linework));
        polygonizer.add(FACTORY.toGeometry(frame).getBoundary());
        Geometry faces = polygonizer.getGeometry();
        List<Polygon> polygons = new ArrayList<>();
        for (int i = 0; i < faces.getNumGeometries(); i++) {
            polygons.add((Polygon) faces.getGeometryN(i));
        }
        return new Faces(new Bounds(frame.getMinX(), frame.getMinY(), frame.getMaxX(), frame.getMaxY()), polygons);
    }

    static Shape toShape(Polygon face) {
        List<double[]> holes = new ArrayList<>();
        for (int i = 0; i < face.getNumInteriorRing(); i++) {
            holes.add(points(face.getInteriorRingN(i)));
        }
        return dev.sidestep.world.Polygon.withHoles(points(face.getExteriorRing()), holes);
    }

    private static double[] points(LineString line) {
        double[] xy = new double[2 * line.getNumPoints()];
        for (int i = 0; i < line.getNumPoints(); i++) {
            xy[2 * i] = line.getCoordinateN(i).x;
            xy[2 * i + 1] = line.getCoordinateN(i).y;
        }
        return xy;
    }
}
