package dev.sidestep.engine.local;

import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.geometry.Planar;

/** The velocity of the agent in hand, as its wish and the force shape it. */
final class Propulsion {
    double x;
    double y;

    private final CrowdState crowd;
    private final Tuning tuning;
    private final Bodies bodies;

    Propulsion(CrowdState crowd) {
        this.crowd = crowd;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
    }

    void start(int slot) {
        x = bodies.velocityX[slot];
        y = bodies.velocityY[slot];
    }

    /** How long this step is to the agent. */
    double beats(int slot) {
        float pace = (float) Bodies.WALKING_SPEED / (float) bodies.speed[slot];
        return crowd.seconds * (0.25f / ((float) bodies.radius[slot] * pace));
    }

    void cruise(int slot, double haste, double beats) {
        start(slot);
        relax(slot, haste, beats);
        accelerate(slot, beats * (1 - bodies.frustration[slot] / 2.0), bodies.maxSpeed[slot]);
    }

    void relax(int slot, double haste, double beats) {
        double blend =
                Planar.least(1, beats / (tuning.relaxation + (tuning.quickRelaxation - tuning.relaxation) * haste));
        x += (bodies.wantX[slot] - x) * blend;
        y += (bodies.wantY[slot] - y) * blend;
    }

    void accelerate(int slot, double beats, double mostSpeed) {
        double forceX = bodies.forceX[slot];
        double forceY = bodies.forceY[slot];
        double force = forceX * forceX + forceY * forceY;
        double push = Planar.least(beats, tuning.quickRelaxation) * bodies.speed[slot] * (1 / Bodies.WALKING_SPEED);
        if (force > tuning.mostForce * tuning.mostForce) {
            push *= tuning.mostForce / Math.sqrt(force);
        }
        x += (forceX - tuning.twist * forceY) * push;
        y += (forceY + tuning.twist * forceX) * push;
        double square = x * x + y * y;
        if (square > mostSpeed * mostSpeed) {
            x *= mostSpeed / Math.sqrt(square);
            y *= mostSpeed / Math.sqrt(square);
        }
    }
}
