package dev.sidestep.engine.coordinate;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Control;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Blockades;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Lists;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import java.util.function.Predicate;

/** Agents that cannot get on: it leads them round bodies that plug their way, and has the stuck ones try again. */
final class Deadlocks {
    private final CrowdState crowd;
    private final Bodies bodies;
    private final StateMachine machine;
    private final PointList way = new PointList();
    private final Predicate<AgentState> staysStuck = this::staysStuck;

    Deadlocks(CrowdState crowd, StateMachine machine) {
        this.crowd = crowd;
        this.machine = machine;
        bodies = crowd.bodies;
    }

    /** Deals with an agent whose way a body of the host's plugs, and tells whether this is one. */
    boolean isPlugged(AgentState agent) {
        Blockades blockades = crowd.blockades;
        blockades.forgetThoseThatMoved();
        for (AgentState body : blockades.bodies) {
            if (leadsThrough(agent, body)) {
                // Its route was sought with the body in mind, so there is no other.
                if (!agent.isQueued()) {
                    machine.giveUp(agent, body);
                }
                return true;
            }
        }
        AgentState body = agent.blocker;
        if (body == null || !blockades.stays(body) || !leadsThrough(agent, body)) {
            return false;
        }
        blockades.bodies.add(body);
        for (AgentState other : crowd.roster.present()) {
            if (leadsThrough(other, body)) {
                other.restartProgress();
                crowd.pathQueue.require(other);
            }
        }
        return true;
    }

    private boolean leadsThrough(AgentState agent, AgentState body) {
        if (!agent.hasPath()) {
            return false;
        }
        agent.corridor.copyRest(bodies, agent.slot, way);
        double touch = 0.9 * (bodies.radius[agent.slot] + bodies.radius[body.slot]);
        for (int leg = 0; leg < way.size() - 1; leg++) {
            if (way.tag(leg) == PointList.NO_TAG
                    && Planar.pointToSegment(
                                    bodies.x[body.slot],
                                    bodies.y[body.slot],
                                    way.x(leg),
                                    way.y(leg),
                                    way.x(leg + 1),
                                    way.y(leg + 1))
                            < touch
                    && crowd.floors.passes(
                            way.floor(leg),
                            way.x(leg),
                            way.y(leg),
                            way.x(leg + 1),
                            way.y(leg + 1),
                            crowd.floorOf(body),
                            bodies.x[body.slot],
                            bodies.y[body.slot])) {
                return crowd.blockades.plugs(body, agent);
            }
        }
        return false;
    }

    void retryStuck() {
        Lists.retain(crowd.stuck, staysStuck);
    }

    private boolean staysStuck(AgentState agent) {
        if (agent.isPresent() && agent.status == AgentStatus.STUCK && mayRetry(agent)) {
            agent.restartProgress();
            machine.restart(agent);
        }
        return agent.isPresent() && agent.status == AgentStatus.STUCK;
    }

    /** When whoever is known to be in the way goes, or after a while if nobody is. */
    private boolean mayRetry(AgentState agent) {
        AgentState blocker = agent.blocker;
        if (blocker == null) {
            return crowd.time - agent.progressAt > crowd.tuning.retry * bodies.beat(agent.slot);
        }
        return !blocker.isPresent()
                || (!crowd.areRivals(agent, blocker)
                        && (blocker.control == Control.HOST ? !crowd.blockades.stays(blocker) : !blocker.isResting()));
    }
}
