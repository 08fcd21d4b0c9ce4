package dev.sidestep.engine.plan;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Order;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.PointList;
import dev.sidestep.path.internal.GoalTree;

/** The choice among an order's several goals. */
public final class Exits {
    private Exits() {}

    /** Makes the place of an order that has exits the one that is nearest the agent. */
    public static void headForNearest(CrowdState crowd, AgentState agent, Order order) {
        PointList exits = order.exits();
        if (exits != null) {
            int nearest = nearest(crowd, agent, exits);
            order.setPlace(exits.floor(nearest), exits.x(nearest), exits.y(nearest));
        }
    }

    /** The number of the one that is nearest in a straight line. */
    private static int nearest(CrowdState crowd, AgentState agent, PointList exits) {
        int nearest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < exits.size(); i++) {
            double distance = crowd.distance(agent.slot, exits.floor(i), exits.x(i), exits.y(i));
            if (distance < least) {
                least = distance;
                nearest = i;
            }
        }
        return nearest;
    }

    /** Lists those that are worth a search each. Of many, the tree knows the best, but for one in plain sight. */
    static void shortlist(CrowdState crowd, AgentState agent, PointList exits, int byTree, PointList goals) {
        if (agent.order.manyExits() == null) {
            goals.copyFrom(exits);
            return;
        }
        if (byTree != GoalTree.NO_GOAL) {
            goals.add(exits, byTree);
        }
        int near = nearest(crowd, agent, exits);
        if (byTree == GoalTree.NO_GOAL
                || (near != byTree && crowd.sees(agent, exits.floor(near), exits.x(near), exits.y(near), 0))) {
            goals.add(exits, near);
        }
    }

    /** The delay, as a length, of those who are ahead of the agent on the last stretch to one of its exits. */
    static double queueAhead(CrowdState crowd, AgentState agent, int floor, double x, double y) {
        int slot = agent.slot;
        return agent.order.exits() == null || !agent.passesGoal()
                ? 0
                : queueAt(crowd, floor, x, y, crowd.bodies.radius[slot], crowd.distance(slot, floor, x, y), slot);
    }

    /** The same for any agent of this radius and distance, but the one in a slot. */
    static double queueAt(CrowdState crowd, int floor, double x, double y, double radius, double distance, int slot) {
        IntList near = crowd.neighbourhood.near(floor, x, y, Math.min(3 * crowd.tuning.openGround * radius, distance));
        int ahead = 0;
        for (int i = 0; i < near.size(); i++) {
            ahead += near.get(i) != slot && crowd.bodies.agent[near.get(i)].order.isAt(floor, x, y) ? 1 : 0;
        }
        return ahead * crowd.tuning.queueSpacing * radius;
    }
}
