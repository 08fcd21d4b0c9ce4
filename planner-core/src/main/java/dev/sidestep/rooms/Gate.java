package dev.sidestep.rooms;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way of going from a room to the next: through a doorway, or along a link.
 *
 * @param stops from a point where the agent stands clear in the one room to such a point in the other
 */
record Gate(Room from, Room to, List<Stop> stops, double cost, @Nullable Doorway doorway) {
    Stop entrance() {
        return stops.get(0);
    }

    Stop exit() {
        return stops.get(stops.size() - 1);
    }

    boolean isOpen() {
        return !to.isClosed() && (doorway == null || !doorway.isClosed());
    }
}
