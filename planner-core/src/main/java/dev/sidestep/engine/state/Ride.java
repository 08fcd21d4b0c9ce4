package dev.sidestep.engine.state;

/** An agent's trip along a link. */
public final class Ride {
    public final AgentState agent;
    public final int link;
    public final double fromX;
    public final double fromY;
    public final double toX;
    public final double toY;

    /** The rider is on the floor of the first end until it gets to this one. */
    public int toFloor;

    /** Infinite while the host plays the link. */
    public double duration;

    public double elapsed;
    /** It is at the far end, and walks on from the next step. */
    public boolean landed;

    public Ride(AgentState agent, int link, double fromX, double fromY, double toX, double toY, double duration) {
        this.agent = agent;
        this.link = link;
        this.fromX = fromX;
        this.fromY = fromY;
        this.toX = toX;
        this.toY = toY;
        this.duration = duration;
    }

    /** From 0 to 1: how far it has got. */
    public double share() {
        return elapsed >= duration ? 1 : elapsed / duration;
    }

    /** Whether the agent is still on it. */
    public boolean stands() {
        return equals(agent.ride);
    }
}
