package dev.sidestep.engine.state;

import dev.sidestep.geometry.IntList;
import dev.sidestep.world.internal.Floors;

/** Who is near a place. The engine asks about neighbours in no other way. One for each thread. */
public interface Neighbourhood {
    /** In place of a floor: those above and below count too. */
    int ANY_FLOOR = Floors.NONE;

    /** The slots of the agents that are level with a place, and whose discs come within {@code range} of it. The list is used again. */
    IntList near(int floor, double x, double y, double range);

    /** Whether a disc at the point would overlap no agent but, perhaps, the one in slot {@code except}. */
    boolean isVacant(int floor, double x, double y, double radius, int except);

    /** Replaces the list's contents by pairs of slots, from and to, that hold everyone in a rectangle. */
    void runsAround(double left, double bottom, double right, double top, IntList runs);
}
