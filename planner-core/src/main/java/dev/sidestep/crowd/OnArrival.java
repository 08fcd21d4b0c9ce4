package dev.sidestep.crowd;

/** What an agent does at its goal. */
public enum OnArrival {
    /** Comes to rest there, makes room for others, and returns. Agents with one goal gather round it. */
    STAY,
    /** Has arrived once it is within its radius of the goal, and is removed at the start of the next step. */
    LEAVE
}
