package dev.sidestep.geometry;

/**
 * The outlines of all that blocks. A capsule is a segment with a radius: a wall has radius 0, a circle has no length.
 * Each has a mask of the teams it blocks, and each query a mask to match. Queries make no garbage and may run on many
 * threads at once.
 */
public interface Capsules {
    int NONE = -1;

    double ax(int id);

    double ay(int id);

    double bx(int id);

    double by(int id);

    double radius(int id);

    /** The distance from a point to the capsule's surface, negative inside a circle. */
    double distance(int id, double x, double y);

    /** As {@link #distance}, and stores the unit vector from the capsule to the point at {@code out[at]}. */
    double away(int id, double x, double y, double[] out, int at);

    /** The share of the way from a to b at which a disc meets the capsule; 1 or more if it does not. */
    double hitShare(int id, double ax, double ay, double bx, double by, double radius);

    /** The distance from a point to the nearest surface, or {@code cap} if that is less. */
    double clearance(double x, double y, double cap, long team);

    /**
     * The least distance from the segment ab to any surface, or {@code cap} if that is less. Stops
     * with some value under {@code floor} as soon as it finds one.
     */
    double clearanceAlong(double ax, double ay, double bx, double by, double floor, double cap, long team);

    /** The capsule that a disc meets first on its way from a to b, or {@link #NONE}. */
    int firstHit(double ax, double ay, double bx, double by, double radius, long team);

    /** Replaces the list's contents by the capsules whose boxes meet the given one. */
    void collect(double x, double y, double halfX, double halfY, long team, IntList found);

    /** As {@link #collect}, for the capsules themselves within {@code reach} of the point; it may stop at {@code most}. */
    void collectWithin(double x, double y, double reach, int most, long team, IntList found);

    /** As {@link #collect}, for boxes within about {@code reach} of the segment ab. */
    void collectAlong(double ax, double ay, double bx, double by, double reach, long team, IntList found);

    /** The distance from the segment ab to the capsule's surface. */
    default double distanceAlong(int id, double ax, double ay, double bx, double by) {
        return Math.sqrt(Planar.segmentsSquared(bx - ax, by - ay, ax(id) - ax, ay(id) - ay, bx(id) - ax, by(id) - ay))
                - radius(id);
    }

    /** As {@link #collect}, for boxes within {@code reach} of the point. */
    default void collect(double x, double y, double reach, long team, IntList found) {
        collect(x, y, reach, reach, team, found);
    }

    /** Whether a disc can go from a to b and stay at least its radius from every capsule. */
    default boolean isClear(double ax, double ay, double bx, double by, double radius, long team) {
        double least = Math.max(radius, Double.MIN_VALUE);
        return clearanceAlong(ax, ay, bx, by, least, least, team) >= least;
    }
}
