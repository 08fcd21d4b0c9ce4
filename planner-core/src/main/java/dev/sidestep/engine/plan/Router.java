package dev.sidestep.engine.plan;

import dev.sidestep.crowd.CrowdEventType;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Chart;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.PathJob;
import dev.sidestep.engine.state.PathQueue;
import dev.sidestep.engine.state.SharedGoal;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.engine.state.Walls;
import dev.sidestep.geometry.PointList;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.internal.GoalTree;
import dev.sidestep.roadmap.Band;
import dev.sidestep.world.internal.NearestPoint;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Plans agents' routes. It searches a roadmap that is behind the world too, and then checks the path. An agent whose path will
 * not do is parked until its roadmap has caught up, and meanwhile walks on as it was.
 */
public final class Router {
    /** The units of work that it takes to enter one leg of a route in the traffic. */
    static final int LEG_WORK = 8;

    /** The work of the tolls is known only afterwards, so a search goes on by this much at a time. */
    private static final int SEARCH_SLICE = 64;

    private final CrowdState crowd;
    private final Bodies bodies;
    private final Escapes escapes;
    private final StateMachine machine;
    private final RouteChoice choice;
    private final SharedSearches shared;
    private final Nudging nudging;
    private final PathQueue queue;
    private final NearestPoint nearest = new NearestPoint();

    /** Besides that of searches and tolls. */
    private long work;

    public Router(CrowdState crowd, StateMachine machine, RouteChoice choice, Escapes escapes) {
        this.crowd = crowd;
        this.choice = choice;
        this.escapes = escapes;
        this.machine = machine;
        queue = crowd.pathQueue;
        bodies = crowd.bodies;
        shared = new SharedSearches(crowd);
        nudging = new Nudging(crowd);
    }

    boolean hasWork() {
        return queue.hasQuickWork() || hasSlowWork();
    }

    private boolean hasSlowWork() {
        return queue.hasSlowWork() || shared.growing() != null;
    }

    /** The two jobs have equal shares. But no search begins on a chart whose repair waits for the other to end. */
    private PathJob due() {
        boolean isSlow = hasSlowWork() && (queue.slowLead <= 0 || !queue.hasQuickWork());
        PathJob job = isSlow ? queue.slow : queue.quick;
        PathJob other = isSlow ? queue.quick : queue.slow;
        return job.agent == null && other.chart != null && other.chart.awaitsRepair() ? other : job;
    }

    /** The chart whose repair must end before the router can go on, if there is one. */
    @Nullable
    Chart awaited() {
        PathJob job = due();
        if (job.agent != null) {
            return null;
        }
        Chart chart = job.equals(queue.slow) ? shared.growing() : null;
        AgentState agent = job.equals(queue.slow) ? queue.nextDear() : queue.next();
        chart = chart == null && agent != null && agent.isPresent() && agent.wantsRoute() ? chartFor(agent) : chart;
        return chart != null && !chart.roadmap.isWhole() ? chart : null;
    }

    /** Begins or goes on with one search, unless a repair is {@link #awaited}, and returns the work done. */
    long advance(long budget) {
        PathJob job = due();
        boolean isSlow = job.equals(queue.slow);
        Chart growing = isSlow && job.agent == null ? shared.growing() : null;
        long done = growing != null ? shared.grow(growing) : advance(job, isSlow, budget);
        queue.slowLead = hasSlowWork() && queue.hasQuickWork() ? queue.slowLead + (isSlow ? done : -done) : 0;
        return done;
    }

    private long advance(PathJob job, boolean isSlow, long budget) {
        long before = job.search.work();
        work = 0;
        AgentState agent = job.agent != null ? job.agent : isSlow ? queue.nextDear() : queue.next();
        if (agent != null && job.agent == null) {
            begin(job, agent);
        }
        if (agent != null && job.agent != null) {
            job.search.advance((int) Math.min(budget, SEARCH_SLICE));
            job.work += job.search.work() - before;
            if (job.search.isDone()) {
                weigh(job, agent);
            } else if (!isSlow && job.work > crowd.tuning.dearSearch) {
                demote(agent);
            }
        }
        long tolls = job.tolls.takeWork();
        job.work += tolls;
        return work + tolls + job.search.work() - before;
    }

    private void demote(AgentState agent) {
        queue.demote(agent);
        if (queue.jobOf(agent) == null) {
            machine.showFootprint(agent);
        }
    }

    /** While its own is being built, one that has no path makes do with another's. */
    private @Nullable Chart chartFor(AgentState agent) {
        Chart own = crowd.charts.of(agent);
        return own.roadmap.isBuilt() ? own : !agent.hasPath() ? crowd.charts.standIn(own) : null;
    }

    private void begin(PathJob job, AgentState agent) {
        boolean hasWaited = agent.line == PathQueue.Line.AFTER_TREE;
        queue.begin(job, agent);
        if (!agent.isPresent() || !agent.wantsRoute()) {
            queue.dismiss(agent);
            return;
        }
        Chart chart = chartFor(agent);
        SharedGoal goal = chart == null ? null : shared.goalOf(agent, chart);
        if (chart != null && goal != null && shared.needsTree(goal, agent) && !hasWaited) {
            if (job.equals(queue.quick)) {
                queue.awaitSlowJob(agent);
            } else {
                queue.awaitTree(agent);
                shared.begin(goal, chart, agent);
            }
            return;
        }
        boolean hasTree = goal != null && goal.growth == SharedGoal.Growth.GROWN;
        job.chart = chart;
        job.shared = goal;
        job.isGuided = hasTree && agent.needsPlan;

        job.configure();
        listGoals(job, agent, hasTree);
        job.best.clear();
        job.goal = 0;
        job.bestGoal = 0;
        job.bestCost = Double.POSITIVE_INFINITY;
        job.bestEndsShort = true;
        if (chart == null) {
            goStraight(job, agent);
        } else {
            machine.hideFootprint(agent);
            job.tolls.prepare(agent, crowd);
            startSearch(job, agent, chart);
        }
    }

    private void listGoals(PathJob job, AgentState agent, boolean hasTree) {
        int slot = agent.slot;
        SharedGoal goal = job.shared;
        PointList exits = agent.order.exits();
        job.goals.clear();
        if (exits != null) {
            int byTree = hasTree && goal != null && job.chart != null
                    ? goal.tree()
                            .nearestGoal(
                                    job.chart.roadmap,
                                    bodies.floor[slot],
                                    bodies.x[slot],
                                    bodies.y[slot],
                                    bodies.radius[slot])
                    : GoalTree.NO_GOAL;
            Exits.shortlist(crowd, agent, exits, byTree, job.goals);
            work += exits.size() / 32 + (hasTree ? 2 * LEG_WORK : 0);
        } else if (agent.order instanceof Order.Follow pursuit) {
            // Far followers all head for one point, and so share the search for the nearest that can be reached.
            boolean isFar = goal != null
                    && crowd.floors.apart(goal.floor, goal.x, goal.y, pursuit.seenFloor, pursuit.seenX, pursuit.seenY)
                            < crowd.tuning.pursuitSlack / 2 * bodies.distance(slot, goal.x, goal.y);
            job.goals.addOn(
                    isFar && goal != null ? goal.floor : pursuit.seenFloor,
                    isFar && goal != null ? goal.x : pursuit.seenX,
                    isFar && goal != null ? goal.y : pursuit.seenY);
        } else {
            job.goals.addOn(agent.order.floor, agent.order.x, agent.order.y);
        }
    }

    /** There is no roadmap yet, but a goal in sight needs none. */
    private void goStraight(PathJob job, AgentState agent) {
        bodies.addPlace(agent.slot, job.best);
        job.best.add(job.goals, 0);
        if (!agent.hasPath() && crowd.isPassable(agent, job.best, bodies.radius[agent.slot])) {
            job.bestEndsShort = false;
            choice.adopt(job, agent);
        }
        crowd.charts.park(agent);
    }

    private void startSearch(PathJob job, AgentState agent, Chart chart) {
        int slot = agent.slot;
        Band band = chart.roadmap.band().on(bodies.floor[slot]);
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
        job.search.start(
                chart.roadmap,
                room,
                crowd.floorToward(slot, x, y),
                x,
                y,
                job.goals.floor(job.goal),
                job.goals.x(job.goal),
                job.goals.y(job.goal),
                chart.approaches);
    }

    /** Keeps the path just found if it is the best so far, and goes on to the next exit or ends. */
    private void weigh(PathJob job, AgentState agent) {
        Chart chart = Objects.requireNonNull(job.chart);
        if (job.search.status() == PathStatus.START_BLOCKED) {
            end(agent);
            machine.liftFootprint(agent);
            if (agent.escape == null) {
                escapes.checkSoon(agent);
                crowd.charts.park(agent);
            } else {
                machine.stopShort(agent);
            }
            return;
        }
        PointList path = job.search.path();
        int goalFloor = job.goals.floor(job.goal);
        double goalX = job.goals.x(job.goal);
        double goalY = job.goals.y(job.goal);
        boolean endsShort = choice.endsShort(agent, job.search, goalFloor, goalX, goalY);
        double cost =
                job.goals.size() > 1 || !isNeeded(agent) ? choice.costOf(job, agent, path, goalFloor, goalX, goalY) : 0;
        if (endsShort == job.bestEndsShort ? cost < job.bestCost : !endsShort) {
            job.best.copyFrom(path);
            job.bestCost = cost;
            job.bestGoal = job.goal;
            job.bestEndsShort = endsShort;
        }
        if (job.goal < job.goals.size() - 1) {
            job.goal++;
            startSearch(job, agent, chart);
            return;
        }
        SharedGoal goal = job.shared;
        conclude(job, agent, chart);
        if (goal != null) {
            shared.charge(goal, chart, agent, job.work);
        }
    }

    private static boolean isNeeded(AgentState agent) {
        return agent.needsPlan || !agent.hasPath() || agent.corridor.isRough;
    }

    private void conclude(PathJob job, AgentState agent, Chart chart) {
        boolean isOwn = chart.equals(crowd.charts.of(agent));
        if (!isOwn || !crowd.charts.isCurrent(chart)) {
            double radius =
                    Math.min(bodies.radius[agent.slot], chart.roadmap.band().radius());
            boolean isClear = crowd.isPassable(agent, job.best, (1 - 1e-5) * radius);
            if (!isOwn && isClear && !job.bestEndsShort) {
                choice.adopt(job, agent);
                agent.corridor.fit = (float) (radius / bodies.radius[agent.slot]);
                followNudge(job, agent);
            }
            // That there is no way is believed only of a roadmap that has caught up with the order.
            if (!isOwn || !isClear || (job.bestEndsShort && agent.parkedAt != AgentState.HAS_WAITED)) {
                boolean isNeeded = isNeeded(agent);
                end(agent);
                if (isNeeded) {
                    crowd.charts.park(agent);
                }
                return;
            }
        }
        if (job.bestEndsShort && agent.order instanceof Order.MoveTo move && move.maySkip()) {
            end(agent);
            machine.passWaypoint(agent, move, CrowdEventType.WAYPOINT_SKIPPED);
            return;
        }
        SharedGoal goal = job.shared;
        boolean isDoubtful = goal != null
                && (goal.exits != null || job.isGuided)
                && (goal.isOutdated || goal.growth != SharedGoal.Growth.GROWN);
        boolean adopts = isNeeded(agent) || choice.isBetter(job, agent);
        if (adopts && !isNeeded(agent)) {
            agent.switches++;
            agent.restartProgress();
        }
        if (adopts) {
            work += choice.adopt(job, agent);
        }
        end(agent);
        if (isDoubtful) {
            queue.wonder(agent);
        }
        if (adopts) {
            followNudge(job, agent);
        }
    }

    /** The goal may have been nudged while the search went on. */
    private void followNudge(PathJob job, AgentState agent) {
        Order order = agent.order;
        double moved = order.distance(crowd.floors, job.goals.floor(0), job.goals.x(0), job.goals.y(0));
        if (order instanceof Order.MoveTo
                && order.exits() == null
                && moved > 0
                && !nudging.mendEnd(agent, job.goals.x(0), job.goals.y(0), order.floor, order.x, order.y, 0)) {
            machine.walkOn(agent);
        }
    }

    private void end(AgentState agent) {
        queue.finish(agent);
        machine.showFootprint(agent);
    }
}
