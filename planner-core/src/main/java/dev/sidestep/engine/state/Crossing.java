package dev.sidestep.engine.state;

/** Where one agent's route crosses a bottleneck. They are pooled. */
@SuppressWarnings("NullAway.Init") // Traffic fills in a crossing as it hands it out.
public final class Crossing {
    public enum State {
        PLANNED,
        WAITING,
        ADMITTED,
        BEHIND
    }

    public AgentState agent;
    public Bottleneck place;
    public int direction;
    public State state = State.PLANNED;

    /** The length of the route from here on. */
    public double left;
    /** Too narrow for the agent to pass the widest of those who were planned through it. */
    public boolean oneLane;

    /** The agent's radius, if the place has one lane for agents of that size; else 0. */
    public double tightRadius;
    /** There is no room to wait between here and the next one-lane crossing, or the route's end. */
    public boolean runsOn;
    /** It follows a junction in a maze of passages, where agents can pass each other but not wait. */
    public boolean atJunction;

    /** The agent is past it, though it may still hold it. */
    public boolean passed;
}
