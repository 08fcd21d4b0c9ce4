package dev.sidestep.engine.state;

/** The time gap that an agent keeps, and what it made of those ahead when it last looked. */
public final class Gait {
    /** In seconds. */
    public final double timeGap;

    /** The share of its preferred speed that the gap allows. */
    public double mostShare = Double.POSITIVE_INFINITY;

    /** The tangent of the angle by which it heads left of its way, for more room. */
    public double turn;

    /** The seconds that it has lately lost behind others. */
    public double lost;

    public Gait(double timeGap) {
        this.timeGap = timeGap;
    }
}
