package dev.sidestep.engine.local;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Crossing;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Movers;
import dev.sidestep.engine.state.PathCorridor;
import dev.sidestep.engine.state.Tuning;

/** Finds whom an agent follows in a file. The one ahead chooses first, whatever its rank, so that nobody shoves from behind. */
final class Leaders {
    /** How many of two agents' next bottlenecks are searched for one that they share. */
    private static final int LOOK_AHEAD = 4;

    private final Movers movers;
    private final Tuning tuning;
    private final Bodies bodies;
    private final Contact contact;
    private final CloseQuarters quarters;

    Leaders(CrowdState crowd, CloseQuarters quarters) {
        this.quarters = quarters;
        movers = crowd.movers;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
        contact = new Contact(crowd);
    }

    /** The slot of one ahead that has yet to choose, and is not among the {@code followers}; or -1. */
    int of(AgentState agent, boolean[] followers) {
        if (agent.isUnyielding() || movers.imperil(agent)) {
            return -1;
        }
        int start = quarters.start(agent);
        for (int i = start; i < quarters.end(start); i++) {
            int other = quarters.neighbours.get(i);
            if (!bodies.agreed[other]
                    && !followers[other]
                    && bodies.contention[other] > 0
                    && leads(bodies.agent[other], agent)) {
                return other;
            }
        }
        return -1;
    }

    private boolean leads(AgentState ahead, AgentState agent) {
        if (agent.role != null) {
            return ahead.role != null && agent.role.follows(ahead.role);
        } else if (ahead.priority < agent.priority || !agent.makesRoomFor(ahead) || ahead.waitingAt != null) {
            return false;
        }
        double closing =
                contact.between(agent.slot, ahead.slot).along(bodies.wantX[agent.slot], bodies.wantY[agent.slot]);
        if (closing <= 2 * tuning.trifle * bodies.speed[agent.slot] || closing <= contact.mostSpeed(0)) {
            return false;
        }
        double lead = lead(ahead, agent);
        return Double.isNaN(lead)
                ? contact.along(bodies.wantX[ahead.slot], bodies.wantY[ahead.slot])
                        > tuning.sameWay * bodies.speed[ahead.slot]
                : lead > 0;
    }

    /** How much nearer a is than b to the next bottleneck that both cross the same way; NaN if there is none. */
    private double lead(AgentState a, AgentState b) {
        PathCorridor first = a.corridor;
        PathCorridor second = b.corridor;
        for (int i = first.firstCrossing; i < Math.min(first.crossings.size(), first.firstCrossing + LOOK_AHEAD); i++) {
            Crossing one = first.crossings.get(i);
            for (int k = second.firstCrossing;
                    k < Math.min(second.crossings.size(), second.firstCrossing + LOOK_AHEAD);
                    k++) {
                Crossing two = second.crossings.get(k);
                if (one.place.equals(two.place) && one.direction == two.direction) {
                    return (bodies.left[b.slot] - two.left) - (bodies.left[a.slot] - one.left);
                }
            }
        }
        return Double.NaN;
    }
}
