package dev.sidestep.engine.coordinate;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Gathering;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.geometry.IntList;
import org.jspecify.annotations.Nullable;

/** Lets agents that share a goal settle round it. */
public final class Gatherings {
    private final CrowdState crowd;
    private final Bodies bodies;
    private final StateMachine machine;

    public Gatherings(CrowdState crowd, StateMachine machine) {
        this.crowd = crowd;
        this.machine = machine;
        bodies = crowd.bodies;
    }

    /** The agent has come up against others that have settled at its goal. It joins them if it is within their ring. */
    public void knock(AgentState agent) {
        double radius = bodies.radius[agent.slot];
        if (crowd.time - agent.progressAt > crowd.tuning.memory * bodies.beat(agent.slot)) {
            agent.knocking += crowd.seconds;
        }
        agent.struggle = 0;
        AgentState host = agent.gathering == null ? nearestSettled(agent, crowd.tuning.homing * radius, false) : null;
        if (host != null) {
            Gathering gathering = gatheringOf(host);
            // Among footprints a route winds, and says little of how near the agent is.
            double left = fixtureNear(agent) != null ? crowd.distanceToPlace(agent) : bodies.left[agent.slot];
            if (left <= 0.9 * radius + crowd.ring(agent, gathering.squaredRadii() + radius * radius)) {
                machine.join(agent, gathering);
            }
        }
    }

    /**
     * The agent has come up against a rival for its place. Pushing may still fit both in, but not for ever: then it gives up,
     * unless it has a gathering, whose ring grows meanwhile. Tells whether it has given up.
     */
    public boolean contest(AgentState agent) {
        int slot = agent.slot;
        agent.knocking += crowd.seconds;
        if (agent.gathering != null || agent.knocking < crowd.tuning.gatherPatience * bodies.beat(slot)) {
            return false;
        }
        AgentState host = nearestSettled(agent, crowd.tuning.homing * bodies.radius[slot], false);
        if (host != null) {
            machine.join(agent, gatheringOf(host));
            return false;
        }
        IntList near = crowd.neighbourhood.near(
                bodies.floor[slot], bodies.x[slot], bodies.y[slot], crowd.tuning.homing * bodies.radius[slot]);
        AgentState rival = null;
        for (int i = 0; i < near.size(); i++) {
            AgentState other = bodies.agent[near.get(i)];
            rival = crowd.contests(other, agent) && (rival == null || other.id < rival.id) ? other : rival;
        }
        if (rival != null) {
            machine.giveUp(agent, rival);
        }
        return rival != null;
    }

    /** The immovable agent that has settled at this one's goal, if that is why its route ends short. */
    public @Nullable AgentState fixtureAtGoal(AgentState agent) {
        return agent.corridor.endsShort ? fixtureNear(agent) : null;
    }

    private @Nullable AgentState fixtureNear(AgentState agent) {
        return nearestSettled(agent, crowd.tuning.looseEnd * bodies.radius[agent.slot], true);
    }

    /**
     * Has an agent that gets no further join an immovable one at its goal and those round it, if it has come up against them.
     * Tells whether it has.
     */
    public boolean settleAtFixture(AgentState agent) {
        AgentState fixture =
                nearestSettled(agent, bodies.radius[agent.slot], false) == null ? null : fixtureNear(agent);
        if (fixture != null) {
            settle(agent, fixture);
        }
        return fixture != null;
    }

    /** Has the agent go right up to such a one and those round it, and join them once it is there. */
    public void closeUp(AgentState agent, AgentState fixture) {
        agent.corridor.loose = false;
        if (bodies.left[agent.slot] <= bodies.radius[agent.slot]) {
            settle(agent, fixture);
        }
    }

    private void settle(AgentState agent, AgentState fixture) {
        if (agent.gathering == null) {
            machine.join(agent, gatheringOf(fixture));
        }
        // They cannot make room for it, so wherever it stands must do.
        while (crowd.distanceToPlace(agent) > crowd.tolerance(agent)) {
            agent.knocking += bodies.beat(agent.slot);
        }
    }

    private Gathering gatheringOf(AgentState host) {
        Gathering gathering = host.gathering;
        if (gathering == null) {
            gathering = new Gathering(0);
            machine.join(host, gathering);
        }
        return gathering;
    }

    private @Nullable AgentState nearestSettled(AgentState agent, double gap, boolean immovable) {
        int slot = agent.slot;
        IntList near =
                crowd.neighbourhood.near(bodies.floor[slot], bodies.x[slot], bodies.y[slot], bodies.radius[slot] + gap);
        AgentState nearest = null;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < near.size(); i++) {
            int at = near.get(i);
            AgentState other = bodies.agent[at];
            double distance = bodies.distance(slot, bodies.x[at], bodies.y[at]);
            if (at != slot
                    && distance < least
                    && (other.immovable || !immovable)
                    && agent.sharesGoalWith(other)
                    && crowd.hasSettled(other)
                    && crowd.adjoins(agent, bodies.floor[at], bodies.x[at], bodies.y[at])) {
                nearest = other;
                least = distance;
            }
        }
        return nearest;
    }
}
