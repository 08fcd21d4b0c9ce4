package dev.sidestep.engine.traffic;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bottleneck;
import dev.sidestep.engine.state.Crossing;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.PathCorridor;
import dev.sidestep.engine.state.Traffic;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.geometry.IntList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets agents through one-lane passages in one direction at a time.
 *
 * <p>An agent is let into all of a passage's bottlenecks or none, and holds none while it waits, so waiting
 * cannot go round in a circle. A direction's turn ends after a set time if others have waited longer,
 * so the agent that has waited longest is let in once those inside have left.
 */
public final class Admission {
    private final CrowdState crowd;
    private final Tuning tuning;
    private final Traffic traffic;
    private final Bottlenecks bottlenecks;
    /** The bottlenecks that an agent had been let into on its old route, each with its direction. */
    private final IntList held = new IntList();

    public Admission(CrowdState crowd) {
        this.crowd = crowd;
        tuning = crowd.tuning;
        traffic = crowd.traffic;
        bottlenecks = new Bottlenecks(crowd);
    }

    /** Enters the agent's new route in the traffic. It keeps its place in a queue, and a turn that it can still use. */
    public void follow(AgentState agent) {
        List<Crossing> crossings = agent.corridor.crossings;
        held.clear();
        for (int i = 0; i < crossings.size(); i++) {
            if (crossings.get(i).state == Crossing.State.ADMITTED) {
                held.add(wayThrough(crossings.get(i)));
            }
        }
        double ticket = agent.ticket;
        traffic.leave(agent);
        if (agent.guarded && agent.avoids != 0) {
            bottlenecks.survey(agent);
        }
        Crossing first = nextOneLane(crossings, 0);
        if (first != null) {
            agent.ticket = ticket;
            boolean admitted = bottlenecks.joinPassages(agent);
            int entrance = crossings.indexOf(first);
            int exit = laneEnd(crossings, entrance);
            for (int i = entrance; i <= exit; i++) {
                admitted |= held.contains(wayThrough(crossings.get(i)));
            }
            if (admitted) {
                setPassage(agent, entrance, exit, Crossing.State.ADMITTED);
            }
        }
        update(agent);
    }

    private static int wayThrough(Crossing crossing) {
        return crossing.direction * (crossing.place.index + 1);
    }

    /** Frees the bottlenecks behind the agent, and asks for the passage ahead. */
    public void update(AgentState agent) {
        PathCorridor corridor = agent.corridor;
        List<Crossing> crossings = corridor.crossings;
        double radius = crowd.bodies.radius[agent.slot];
        double left = crowd.bodies.left[agent.slot];
        double reach =
                (tuning.holdBack + tuning.waitingRoom) * radius + 2 * crowd.bodies.maxSpeed[agent.slot] * crowd.seconds;
        if (isBackInAPassage(agent, left)) {
            crowd.pathQueue.require(agent);
        }
        int entrance = -1;
        Crossing behind = null;
        for (int i = corridor.firstCrossing; i < crossings.size(); i++) {
            Crossing crossing = crossings.get(i);
            if (!crossing.oneLane && left > crossing.left && bottlenecks.hasOneLane(crossing)) {
                // Wider agents have been planned through it since, and a new route gets its passages anew.
                crowd.pathQueue.require(agent);
            }
            // A queue takes in whoever comes to its tail, or they would push it into the passage.
            double queue =
                    tuning.queueSpacing * radius * crossing.place.count(Crossing.State.WAITING, crossing.direction);
            if (left - crossing.left > reach + queue && crossing.state != Crossing.State.WAITING) {
                if (!crossing.oneLane && left - crossing.left < 6 * reach) {
                    continue;
                }
                break;
            }
            crossing.passed |= hasPassed(crossing, left, radius);
            if (!crossing.passed) {

                entrance = entrance < 0 && crossing.oneLane && crossing.state != Crossing.State.ADMITTED ? i : entrance;
                continue;
            }
            // The one behind stays held until the next is passed: the stretch between them has no other.
            if (crossing.oneLane && behind != null) {
                traffic.set(behind, Crossing.State.BEHIND);
            }
            behind = crossing.oneLane ? crossing : behind;
            if (!crossing.runsOn || crossing.state != Crossing.State.ADMITTED) {
                traffic.set(crossing, Crossing.State.BEHIND);
            }
        }
        while (corridor.firstCrossing < crossings.size()
                && crossings.get(corridor.firstCrossing).passed
                && crossings.get(corridor.firstCrossing).state == Crossing.State.BEHIND) {
            corridor.firstCrossing++;
        }
        Crossing next = nextOneLane(crossings, corridor.firstCrossing);
        agent.waitingAt = null;

        if (next != null && next.state == Crossing.State.ADMITTED) {
            agent.isAgainstFlow = !claim(next);
        }
        if (next == null || next.state != Crossing.State.ADMITTED) {
            // It keeps its rank until it is past those who waited, or they would sweep it back in.
            agent.passageEnd = left > agent.passageEnd - reach ? agent.passageEnd : Double.NaN;
            if (entrance >= 0) {
                ask(agent, entrance, left);
            }
        }
    }

    /** Whether it has been pushed back past a bottleneck that it has let go of. */
    private boolean isBackInAPassage(AgentState agent, double left) {
        for (int i = agent.corridor.firstCrossing - 1; i >= 0; i--) {
            Crossing crossing = agent.corridor.crossings.get(i);
            if (crossing.oneLane) {
                return left > crossing.left;
            }
        }
        return false;
    }

    private boolean hasPassed(Crossing crossing, double left, double radius) {
        int slot = crossing.agent.slot;
        double beyond = crossing.direction * crossing.place.side(crowd.bodies.x[slot], crowd.bodies.y[slot]);
        return left < crossing.left - (beyond > 0 ? 0.5 : 1.5) * tuning.holdBack * radius;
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

        double turn = tuning.turn * crowd.bodies.beat(slot)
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
        setPassage(agent, entrance, exit, admitted ? Crossing.State.ADMITTED : Crossing.State.WAITING);
        if (!admitted) {
            agent.waitingAt = crossings.get(entrance);
            crowd.bodies.wake(slot);
        }
    }

    /** A passage goes on through a room that could not hold all those who are about to come the other way. */
    private int exitOf(List<Crossing> crossings, int entrance) {
        int exit = laneEnd(crossings, entrance);
        for (int i = exit + 1; i < crossings.size(); i++) {
            Crossing next = crossings.get(i);
            if (next.oneLane) {
                int oncoming = next.place.count(Crossing.State.WAITING, -next.direction)
                        + next.place.count(Crossing.State.ADMITTED, -next.direction);
                if (crossings.get(exit).left - next.left > 2 * oncoming * crowd.bodies.radius[next.agent.slot]) {
                    break;
                }
                exit = laneEnd(crossings, i);
                i = exit;
            }
        }
        return exit;
    }

    private static int laneEnd(List<Crossing> crossings, int entrance) {
        int exit = entrance;
        for (int i = entrance + 1; i < crossings.size() && crossings.get(exit).runsOn; i++) {
            exit = crossings.get(i).oneLane ? i : exit;
        }
        return exit;
    }

    private boolean isOpen(Crossing crossing, double turn) {
        Bottleneck place = crossing.place;
        int way = crossing.direction;
        if (place.halfWidth > (2 + tuning.margin / 2) * crowd.bodies.radius[crossing.agent.slot]
                && place.demand(way) + place.demand(-way) <= tuning.company) {
            // So few can edge past each other sooner than they could take turns.
            return true;
        } else if (place.count(Crossing.State.ADMITTED, -way) > 0) {
            return false;
        }
        boolean inTurn = place.direction == way
                && place.count(Crossing.State.ADMITTED, way) > 0
                && crowd.time - place.turnBegan < turn;
        if (inTurn || place.count(Crossing.State.WAITING, -way) == 0) {
            return true;
        }

        for (int i = 0; i < place.waiting.size(); i++) {
            Crossing other = place.waiting.get(i);
            if (other.direction != way && isEarlier(other.agent, crossing.agent)) {

                return false;
            }
        }
        return true;
    }

    private static boolean isEarlier(AgentState a, AgentState b) {
        return a.ticket != b.ticket ? a.ticket < b.ticket : a.id < b.id;
    }

    /** Turns the bottleneck the crossing's way unless it is in use the other way, and tells whether it now is so. */
    private boolean claim(Crossing crossing) {
        Bottleneck place = crossing.place;
        if (place.direction != crossing.direction && place.count(Crossing.State.ADMITTED, -crossing.direction) == 0) {
            place.direction = crossing.direction;
            place.turnBegan = crowd.time;
        }
        return place.direction == crossing.direction;
    }

    private void setPassage(AgentState agent, int entrance, int exit, Crossing.State state) {
        List<Crossing> crossings = agent.corridor.crossings;
        for (int i = exit + 1;
                i < crossings.size() && (!crossings.get(i).oneLane || crossings.get(i).state == Crossing.State.WAITING);
                i++) {
            traffic.set(crossings.get(i), Crossing.State.PLANNED);
        }
        for (int i = entrance; i <= exit; i++) {
            Crossing crossing = crossings.get(i);
            if (!crossing.oneLane) {
                continue;
            }
            traffic.set(crossing, state);
            if (state == Crossing.State.ADMITTED) {
                claim(crossing);
            }
        }
        if (state == Crossing.State.ADMITTED) {
            agent.ticket = Double.POSITIVE_INFINITY;
            agent.passageEnd = crossings.get(exit).left;
        }
    }
}
