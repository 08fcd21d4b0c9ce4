package dev.sidestep.engine.traffic;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Bottleneck;
import dev.sidestep.engine.state.Crossing;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.geometry.Planar;

/** Where an agent stands while it waits for a one-lane passage: short of it, and out of the way of those who leave it. */
public final class Queueing {

    private Queueing() {}

    /** Changes the velocity that the agent wants. */
    public static void hold(CrowdState crowd, AgentState agent, Crossing entrance) {
        Bodies bodies = crowd.bodies;
        int slot = agent.slot;
        Bottleneck place = entrance.place;
        Tuning tuning = crowd.tuning;
        double radius = bodies.radius[slot];
        double toGo = Math.max(0, bodies.left[slot] - entrance.left - tuning.holdBack * radius);
        double scale = Math.min(1, crowd.stoppingSpeed(agent, toGo) / bodies.speed[slot]);
        double wantX = bodies.wantX[slot] * scale;
        double wantY = bodies.wantY[slot] * scale;
        double across = (bodies.x[slot] - place.x) * place.axisX + (bodies.y[slot] - place.y) * place.axisY;
        double before = -entrance.direction * place.side(bodies.x[slot], bodies.y[slot]);
        double intrusion = place.halfWidth + 2 * radius - Math.abs(across);
        if (before > 0 && before < tuning.openGround * radius && intrusion > -radius) {
            double side = Math.abs(across) > 0.2 * radius ? Math.signum(across) : entrance.direction;
            double outX = side * place.axisX;
            double outY = side * place.axisY;
            double room = intrusion <= 0
                    ? 0
                    : crowd.walls(agent)
                                    .freeRun(
                                            bodies.x[slot],
                                            bodies.y[slot],
                                            outX,
                                            outY,
                                            intrusion + 0.2 * radius,
                                            radius)
                            - 0.2 * radius;
            double outward =
                    0.6 * bodies.speed[slot] * Planar.clamp(room / radius, 0, 1) - (wantX * outX + wantY * outY);
            wantX += Math.max(0, outward) * outX;
            wantY += Math.max(0, outward) * outY;
        }
        bodies.wantX[slot] = wantX;
        bodies.wantY[slot] = wantY;
    }
}
