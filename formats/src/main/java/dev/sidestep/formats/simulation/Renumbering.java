package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Agent;
import java.util.Arrays;
import java.util.List;

/** The numbers that present agents get in a saved file, where those who have gone leave no gaps. */
final class Renumbering {
    private final int[] ids;

    Renumbering(List<Agent> byId) {
        ids = byId.stream().mapToInt(Agent::id).toArray();
    }

    /** The agent's new number, or -1 if it has gone. */
    int of(int id) {
        return Math.max(-1, Arrays.binarySearch(ids, id));
    }

    /** How many present agents have a lower id. */
    int before(int id) {
        int found = Arrays.binarySearch(ids, id);
        return found < 0 ? -found - 1 : found;
    }
}
