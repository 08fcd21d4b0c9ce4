package dev.sidestep.engine.state;

/** The agents that have come to rest round one goal. */
public final class Gathering {
    /** Discs packed at their tightest need 1.05 times the root of their summed squared radii. */
    private static final double LOOSENESS = 1.35;

    public double squaredRadii;

    public void join(double radius) {
        squaredRadii += radius * radius;
    }

    public void leave(double radius) {
        squaredRadii = Math.max(0, squaredRadii - radius * radius);
    }

    /** How far from the goal its members may stand, with a newcomer of the given radius. */
    public double radius(double newcomer) {
        return LOOSENESS * Math.sqrt(squaredRadii + newcomer * newcomer);
    }
}
