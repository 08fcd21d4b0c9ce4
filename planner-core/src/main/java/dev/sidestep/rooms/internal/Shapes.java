package dev.sidestep.rooms.internal;

import static dev.sidestep.portable.Backports.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** The few JTS operations that room finding is made of. */
final class Shapes {
    static final GeometryFactory FACTORY = new GeometryFactory();

    private Shapes() {}

    static LineString line(Coordinate a, Coordinate b) {
        return FACTORY.createLineString(new Coordinate[] {a, b});
    }

    /**
     * Moves every edge outward, keeping corners square, so that growing undoes shrinking. JTS finds square caps and
     * limited mitres with {@code Math.sin} and {@code Math.cos}, whose bits differ between machines; so the ends are
     * drawn out and the sharp corners cut off beforehand, and it is asked for neither.
     */
    static Geometry grow(Geometry shape, double distance) {
        int cap = shape.getDimension() == 0 || shape.getLength() == 0
                ? BufferParameters.CAP_SQUARE
                : BufferParameters.CAP_FLAT;
        return BufferOp.bufferOp(
                new Blunting(Math.abs(distance)).transform(shape),
                distance,
                new BufferParameters(2, cap, BufferParameters.JOIN_MITRE, Double.POSITIVE_INFINITY));
    }

    static Geometry union(List<? extends Geometry> shapes) {
        return shapes.isEmpty() ? FACTORY.createPolygon() : OverlayNGRobust.union(FACTORY.buildGeometry(shapes));
    }

    /** Unites shapes of which only those in one group can touch, which is far quicker than uniting all. */
    static List<Polygon> unionByGroup(List<? extends Geometry> shapes, Groups touching) {
        Map<Integer, List<Geometry>> groups = new TreeMap<>();
        for (int i = 0; i < shapes.size(); i++) {
            groups.computeIfAbsent(touching.of(i), first -> new ArrayList<>()).add(shapes.get(i));
        }
        return groups.values().stream()
                .flatMap(group -> polygons(group.size() == 1 ? group.get(0) : union(group)).stream())
                .collect(toList());
    }

    /** Overlay is slow on a polygon with thousands of holes, so those that no cut is near are kept out of it. */
    static List<Polygon> subtract(List<Polygon> shapes, List<Polygon> disjointCuts) {
        PolygonIndex cuts = new PolygonIndex(disjointCuts);
        List<Polygon> pieces = new ArrayList<>();
        for (Polygon shape : shapes) {
            Polygon[] near = Arrays.stream(cuts.near(shape.getEnvelopeInternal()))
                    .mapToObj(disjointCuts::get)
                    .toArray(Polygon[]::new);
            Map<Boolean, List<LinearRing>> holes = holes(shape).stream()
                    .collect(Collectors.partitioningBy(hole -> cuts.near(hole.getEnvelopeInternal()).length > 0));
            Geometry left = OverlayNGRobust.overlay(
                    polygon(shape.getExteriorRing(), holes.getOrDefault(true, List.of())),
                    FACTORY.createMultiPolygon(near),
                    OverlayNG.DIFFERENCE);
            pieces.addAll(punch(polygons(left), holes.getOrDefault(false, List.of())));
        }
        return pieces;
    }

    /** Makes each ring a hole of the first polygon that it lies in. No ring may cross an edge. */
    static List<Polygon> punch(List<Polygon> shapes, List<LinearRing> rings) {
        PolygonIndex index = new PolygonIndex(shapes);
        List<List<LinearRing>> holes = shapes.stream().map(Shapes::holes).collect(toList());
        for (LinearRing ring : rings) {
            // The middle of an edge, since rings may touch at corners.
            Coordinate on = LineSegment.midPoint(ring.getCoordinateN(0), ring.getCoordinateN(1));
            int shape = index.at(on.x, on.y);
            if (shape != PolygonIndex.NONE) {
                holes.get(shape).add(ring);
            }
        }
        return IntStream.range(0, shapes.size())
                .mapToObj(i -> polygon(shapes.get(i).getExteriorRing(), holes.get(i)))
                .collect(toList());
    }

    static Polygon polygon(LinearRing outline, List<LinearRing> holes) {
        return FACTORY.createPolygon(outline, holes.toArray(new LinearRing[0]));
    }

    static List<LinearRing> holes(Polygon shape) {
        return IntStream.range(0, shape.getNumInteriorRing())
                .mapToObj(shape::getInteriorRingN)
                .collect(Collectors.toCollection(ArrayList::new));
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
