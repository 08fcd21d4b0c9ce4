package dev.sidestep.rooms.internal;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** The few JTS operations that room finding is made of. */
final class Shapes {
    static final GeometryFactory FACTORY = new GeometryFactory();

    /** Keeps right angles, and cuts off sharper ones. */
    private static final double MITRE_LIMIT = 1.5;

    private Shapes() {}

    static LineString line(Coordinate a, Coordinate b) {
        return FACTORY.createLineString(new Coordinate[] {a, b});
    }

    /** Moves every edge outward, keeping corners square, so that growing undoes shrinking. */
    static Geometry grow(Geometry shape, double distance) {
        return BufferOp.bufferOp(
                shape,
                distance,
                new BufferParameters(2, BufferParameters.CAP_SQUARE, BufferParameters.JOIN_MITRE, MITRE_LIMIT));
    }

    static Geometry union(List<? extends Geometry> shapes) {
        return shapes.isEmpty() ? FACTORY.createPolygon() : OverlayNGRobust.union(FACTORY.buildGeometry(shapes));
    }

    static List<Polygon> subtract(Geometry shape, Geometry cut) {
        return polygons(OverlayNGRobust.overlay(shape, cut, OverlayNG.DIFFERENCE));
    }

    static List<Polygon> polygons(Geometry shape) {
        List<Polygon> polygons = new ArrayList<>();
        for (int i = 0; i < shape.getNumGeometries(); i++) {
            if (shape.getGeometryN(i) instanceof Polygon polygon && !polygon.isEmpty()) {
                polygons.add(polygon);
            }
        }
        return polygons;
    }
}
