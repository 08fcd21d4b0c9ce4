package dev.sidestep.engine.state;

/** A side trip to a place where another agent can get by. */
public final class Errand {
    public final AgentState other;
    public final double x;
    public final double y;

    /** The length of the other's route once it is past. */
    public final double passedAt;

    /** The trip leads back through the other, and drives it out of the passage. */
    public final boolean leadsThroughOther;

    public final double since;

    /** The least way that was left: first its own to the place, then the other's. */
    public double bestLeft = Double.POSITIVE_INFINITY;

    public Errand(AgentState other, double x, double y, double passedAt, boolean leadsThroughOther, double since) {
        this.leadsThroughOther = leadsThroughOther;
        this.other = other;
        this.x = x;
        this.y = y;
        this.passedAt = passedAt;
        this.since = since;
    }
}
