package dev.sidestep.rooms.internal;

import static dev.sidestep.portable.Backports.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.relateng.RelateNG;
import org.locationtech.jts.operation.relateng.RelatePredicate;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;

/** Gives each room its margin back, and the ground on which its furniture stands. */
final class RoomOutlines {
    private static final double HAIRLINE = 1e-3;
    private static final double TOUCHING = 0.05;

    private final List<Polygon> rooms;
    private final PolygonIndex index;

    private RoomOutlines(List<Polygon> rooms) {
        this.rooms = new ArrayList<>(rooms);
        this.index = new PolygonIndex(rooms);
    }

    /** Takes each room's piece of the shrunk floor, and its doors. */
    static List<Polygon> of(List<Polygon> pieces, List<List<Door>> doors, Envelope bounds) {
        RoomOutlines outlines = new RoomOutlines(pieces);
        for (int room = 0; room < pieces.size(); room++) {
            outlines.grow(room);
        }
        for (int room = 0; room < pieces.size(); room++) {
            outlines.fillNotches(room, doors.get(room), bounds);
        }
        return outlines.rooms.stream()
                .map(room -> (Polygon) TopologyPreservingSimplifier.simplify(room.norm(), HAIRLINE)
                        .reverse())
                .collect(toList());
    }

    private void grow(int room) {
        Polygon piece = rooms.get(room);
        List<LinearRing> holes = new ArrayList<>();
        for (int i = 0; i < piece.getNumInteriorRing(); i++) {
            LinearRing hole = piece.getInteriorRingN(i);
            if (Island.of(hole).kind() == Island.Kind.BUILDING
                    || meetsAnotherRoom(Shapes.FACTORY.createPolygon(hole), room)) {
                holes.add(hole);
            }
        }
        Polygon furnished = Shapes.polygon(piece.getExteriorRing(), holes);
        // A little more than the margin, so that a wall of no thickness leaves no slit.
        rooms.set(room, largest(Shapes.grow(furnished, FreeSpace.MARGIN + Partition.OVERLAP), furnished));
    }

    private void fillNotches(int room, List<Door> doors, Envelope bounds) {
        Polygon outline = rooms.get(room);
        List<Polygon> parts = new ArrayList<>();
        for (Polygon patch : Notches.of(outline.getExteriorRing(), doors)) {
            Geometry inner = Shapes.grow(patch, -TOUCHING);
            if (bounds.covers(inner.getEnvelopeInternal()) && !meetsAnotherRoom(inner, room)) {
                parts.add(patch);
            }
        }
        if (!parts.isEmpty()) {
            parts.add(Shapes.FACTORY.createPolygon(outline.getExteriorRing()));
            Polygon filled = largest(Shapes.union(parts), outline);
            // A patch on a rough wall leaves slivers behind it, but it may also close a loop round another room.
            List<LinearRing> holes = Shapes.holes(outline);
            Shapes.holes(filled).stream()
                    .filter(hole -> meetsAnotherRoom(Shapes.grow(Shapes.FACTORY.createPolygon(hole), -TOUCHING), room))
                    .forEach(holes::add);
            Polygon furnished = Shapes.polygon(filled.getExteriorRing(), holes);
            rooms.set(room, furnished.isValid() ? furnished : outline);
        }
    }

    private static Polygon largest(Geometry shape, Polygon fallback) {
        return Shapes.polygons(shape).stream()
                .max(Comparator.comparingDouble(Polygon::getArea))
                .orElse(fallback);
    }

    private boolean meetsAnotherRoom(Geometry patch, int room) {
        Envelope around = patch.getEnvelopeInternal();
        around.expandBy(2 * FreeSpace.MARGIN);
        for (int other : index.near(around)) {
            if (other != room && RelateNG.relate(patch, rooms.get(other), RelatePredicate.intersects())) {
                return true;
            }
        }
        return false;
    }
}
