package dev.sidestep.formats.rooms;

import dev.sidestep.formats.plot.SvgPlot;
import dev.sidestep.path.PathStatus;
import dev.sidestep.rooms.Doorway;
import dev.sidestep.rooms.Room;
import dev.sidestep.rooms.RoomMap;
import dev.sidestep.rooms.RoomRoute;
import java.util.BitSet;
import java.util.List;

/** Draws a world with its rooms and doorways, and routes through them. */
public final class RoomPlot {
    private static final String DOORWAY = "#d55e00";
    private static final String CLOSED = "#20252c";
    private static final String ROUTE = "#0b3d66";
    private static final String PARTIAL_ROUTE = "#a8327d";
    private static final String START = "#009e73";
    private static final String GOAL = "#e69f00";
    private static final int COLOURS = 6;
    /** A room whose side is shorter, in pixels, has no space for its number. */
    private static final double LABEL_SIDE = 22;

    private RoomPlot() {}

    public static void draw(SvgPlot plot, RoomMap map, List<RoomRoute> routes) {
        int[] colours = new int[map.rooms().size()];
        for (Room room : map.rooms()) {
            colours[room.id()] = unlikeNeighbours(room, colours);
            plot.polygon(
                    room.outline(), room.holes(), room.isClosed() ? CLOSED : SvgPlot.colour(colours[room.id()]), 0.25);
        }
        plot.world(map.world());
        for (Doorway doorway : map.doorways()) {
            String colour = doorway.isClosed() ? CLOSED : DOORWAY;
            plot.polyline(new double[] {doorway.fromX(), doorway.fromY(), doorway.toX(), doorway.toY()}, colour, 3, 1);
            plot.legend(doorway.isClosed() ? "closed doorway" : "doorway", colour);
        }
        routes.stream()
                .filter(route -> route.size() > 0)
                .forEach(route -> draw(plot, route, routes.size() > 10 ? 1.2 : 2.6));
        for (Room room : map.rooms()) {
            if (Math.sqrt(room.area()) >= LABEL_SIDE * plot.pixel()) {
                plot.text(room.labelX(), room.labelY(), room.id() + (room.isClosed() ? " (closed)" : ""));
            }
        }
    }

    private static int unlikeNeighbours(Room room, int[] colours) {
        BitSet taken = new BitSet();
        room.neighbours().stream()
                .filter(other -> other.id() < room.id())
                .forEach(other -> taken.set(colours[other.id()]));
        int colour = room.id() % COLOURS;
        for (int tried = 1; tried < COLOURS && taken.get(colour); tried++) {
            colour = (colour + 1) % COLOURS;
        }
        return colour;
    }

    private static void draw(SvgPlot plot, RoomRoute route, double pixels) {
        boolean found = route.status() == PathStatus.FOUND;
        plot.polyline(route.points(), found ? ROUTE : PARTIAL_ROUTE, pixels, 1);
        plot.legend(found ? "route" : "to the nearest reachable point", found ? ROUTE : PARTIAL_ROUTE);
        plot.dots(new double[] {route.x(0), route.y(0)}, START, 4 * pixels);
        plot.legend("start", START);
        if (found) {
            plot.dots(new double[] {route.x(route.size() - 1), route.y(route.size() - 1)}, GOAL, 4 * pixels);
            plot.legend("goal", GOAL);
        }
    }
}
