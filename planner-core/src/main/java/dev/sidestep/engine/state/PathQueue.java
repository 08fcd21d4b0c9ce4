package dev.sidestep.engine.state;

import dev.sidestep.geometry.PointList;
import dev.sidestep.path.internal.Search;
import dev.sidestep.path.internal.Tolls;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** The agents that wait for a path, in the order in which they asked, and how far the search for the first has got. */
public final class PathQueue {
    public final ArrayDeque<AgentState> waiting = new ArrayDeque<>();
    public final Search search;
    /** The agent whose search is under way. */
    public @Nullable AgentState current;
    /** How many changes the level had had when that search began. */
    public long startedAt;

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
        if (!agent.queuedForPlan) {
            agent.queuedForPlan = true;
            waiting.add(agent);
        }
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
        agent.queuedForPlan = false;
    }

    /** As {@link #dismiss}, for one whose search has ended. */
    public void finish(AgentState agent) {
        dismiss(agent);
        agent.needsPlan = false;
    }
}
