package dev.sidestep.engine.local;

import dev.sidestep.avoidance.Guard;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.MotionLimits;
import dev.sidestep.engine.state.Neighbourhood;
import dev.sidestep.engine.state.Walls;
import dev.sidestep.geometry.Capsules;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;

/**
 * Keeps a body with limits so slow, toward whatever is in its way, that it can stop short of it within those limits. So the
 * guard has nothing to add but for what could not be foreseen. One for each thread.
 */
final class Braking {
    /** In radii: a miss by less counts as a hit, and anything within the second counts whatever its course. */
    private static final double NEAR_MISS = 0.3;

    private static final double ALONGSIDE = 1;

    private final CrowdState crowd;
    private final Bodies bodies;
    private final Neighbourhood neighbourhood;
    private final Guard caution = new Guard();
    private final IntList walls = new IntList();
    private final double[] away = new double[2];

    /** More than the guard leaves of a gap. */
    private double hair;

    Braking(CrowdState crowd, Neighbourhood neighbourhood) {
        this.crowd = crowd;
        this.neighbourhood = neighbourhood;
        bodies = crowd.bodies;
    }

    /** As {@link MotionLimits#apply}, with the braking that the agent needs. */
    void apply(AgentState agent, MotionLimits limits, double toX, double toY) {
        int slot = agent.slot;
        double oldX = bodies.velocityX[slot];
        double oldY = bodies.velocityY[slot];
        double speed = Planar.length(oldX, oldY);
        double braking = crowd.tuning.brakingShare * limits.acceleration;
        double seconds = speed / braking + 4 * crowd.seconds;
        caution.clear();
        walls.clear();
        hair = 1e-3 * bodies.radius[slot];
        heedAgents(agent, braking, seconds);
        if (!agent.isEscaping()) {
            heedWalls(agent, braking, speed * seconds / 2 + 4 * bodies.maxSpeed[slot] * crowd.seconds);
        }
        caution.solve(toX, toY);
        double heading = limits.heading;
        limits.apply(bodies, slot, caution.x(), caution.y(), crowd.seconds);
        double share = Math.min(caution.shareOf(limits.x, limits.y), shareThatStops(agent, limits, braking));
        double most = limits.acceleration * crowd.seconds;
        if (share == 1 || Planar.length(share * limits.x - oldX, share * limits.y - oldY) <= most) {
            limits.slow(limits.heading, limits.x, limits.y, share);
        } else {
            limits.slow(heading, oldX, oldY, speed <= most ? 0 : 1 - most / speed);
        }
    }

    /**
     * The share of the allowed velocity from which it could stop straight on, short of the walls. Turning may not save one that
     * nears a wall at a slant, but while this holds, braking always does.
     */
    private double shareThatStops(AgentState agent, MotionLimits limits, double braking) {
        int slot = agent.slot;
        double speed = Planar.length(limits.x, limits.y);
        double seconds = speed / (2 * braking) + 2 * crowd.seconds;
        double x = bodies.x[slot];
        double y = bodies.y[slot];
        Capsules outlines = crowd.walls(agent).shapes();
        double clear = 1;
        for (int i = 0; i < walls.size() && speed > 0; i++) {
            double room = Math.min(bodies.radius[slot] + hair, (1 - 1e-9) * outlines.distance(walls.get(i), x, y));
            clear = Math.min(
                    clear, outlines.hitShare(walls.get(i), x, y, x + limits.x * seconds, y + limits.y * seconds, room));
        }
        // The run shrinks at least as fast as the speed.
        return clear;
    }

    private void heedAgents(AgentState agent, double braking, double seconds) {
        int slot = agent.slot;
        double radius = bodies.radius[slot];
        double reach = radius * (1 + ALONGSIDE)
                + Math.min(2 * bodies.maxSpeed[slot] * seconds, crowd.tuning.wallSurvey * radius);
        IntList near = neighbourhood.near(bodies.floor[slot], bodies.x[slot], bodies.y[slot], reach);
        for (int i = 0; i < near.size(); i++) {
            int other = near.get(i);
            double dx = bodies.x[other] - bodies.x[slot];
            double dy = bodies.y[other] - bodies.y[slot];
            double distance = Planar.length(dx, dy);
            double touch = radius + bodies.radius[other];
            double wide = touch + NEAR_MISS * radius;
            if (distance == 0
                    || !bodies.collides(other)
                    || !agent.avoids(bodies.agent[other])
                    || !(distance < touch + ALONGSIDE * radius
                            || meets(dx, dy, bodies.velocityX[slot], bodies.velocityY[slot], wide)
                            || meets(
                                    dx,
                                    dy,
                                    bodies.velocityX[slot] - bodies.velocityX[other],
                                    bodies.velocityY[slot] - bodies.velocityY[other],
                                    wide))) {
                continue;
            }
            double fleeing = (dx * bodies.velocityX[other] + dy * bodies.velocityY[other]) / distance;
            MotionLimits theirs = bodies.agent[other].limits;
            // One that flees needs room to stop too; one that comes on takes up room while this one does.
            double runOut = fleeing > 0 && theirs != null ? fleeing * fleeing / (2 * theirs.acceleration) : 0;
            limit(dx / distance, dy / distance, distance - touch, runOut, Math.max(0, -fleeing), braking);
        }
    }

    private static boolean meets(double dx, double dy, double velocityX, double velocityY, double touch) {
        return dx * velocityX + dy * velocityY > 0
                && Math.abs(dx * velocityY - dy * velocityX) < touch * Planar.length(velocityX, velocityY);
    }

    private void heedWalls(AgentState agent, double braking, double run) {
        int slot = agent.slot;
        double radius = bodies.radius[slot];
        double x = bodies.x[slot];
        double y = bodies.y[slot];
        double reach = radius * (1 + ALONGSIDE);
        if (bodies.wallRoom[slot] > reach + run) {
            return;
        }
        double speed = Planar.length(bodies.velocityX[slot], bodies.velocityY[slot]);
        double toX = speed == 0 ? x : x + bodies.velocityX[slot] * run / speed;
        double toY = speed == 0 ? y : y + bodies.velocityY[slot] * run / speed;
        Walls all = crowd.walls(agent);
        all.collectAlong(x, y, toX, toY, reach + 4 * bodies.maxSpeed[slot] * crowd.seconds, walls);
        for (int i = 0; i < walls.size(); i++) {
            double gap = all.shapes().away(walls.get(i), x, y, away, 0) - radius;
            if (gap < ALONGSIDE * radius + 4 * bodies.maxSpeed[slot] * crowd.seconds
                    || all.shapes().distanceAlong(walls.get(i), x, y, toX, toY) < (1 + NEAR_MISS) * radius) {
                limit(-away[0], -away[1], gap, 0, 0, braking);
            }
        }
    }

    private void limit(double towardX, double towardY, double gap, double runOut, double oncoming, double braking) {
        // It must be able to stop from the next step's gap, and keep within the guard's share of this one.
        double lag = oncoming + braking * crowd.seconds;
        double room = Math.max(0, gap - hair);
        double stopping = braking == Double.POSITIVE_INFINITY
                ? braking
                : Math.sqrt(lag * lag + 2 * braking * (room + runOut)) - lag;
        caution.limit(towardX, towardY, Math.min(stopping, room / (3 * crowd.seconds)));
    }
}
