package dev.sidestep.engine.state;

import dev.sidestep.geometry.PointList;

/** The way out for an agent that overlaps an obstacle or a closed area. With no way, the agent is trapped. */
public final class Escape {
    /** The points to walk to, the last first. */
    public final PointList way = new PointList();

    /** The host put it there, so no side of any wall is its own. */
    public boolean wasPlaced;

    /** The way leads through solids besides those that the agent is in. */
    public boolean crossesWalls;

    /** The radius that walls keep clear for it, which is less than its own where it must squeeze out. */
    public double radius;
}
