package dev.sidestep.engine.state;

import dev.sidestep.geometry.PointList;

/** The way out for an agent that overlaps an obstacle or a closed area. With no way, the agent is trapped. */
public final class Escape {
    /** The points to walk to, the last first. */
    public final PointList way = new PointList();

    /** The host put it there, so no side of any wall is its own. */
    public boolean wasPlaced;

    public Leeway leeway = Leeway.OVERLAPPED;

    /** The distance to keep from the walls that it has leeway with. */
    public double room;

    /** What it may do besides crossing the outlines of the solids that its centre is in. */
    public enum Leeway {
        /** Stay as deep as it is in the solids that it overlaps. */
        OVERLAPPED,
        /** Go as deep into any other, as in a corridor of many parts that it has outgrown. */
        ALL,
        /** Go through anything. */
        THROUGH
    }
}
