package dev.sidestep.rooms;

import dev.sidestep.world.Link;
import org.jspecify.annotations.Nullable;

/**
 * What the agent should do next.
 *
 * @param x with {@code y}, where the agent is once it has made the move
 * @param link the link to take, for {@link Kind#LINK}
 */
public record Move(Kind kind, double x, double y, @Nullable Link link) {
    /** The kinds of move. */
    public enum Kind {
        /** Stay; the navigator's status tells why. */
        NONE,
        /** Head straight for the point, by any part of the way. */
        WAYPOINT,
        /** One step along the heading. */
        FORWARD,
        /** One turn anticlockwise, so that the heading grows. */
        TURN_LEFT,
        TURN_RIGHT,
        /** Take the link that begins here: drop off the ledge, or step on the teleporter. */
        LINK
    }

    static Move of(Kind kind, double x, double y) {
        return new Move(kind, x, y, null);
    }
}
