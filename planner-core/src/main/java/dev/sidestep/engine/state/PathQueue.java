package dev.sidestep.engine.state;

import dev.sidestep.geometry.PointList;
import dev.sidestep.path.internal.Search;
import dev.sidestep.path.internal.Tolls;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** The agents that wait for a path, in the order in which they asked, and how far the search for the first has got. */
public final class PathQueue {
    public final ArrayDeque<AgentState> waiting = new ArrayDeque<>();
    /** Those whose search can wait until nobody else has one. */
    public final ArrayDeque<AgentState> curious = new ArrayDeque<>();

    public final Search search;
    /** The agent whose search is under way. */
    public @Nullable AgentState current;
    /** What it is searched on. */
    public @Nullable Chart chart;

    /** The exit that is being tried, and the best so far. */
    public int exit;

    public int bestExit;
    public double bestCost;
    public boolean bestEndsShort;
    public final PointList best = new PointList();

    PathQueue(Tolls tolls) {
        search = new Search(tolls);
    }

    /** Asks for a new route, in place of one that no longer serves. */
    public void require(AgentState agent) {
        agent.needsPlan = true;
        suggest(agent);
    }

    /** Asks for a new route, to be taken only if it is clearly better. */
    public void suggest(AgentState agent) {
        if (!agent.queuedForPlan && !agent.isParked()) {
            agent.queuedForPlan = true;
            waiting.add(agent);
        }
    }

    /** As {@link #suggest}, for when nobody else is waiting. */
    public void wonder(AgentState agent) {
        if (!agent.isCurious) {
            agent.isCurious = true;
            curious.add(agent);
        }
    }

    /** The agent whose search is to begin next. */
    public @Nullable AgentState next() {
        while (waiting.isEmpty() && !curious.isEmpty()) {
            AgentState agent = curious.remove();
            agent.isCurious = false;
            suggest(agent);
        }
        return waiting.peek();
    }

    void park(AgentState agent, long step) {
        dismiss(agent);
        agent.parkedAt = step;
    }

    public void unpark(AgentState agent) {
        agent.parkedAt = AgentState.HAS_WAITED;
        require(agent);
    }

    /** What the agent waited for is of no more use to it. */
    public void forgetWait(AgentState agent) {
        agent.parkedAt = AgentState.NOT_PARKED;
    }

    /** Drops the search for the agent, if it is under way. */
    void abandon(AgentState agent) {
        if (agent.equals(current)) {
            dismiss(agent);
        }
    }

    /** Ends the turn of an agent that has been taken from the queue. */
    public void dismiss(AgentState agent) {
        current = null;
        chart = null;
        agent.queuedForPlan = false;
    }

    /** As {@link #dismiss}, for one whose search has ended. */
    public void finish(AgentState agent) {
        dismiss(agent);
        agent.needsPlan = false;
        forgetWait(agent);
    }
}
