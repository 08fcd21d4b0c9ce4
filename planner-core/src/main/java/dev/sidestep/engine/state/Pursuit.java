package dev.sidestep.engine.state;

/** An agent's following of another. */
public final class Pursuit {
    public final Walker follower;
    public final Walker target;

    /** The room to leave between the two discs. */
    public final double gap;

    /** Where the target was when the follower last asked for a route. */
    public double x;

    public double y;

    public Pursuit(Walker follower, Walker target, double gap) {
        this.follower = follower;
        this.target = target;
        this.gap = gap;
    }
}
