package dev.sidestep.crowd;

/** Whether an agent that stops at a range must see its target from there. Obstacles block sight; areas and agents do not. */
public enum LineOfSight {
    NEEDED,
    NOT_NEEDED
}
