package dev.sidestep.engine.follow;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.MotionLimits;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.PathCorridor;
import dev.sidestep.engine.state.SquadMember;
import dev.sidestep.engine.state.Waypoints;
import dev.sidestep.geometry.Planar;

/**
 * How fast an agent may go now, for what lies ahead on its route and among its waypoints: the stop at the end, and for a
 * body with limits, each turn. One for each thread.
 */
final class Pace {
    /** In radii: how wide of its route a turn may carry a body. */
    private static final double SWING = 1;

    private static final int MOST_POINTS = 256;

    private final CrowdState crowd;
    private final Bodies bodies;

    /** The last point taken, the way to it, and the direction from which turns are measured. */
    private double x;

    private double y;
    private double way;
    private double alongX;
    private double alongY;
    private double most;

    Pace(CrowdState crowd) {
        this.crowd = crowd;
        bodies = crowd.bodies;
    }

    /** @param distance to the agent's aim */
    double of(AgentState agent, double distance, double left) {
        int slot = agent.slot;
        PathCorridor corridor = agent.corridor;
        boolean passes = agent.passesGoal()
                && (agent.hasPath()
                        ? !corridor.endsShort
                        : Planar.length(
                                        corridor.points.lastX() - agent.order.x,
                                        corridor.points.lastY() - agent.order.y)
                                < bodies.radius[slot]);
        Waypoints waypoints =
                passes && agent.order instanceof Order.MoveTo move && move.waypointCount() > 0 ? move.waypoints : null;
        double speed =
                agent.order.assignment instanceof SquadMember member && member.isLed ? member.pace : bodies.speed[slot];
        most = passes ? speed : Math.min(speed, crowd.stoppingSpeed(agent, left));
        if ((agent.limits == null && waypoints == null) || distance == 0) {
            return Math.min(most, distance / crowd.seconds);
        }
        x = bodies.aimX[slot];
        y = bodies.aimY[slot];
        way = distance;
        alongX = (x - bodies.x[slot]) / distance;
        alongY = (y - bodies.y[slot]) / distance;
        double stride = waypoints != null && bodies.beyond[slot] == 0 ? straightRun(slot, waypoints) : distance;
        if (agent.limits != null) {
            turnToAim(agent, agent.limits);
        }
        double horizon = 2 * crowd.stoppingDistance(agent, bodies.speed[slot]);
        for (int i = corridor.next + 1; i <= corridor.last() && way < horizon; i++) {
            if (corridor.isLink(i - 1)) {
                // Boarding stops it.
                return Math.min(
                        agent.limits == null ? most : Math.min(most, crowd.stoppingSpeed(agent, way)),
                        stride / crowd.seconds);
            }
            goOn(agent, corridor.points.x(i), corridor.points.y(i));
        }
        for (int i = 0; waypoints != null && i < Math.min(waypoints.size(), MOST_POINTS) && way < horizon; i++) {
            goOn(agent, waypoints.x(i), waypoints.y(i));
            most = i == waypoints.size() - 1 && !agent.leavesOnArrival
                    ? Math.min(most, crowd.stoppingSpeed(agent, way))
                    : most;
        }
        return Math.min(most, stride / crowd.seconds);
    }

    /** How far it may go straight on in this step, and still pass each waypoint on the way. */
    private double straightRun(int slot, Waypoints waypoints) {
        double stride = bodies.speed[slot] * crowd.seconds;
        double run = way;
        for (int i = 0; i < waypoints.size() && run < stride; i++) {
            double dx = waypoints.x(i) - bodies.x[slot];
            double dy = waypoints.y(i) - bodies.y[slot];
            double along = dx * alongX + dy * alongY;
            double aside = Math.abs(dx * alongY - dy * alongX);
            double room = Math.max(bodies.radius[slot], waypoints.tolerance(i)) / 2;
            if (along < run || aside > room) {
                break;
            }
            run = along;
        }
        return run;
    }

    /** Slows it enough to turn onto its aim, so that it cannot circle that. */
    private void turnToAim(AgentState agent, MotionLimits limits) {
        int slot = agent.slot;
        double speed = Planar.length(bodies.velocityX[slot], bodies.velocityY[slot]);
        if (speed > 0) {
            double ahead = bodies.velocityX[slot] * alongX + bodies.velocityY[slot] * alongY;
            double across = Math.abs(bodies.velocityX[slot] * alongY - bodies.velocityY[slot] * alongX);
            most = Math.min(most, turningSpeed(limits, way / 2 * (ahead > 0 ? speed / across : 1)));
        }
    }

    private double turningSpeed(MotionLimits limits, double turningRadius) {
        double share = crowd.tuning.brakingShare;
        return Math.min(
                share * limits.turnRate * turningRadius, Math.sqrt(share * limits.acceleration * turningRadius));
    }

    private void goOn(AgentState agent, double toX, double toY) {
        double length = Planar.length(toX - x, toY - y);
        double radius = bodies.radius[agent.slot];
        if (agent.limits != null && length > 0) {
            double cosine = ((toX - x) * alongX + (toY - y) * alongY) / length;
            double corner = turningSpeed(agent.limits, SWING * radius / Math.max(1e-9, 1 - cosine));
            double braking = way > radius ? crowd.stoppingSpeed(agent, way - radius) : 0;
            most = Math.min(most, Math.sqrt(corner * corner + braking * braking));
            // A corner is rounded in several short legs.
            alongX = length > 2 * radius ? (toX - x) / length : alongX;
            alongY = length > 2 * radius ? (toY - y) / length : alongY;
        }
        x = toX;
        y = toY;
        way += length;
    }
}
