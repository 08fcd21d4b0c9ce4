package dev.sidestep.engine.plan;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Crossing;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Errand;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.PathCorridor;
import dev.sidestep.engine.state.PathQueue;
import dev.sidestep.engine.state.Shun;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.engine.traffic.Admission;
import dev.sidestep.engine.traffic.Bottlenecks;
import dev.sidestep.engine.traffic.Congestion;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.internal.Search;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plans agents' routes, in the order asked, with a set amount of work in each step. */
public final class Router {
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

    private final CrowdState crowd;
    private final Bodies bodies;
    private final Bottlenecks gates;
    private final Admission passages;
    private final Congestion congestion;
    private final Escapes escapes;
    private final StateMachine machine;
    private final PathQueue queue;
    private final Search search;
    private final PointList best;
    private final PointList rest = new PointList();
    private final List<Crossing> crossings = new ArrayList<>();

    public Router(CrowdState crowd, StateMachine machine, Bottlenecks gates, Admission passages, Escapes escapes) {
        this.crowd = crowd;
        this.gates = gates;
        this.passages = passages;
        this.escapes = escapes;
        this.machine = machine;
        queue = crowd.pathQueue;
        search = queue.search;
        best = queue.best;
        bodies = crowd.bodies;
        congestion = new Congestion(crowd, gates);
    }

    /** From time to time, looks for a way round the queues on the agent's route. */
    public void review(AgentState agent) {
        int slot = agent.slot;
        if (crowd.time < agent.nextReview || agent.errand != null) {
            return;
        }
        agent.nextReview = crowd.time + REVIEW_PERIOD * bodies.beat(slot);
        if (congestion.delay(agent, agent.corridor.crossings, bodies.left[slot])
                > leastGain(agent, bodies.left[slot])) {
            agent.weighsQueues = true;
            queue.suggest(agent);
        }
    }

    private double leastGain(AgentState agent, double cost) {
        int slot = agent.slot;
        double beat = bodies.beat(slot) * bodies.speed[slot];
        return (1 + agent.switches) * (LEAST_GAIN * beat + RELUCTANCE * Math.min(cost, 30 * beat));
    }

    public void advance() {
        if (queue.current == null && queue.waiting.isEmpty()) {
            return;
        }
        long limit = search.work() + budget();
        if (queue.current != null && queue.startedAt != crowd.level.changes()) {
            // A world that changes in every step would starve a search that always started afresh.
            begin(queue.current);
            limit = Math.max(limit, search.work() + 128L * BASE_BUDGET);
        }
        while (search.work() < limit && (queue.current != null || !queue.waiting.isEmpty())) {
            AgentState agent = queue.current;
            if (agent == null) {
                begin(queue.waiting.remove());
                continue;
            }
            search.advance((int) (limit - search.work()));
            if (search.isDone()) {
                weigh(agent);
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

    private void begin(AgentState agent) {
        if (!agent.isPresent() || !agent.wantsRoute()) {
            queue.dismiss(agent);
            return;
        }
        machine.hideFootprint(agent);
        queue.current = agent;
        queue.startedAt = crowd.level.changes();
        search.tolls().clear();
        if (agent.weighsQueues && agent.errand == null) {
            // A route that must be taken is not weighed against the old one, so the old one's gates are made cheaper.
            congestion.addTolls(agent, search.tolls(), agent.needsPlan ? leastGain(agent, bodies.left[agent.slot]) : 0);
        }
        Shun shun = agent.shun;
        if (agent.errand == null && crowd.time < shun.until()) {
            search.tolls().add(shun.ax(), shun.ay(), shun.bx(), shun.by(), shun.toll(), shun.toll());
        }
        queue.exit = 0;
        queue.bestCost = Double.POSITIVE_INFINITY;
        queue.bestEndsShort = true;
        startSearch(agent);
    }

    private void startSearch(AgentState agent) {
        int slot = agent.slot;
        Errand errand = agent.errand;
        double toX = errand != null ? errand.x : goalX(agent);
        double toY = errand != null ? errand.y : goalY(agent);
        search.start(crowd.roadmapOf(agent), bodies.radius[slot], bodies.x[slot], bodies.y[slot], toX, toY, true);
    }

    private double goalX(AgentState agent) {
        double[] exits = exitsOf(agent);
        return agent.order instanceof Order.Follow pursuit
                ? pursuit.seenX
                : exits != null ? exits[2 * queue.exit] : agent.order.x;
    }

    private double goalY(AgentState agent) {
        double[] exits = exitsOf(agent);
        return agent.order instanceof Order.Follow pursuit
                ? pursuit.seenY
                : exits != null ? exits[2 * queue.exit + 1] : agent.order.y;
    }

    private static double @Nullable [] exitsOf(AgentState agent) {
        return agent.order instanceof Order.MoveTo move && agent.errand == null ? move.exits : null;
    }

    /** How far short of its target's centre a follower stops. */
    private double standOff(AgentState agent) {
        return !(agent.order instanceof Order.Follow pursuit) || !pursuit.target.isPresent()
                ? 0
                : pursuit.gap + 1.1 * bodies.radius[agent.slot] + bodies.radius[pursuit.target.slot];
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
    private void weigh(AgentState agent) {
        if (search.status() == PathStatus.START_BLOCKED) {
            end(agent);
            machine.liftFootprint(agent);
            escapes.check(agent);
            return;
        }
        PointList path = search.path();
        double[] exits = exitsOf(agent);
        boolean endsShort = search.status() != PathStatus.FOUND && !isWithinReach(agent, path);
        double cost = exits != null || !agent.needsPlan ? costOf(agent, path) : 0;
        if (endsShort == queue.bestEndsShort ? cost < queue.bestCost : !endsShort) {
            best.copyFrom(path);
            queue.bestCost = cost;
            queue.bestExit = queue.exit;
            queue.bestEndsShort = endsShort;
        }
        if (exits != null && 2 * ++queue.exit < exits.length) {
            startSearch(agent);
            return;
        }
        if (agent.needsPlan || agent.corridor.isEmpty() || isBetter(agent)) {
            adopt(agent);
        }
        end(agent);
    }

    /** An agent has arrived within its radius of its goal, so a goal against a wall can be reached. */
    private boolean isWithinReach(AgentState agent, PointList path) {
        double distance = Planar.length(path.lastX() - goalX(agent), path.lastY() - goalY(agent));
        return agent.errand != null || distance < 0.8 * bodies.radius[agent.slot] + standOff(agent);
    }

    private double costOf(AgentState agent, PointList path) {
        double length = 0;
        for (int leg = 0; leg < path.size() - 1; leg++) {
            length += path.legLength(leg);
        }
        gates.survey(agent, crowd.roadmapOf(agent).graph(), path, crossings);
        double cost = search.cost(path) + congestion.delay(agent, crossings, length);
        gates.release(crossings);
        return cost;
    }

    private boolean isBetter(AgentState agent) {
        PathCorridor corridor = agent.corridor;
        if (corridor.endsShort || queue.bestEndsShort) {
            return corridor.endsShort;
        }
        corridor.copyRest(bodies, agent.slot, rest);
        double cost = search.cost(rest) + congestion.delay(agent, corridor.crossings, bodies.left[agent.slot]);
        return queue.bestCost < cost - leastGain(agent, cost);
    }

    private void adopt(AgentState agent) {
        int slot = agent.slot;
        PathCorridor corridor = agent.corridor;
        double[] exits = exitsOf(agent);
        if (exits != null) {
            agent.order.setPlace(exits[2 * queue.bestExit], exits[2 * queue.bestExit + 1]);
        }
        boolean stays =
                queue.bestEndsShort && bodies.distance(slot, best.lastX(), best.lastY()) < 12 * bodies.radius[slot];
        if (agent.status == AgentStatus.UNREACHABLE && stays) {
            return;
        }
        double before = corridor.isEmpty() ? Double.POSITIVE_INFINITY : bodies.left[slot];
        boolean follows = agent.order instanceof Order.Follow && agent.errand == null;
        if (follows) {
            shorten(Math.max(
                    0, standOff(agent) - Planar.length(best.lastX() - goalX(agent), best.lastY() - goalY(agent))));
            agent.order.setPlace(best.lastX(), best.lastY());
        }
        corridor.set(best, queue.bestEndsShort, follows);
        corridor.aimAtNext(bodies, slot);
        if (agent.status == AgentStatus.MOVING
                && bodies.left[slot] > before + 8 * bodies.radius[slot]
                && agent.errand == null) {
            // Progress on a longer way is progress too.
            agent.bestLeft = bodies.left[slot];
        }
        machine.setOff(agent);
        if (agent.guarded && agent.avoids != 0 && agent.errand == null) {
            gates.survey(agent, crowd.roadmapOf(agent).graph(), best, crossings);
        }
        Crossing ahead = corridor.crossingAhead();
        agent.switches += agent.weighsQueues && ahead != null && !Crossing.anyAt(ahead.gate, crossings) ? 1 : 0;
        passages.follow(agent, crossings);
    }

    private void end(AgentState agent) {
        queue.finish(agent);
        machine.showFootprint(agent);
        agent.weighsQueues = agent.switches > 0;
    }
}
