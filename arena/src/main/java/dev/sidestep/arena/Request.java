package dev.sidestep.arena;

import java.util.List;

/** One line from a client. Keys and methods are read in any letter case, as the game's own server reads them. */
sealed interface Request {
    /** The opening message. */
    record Handshake(String agentId) implements Request {}

    /** An answer to a perception. */
    record Actions(List<Action> actions) implements Request {}

    /** An action by its name in lower case. Only {@code steer} and {@code debugpoint} have a vector: NaN if theirs is faulty. */
    record Action(String method, double x, double y) {}
}
