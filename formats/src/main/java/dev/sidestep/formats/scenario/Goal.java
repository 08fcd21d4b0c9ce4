package dev.sidestep.formats.scenario;

import dev.sidestep.formats.document.Node;
import dev.sidestep.world.Bounds;
import java.util.List;

/** What agents want. Later releases may add kinds. */
public sealed interface Goal {
    /** To stand, and make room for others. */
    record None() implements Goal {}

    record Point(double x, double y) implements Goal {}

    /** A point of its own, in the area, for each agent. */
    record Area(Bounds area) implements Goal {}

    /** Whichever of these points, given as x0, y0, x1, y1 and so on, is quickest to reach. */
    record Exits(double[] xy) implements Goal {}

    /**
     * To pass each point in turn, and stop at the last.
     *
     * @param isQueued whether they come after the goals that the agent has, and not in their place
     */
    record Route(List<Waypoint> waypoints, boolean isQueued) implements Goal {
        /** @throws IllegalArgumentException if there is no waypoint */
        public Route {
            if (waypoints.isEmpty()) {
                throw new IllegalArgumentException("a route needs a waypoint");
            }
            waypoints = List.copyOf(waypoints);
        }
    }

    /** To go after the agent with this number, and stop when the way between their discs is {@code gap} long. */
    record Follow(int agent, double gap) implements Goal {}

    /** To go at a velocity, with no path. If {@code isDirect}, as by a player's stick, it swerves for nothing. */
    record Velocity(double x, double y, boolean isDirect) implements Goal {}

    /** An order to go room by room, which only events give. The point counts for {@code START} alone. */
    record Trip(Order order, double x, double y) implements Goal {
        public enum Order {
            START,
            PAUSE,
            RESUME,
            CANCEL
        }
    }

    /** To follow a behaviour, as the file describes it. */
    record Steered(Node behavior) implements Goal {}
}
