package dev.sidestep.engine.state;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * The agents that wait for a path. Two searches are under way at a time: each begins as the quick one, and goes on as the
 * slow one if it turns out dear, so a cheap order never waits behind a dear one. Nor does it wait behind thousands, since
 * the newest order has every third turn.
 */
public final class PathQueue {
    /** Where an agent is in it. An entry in another line than this says is passed over. */
    public enum Line {
        NONE,
        PATHLESS,
        WALKING,
        DEAR,
        AFTER_TREE,
        SEARCHING
    }

    /** Those that have no path to their goal, and those that have one and want another, or that a rush could not serve. */
    public final ArrayDeque<AgentState> pathless = new ArrayDeque<>();

    public final ArrayDeque<AgentState> walking = new ArrayDeque<>();

    /** Those that wait for the slow job. */
    public final ArrayDeque<AgentState> dear = new ArrayDeque<>();

    /** Those whose search can wait until nobody else has one. */
    public final ArrayDeque<AgentState> curious = new ArrayDeque<>();

    public PathJob quick;
    public PathJob slow;

    /** Whose turn it is: the oldest of the pathless, the newest, or the oldest of the walking. */
    public int turn;

    /** So many have no path that each gets a rough one first. */
    public boolean isRushed;

    /** For how many steps some have been waiting with no path. */
    public long behindFor;

    /** How much more work the slow job has lately had than the quick one. */
    public long slowLead;

    PathQueue(Traffic traffic, Tuning tuning) {
        quick = new PathJob(traffic, tuning);
        slow = new PathJob(traffic, tuning);
    }

    /** Asks for a new route, in place of one that no longer serves. */
    public void require(AgentState agent) {
        agent.needsPlan = true;
        suggest(agent);
    }

    /** Asks for a new route, to be taken only if it is clearly better. */
    public void suggest(AgentState agent) {
        if (agent.line == Line.NONE && agent.isPresent() && !agent.isParked()) {
            enter(agent, agent.hasPath() ? Line.WALKING : Line.PATHLESS);
        }
    }

    /** As {@link #require}, for one with a new goal, which may be cheaper or more pressing than the last. */
    void requireAnew(AgentState agent) {
        if (agent.line == Line.WALKING
                || (agent.line != Line.PATHLESS && agent.line != Line.SEARCHING && agent.order.manyExits() == null)) {
            agent.line = Line.NONE;
        }
        require(agent);
    }

    private void enter(AgentState agent, Line line) {
        agent.line = line;
        (line == Line.PATHLESS ? pathless : line == Line.WALKING ? walking : dear).add(agent);
    }

    /** As {@link #suggest}, for when nobody else is waiting. */
    public void wonder(AgentState agent) {
        if (!agent.isCurious) {
            agent.isCurious = true;
            curious.add(agent);
        }
    }

    public boolean hasQuickWork() {
        return quick.agent != null || next() != null;
    }

    public boolean hasSlowWork() {
        return slow.agent != null || nextDear() != null;
    }

    /** The agent whose search is to begin next as the quick one. */
    public @Nullable AgentState next() {
        AgentState first = nextPathless(turn == 1);
        while (!walking.isEmpty() && walking.getFirst().line != Line.WALKING) {
            walking.removeFirst();
        }
        while (pathless.isEmpty() && walking.isEmpty() && !curious.isEmpty() && !hasSlowWork()) {
            AgentState agent = curious.remove();
            agent.isCurious = false;
            suggest(agent);
        }
        first = first != null ? first : pathless.peek();
        return first == null || (turn == 2 && !walking.isEmpty()) ? walking.peek() : first;
    }

    public @Nullable AgentState nextPathless(boolean newest) {
        while (!pathless.isEmpty() && pathless.getFirst().line != Line.PATHLESS) {
            pathless.removeFirst();
        }
        while (!pathless.isEmpty() && pathless.getLast().line != Line.PATHLESS) {
            pathless.removeLast();
        }
        return newest ? pathless.peekLast() : pathless.peekFirst();
    }

    /** Takes one out of a rush. */
    public void leaveToRouter(AgentState agent) {
        enter(agent, Line.WALKING);
    }

    public @Nullable AgentState nextDear() {
        while (!dear.isEmpty() && dear.getFirst().line != Line.DEAR && dear.getFirst().line != Line.AFTER_TREE) {
            dear.removeFirst();
        }
        return dear.peek();
    }

    /** Gives a free job to the agent that is next for it. */
    public void begin(PathJob job, AgentState agent) {
        turn = job.equals(quick) ? (turn + 1) % 3 : turn;
        job.agent = agent;
        job.work = 0;
        agent.line = Line.SEARCHING;
        next();
        nextDear();
    }

    /** Has the quick search go on as the slow one, or wait to begin again as that. */
    public void demote(AgentState agent) {
        if (hasSlowWork()) {
            awaitSlowJob(agent);
        } else {
            PathJob free = slow;
            slow = quick;
            quick = free;
        }
    }

    public void awaitSlowJob(AgentState agent) {
        dismiss(agent);
        enter(agent, Line.DEAR);
    }

    /** The agent keeps its turn at the slow job while a tree grows for it. */
    public void awaitTree(AgentState agent) {
        dismiss(agent);
        agent.line = Line.AFTER_TREE;
        dear.addFirst(agent);
    }

    public @Nullable PathJob jobOf(AgentState agent) {
        return agent.equals(quick.agent) ? quick : agent.equals(slow.agent) ? slow : null;
    }

    /** Whether a search holds the numbers of the chart's nodes. */
    public boolean searches(Chart chart) {
        return chart.equals(quick.chart) || chart.equals(slow.chart);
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
        if (agent.line == Line.SEARCHING) {
            dismiss(agent);
        }
    }

    /** Takes the agent out of its line or job. */
    public void dismiss(AgentState agent) {
        PathJob job = jobOf(agent);
        if (job != null) {
            job.clear();
        }
        agent.line = Line.NONE;
    }

    /** As {@link #dismiss}, for one whose search has ended. */
    public void finish(AgentState agent) {
        dismiss(agent);
        agent.needsPlan = false;
        forgetWait(agent);
    }
}
