package dev.sidestep.formats.scenario;

import dev.sidestep.formats.document.Node;
import dev.sidestep.world.Bounds;

/** What agents want. */
public sealed interface Goal {
    /** To stand, and make room for others. */
    record None() implements Goal {}

    record Point(double x, double y) implements Goal {}

    /** A point of its own, in the area, for each agent. */
    record Area(Bounds area) implements Goal {}

    /** Whichever of these points, given as x0, y0, x1, y1 and so on, is quickest to reach. */
    record Exits(double[] xy) implements Goal {}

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
