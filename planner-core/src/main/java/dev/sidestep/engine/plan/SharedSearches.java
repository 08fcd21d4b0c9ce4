package dev.sidestep.engine.plan;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Chart;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.PathJob;
import dev.sidestep.engine.state.SharedGoal;
import dev.sidestep.engine.state.TrafficTolls;
import dev.sidestep.geometry.PointList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps count of the work of the searches for each goal, and grows a tree for one whose searches have cost as much as a tree
 * does. So sharing never takes more than twice the work of the better choice. The tree is grown again in the same way, which
 * keeps it up with the traffic, edits and a target's moves.
 */
final class SharedSearches {
    /** The goals that a chart keeps count of. */
    private static final int MOST_GOALS = 12;

    /** Searches down a tree cost little, so they may cost this many times as much as it did before it is grown again. */
    private static final int WEAR = 3;

    private static final int SLICE = 64;

    private final CrowdState crowd;

    SharedSearches(CrowdState crowd) {
        this.crowd = crowd;
    }

    /** The count for the agent's goal; null if it has none, or a few exits. */
    @Nullable
    SharedGoal goalOf(AgentState agent, Chart chart) {
        Order order = agent.order;
        if (!order.hasGoal() || (order.exits() != null && order.manyExits() == null)) {
            return null;
        }
        SharedGoal lightest = null;
        for (int i = 0; i < chart.goals.size(); i++) {
            SharedGoal goal = chart.goals.get(i);
            if (goal.serves(order)
                    && (goal.exits == null
                            || goal.growth != SharedGoal.Growth.GROWN
                            || goal.tree().fits(chart.roadmap, crowd.bodies.radius[agent.slot]))) {
                return goal;
            }
            lightest = !isInUse(goal)
                            && goal.growth != SharedGoal.Growth.GROWING
                            && (lightest == null || goal.weight < lightest.weight)
                    ? goal
                    : lightest;
        }
        if (lightest == null || chart.goals.size() < MOST_GOALS) {
            lightest = new SharedGoal();
            chart.goals.add(lightest);
        }
        long weight = lightest.weight;
        for (int i = 0; i < chart.goals.size(); i++) {
            chart.goals.get(i).weight -= weight;
        }
        lightest.become(order);
        return lightest;
    }

    private boolean isInUse(SharedGoal goal) {
        return goal.equals(crowd.pathQueue.quick.shared) || goal.equals(crowd.pathQueue.slow.shared);
    }

    /** Whether the choice among many exits must wait for a tree: there is none, or edits or queues may have changed it. */
    boolean needsTree(SharedGoal goal, AgentState agent) {
        double age = (crowd.time - goal.begunAt) / crowd.bodies.beat(agent.slot);
        return goal.exits != null
                && (goal.growth != SharedGoal.Growth.GROWN
                        || (goal.isOutdated
                                ? age > crowd.tuning.memory
                                : !agent.needsPlan && age > crowd.tuning.reviewPeriod));
    }

    /** Charges a search that has ended, and begins a tree if that is due and others are waiting. */
    void charge(SharedGoal goal, Chart chart, AgentState agent, long work) {
        long nodes = chart.roadmap.graph().nodeCount();
        goal.spent += work;
        goal.weight = Math.min(goal.weight + work, WEAR * (nodes + goal.treeWork));
        boolean isDue = goal.spent > Math.max(nodes, WEAR * goal.treeWork)
                && goal.spent > 2 * work
                && crowd.pathQueue.hasQuickWork();
        if (isDue && goal.exits == null && !isInUse(goal) && growing() == null) {
            begin(goal, chart, agent);
        }
    }

    /** No other may be growing. */
    void begin(SharedGoal goal, Chart chart, AgentState agent) {
        PathJob job = crowd.pathQueue.quick;
        if (goal.equals(job.shared)) {
            job.isGuided = false;
            job.configure();
        }
        if (agent.order instanceof Order.Follow pursuit && pursuit.target.isPresent()) {
            goal.floor = crowd.floorOf(pursuit.target);
            goal.x = crowd.bodies.x[pursuit.target.slot];
            goal.y = crowd.bodies.y[pursuit.target.slot];
        }
        goal.growth = SharedGoal.Growth.GROWING;
        goal.radius = crowd.bodies.radius[agent.slot];
        goal.begunAt = crowd.time;
        goal.planted = 0;
        goal.countsQueues = agent.passesGoal();
        goal.isOutdated = false;
        goal.spent = 0;
        goal.treeWork = 0;
        // An estimate must hold for the narrowest, and a choice of exit for the one that chooses.
        goal.tree().start(chart.roadmap, goal.exits == null ? 0 : goal.radius);
    }

    /** The chart that has a tree to grow. */
    @Nullable
    Chart growing() {
        for (int i = 0; i < crowd.charts.all.size(); i++) {
            if (growingOn(crowd.charts.all.get(i)) != null) {
                return crowd.charts.all.get(i);
            }
        }
        return null;
    }

    private static @Nullable SharedGoal growingOn(Chart chart) {
        for (int i = 0; i < chart.goals.size(); i++) {
            if (chart.goals.get(i).growth == SharedGoal.Growth.GROWING) {
                return chart.goals.get(i);
            }
        }
        return null;
    }

    /** Does a little for the tree of a chart that is whole, and returns the work done. */
    long grow(Chart chart) {
        SharedGoal goal = Objects.requireNonNull(growingOn(chart));
        PointList exits = goal.exits;
        long work;
        if (goal.planted < (exits == null ? 1 : exits.size())) {
            int floor = exits == null ? goal.floor : exits.floor(goal.planted);
            double x = exits == null ? goal.x : exits.x(goal.planted);
            double y = exits == null ? goal.y : exits.y(goal.planted);
            double queue = exits != null && goal.countsQueues
                    ? Exits.queueAt(crowd, floor, x, y, goal.radius, Double.POSITIVE_INFINITY, -1)
                    : 0;
            work = goal.tree().plant(chart.roadmap, goal.planted++, floor, x, y, goal.radius, queue);
        } else {
            TrafficTolls tolls = crowd.traffic.tolls;
            tolls.prepareShared(goal.radius);
            work = goal.tree().grow(chart.roadmap, tolls, SLICE) + tolls.takeWork();
            goal.growth = goal.tree().isGrown() ? SharedGoal.Growth.GROWN : goal.growth;
        }
        goal.treeWork += work;
        goal.weight += work;
        return work;
    }
}
