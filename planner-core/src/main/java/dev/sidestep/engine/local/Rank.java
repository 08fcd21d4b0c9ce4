package dev.sidestep.engine.local;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import java.util.Objects;

/** Who gives way to whom: a strict order over all agents. */
public final class Rank {
    private static final int RESTING = 0;
    private static final int WAITING = 1;
    private static final int RETURNING = 2;
    private static final int TRAVELLING = 3;
    private static final int IN_PASSAGE = 4;
    private static final int ON_ERRAND = 5;
    private static final int UNYIELDING = 6;

    private Rank() {}

    /** Whether a goes before b, counting the ranks that pushes have lent them. */
    public static boolean outranks(Bodies bodies, AgentState a, AgentState b) {
        AgentState rootA = a.root();
        AgentState rootB = b.root();
        return rootA.id == rootB.id ? a.depth() < b.depth() : isAbove(bodies, rootA, rootB);
    }

    /** Whether a goes before b, each by its own rank. */
    public static boolean isAbove(Bodies bodies, AgentState a, AgentState b) {
        int tierA = tier(bodies, a);
        int tierB = tier(bodies, b);
        if (tierA != tierB) {
            return tierA > tierB;
        }
        if (a.priority != b.priority && tierA != ON_ERRAND) {
            return a.priority > b.priority;
        }
        double placeA = place(bodies, a, tierA);
        double placeB = place(bodies, b, tierB);
        return placeA != placeB ? placeA < placeB : a.id < b.id;
    }

    /** Whether the agent asks others for room on its own account. */
    public static boolean presses(Bodies bodies, AgentState agent) {
        return tier(bodies, agent) > WAITING;
    }

    private static int tier(Bodies bodies, AgentState agent) {
        double left = bodies.left[agent.slot];
        double radius = bodies.radius[agent.slot];
        if (agent.isUnyielding()) {
            return UNYIELDING;
        } else if (agent.errand != null) {
            return left > radius ? ON_ERRAND : WAITING;
        } else if (agent.isSteered()) {
            return RETURNING;
        } else if (agent.isResting() || agent.corridor.isEmpty()) {
            return RESTING;
        } else if (agent.waitingAt != null) {
            return WAITING;
        } else if (agent.corridor.loose ? left < 12 * radius : !agent.passesGoal() && left <= agent.tolerance(radius)) {
            return RESTING;
        } else if (agent.isInPassage()) {
            return IN_PASSAGE;
        }
        return agent.returning ? RETURNING : TRAVELLING;
    }

    /** Within a tier, the lower number goes first. Each falls, or stays, as the agent gets its way. */
    private static double place(Bodies bodies, AgentState agent, int tier) {
        return switch (tier) {
            case ON_ERRAND -> Objects.requireNonNull(agent.errand).since;
            case IN_PASSAGE -> bodies.left[agent.slot] - agent.passageEnd;
            case RETURNING -> agent.returningSince;
            case WAITING -> agent.ticket;
            default -> bodies.left[agent.slot];
        };
    }
}
