package dev.sidestep.engine.traffic;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bottleneck;
import dev.sidestep.engine.state.Crossing;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.PathCorridor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets agents through one-lane passages in one direction at a time.
 *
 * <p>An agent is let into all of a passage's gates or none, and holds none while it waits, so waiting
 * cannot go round in a circle. A direction's turn ends after a set time if others have waited longer,
 * so the agent that has waited longest is let in once those inside have left.
 */
public final class Admission {
    /** Distances along the route, in radii. */
    private static final double ASK_WITHIN = Queueing.HOLD + 7;

    private static final double COUNT_WITHIN = 80;
    private static final double CLEAR_AFTER = 2.5;

    /** A turn lasts this many beats, and as long again as the passage takes to walk. */
    private static final double TURN = 10;

    private final CrowdState crowd;
    private final Bottlenecks gates;

    public Admission(CrowdState crowd, Bottlenecks gates) {
        this.crowd = crowd;
        this.gates = gates;
    }

    /** Gives the agent the crossings of its new route, and empties that list. */
    public void follow(AgentState agent, List<Crossing> crossings) {
        PathCorridor corridor = agent.corridor;
        Crossing first = nextOneLane(crossings, 0);
        boolean wasAdmitted = false;
        for (int i = corridor.firstCrossing; first != null && i < corridor.crossings.size(); i++) {
            Crossing old = corridor.crossings.get(i);
            wasAdmitted |= old.state == Crossing.State.ADMITTED
                    && old.gate.equals(first.gate)
                    && old.direction == first.direction;
        }
        double ticket = agent.ticket;
        leave(agent);
        for (int i = 0; i < crossings.size(); i++) {
            corridor.crossings.add(crossings.get(i));
        }
        crossings.clear();
        if (first != null) {
            agent.ticket = ticket;
            if (gates.joinPassages(agent) || wasAdmitted) {
                setPassage(agent, corridor.crossings.indexOf(first), Crossing.State.ADMITTED);
            }
        }
        update(agent);
    }

    /** Takes the agent out of every passage and queue. */
    public void leave(AgentState agent) {
        gates.release(agent.corridor.crossings);
        agent.corridor.firstCrossing = 0;
        agent.waitingAt = null;
        agent.ticket = Double.POSITIVE_INFINITY;
        agent.passageEnd = Double.NaN;
    }

    /** Frees the gates behind the agent, and asks for the passage ahead. */
    public void update(AgentState agent) {
        PathCorridor corridor = agent.corridor;
        List<Crossing> crossings = corridor.crossings;
        double radius = crowd.bodies.radius[agent.slot];
        double left = crowd.bodies.left[agent.slot];
        int entrance = -1;
        Crossing behind = null;
        for (int i = corridor.firstCrossing; i < crossings.size(); i++) {
            Crossing crossing = crossings.get(i);
            if (left - crossing.left > COUNT_WITHIN * radius) {
                break;
            }
            crossing.passed |= hasPassed(crossing, left, radius);
            if (!crossing.passed) {
                crossing.become(crossing.state == Crossing.State.APART ? Crossing.State.NEAR : crossing.state);
                entrance = entrance < 0 && crossing.oneLane && crossing.state != Crossing.State.ADMITTED ? i : entrance;
                continue;
            }
            // The gate behind stays held until the next is passed: the stretch between them has no other.
            if (crossing.oneLane && behind != null) {
                behind.become(Crossing.State.APART);
            }
            behind = crossing.oneLane ? crossing : behind;
            if (!crossing.runsOn || crossing.state != Crossing.State.ADMITTED) {
                crossing.become(Crossing.State.APART);
            }
        }
        while (corridor.firstCrossing < crossings.size()
                && crossings.get(corridor.firstCrossing).passed
                && crossings.get(corridor.firstCrossing).state == Crossing.State.APART) {
            corridor.firstCrossing++;
        }
        Crossing next = nextOneLane(crossings, corridor.firstCrossing);
        agent.waitingAt = null;
        if (next == null || next.state != Crossing.State.ADMITTED) {
            agent.passageEnd = Double.NaN;
            double reach = ASK_WITHIN * radius + 2 * crowd.bodies.maxSpeed[agent.slot] * crowd.seconds;
            if (entrance >= 0
                    && (left - crossings.get(entrance).left < reach
                            || crossings.get(entrance).state == Crossing.State.WAITING)) {
                ask(agent, entrance, left);
            }
        }
    }

    private boolean hasPassed(Crossing crossing, double left, double radius) {
        int slot = crossing.agent.slot;
        double beyond = crossing.direction * crossing.gate.side(crowd.bodies.x[slot], crowd.bodies.y[slot]);
        return left < crossing.left - (beyond > 0 ? 1 : 3) * CLEAR_AFTER * radius;
    }

    private static @Nullable Crossing nextOneLane(List<Crossing> crossings, int from) {
        for (int i = from; i < crossings.size(); i++) {
            if (crossings.get(i).oneLane) {
                return crossings.get(i);
            }
        }
        return null;
    }

    private void ask(AgentState agent, int entrance, double left) {
        List<Crossing> crossings = agent.corridor.crossings;
        int slot = agent.slot;
        int exit = exitOf(crossings, entrance);
        double turn = TURN * crowd.bodies.beat(slot)
                + (crossings.get(entrance).left - crossings.get(exit).left) / crowd.bodies.speed[slot];
        agent.ticket = Math.min(agent.ticket, crowd.time);
        boolean open = true;
        for (int i = entrance; i <= exit && open; i++) {
            open = !crossings.get(i).oneLane || isOpen(crossings.get(i), turn);
        }
        // One that has been carried in already is better out at the far end than standing in it.
        boolean admitted = open
                || crossings.get(entrance).atJunction
                || left < crossings.get(entrance).left - crowd.bodies.radius[slot];
        setPassage(agent, entrance, admitted ? Crossing.State.ADMITTED : Crossing.State.WAITING);
        if (!admitted) {
            agent.waitingAt = crossings.get(entrance);
            crowd.bodies.wake(slot);
        }
    }

    private static int exitOf(List<Crossing> crossings, int entrance) {
        int exit = entrance;
        for (int i = entrance + 1; i < crossings.size() && crossings.get(exit).runsOn; i++) {
            exit = crossings.get(i).oneLane ? i : exit;
        }
        return exit;
    }

    private boolean isOpen(Crossing crossing, double turn) {
        Bottleneck gate = crossing.gate;
        int way = crossing.direction;
        if (gate.count(Crossing.State.ADMITTED, -way) > 0) {
            return false;
        }
        boolean inTurn = gate.direction == way
                && gate.count(Crossing.State.ADMITTED, way) > 0
                && crowd.time - gate.turnBegan < turn;
        if (inTurn || gate.count(Crossing.State.WAITING, -way) == 0) {
            return true;
        }

        for (int i = 0; i < gate.users.size(); i++) {
            Crossing other = gate.users.get(i);
            if (other.direction != way
                    && other.state == Crossing.State.WAITING
                    && isEarlier(other.agent, crossing.agent)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isEarlier(AgentState a, AgentState b) {
        return a.ticket != b.ticket ? a.ticket < b.ticket : a.id < b.id;
    }

    private void setPassage(AgentState agent, int entrance, Crossing.State state) {
        List<Crossing> crossings = agent.corridor.crossings;
        int exit = exitOf(crossings, entrance);
        for (int i = entrance; i <= exit; i++) {
            Crossing crossing = crossings.get(i);
            if (!crossing.oneLane) {
                continue;
            }
            crossing.become(state);
            if (state == Crossing.State.ADMITTED && crossing.gate.direction != crossing.direction) {
                crossing.gate.direction = crossing.direction;
                crossing.gate.turnBegan = crowd.time;
            }
        }
        if (state == Crossing.State.ADMITTED) {
            agent.ticket = Double.POSITIVE_INFINITY;
            agent.passageEnd = crossings.get(exit).left;
        }
    }
}
