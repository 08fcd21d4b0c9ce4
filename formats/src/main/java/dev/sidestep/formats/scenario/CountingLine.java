package dev.sidestep.formats.scenario;

import dev.sidestep.formats.Heights;

/** A segment that counts the agents who cross it. Forward is from its left to its right, looking from a to b with y up. */
public record CountingLine(String id, double ax, double ay, double bx, double by, double z) {
    /** One that counts on every floor. */
    public CountingLine(String id, double ax, double ay, double bx, double by) {
        this(id, ax, ay, bx, by, Heights.NONE);
    }
}
