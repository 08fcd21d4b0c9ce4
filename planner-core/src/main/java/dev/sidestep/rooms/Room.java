package dev.sidestep.rooms;

import static dev.sidestep.portable.Backports.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;

/** An area bounded by walls and doorways, with the furniture that stands in it. */
public final class Room {
    final List<Doorway> doorways = new ArrayList<>();

    private final RoomMap map;
    private final int id;
    private final Polygon shape;
    private final Coordinate label;
    private boolean closed;

    Room(RoomMap map, int id, Polygon shape, Coordinate label) {
        this.map = map;
        this.id = id;
        this.shape = shape;
        this.label = label;
    }

    /** Its place in {@link RoomMap#rooms}. */
    public int id() {
        return id;
    }

    /** A copy of the outer corners, anticlockwise, as x0, y0, x1, y1 and so on. */
    public double[] outline() {
        return points(shape.getExteriorRing());
    }

    /** A copy of the corners of each other room or piece of structure that this room surrounds. */
    public List<double[]> holes() {
        return IntStream.range(0, shape.getNumInteriorRing())
                .mapToObj(i -> points(shape.getInteriorRingN(i)))
                .collect(toList());
    }

    /** The area within the outline, less the holes. */
    public double area() {
        return shape.getArea();
    }

    /** The x of a point well inside, for a label. It is clear of all but small furniture. */
    public double labelX() {
        return label.x;
    }

    public double labelY() {
        return label.y;
    }

    /** Its doorways, open or closed, by id. */
    public List<Doorway> doorways() {
        return Collections.unmodifiableList(doorways);
    }

    /** The rooms that share a doorway with it, by id. */
    public List<Room> neighbours() {
        return doorways.stream()
                .map(doorway -> doorway.beyond(this))
                .distinct()
                .sorted(Comparator.comparingInt(Room::id))
                .collect(toList());
    }

    public boolean isClosed() {
        return closed;
    }

    /** Greys the room out: no room route enters it, though one may start in it and leave. */
    public void close() {
        setClosed(true);
    }

    public void open() {
        setClosed(false);
    }

    private void setClosed(boolean value) {
        if (closed != value) {
            closed = value;
            map.switched();
        }
    }

    private static double[] points(LinearRing ring) {
        double[] xy = new double[2 * (ring.getNumPoints() - 1)];
        for (int i = 0; i < xy.length; i += 2) {
            xy[i] = ring.getCoordinateN(i / 2).x;
            xy[i + 1] = ring.getCoordinateN(i / 2).y;
        }
        return xy;
    }

    @Override
    public String toString() {
        return "room " + id;
    }
}
