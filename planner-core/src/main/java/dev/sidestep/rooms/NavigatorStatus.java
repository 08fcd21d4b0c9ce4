package dev.sidestep.rooms;

/** How a navigator's trip stands. */
public enum NavigatorStatus {
    /** No trip has been started. */
    IDLE,
    MOVING,
    PAUSED,
    ARRIVED,
    CANCELLED,
    /** No route leads to the goal. The trip goes on by itself when one opens, or the agent is moved. */
    UNREACHABLE,
    /** The agent is inside an obstacle, or its steps and turns are too coarse for the route. The trip goes on likewise. */
    STUCK
}
