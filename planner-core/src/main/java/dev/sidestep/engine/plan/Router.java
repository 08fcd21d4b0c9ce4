package dev.sidestep.engine.plan;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Chart;
import dev.sidestep.engine.state.Crossing;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.PathCorridor;
import dev.sidestep.engine.state.PathQueue;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.engine.state.TrafficTolls;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.engine.state.Walls;
import dev.sidestep.engine.traffic.Admission;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.internal.Search;
import dev.sidestep.roadmap.Band;
import dev.sidestep.world.internal.NearestPoint;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Plans agents' routes, in the order asked. It searches a roadmap that is behind the world too, and then checks the path.
 * An agent whose path will not do is parked until its roadmap has caught up, and meanwhile walks on as it was.
 */
public final class Router {

    /** The units of work that it takes to enter one leg of a route in the traffic. */
    static final int LEG_WORK = 8;

    /** The work of the tolls is known only afterwards, so a search goes on by this much at a time. */
    private static final int SEARCH_SLICE = 64;

    private final CrowdState crowd;
    private final Bodies bodies;
    private final Tuning tuning;
    private final TrafficTolls tolls;
    private final Admission admission;
    private final Escapes escapes;
    private final StateMachine machine;
    private final PathQueue queue;
    private final Search search;
    private final PointList best;

    private final PointList rest = new PointList();
    private final NearestPoint nearest = new NearestPoint();

    public Router(CrowdState crowd, StateMachine machine, Admission admission, Escapes escapes) {
        this.crowd = crowd;
        this.admission = admission;
        this.escapes = escapes;
        this.machine = machine;
        queue = crowd.pathQueue;
        search = queue.search;
        best = queue.best;
        bodies = crowd.bodies;
        tuning = crowd.tuning;
        tolls = crowd.traffic.tolls;
    }

    /** From time to time, looks for a way round the queues on the agent's route. */
    public void review(AgentState agent) {
        int slot = agent.slot;
        if (crowd.time < agent.nextReview) {
            return;
        }
        agent.nextReview = crowd.time + tuning.reviewPeriod * bodies.beat(slot);
        double beats = queueAt(agent, agent.order.x, agent.order.y) / (Bodies.RADII_A_BEAT * bodies.radius[slot]);
        List<Crossing> crossings = agent.corridor.crossings;
        for (int i = agent.corridor.firstCrossing; i < crossings.size(); i++) {
            Crossing crossing = crossings.get(i);
            beats += crossing.passed
                    ? 0
                    : tolls.beats(
                            crossing.place,
                            crossing.place.demand(crossing.direction) - 1,
                            crossing.place.demand(-crossing.direction),
                            bodies.radius[slot]);
        }
        if (beats > leastGain(agent) && (agent.waitingAt != null || bodies.contention[slot] > 0)) {
            queue.suggest(agent);
        }
    }

    /** The delay, as a length, of those who are ahead of the agent on the last stretch to one of its exits. */
    private double queueAt(AgentState agent, double x, double y) {
        int slot = agent.slot;
        if (exitsOf(agent) == null || !agent.passesGoal()) {
            return 0;
        }
        double range = Math.min(3 * tuning.openGround * bodies.radius[slot], bodies.distance(slot, x, y));
        IntList near = crowd.neighbourhood.near(bodies.floor[slot], x, y, range);
        int ahead = 0;
        for (int i = 0; i < near.size(); i++) {
            Order order = bodies.agent[near.get(i)].order;
            ahead += near.get(i) != slot && order.x == x && order.y == y ? 1 : 0;
        }
        return ahead * tuning.queueSpacing * bodies.radius[slot];
    }

    /** In beats. */
    private double leastGain(AgentState agent) {
        return (1 + agent.switches) * tuning.leastGain;
    }

    boolean hasWork() {
        return queue.current != null || !queue.waiting.isEmpty() || !queue.curious.isEmpty();
    }

    /** The chart whose repair must end before the next search can begin, if there is one. */
    @Nullable
    Chart awaited() {
        AgentState agent = queue.current == null ? queue.next() : null;
        Chart chart = agent != null && agent.isPresent() && agent.wantsRoute() ? chartFor(agent) : null;
        return chart != null && !chart.roadmap.isWhole() ? chart : null;
    }

    /** Begins or goes on with one agent's search, unless that is {@link #awaited}, and returns the work done. */
    long advance(long budget) {
        long before = search.work();
        if (queue.current == null && queue.next() != null) {
            begin(queue.waiting.remove());
        }
        AgentState agent = queue.current;
        if (agent != null) {
            search.advance((int) Math.min(budget, SEARCH_SLICE));
            if (search.isDone()) {
                weigh(agent);
            }
        }
        return search.work()
                - before
                + tolls.takeWork()
                + (agent != null && queue.current == null ? LEG_WORK * Math.max(0L, agent.corridor.last() - 1) : 0);
    }

    /** While its own is being built, one that has no route makes do with another's. */
    private @Nullable Chart chartFor(AgentState agent) {
        Chart own = crowd.charts.of(agent);
        return own.roadmap.isBuilt() ? own : agent.corridor.isEmpty() ? crowd.charts.standIn(own) : null;
    }

    private void begin(AgentState agent) {
        if (!agent.isPresent() || !agent.wantsRoute()) {
            queue.dismiss(agent);
            return;
        }
        queue.chart = chartFor(agent);
        queue.exit = 0;
        queue.bestCost = Double.POSITIVE_INFINITY;
        queue.bestEndsShort = true;
        if (queue.chart == null) {
            goStraight(agent);
            return;
        }
        machine.hideFootprint(agent);
        queue.current = agent;
        tolls.prepare(agent, crowd);
        startSearch(agent);
    }

    /** There is no roadmap yet, but a goal in sight needs none. */
    private void goStraight(AgentState agent) {
        best.clear();
        best.add(bodies.x[agent.slot], bodies.y[agent.slot]);
        best.add(goalX(agent), goalY(agent));
        if (agent.corridor.isEmpty() && crowd.isPassable(agent, best, bodies.radius[agent.slot])) {
            queue.bestEndsShort = false;
            queue.bestExit = 0;
            adopt(agent);
        }
        crowd.charts.park(agent);
    }

    private void startSearch(AgentState agent) {
        int slot = agent.slot;
        Chart chart = Objects.requireNonNull(queue.chart);
        Band band = chart.roadmap.band();
        double radius = bodies.radius[slot];
        double x = bodies.x[slot];
        double y = bodies.y[slot];
        // One in a door that it just fits must not be taken to be in a wall.
        double room = Math.min(
                band.radius(),
                Math.max((1 - 2 * Walls.SNUG) * radius, crowd.walls(agent).clearance(x, y, radius)));
        // Nor one that stands where an obstacle was when it got its stamp.
        if (!crowd.movers.numbers.isEmpty()
                && !band.isFree(x, y, room)
                && crowd.walls(agent).isFree(x, y, radius)
                && band.findFree(x, y, room, nearest)) {
            x = nearest.x();
            y = nearest.y();
        }
        search.start(chart.roadmap, room, x, y, goalX(agent), goalY(agent), chart.approaches);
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
        return agent.order instanceof Order.MoveTo move ? move.exits : null;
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
        Chart chart = Objects.requireNonNull(queue.chart);
        boolean isOwn = chart.equals(crowd.charts.of(agent));
        if (search.status() == PathStatus.START_BLOCKED) {
            end(agent);
            machine.liftFootprint(agent);
            if (agent.escape == null) {
                escapes.checkSoon(agent);
                crowd.charts.park(agent);
            }
            return;
        }
        PointList path = search.path();
        double[] exits = exitsOf(agent);
        boolean endsShort = search.status() != PathStatus.FOUND && !isWithinReach(agent, path);
        double cost = exits != null || !agent.corridor.isEmpty()
                ? costOf(path) + queueAt(agent, goalX(agent), goalY(agent))
                : 0;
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
        boolean isNeeded = agent.needsPlan || agent.corridor.isEmpty();
        if (!isOwn || !crowd.charts.isCurrent(chart)) {
            double radius =
                    Math.min(bodies.radius[agent.slot], chart.roadmap.band().radius());
            boolean isClear = crowd.isPassable(agent, best, (1 - 1e-5) * radius);
            if (!isOwn && isClear && !queue.bestEndsShort) {
                adopt(agent);
                agent.corridor.fit = (float) (radius / bodies.radius[agent.slot]);
            }
            // That there is no way is believed only of a roadmap that has caught up with the order.
            if (!isOwn || !isClear || (queue.bestEndsShort && agent.parkedAt != AgentState.HAS_WAITED)) {
                putOff(agent, isNeeded);
                return;
            }
        }
        if (isNeeded) {
            adopt(agent);
        } else if (isBetter(agent)) {
            agent.switches++;
            agent.restartProgress();
            adopt(agent);
        }
        end(agent);
    }

    /** An agent has arrived within its radius of its goal, so a goal against a wall can be reached. */
    private boolean isWithinReach(AgentState agent, PointList path) {
        double distance = Planar.length(path.lastX() - goalX(agent), path.lastY() - goalY(agent));
        return distance < 0.8 * bodies.radius[agent.slot] + standOff(agent);
    }

    private double costOf(PointList path) {
        double cost = search.cost(path);
        for (int leg = 0; leg < path.size() - 1; leg++) {
            cost += path.tag(leg) != PointList.NO_TAG
                    ? 0
                    : tolls.along(path.x(leg), path.y(leg), path.x(leg + 1), path.y(leg + 1));
        }
        return cost;
    }

    private boolean isBetter(AgentState agent) {
        PathCorridor corridor = agent.corridor;
        if (corridor.endsShort || queue.bestEndsShort) {
            return corridor.endsShort;
        }
        corridor.copyRest(bodies, agent.slot, rest);
        // A saving on the traffic may be gone by the time that the agent gets there. One on the way itself is sure.
        double cost = costOf(rest) + queueAt(agent, agent.order.x, agent.order.y);
        double doubt = cost - tuning.worthwhileShortcut * search.cost(rest);
        return queue.bestCost
                < cost - Math.min(doubt, leastGain(agent) * Bodies.RADII_A_BEAT * bodies.radius[agent.slot]);
    }

    private void adopt(AgentState agent) {
        int slot = agent.slot;
        PathCorridor corridor = agent.corridor;
        double[] exits = exitsOf(agent);
        if (exits != null) {
            agent.order.setPlace(exits[2 * queue.bestExit], exits[2 * queue.bestExit + 1]);
        }
        boolean stays = queue.bestEndsShort
                && bodies.distance(slot, best.lastX(), best.lastY()) < tuning.looseEnd * bodies.radius[slot];
        if (agent.status == AgentStatus.UNREACHABLE && stays) {
            return;
        }

        if (queue.bestEndsShort && !agent.hasGoal()) {
            // Its place has been built over or cut off, and no other is better than where it is.
            machine.stopShort(agent);
            return;
        }
        boolean follows = agent.order instanceof Order.Follow;
        if (follows) {
            shorten(Math.max(
                    0, standOff(agent) - Planar.length(best.lastX() - goalX(agent), best.lastY() - goalY(agent))));
            agent.order.setPlace(best.lastX(), best.lastY());
        }
        corridor.set(best, queue.bestEndsShort, follows);
        corridor.aimAtNext(bodies, slot);

        machine.setOff(agent);
        admission.follow(agent);
    }

    private void putOff(AgentState agent, boolean isNeeded) {
        end(agent);
        if (isNeeded) {
            crowd.charts.park(agent);
        }
    }

    private void end(AgentState agent) {
        queue.finish(agent);
        machine.showFootprint(agent);
    }
}
