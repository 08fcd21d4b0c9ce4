package dev.sidestep.engine.plan;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Control;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Escape;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.engine.state.Walls;

/**
 * Gets an agent out of an obstacle or a closed area that it overlaps. It may cross the outlines of what its centre is
 * in, and no others; with no such way it stays. Only one that the host put there goes through more if it must.
 */
public final class Escapes {
    private final CrowdState crowd;
    private final Bodies bodies;
    private final StateMachine machine;
    private final WayOut wayOut;

    public Escapes(CrowdState crowd, StateMachine machine) {
        this.crowd = crowd;
        this.machine = machine;
        bodies = crowd.bodies;
        wayOut = new WayOut(crowd.level.bounds());
    }

    /** Starts, renews or ends the agent's escape, by where it stands now. */
    public void check(AgentState agent) {
        check(agent, agent.escape != null && agent.escape.wasPlaced);
    }

    /** Has {@link #check} called within a step's budget. Until then the guard keeps the agent from getting any deeper. */
    public void checkSoon(AgentState agent) {
        if (!agent.mayBeCovered) {
            agent.mayBeCovered = true;
            crowd.covered.add(agent);
        }
    }

    /** Returns the units of work that it did. */
    long advance(long budget) {
        long work = 0;
        while (work < budget && !crowd.covered.isEmpty()) {
            AgentState agent = crowd.covered.remove();
            agent.mayBeCovered = false;
            long before = wayOut.work();
            if (agent.isPresent()) {
                check(agent);
            }
            work += 1 + wayOut.work() - before;
        }
        return work;
    }

    /** As {@link #check}, for an agent that the host has just put where it is. */
    public void checkPlaced(AgentState agent) {
        check(agent, true);
    }

    private void check(AgentState agent, boolean wasPlaced) {
        int slot = agent.slot;
        double x = bodies.x[slot];
        double y = bodies.y[slot];
        double radius = bodies.radius[slot];
        Walls walls = crowd.walls(agent);
        if (!walksOut(agent) || walls.isFree(x, y, radius)) {
            if (agent.escape != null) {
                machine.endEscape(agent);
            }
            return;
        }
        Escape escape = agent.escape != null ? agent.escape : new Escape();
        escape.wasPlaced = wasPlaced;
        wayOut.find(walls, x, y, radius, escape);
        machine.startEscape(agent, escape);
    }

    /** An immovable agent stays in what covers it, unless it has somewhere to go. */
    private static boolean walksOut(AgentState agent) {
        return agent.control != Control.HOST
                && agent.ride == null
                && (agent.guarded || !agent.isSteered())
                && agent.footprint == AgentState.NO_FOOTPRINT
                && (!agent.immovable || (!(agent.order instanceof Order.Hold) && agent.status != AgentStatus.ARRIVED));
    }
}
