package dev.sidestep.roadmap;

/** Why a node is in the roadmap. */
public enum NodeKind {
    /** An unused number. */
    NONE,
    SAMPLE,
    /** Just off a corner, where shortest paths bend. */
    CORNER,
    /** Just off a corner of an area with a cost. */
    AREA_CORNER,
    /** Beside a side of an area with a cost. */
    AREA_SIDE,
    /** An end of a link. */
    LINK,
    /** The middle of a narrowest place between two outlines. */
    GAP,
    /** On the way from a gap to more room. */
    RIDGE,
    /** A place with more room than any next to it. */
    SUMMIT;

    /** Gaps, ridges and summits are joined just as free space is, for every radius. */
    boolean isSkeleton() {
        return this == GAP || this == RIDGE || this == SUMMIT;
    }
}
