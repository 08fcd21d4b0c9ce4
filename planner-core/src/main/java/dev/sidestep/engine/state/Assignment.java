package dev.sidestep.engine.state;

import dev.sidestep.geometry.PointList;
import org.jspecify.annotations.Nullable;

/** A task that an agent carries out by orders that the engine gives it. It lasts for as long as the agent's order names it. */
public abstract sealed class Assignment permits RangeSeeker, SquadMember {
    public final AgentState agent;

    Assignment(AgentState agent) {
        this.agent = agent;
    }

    public final boolean stands() {
        return agent.isPresent() && equals(agent.givenOrder().assignment);
    }

    /** Whether nothing else has the say over the agent just now. */
    public final boolean isInCharge() {
        return agent.interruption == null && agent.ride == null && agent.role == null && agent.escape == null;
    }

    /** Whether coming to the place of its present order is not yet its arrival. */
    public abstract boolean defersArrival();

    /** Whether there being no way to that place does not yet show that the task cannot be done. */
    public abstract boolean hasAlternatives();

    /** The agent is not where or as it was, so what has been worked out for it no longer holds. */
    abstract void startOver();

    /** An order of this task's, to go to a point or to the quickest of several. */
    public final Order.MoveTo moveTo(int floor, double x, double y, @Nullable PointList exits) {
        Order.MoveTo order = new Order.MoveTo(floor, x, y, exits);
        order.assignment = this;
        return order;
    }
}
