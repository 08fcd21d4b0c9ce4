package dev.sidestep.world.internal;

import dev.sidestep.world.Shape;

/** Where the loose obstacles are, or are taken to be, each by the number of its solid in the world. */
public interface Poses {
    /** Grows whenever one comes, moves or goes. */
    long moves();

    /** The lowest number in use from this one on, or -1. */
    int nextLoose(int from);

    Shape poseOf(int number);

    /** The floor that it has been put on, or moved to. */
    int floorOf(int number);
}
