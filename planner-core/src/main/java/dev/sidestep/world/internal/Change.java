package dev.sidestep.world.internal;

import dev.sidestep.world.Bounds;

/**
 * One edit of a sheet of solids, for those that keep something built on it up to date.
 *
 * @param mask the teams that it concerns, or on an overlay the layers
 * @param fleeting it will soon be undone, so nobody should change plans for it
 */
public record Change(Kind kind, int floor, Bounds where, long mask, boolean fleeting) {
    /** What was done. */
    public enum Kind {
        BLOCKED,
        UNBLOCKED,
        COSTS,
        LINKS
    }

    public Change(Kind kind, Bounds where, long mask) {
        this(kind, Terrain.GROUND_FLOOR, where, mask, false);
    }
}
