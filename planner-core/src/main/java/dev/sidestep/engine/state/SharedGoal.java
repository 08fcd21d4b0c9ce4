package dev.sidestep.engine.state;

import dev.sidestep.geometry.PointList;
import dev.sidestep.path.internal.GoalTree;
import org.jspecify.annotations.Nullable;

/** A goal, a target or a set of exits for which paths have lately been sought on one chart, and its tree once that pays. */
public final class SharedGoal {
    /** How far it has got with its tree. */
    public enum Growth {
        NONE,
        GROWING,
        GROWN
    }

    /** The point that was ordered; or where the target was when the tree was begun, or first sought. */
    public double x = Double.NaN;

    public double y = Double.NaN;
    public int floor;
    public @Nullable AgentState target;
    public @Nullable PointList exits;

    /** The work of its searches, less that of those for which there was no room in the list. The least makes way. */
    public long weight;

    /** The work of its searches since the tree was begun, and of the tree itself. */
    public long spent;

    public long treeWork;
    private @Nullable GoalTree tree;
    public Growth growth = Growth.NONE;

    /** For the tree: the radius and the time of the search that asked for it, and how many exits it has. */
    public double radius;

    public double begunAt;
    public int planted;

    /** Its agents pass through their exits, so the queues there count. */
    public boolean countsQueues;

    /** The roadmap has changed since the tree was begun. */
    public boolean isOutdated;

    /** Made when first asked for: most goals never have one. */
    public GoalTree tree() {
        if (tree == null) {
            tree = new GoalTree();
        }
        return tree;
    }

    public boolean serves(Order order) {
        if (order instanceof Order.Follow pursuit) {
            return pursuit.target.equals(target);
        }
        PointList wanted = order.manyExits();
        return wanted != null
                ? PointList.areSame(wanted, exits)
                : target == null && exits == null && order.isAt(floor, x, y);
    }

    /** Makes it that of an order, with no past. */
    public void become(Order order) {
        target = order instanceof Order.Follow pursuit ? pursuit.target : null;
        exits = order.manyExits();
        floor = order.soughtFloor();
        x = order.soughtX();
        y = order.soughtY();
        weight = 0;
        spent = 0;
        treeWork = 0;
        tree = null;
        growth = Growth.NONE;
    }
}
