package dev.sidestep.engine.follow;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.Walls;
import dev.sidestep.world.internal.CostField;

/** Gives an agent that waits for its path, and has no route, a stretch to walk meanwhile. One for each thread. */
final class HeadStart {
    /** The cosine and sine of each turn from the straight way that is tried, for one that faces a wall. */
    private static final double[] TURNS = {1, 0, 0.8, 0.6, 0.8, -0.6, 0.28, 0.96, 0.28, -0.96};

    /** In radii: a shorter stretch is none. */
    private static final double LEAST = 0.1;

    private final CrowdState crowd;
    private final Bodies bodies;
    private final CostField.Scratch scratch = new CostField.Scratch();

    HeadStart(CrowdState crowd) {
        this.crowd = crowd;
        bodies = crowd.bodies;
    }

    boolean isDue(int slot) {
        return !crowd.pathQueue.isRushed
                || (crowd.steps + bodies.id[slot]) % crowd.tuning.wakingSteps == 0
                || !bodies.isSlow(slot);
    }

    /** It leads at the goal, as far as the ground is clear and no dearer. False if there is no such stretch, or the goal is above or below. */
    boolean give(AgentState agent) {
        int slot = agent.slot;
        double radius = bodies.radius[slot];
        double distance = bodies.distance(slot, agent.order.x, agent.order.y);
        double standOff = agent.order instanceof Order.Follow pursuit ? pursuit.standOff(bodies) : 0;
        double most = Math.min(distance - standOff, 2 * crowd.tuning.openGround * radius);
        if (!(most > radius) || agent.escape != null || agent.mayBeCovered || crowd.distanceToPlace(agent) > distance) {
            return false;
        }
        double towardX = (agent.order.x - bodies.x[slot]) / distance;
        double towardY = (agent.order.y - bodies.y[slot]) / distance;
        for (int at = 0; at < TURNS.length; at += 2) {
            if (give(
                    agent,
                    TURNS[at] * towardX - TURNS[at + 1] * towardY,
                    TURNS[at] * towardY + TURNS[at + 1] * towardX,
                    at == 0 ? most : radius)) {
                return true;
            }
        }
        return false;
    }

    private boolean give(AgentState agent, double alongX, double alongY, double most) {
        int slot = agent.slot;
        double x = bodies.x[slot];
        double y = bodies.y[slot];
        double least = LEAST * bodies.radius[slot];
        Walls walls = crowd.scenery(agent);
        double run = walls.freeRun(x, y, alongX, alongY, most, bodies.radius[slot]) - least;
        while (run > least
                && !walls.costs().isFlat()
                && walls.costs().along(x, y, x + run * alongX, y + run * alongY, scratch)
                        > 1.001 * run * walls.costs().at(x, y, scratch)) {
            run /= 2;
        }
        if (run > least) {
            double toX = x + run * alongX;
            double toY = y + run * alongY;
            agent.corridor.setStraight(bodies, slot, walls.trace(x, y, toX, toY), toX, toY);
        }
        return run > least;
    }
}
