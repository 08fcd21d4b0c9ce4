package dev.sidestep.engine.state;

import dev.sidestep.geometry.IntList;

/** Who is near a place. The engine asks about neighbours in no other way. One for each thread. */
public interface Neighbourhood {
    /** The slots of the agents whose discs come within {@code range} of the point. The list is used again. */
    IntList near(int floor, double x, double y, double range);

    /** Whether a disc at the point would overlap no agent but, perhaps, the one in slot {@code except}. */
    boolean isVacant(int floor, double x, double y, double radius, int except);

    /** Replaces the list's contents by pairs of slots, from and to, that hold everyone in a rectangle. */
    void runsAround(double left, double bottom, double right, double top, IntList runs);
}
