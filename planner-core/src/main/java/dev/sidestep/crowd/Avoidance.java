package dev.sidestep.crowd;

/** Whether the crowd keeps an agent off walls and other agents. */
public enum Avoidance {
    /** The time-to-collision force, right of way and the guard. */
    FULL,
    /** The agent moves just as its path or behaviour says, and may overlap anything. Others still avoid it. */
    NONE
}
