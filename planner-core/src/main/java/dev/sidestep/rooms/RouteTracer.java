package dev.sidestep.rooms;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.MinHeap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads off the rooms and doorways along a path that was planned without regard to them. */
final class RouteTracer {
    final List<Room> rooms = new ArrayList<>();
    final List<Doorway> doorways = new ArrayList<>();
    /** The path, with a point added in each doorway. */
    final List<Stop> stops = new ArrayList<>();

    RouteTracer(RoomMap map, List<Stop> path) {
        IntList near = new IntList();
        MinHeap crossings = new MinHeap();
        for (int i = 0; i < path.size(); i++) {
            Stop to = path.get(i);
            if (i == 0 || path.get(i - 1).link() != null) {
                enter(map.roomAt(to.x(), to.y()));
                stops.add(to);
                continue;
            }
            Stop from = path.get(i - 1);
            map.doorwaysAlong(from.x(), from.y(), to.x(), to.y(), 0, near);
            for (int k = 0; k < near.size(); k++) {
                double share = map.doorways().get(near.get(k)).crossing(from.x(), from.y(), to.x(), to.y());
                if (share >= 0) {
                    crossings.add(share, near.get(k));
                }
            }
            while (!crossings.isEmpty()) {
                Stop at = from.toward(to, crossings.leastKey());
                Doorway doorway = map.doorways().get(crossings.pop());
                stops.add(new Stop(at.x(), at.y(), null, true));
                doorways.add(doorway);
                enter(doorway.hasOnLeft(to.x(), to.y()) ? doorway.left() : doorway.right());
            }
            stops.add(to);
        }
    }

    private void enter(@Nullable Room room) {
        if (room != null && (rooms.isEmpty() || rooms.get(rooms.size() - 1) != room)) {
            rooms.add(room);
        }
    }
}
