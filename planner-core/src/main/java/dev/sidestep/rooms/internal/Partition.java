package dev.sidestep.rooms.internal;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.geometry.MinHeap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Polygon;

/** The pieces into which closed doors cut the floor. */
final class Partition {
    /** A door with the pieces on its left and right; either is {@link PolygonIndex#NONE} where there is no floor. */
    record Joint(Door door, int left, int right) {}

    private static final double BEYOND_SLAB = FreeSpace.MARGIN + 0.05;
    /** Slabs that lie flush with a wall must not leave a hairline of floor beside them. */
    static final double OVERLAP = 1e-6;

    final List<Polygon> pieces;
    final PolygonIndex index;
    final List<Joint> joints = new ArrayList<>();

    Partition(List<Polygon> floor, List<Door> doors) {
        pieces = Shapes.subtract(floor, slabs(doors));
        index = new PolygonIndex(pieces);
        for (Door door : doors) {
            joints.add(new Joint(door, beside(index, door.gap(), 1), beside(index, door.gap(), -1)));
        }
    }

    private static List<Polygon> slabs(List<Door> doors) {
        List<Polygon> slabs = doors.stream()
                .map(door -> (Polygon) Shapes.grow(door.slab(), OVERLAP))
                .collect(toList());
        PolygonIndex index = new PolygonIndex(slabs);
        Groups touching = new Groups(slabs.size());
        for (int slab = 0; slab < slabs.size(); slab++) {
            for (int other : index.near(slabs.get(slab).getEnvelopeInternal())) {
                touching.join(slab, other);
            }
        }
        return Shapes.unionByGroup(slabs, touching);
    }

    private static int beside(PolygonIndex index, Gap gap, int side) {
        for (double along : new double[] {0, 0.5, -0.5}) {
            Coordinate at = gap.at(along * gap.half(), side * BEYOND_SLAB);
            int piece = index.at(at.x, at.y);
            if (piece != PolygonIndex.NONE) {
                return piece;
            }
        }
        return PolygonIndex.NONE;
    }

    /** The area that a piece has once the margin is given back. */
    static double area(Polygon piece) {
        return piece.getArea() + FreeSpace.MARGIN * piece.getLength() + 4 * FreeSpace.MARGIN * FreeSpace.MARGIN;
    }

    /** The doors that part two rooms, after each piece too small for a room has joined a neighbour. */
    List<Door> worthwhileDoors() {
        Groups rooms = new Groups(pieces.size());
        double[] areas = new double[pieces.size()];
        List<List<Joint>> ways = new ArrayList<>();
        MinHeap smallest = new MinHeap();
        for (int piece = 0; piece < areas.length; piece++) {
            areas[piece] = area(pieces.get(piece));
            ways.add(new ArrayList<>());
            smallest.add(areas[piece], piece);
        }
        List<Joint> parting = joints.stream()
                .filter(joint -> joint.left() >= 0 && joint.right() >= 0)
                .collect(toList());
        for (Joint joint : parting) {
            ways.get(joint.left()).add(joint);
            ways.get(joint.right()).add(joint);
        }
        while (!smallest.isEmpty()) {
            int room = rooms.of(smallest.pop());
            List<Joint> own = ways.get(room);
            own.removeIf(joint -> rooms.of(joint.left()) == rooms.of(joint.right()));
            own.sort(Comparator.comparingDouble(joint -> joint.door().doubt()));
            if (!own.isEmpty() && areas[room] < leastArea(own, rooms)) {
                Joint weakest = own.get(own.size() - 1);
                int other = rooms.of(weakest.left()) + rooms.of(weakest.right()) - room;
                int joined = rooms.join(room, other);
                int gone = room + other - joined;
                areas[joined] += areas[gone];
                ways.get(joined).addAll(ways.get(gone));
                smallest.add(areas[joined], joined);
            }
        }
        return parting.stream()
                .filter(joint -> rooms.of(joint.left()) != rooms.of(joint.right()))
                .map(Joint::door)
                .collect(toList());
    }

    /** A short passage between rooms may be small; a dead end must be more than a niche. */
    private static double leastArea(List<Joint> surestFirst, Groups rooms) {
        Door surest = surestFirst.get(0).door();
        Door weakest = surestFirst.get(surestFirst.size() - 1).door();
        long neighbours = surestFirst.stream()
                .mapToInt(joint -> rooms.of(joint.left()) + rooms.of(joint.right()))
                .distinct()
                .count();
        double width = weakest.gap().width();
        if (neighbours == 1) {
            return Math.max(surest.kind().leastRoom, (surest.kind() == Door.Kind.FRAMED ? 0.8 : 1.2) * width * width);
        }
        return Math.max(weakest.kind().leastPassage, 0.8 * width * width);
    }
}
