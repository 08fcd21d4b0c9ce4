package dev.sidestep.crowd;

/** An agent's following of another. */
final class Pursuit {
    final Walker follower;
    final Walker target;

    /** The room to leave between the two discs. */
    final double gap;

    /** Where the target was when the follower last asked for a route. */
    double x;

    double y;

    Pursuit(Walker follower, Walker target, double gap) {
        this.follower = follower;
        this.target = target;
        this.gap = gap;
    }
}
