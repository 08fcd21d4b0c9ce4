package dev.sidestep.arena;

import java.util.List;
import java.util.Map;

/** One line from a client. Keys and methods are read in any letter case, as the game's own server reads them. */
sealed interface Request {
    /** The opening message. */
    record Handshake(String agentId) implements Request {}

    /** An answer to a perception. {@code ignored} has the actions that make no sense, each as its name and the reason. */
    record Actions(List<Action> actions, Map<String, String> ignored) implements Request {}

    /** An action by its name in lower case. Only {@code steer} and {@code debugpoint} have a vector. */
    record Action(String method, double x, double y) {}
}
