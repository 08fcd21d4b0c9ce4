package dev.sidestep.engine.state;

import dev.sidestep.geometry.Capsules;
import dev.sidestep.geometry.IntList;
import dev.sidestep.world.internal.CostField;
import dev.sidestep.world.internal.Floors;
import dev.sidestep.world.internal.NearestPoint;

/**
 * All that blocks one kind of agent, for queries that start on one floor: obstacles, the border, closed areas and footprints. The engine asks
 * about walls in no other way. A wall's number is good until the next change. Safe on many threads at once.
 */
public interface Walls {
    /** The share of its radius by which an agent may cut into walls that are just as far apart as it is wide. */
    double SNUG = 1e-10;

    /** The same walls, for queries that start on another floor. */
    Walls on(int floor);

    int floor();

    Floors floors();

    /** The floor on which the straight line from a to b ends. */
    default int trace(double ax, double ay, double bx, double by) {
        return floors().trace(floor(), ax, ay, bx, by);
    }

    /** The walls from there. */
    default Walls toward(double ax, double ay, double bx, double by) {
        return on(trace(ax, ay, bx, by));
    }

    /** Whether a disc can go straight from a to b, touch no wall, and end on the given floor. */
    default boolean leadsTo(double ax, double ay, int toFloor, double bx, double by, double radius) {
        return floors().leadsTo(floor(), ax, ay, toFloor, bx, by) && isClear(ax, ay, bx, by, radius);
    }

    /** Whether a disc fits here, if only snugly. */
    boolean isFree(double x, double y, double radius);

    /** Whether the point is within a solid, or beyond the border. */
    boolean isInside(double x, double y);

    /** The distance to the nearest wall, or {@code cap} if that is less. */
    double clearance(double x, double y, double cap);

    /** Whether a disc can go from a to b and touch no wall. */
    boolean isClear(double ax, double ay, double bx, double by, double radius);

    /** How far a disc can go from a point along a unit vector before a wall stops it, up to {@code most}. */
    double freeRun(double x, double y, double towardX, double towardY, double most, double radius);

    /** Has the search for a free point do a little of its work, and tells whether that found one. */
    boolean advance(NearestPoint search);

    /** Replaces the list's contents by the walls that may be within reach of the point. */
    void collect(double x, double y, double reach, IntList found);

    /** As {@link #collect}, for the segment ab. */
    void collectAlong(double ax, double ay, double bx, double by, double reach, IntList found);

    /** The shapes of the walls, by number. */
    Capsules shapes();

    /** Whether the point is within the solid that the wall belongs to. */
    boolean encloses(int wall, double x, double y);

    /** A number that two walls share if they belong to one solid. */
    int solidOf(int wall);

    /** What it costs to walk between them. */
    CostField costs();
}
