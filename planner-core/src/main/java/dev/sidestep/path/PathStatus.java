package dev.sidestep.path;

/** How a query ended. */
public enum PathStatus {
    FOUND,
    /** There is no way to the goal; the path leads to the nearest point that can be reached. */
    UNREACHABLE,
    /** The agent does not fit at the start; the path is empty. */
    START_BLOCKED,
    /** The agent does not fit at the goal; the path is empty. */
    GOAL_BLOCKED
}
