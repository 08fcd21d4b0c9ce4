package dev.sidestep.world.internal;

import dev.sidestep.world.Bounds;

/** One edit of a terrain, for those that keep something built on it up to date. */
public record Change(Kind kind, Bounds where, long teams) {
    /** What was done. */
    public enum Kind {
        BLOCKED,
        UNBLOCKED,
        COSTS,
        LINKS
    }
}
