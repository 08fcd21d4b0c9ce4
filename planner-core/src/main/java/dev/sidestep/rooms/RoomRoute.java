package dev.sidestep.rooms;

import dev.sidestep.path.PathStatus;
import dev.sidestep.world.Link;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A polyline that, but for links, keeps the agent's radius from all obstacles, with what it passes. Immutable. */
public final class RoomRoute {
    private static final int MOST_PARTS = 1000;

    private final PathStatus status;
    private final List<Stop> stops;
    private final List<Room> rooms;
    private final List<Doorway> doorways;

    RoomRoute(PathStatus status, List<Stop> stops, List<Room> rooms, List<Doorway> doorways) {
        this.status = status;
        this.stops = List.copyOf(stops);
        this.rooms = List.copyOf(rooms);
        this.doorways = List.copyOf(doorways);
    }

    RoomRoute extended(Stop start, Stop goal) {
        List<Stop> longer = new ArrayList<>(stops);
        if (start.distance(stops.get(0)) > 0) {
            longer.add(0, start);
        }
        if (goal.distance(stops.get(size() - 1)) > 0) {
            longer.add(goal);
        }
        return new RoomRoute(status, longer, rooms, doorways);
    }

    /** The same route with points added, so that no leg that is walked is longer. */
    RoomRoute divided(double longestLeg) {
        List<Stop> divided = new ArrayList<>();
        for (int i = 0; i < size(); i++) {
            Stop from = stops.get(i);
            divided.add(from);
            if (i + 1 < size() && from.link() == null) {
                double parts = Math.min(MOST_PARTS, Math.ceil(from.distance(stops.get(i + 1)) / longestLeg));
                for (int part = 1; part < parts; part++) {
                    divided.add(from.toward(stops.get(i + 1), part / parts));
                }
            }
        }
        return new RoomRoute(status, divided, rooms, doorways);
    }

    public PathStatus status() {
        return status;
    }

    /** The rooms in the order in which they are passed, the start's and the goal's included. */
    public List<Room> rooms() {
        return rooms;
    }

    /** The doorways in the order in which they are passed. Where a link joins two rooms, there is none between them. */
    public List<Doorway> doorways() {
        return doorways;
    }

    /** The number of points: two or more, or none if an end is blocked. */
    public int size() {
        return stops.size();
    }

    public double x(int index) {
        return stops.get(index).x();
    }

    public double y(int index) {
        return stops.get(index).y();
    }

    /** A copy of the points, as x0, y0, x1, y1 and so on. */
    public double[] points() {
        return IntStream.range(0, 2 * size())
                .mapToDouble(i -> i % 2 == 0 ? x(i / 2) : y(i / 2))
                .toArray();
    }

    /** The link that leads from point {@code leg} to the next, or null if that leg is walked. */
    public @Nullable Link link(int leg) {
        return stops.get(leg).link();
    }

    /** The length of the polyline, links included. */
    public double length() {
        double length = 0;
        for (int i = 1; i < size(); i++) {
            length += stops.get(i - 1).distance(stops.get(i));
        }
        return length;
    }
}
