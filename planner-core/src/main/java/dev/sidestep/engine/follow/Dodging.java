package dev.sidestep.engine.follow;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Mover;
import dev.sidestep.engine.state.Movers;
import dev.sidestep.engine.state.Request;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;
import java.util.Arrays;

/**
 * Keeps an agent out of the way of moving obstacles. If the velocity that it wants would meet one, it takes the best of a
 * fan of others: near the wanted one, and with the latest time to collision. One for each thread.
 */
final class Dodging {
    private static final int DIRECTIONS = 16;
    /** Numbers for each piece: its two ends relative to the agent, how near it may come, and its velocity. */
    private static final int THREAT = 7;

    private final CrowdState crowd;
    private final Tuning tuning;
    private final Bodies bodies;
    private final double[] nearest = new double[4];
    private double[] threats = new double[8 * THREAT];
    private int end;
    private double horizon;
    private boolean hasNowhereToGo;

    private double leastCost;
    private double bestX;
    private double bestY;

    Dodging(CrowdState crowd) {
        this.crowd = crowd;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
    }

    /** Changes the velocity that the agent wants, if need be. */
    void dodge(AgentState agent) {
        int slot = agent.slot;
        horizon = tuning.foresight * bodies.beat(slot);
        gather(agent);
        crowd.movers.setRespite(agent, freeShare(0, 0, 0));
        double wantedRun = agent.corridor.isEmpty() ? Double.POSITIVE_INFINITY : bodies.left[slot];
        if (freeShare(bodies.wantX[slot], bodies.wantY[slot], wantedRun) >= 1) {
            if (crowd.movers.imperil(agent)) {
                bodies.contend(slot);
            }
            return;
        }
        leastCost = Double.POSITIVE_INFINITY;
        hasNowhereToGo = agent.hasGoal() ? agent.hasArrived : !agent.isSteered();
        consider(slot, bodies.wantX[slot], bodies.wantY[slot], wantedRun);
        consider(slot, 0, 0, 0);
        // The fan is laid from the way that it wants, so that a scene that is turned runs alike.
        boolean stands = bodies.wantX[slot] == 0 && bodies.wantY[slot] == 0;
        double ahead = stands ? Trig.atan2(threats[6], threats[5]) : Trig.atan2(bodies.wantY[slot], bodies.wantX[slot]);
        for (int i = 0; i < DIRECTIONS; i++) {
            double x = Trig.cos(ahead - Trig.TURN * i / DIRECTIONS);
            double y = Trig.sin(ahead - Trig.TURN * i / DIRECTIONS);
            double run = crowd.scenery(agent)
                    .freeRun(
                            bodies.x[slot], bodies.y[slot], x, y, horizon * bodies.maxSpeed[slot], bodies.radius[slot]);
            for (int pace = 0; pace < 3; pace++) {
                double speed = Math.min(
                        pace == 2 ? bodies.maxSpeed[slot] : bodies.speed[slot] * (pace + 1) / 2,
                        run / (tuning.headway * bodies.beat(slot)));
                consider(slot, speed * x, speed * y, run);
            }
        }
        bodies.want(slot, bestX, bestY);
        bodies.mode[slot] = Bodies.BUSY;
        bodies.contend(slot);
        agent.requests &= ~(Request.SLEEP | Request.REST);
        if (!stands
                && agent.hasGoal()
                && !agent.corridor.isEmpty()
                && agent.bestLeft < Double.POSITIVE_INFINITY
                && agent.waitingAt == null
                && crowd.time - agent.progressAt > tuning.patience * bodies.beat(slot)) {
            agent.requests |= Request.DETOUR;
        }
    }

    private void gather(AgentState agent) {
        int slot = agent.slot;
        double x = bodies.x[slot];
        double y = bodies.y[slot];
        end = 0;
        for (int at = crowd.movers.firstSighting(agent); at != Movers.NONE; at = crowd.movers.nextSighting(at)) {
            Mover mover = crowd.movers.sighted(at);
            for (int piece = 0; piece < mover.pieces.length; piece += Mover.PIECE) {
                mover.nearest(piece, x, y, nearest);
                double distance = Planar.length(nearest[0], nearest[1]);
                double speed = Planar.length(nearest[2], nearest[3]);
                double touch = mover.pieces[piece + Mover.RADIUS] + bodies.radius[slot];
                // It may speed up, so nobody cuts close in front of it.
                double berth = tuning.berth * bodies.radius[slot] + speed * tuning.headway * bodies.beat(slot);
                if (distance - touch - berth > horizon * (bodies.maxSpeed[slot] + speed)) {
                    continue;
                }
                if (end == threats.length) {
                    threats = Arrays.copyOf(threats, 2 * end);
                }
                threats[end++] = mover.pieces[piece] - x;
                threats[end++] = mover.pieces[piece + 1] - y;
                threats[end++] = mover.pieces[piece + 2] - x;
                threats[end++] = mover.pieces[piece + 3] - y;
                // One that is close already may use up half of its gap.
                threats[end++] = Math.min(touch + Math.min(berth, (distance - touch) / 2), 0.999 * distance);
                threats[end++] = nearest[2];
                threats[end++] = nearest[3];
            }
        }
    }

    private void consider(int slot, double x, double y, double run) {
        double change = Planar.length(x - bodies.wantX[slot], y - bodies.wantY[slot])
                + tuning.steadiness * Planar.length(x - bodies.velocityX[slot], y - bodies.velocityY[slot]);
        double share = freeShare(x, y, run);
        double cost = change / bodies.speed[slot]
                + tuning.caution * (1 - share) / (share + tuning.trifle)
                + (hasNowhereToGo && staysInTheWay(x, y, run) ? 1 : 0);
        if (cost < leastCost) {
            leastCost = cost;
            bestX = x;
            bestY = y;
        }
    }

    /** The share of the horizon, up to 1, before a collision, for an agent that goes so far at this velocity and then stands. */
    private double freeShare(double x, double y, double run) {
        double walk = walkingTime(x, y, run);
        double least = horizon;
        for (int at = 0; at < end; at += THREAT) {
            double dx = (x - threats[at + 5]) * walk;
            double dy = (y - threats[at + 6]) * walk;
            double walking = enter(at, 0, 0, dx, dy);
            double time = walking <= 1
                    ? walking * walk
                    : walk < horizon
                            ? walk + horizon * enter(at, dx, dy, -threats[at + 5] * horizon, -threats[at + 6] * horizon)
                            : horizon;
            least = Planar.least(least, time);
        }
        return least / horizon;
    }

    /** Whether it would then stand in an obstacle's lane. Running ahead of a cart is safe, but does not end. */
    private boolean staysInTheWay(double x, double y, double run) {
        double walk = walkingTime(x, y, run);
        for (int at = 0; at < end; at += THREAT) {
            double dx = -threats[at + 5] * horizon;
            double dy = -threats[at + 6] * horizon;
            if (enter(at, (x - threats[at + 5]) * walk, (y - threats[at + 6]) * walk, dx, dy) <= 1) {
                return true;
            }
        }
        return false;
    }

    private double walkingTime(double x, double y, double run) {
        double speed = Planar.length(x, y);
        return speed * horizon > run ? run / speed : horizon;
    }

    private double enter(int at, double x, double y, double dx, double dy) {
        return Planar.enterCapsule(
                dx,
                dy,
                threats[at] - x,
                threats[at + 1] - y,
                threats[at + 2] - x,
                threats[at + 3] - y,
                threats[at + 4]);
    }
}
