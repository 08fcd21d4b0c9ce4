package dev.sidestep.engine.traffic;

import dev.sidestep.crowd.Passage;
import dev.sidestep.engine.state.Crossing;
import dev.sidestep.engine.state.Gate;
import dev.sidestep.engine.state.Route;
import dev.sidestep.engine.state.Scene;
import dev.sidestep.engine.state.Walker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets agents through one-lane passages in one direction at a time.
 *
 * <p>An agent is let into all of a passage's gates or none, and holds none while it waits, so waiting
 * cannot go round in a circle. A direction's turn ends after a set time if others have waited longer,
 * so the agent that has waited longest is let in once those inside have left.
 */
public final class Passages {
    /** Distances along the route, in radii. */
    private static final double ASK_WITHIN = Queueing.HOLD + 7;

    private static final double COUNT_WITHIN = 80;
    private static final double CLEAR_AFTER = 2.5;

    /** A turn lasts this many beats, and as long again as the passage takes to walk. */
    private static final double TURN = 10;

    private final Scene scene;
    private final Gates gates;

    public Passages(Scene scene, Gates gates) {
        this.scene = scene;
        this.gates = gates;
    }

    /** Gives the agent the crossings of its new route, and empties that list. */
    public void follow(Walker walker, List<Crossing> crossings) {
        Route route = walker.route;
        Crossing first = nextOneLane(crossings, 0);
        boolean wasAdmitted = false;
        for (int i = route.firstCrossing; first != null && i < route.crossings.size(); i++) {
            Crossing old = route.crossings.get(i);
            wasAdmitted |= old.state == Crossing.State.ADMITTED
                    && old.gate.equals(first.gate)
                    && old.direction == first.direction;
        }
        double ticket = walker.ticket;
        leave(walker);
        for (int i = 0; i < crossings.size(); i++) {
            route.crossings.add(crossings.get(i));
        }
        crossings.clear();
        if (first != null) {
            walker.ticket = ticket;
            if (gates.joinPassages(walker) || wasAdmitted) {
                setPassage(walker, route.crossings.indexOf(first), Crossing.State.ADMITTED);
            }
        }
        update(walker);
    }

    /** Takes the agent out of every passage and queue. */
    public void leave(Walker walker) {
        gates.release(walker.route.crossings);
        walker.route.firstCrossing = 0;
        walker.waitingAt = null;
        walker.ticket = Double.POSITIVE_INFINITY;
        walker.passageEnd = Double.NaN;
    }

    /** Frees the gates behind the agent, and asks for the passage ahead. */
    public void update(Walker walker) {
        Route route = walker.route;
        List<Crossing> crossings = route.crossings;
        double radius = scene.bodies.radius[walker.slot];
        double left = scene.bodies.left[walker.slot];
        int entrance = -1;
        Crossing behind = null;
        for (int i = route.firstCrossing; i < crossings.size(); i++) {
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
        while (route.firstCrossing < crossings.size()
                && crossings.get(route.firstCrossing).passed
                && crossings.get(route.firstCrossing).state == Crossing.State.APART) {
            route.firstCrossing++;
        }
        Crossing next = nextOneLane(crossings, route.firstCrossing);
        walker.waitingAt = null;
        if (next == null || next.state != Crossing.State.ADMITTED) {
            walker.passageEnd = Double.NaN;
            double reach = ASK_WITHIN * radius + 2 * scene.bodies.maxSpeed[walker.slot] * scene.seconds;
            if (entrance >= 0
                    && (left - crossings.get(entrance).left < reach
                            || crossings.get(entrance).state == Crossing.State.WAITING)) {
                ask(walker, entrance, left);
            }
        }
    }

    private boolean hasPassed(Crossing crossing, double left, double radius) {
        int slot = crossing.walker.slot;
        double beyond = crossing.direction * crossing.gate.side(scene.bodies.x[slot], scene.bodies.y[slot]);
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

    private void ask(Walker walker, int entrance, double left) {
        List<Crossing> crossings = walker.route.crossings;
        int slot = walker.slot;
        int exit = exitOf(crossings, entrance);
        double turn = TURN * scene.bodies.beat(slot)
                + (crossings.get(entrance).left - crossings.get(exit).left) / scene.bodies.speed[slot];
        walker.ticket = Math.min(walker.ticket, scene.time);
        boolean open = true;
        for (int i = entrance; i <= exit && open; i++) {
            open = !crossings.get(i).oneLane || isOpen(crossings.get(i), turn);
        }
        // One that has been carried in already is better out at the far end than standing in it.
        boolean admitted = open
                || crossings.get(entrance).atJunction
                || left < crossings.get(entrance).left - scene.bodies.radius[slot];
        setPassage(walker, entrance, admitted ? Crossing.State.ADMITTED : Crossing.State.WAITING);
        if (!admitted) {
            walker.waitingAt = crossings.get(entrance);
            scene.bodies.wake(slot);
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
        Gate gate = crossing.gate;
        int way = crossing.direction;
        if (gate.count(Crossing.State.ADMITTED, -way) > 0) {
            return false;
        }
        boolean inTurn = gate.direction == way
                && gate.count(Crossing.State.ADMITTED, way) > 0
                && scene.time - gate.turnBegan < turn;
        if (inTurn || gate.count(Crossing.State.WAITING, -way) == 0) {
            return true;
        }

        for (int i = 0; i < gate.users.size(); i++) {
            Crossing other = gate.users.get(i);
            if (other.direction != way
                    && other.state == Crossing.State.WAITING
                    && isEarlier(other.walker, crossing.walker)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isEarlier(Walker a, Walker b) {
        return a.ticket != b.ticket ? a.ticket < b.ticket : a.id < b.id;
    }

    private void setPassage(Walker walker, int entrance, Crossing.State state) {
        List<Crossing> crossings = walker.route.crossings;
        int exit = exitOf(crossings, entrance);
        for (int i = entrance; i <= exit; i++) {
            Crossing crossing = crossings.get(i);
            if (!crossing.oneLane) {
                continue;
            }
            crossing.become(state);
            if (state == Crossing.State.ADMITTED && crossing.gate.direction != crossing.direction) {
                crossing.gate.direction = crossing.direction;
                crossing.gate.turnBegan = scene.time;
            }
        }
        if (state == Crossing.State.ADMITTED) {
            walker.ticket = Double.POSITIVE_INFINITY;
            walker.passageEnd = crossings.get(exit).left;
        }
    }

    public List<Passage> inUse() {
        List<Passage> passages = new ArrayList<>();
        for (Gate gate : gates.all()) {
            int inside = gate.count(Crossing.State.ADMITTED, 1) + gate.count(Crossing.State.ADMITTED, -1);
            int waiting = gate.count(Crossing.State.WAITING, 1) + gate.count(Crossing.State.WAITING, -1);
            if (inside + waiting > 0) {
                double halfX = gate.axisX * gate.halfWidth;
                double halfY = gate.axisY * gate.halfWidth;
                passages.add(new Passage(
                        gate.x - halfX,
                        gate.y - halfY,
                        gate.x + halfX,
                        gate.y + halfY,
                        -gate.axisY * gate.direction,
                        gate.axisX * gate.direction,
                        inside,
                        waiting));
            }
        }
        return Collections.unmodifiableList(passages);
    }
}
