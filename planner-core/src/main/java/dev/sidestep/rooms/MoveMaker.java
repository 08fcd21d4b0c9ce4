package dev.sidestep.rooms;

import org.jspecify.annotations.Nullable;

/** Turns a stretch into moves. */
interface MoveMaker {
    /** The length into which the route's legs are cut for it. */
    double longestLeg();

    /** Starts on a stretch that was planned from where the agent stands. */
    void follow(Stretch stretch);

    /** The next move, or null if the agent cannot follow the stretch from here. */
    @Nullable
    Move next(Stretch stretch, double x, double y, double heading);
}
