package dev.sidestep.engine.state;

/** An order that has been set aside while its agent is paused or pushed. To the rest of the engine the agent is idle, or steered. */
public final class Interruption {
    public Order order;
    public boolean isPaused;

    /** What had been reported under that order, so that it is not reported again. */
    public boolean hasArrived;

    public boolean isKnownUnreachable;

    public Interruption(Order order) {
        this.order = order;
    }

    void forgetTold() {
        hasArrived = false;
        isKnownUnreachable = false;
    }
}
