package dev.sidestep.engine.plan;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Control;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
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
    /** For the host's calls, which have no budget. */
    private final WayOut atOnce;

    /** For {@link CrowdState#escaper}, under the steps' budgets. */
    public final WayOut sliced;

    public Escapes(CrowdState crowd, StateMachine machine) {
        this.crowd = crowd;
        this.machine = machine;
        bodies = crowd.bodies;
        atOnce = new WayOut(crowd.level.bounds());
        sliced = new WayOut(crowd.level.bounds());
    }

    /** Starts, renews or ends the agent's escape, by where it stands now. */
    public void check(AgentState agent) {
        check(agent, wasPlaced(agent));
    }

    private static boolean wasPlaced(AgentState agent) {
        return agent.escape != null && agent.escape.wasPlaced;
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
        long before = sliced.work();
        long checks = 0;
        while (checks + sliced.work() - before < budget && (crowd.escaper != null || !crowd.covered.isEmpty())) {
            checks++;
            AgentState agent = crowd.escaper;
            if (agent == null) {
                agent = crowd.covered.remove();
                agent.mayBeCovered = false;
                crowd.escaper = agent.isPresent() && start(agent, wasPlaced(agent), sliced) ? agent : null;
            } else if (!agent.isPresent() || !walksOut(agent)) {
                crowd.escaper = null;
                checkSoon(agent);
            } else {
                sliced.advance(crowd.walls(agent), budget - checks - (sliced.work() - before));
                if (sliced.isDone()) {
                    crowd.escaper = null;
                    machine.startEscape(agent, sliced.result());
                }
            }
        }
        return checks + sliced.work() - before;
    }

    /** As {@link #check}, for an agent that the host has just put where it is. */
    public void checkPlaced(AgentState agent) {
        check(agent, true);
    }

    private void check(AgentState agent, boolean wasPlaced) {
        crowd.escaper = agent.equals(crowd.escaper) ? null : crowd.escaper;
        if (start(agent, wasPlaced, atOnce)) {
            atOnce.advance(crowd.walls(agent), Long.MAX_VALUE);
            machine.startEscape(agent, atOnce.result());
        }
    }

    /** Starts a search if the agent needs one, and else ends its escape. */
    private boolean start(AgentState agent, boolean wasPlaced, WayOut search) {
        int slot = agent.slot;
        double x = bodies.x[slot];
        double y = bodies.y[slot];
        double radius = bodies.radius[slot];
        Walls walls = crowd.walls(agent);
        if (!walksOut(agent) || walls.isFree(x, y, radius)) {
            if (agent.escape != null) {
                machine.endEscape(agent);
            }
            return false;
        }
        search.start(walls.floor(), x, y, radius, wasPlaced);
        return true;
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
