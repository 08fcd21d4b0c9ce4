package dev.sidestep.engine.plan;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Level;
import dev.sidestep.engine.state.Order;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.path.internal.GoalTree;

/** The choice among an order's several goals. */
public final class Exits {
    private Exits() {}

    /** The number of the one that is nearest a point in a straight line. */
    public static int nearest(double[] exits, double x, double y) {
        int nearest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int at = 0; at < exits.length; at += 2) {
            double distance = Planar.length(exits[at] - x, exits[at + 1] - y);
            if (distance < least) {
                least = distance;
                nearest = at / 2;
            }
        }
        return nearest;
    }

    /** Lists those that are worth a search each. Of many, the tree knows the best, but for one in plain sight. */
    static void shortlist(CrowdState crowd, AgentState agent, double[] exits, int byTree, PointList goals) {
        if (agent.order.manyExits() == null) {
            for (int at = 0; at < exits.length; at += 2) {
                goals.add(exits[at], exits[at + 1]);
            }
            return;
        }
        if (byTree != GoalTree.NO_GOAL) {
            goals.add(exits[2 * byTree], exits[2 * byTree + 1]);
        }
        double x = crowd.bodies.x[agent.slot];
        double y = crowd.bodies.y[agent.slot];
        int near = nearest(exits, x, y);
        if (byTree == GoalTree.NO_GOAL
                || (near != byTree && crowd.scenery(agent).isClear(x, y, exits[2 * near], exits[2 * near + 1], 0))) {
            goals.add(exits[2 * near], exits[2 * near + 1]);
        }
    }

    /** The delay, as a length, of those who are ahead of the agent on the last stretch to one of its exits. */
    static double queueAhead(CrowdState crowd, AgentState agent, double x, double y) {
        int slot = agent.slot;
        return agent.order.exits() == null || !agent.passesGoal()
                ? 0
                : queueAt(crowd, x, y, crowd.bodies.radius[slot], crowd.bodies.distance(slot, x, y), slot);
    }

    /** The same for any agent of this radius and distance, but the one in a slot. */
    static double queueAt(CrowdState crowd, double x, double y, double radius, double distance, int slot) {
        IntList near = crowd.neighbourhood.near(
                Level.GROUND_FLOOR, x, y, Math.min(3 * crowd.tuning.openGround * radius, distance));
        int ahead = 0;
        for (int i = 0; i < near.size(); i++) {
            Order order = crowd.bodies.agent[near.get(i)].order;
            ahead += near.get(i) != slot && order.x == x && order.y == y ? 1 : 0;
        }
        return ahead * crowd.tuning.queueSpacing * radius;
    }
}
