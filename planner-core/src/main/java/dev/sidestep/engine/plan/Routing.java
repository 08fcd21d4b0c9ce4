package dev.sidestep.engine.plan;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Crossing;
import dev.sidestep.engine.state.Errand;
import dev.sidestep.engine.state.Pursuit;
import dev.sidestep.engine.state.Route;
import dev.sidestep.engine.state.Scene;
import dev.sidestep.engine.state.Shun;
import dev.sidestep.engine.state.Transfer;
import dev.sidestep.engine.state.Walker;
import dev.sidestep.engine.traffic.Congestion;
import dev.sidestep.engine.traffic.Gates;
import dev.sidestep.engine.traffic.Passages;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.internal.Search;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plans agents' routes, in the order asked, with a set amount of work in each step. */
public final class Routing {
    /** A unit of work is about one expanded node. Every step has this many, and what idle agents leave unused. */
    private static final int BASE_BUDGET = 1200;

    /** The work of stepping one cruising agent; a busy one takes twice that. */
    private static final double STEP_WORK = 0.3;

    /** Planning fills a step up to this multiple of one in which everyone cruises. */
    private static final double FULL_STEP = 1.25;

    /** Times are in beats. */
    private static final double REVIEW_PERIOD = 3;

    private static final double LEAST_GAIN = 1.5;

    /** Each change of mind makes the next one need this much more of a gain, so that nobody flips to and fro. */
    private static final double RELUCTANCE = 0.08;

    private final Scene scene;
    private final Bodies bodies;
    private final Gates gates;
    private final Passages passages;
    private final Congestion congestion;
    private final Escapes escapes;
    private final Search search = new Search();
    private final ArrayDeque<Walker> queue = new ArrayDeque<>();
    private final PointList best = new PointList();
    private final PointList rest = new PointList();
    private final List<Crossing> crossings = new ArrayList<>();
    private @Nullable Walker current;
    private long startedAt;
    private int exit;
    private int bestExit;
    private double bestCost;
    private boolean bestEndsShort;

    public Routing(Scene scene, Gates gates, Passages passages, Escapes escapes) {
        this.scene = scene;
        this.gates = gates;
        this.passages = passages;
        this.escapes = escapes;
        bodies = scene.bodies;
        congestion = new Congestion(scene, gates);
    }

    public void transfer(Transfer transfer) {
        transfer.walkers(queue);
        current = transfer.walker(current);
        startedAt = transfer.bits(startedAt);
        exit = transfer.whole(exit, 0, Integer.MAX_VALUE);
        bestExit = transfer.whole(bestExit, 0, Integer.MAX_VALUE);
        bestCost = transfer.number(bestCost);
        bestEndsShort = transfer.flag(bestEndsShort);
        transfer.points(best);
        transfer.search(search);
    }

    /** Asks for a new route, in place of one that no longer serves. */
    public void require(Walker walker) {
        walker.needsPlan = true;
        suggest(walker);
    }

    /** Asks for a new route, to be taken only if it is clearly better. */
    public void suggest(Walker walker) {
        if (!walker.queuedForPlan) {
            walker.queuedForPlan = true;
            queue.add(walker);
        }
    }

    /** Drops the agent's route, and any search for it. */
    public void forget(Walker walker) {
        passages.leave(walker);
        walker.route.clear();
        if (walker.equals(current)) {
            current = null;
            walker.queuedForPlan = false;
        }
    }

    /** Has the agent take up its goal or behaviour afresh, or stay where it is if it has neither. */
    public void resume(Walker walker) {
        forget(walker);
        walker.errand = null;
        walker.escaping = false;
        bodies.wake(walker.slot);
        if (walker.hasGoal) {
            walker.status = AgentStatus.PLANNING;
            require(walker);
        } else {
            walker.status = walker.isSteered() ? AgentStatus.STEERING : AgentStatus.IDLE;
            walker.goalX = Double.NaN;
        }
    }

    /** From time to time, looks for a way round the queues on the agent's route. */
    public void review(Walker walker) {
        int slot = walker.slot;
        if (scene.time < walker.nextReview || walker.errand != null) {
            return;
        }
        walker.nextReview = scene.time + REVIEW_PERIOD * bodies.beat(slot);
        if (congestion.delay(walker, walker.route.crossings, bodies.left[slot])
                > leastGain(walker, bodies.left[slot])) {
            walker.weighsQueues = true;
            suggest(walker);
        }
    }

    private double leastGain(Walker walker, double cost) {
        int slot = walker.slot;
        double beat = bodies.beat(slot) * bodies.speed[slot];
        return (1 + walker.switches) * (LEAST_GAIN * beat + RELUCTANCE * Math.min(cost, 30 * beat));
    }

    public void advance() {
        if (current == null && queue.isEmpty()) {
            return;
        }
        long limit = search.work() + budget();
        if (current != null && startedAt != scene.terrain.changes()) {
            // A world that changes in every step would starve a search that always started afresh.
            begin(current);
            limit = Math.max(limit, search.work() + 128L * BASE_BUDGET);
        }
        while (search.work() < limit && (current != null || !queue.isEmpty())) {
            Walker walker = current;
            if (walker == null) {
                begin(queue.remove());
                continue;
            }
            search.advance((int) (limit - search.work()));
            if (search.isDone()) {
                weigh(walker);
            }
        }
    }

    private long budget() {
        long load = 0;
        for (int slot = 0; slot < bodies.count; slot++) {
            // Asleep, cruising and busy are 0, 1 and 2.
            load += Math.min(bodies.mode[slot], Bodies.BUSY);
        }
        return BASE_BUDGET + (long) (STEP_WORK * Math.max(0, FULL_STEP * bodies.count - load));
    }

    private void begin(Walker walker) {
        current = null;
        if (!walker.isPresent() || !walker.wantsRoute()) {
            walker.queuedForPlan = false;
            return;
        }
        current = walker;
        startedAt = scene.terrain.changes();
        search.tolls().clear();
        if (walker.weighsQueues && walker.errand == null) {
            // A route that must be taken is not weighed against the old one, so the old one's gates are made cheaper.
            congestion.addTolls(
                    walker, search.tolls(), walker.needsPlan ? leastGain(walker, bodies.left[walker.slot]) : 0);
        }
        Shun shun = walker.shun;
        if (walker.errand == null && scene.time < shun.until()) {
            search.tolls().add(shun.ax(), shun.ay(), shun.bx(), shun.by(), shun.toll(), shun.toll());
        }
        exit = 0;
        bestCost = Double.POSITIVE_INFINITY;
        bestEndsShort = true;
        startSearch(walker);
    }

    private void startSearch(Walker walker) {
        int slot = walker.slot;
        Errand errand = walker.errand;
        double toX = errand != null ? errand.x : goalX(walker);
        double toY = errand != null ? errand.y : goalY(walker);
        search.start(scene.roadmapOf(walker), bodies.radius[slot], bodies.x[slot], bodies.y[slot], toX, toY, true);
    }

    private double goalX(Walker walker) {
        return walker.pursuit != null ? walker.pursuit.x : walker.exits != null ? walker.exits[2 * exit] : walker.goalX;
    }

    private double goalY(Walker walker) {
        return walker.pursuit != null
                ? walker.pursuit.y
                : walker.exits != null ? walker.exits[2 * exit + 1] : walker.goalY;
    }

    /** How far short of its target's centre a follower stops. */
    private double standOff(Walker walker) {
        Pursuit pursuit = walker.pursuit;
        return pursuit == null || !pursuit.target.isPresent()
                ? 0
                : pursuit.gap + 1.1 * bodies.radius[walker.slot] + bodies.radius[pursuit.target.slot];
    }

    /** Cuts a length off the end of the best path, but no link. */
    private void shorten(double length) {
        while (best.tag(best.size() - 2) == PointList.NO_TAG) {
            int leg = best.size() - 2;
            double whole = best.legLength(leg);
            if (whole > length || leg == 0) {
                double share = whole > length ? 1 - length / whole : 0;
                best.set(
                        leg + 1,
                        best.x(leg) + share * (best.lastX() - best.x(leg)),
                        best.y(leg) + share * (best.lastY() - best.y(leg)));
                return;
            }
            length -= whole;
            best.truncate(leg + 1);
        }
    }

    /** Keeps the path just found if it is the best so far, and goes on to the next exit or ends. */
    private void weigh(Walker walker) {
        if (search.status() == PathStatus.START_BLOCKED) {
            end(walker);
            forget(walker);
            escapes.check(walker);
            return;
        }
        PointList path = search.path();
        boolean several = walker.exits != null && walker.errand == null;
        boolean endsShort = search.status() != PathStatus.FOUND && !isWithinReach(walker, path);
        double cost = several || !walker.needsPlan ? costOf(walker, path) : 0;
        if (endsShort == bestEndsShort ? cost < bestCost : !endsShort) {
            best.copyFrom(path);
            bestCost = cost;
            bestExit = exit;
            bestEndsShort = endsShort;
        }
        if (walker.exits != null && several && 2 * ++exit < walker.exits.length) {
            startSearch(walker);
            return;
        }
        if (walker.needsPlan || walker.route.isEmpty() || isBetter(walker)) {
            adopt(walker);
        }
        end(walker);
    }

    /** An agent has arrived within its radius of its goal, so a goal against a wall can be reached. */
    private boolean isWithinReach(Walker walker, PointList path) {
        double distance = Planar.length(path.lastX() - goalX(walker), path.lastY() - goalY(walker));
        return walker.errand != null || distance < 0.8 * bodies.radius[walker.slot] + standOff(walker);
    }

    private double costOf(Walker walker, PointList path) {
        double length = 0;
        for (int leg = 0; leg < path.size() - 1; leg++) {
            length += path.legLength(leg);
        }
        gates.survey(walker, scene.roadmapOf(walker).graph(), path, crossings);
        double cost = search.cost(scene.terrain, path) + congestion.delay(walker, crossings, length);
        gates.release(crossings);
        return cost;
    }

    private boolean isBetter(Walker walker) {
        Route route = walker.route;
        if (route.endsShort || bestEndsShort) {
            return route.endsShort;
        }
        route.copyRest(bodies, walker.slot, rest);
        double cost =
                search.cost(scene.terrain, rest) + congestion.delay(walker, route.crossings, bodies.left[walker.slot]);
        boolean better = bestCost < cost - leastGain(walker, cost);
        return better;
    }

    private void adopt(Walker walker) {
        int slot = walker.slot;
        Route route = walker.route;
        if (walker.exits != null && walker.errand == null) {
            walker.goalX = walker.exits[2 * bestExit];
            walker.goalY = walker.exits[2 * bestExit + 1];
        }
        boolean stays = bestEndsShort && bodies.distance(slot, best.lastX(), best.lastY()) < 12 * bodies.radius[slot];
        if (walker.status == AgentStatus.UNREACHABLE && stays) {
            return;
        }
        double before = route.isEmpty() ? Double.POSITIVE_INFINITY : bodies.left[slot];
        boolean follows = walker.pursuit != null && walker.errand == null;
        if (follows) {
            shorten(Math.max(
                    0, standOff(walker) - Planar.length(best.lastX() - goalX(walker), best.lastY() - goalY(walker))));
            walker.goalX = best.lastX();
            walker.goalY = best.lastY();
        }
        route.set(best, bestEndsShort, follows);
        route.aimAtNext(bodies, slot);
        if (walker.status != AgentStatus.MOVING) {
            walker.restartProgress(scene.time);
        } else if (bodies.left[slot] > before + 8 * bodies.radius[slot] && walker.errand == null) {
            // Progress on a longer way is progress too.
            walker.bestLeft = bodies.left[slot];
        }
        walker.status = AgentStatus.MOVING;
        bodies.wake(slot);
        if (walker.guarded && walker.avoids != 0 && walker.errand == null) {
            gates.survey(walker, scene.roadmapOf(walker).graph(), best, crossings);
        }
        Crossing ahead = route.crossingAhead();
        walker.switches += walker.weighsQueues && ahead != null && !Crossing.anyAt(ahead.gate, crossings) ? 1 : 0;
        passages.follow(walker, crossings);
    }

    private void end(Walker walker) {
        current = null;
        walker.queuedForPlan = false;
        walker.needsPlan = false;
        walker.weighsQueues = walker.switches > 0;
    }
}
