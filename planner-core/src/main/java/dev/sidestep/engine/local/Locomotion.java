package dev.sidestep.engine.local;

import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.geometry.Planar;

/** Moves a body by its velocity, turns its heading, and notes how far it was held up. */
public final class Locomotion {

    private Locomotion() {}

    public static void stand(Bodies bodies, int slot) {
        bodies.nextX[slot] = bodies.x[slot];
        bodies.nextY[slot] = bodies.y[slot];
        bodies.nextVelocityX[slot] = bodies.velocityX[slot];
        bodies.nextVelocityY[slot] = bodies.velocityY[slot];
        bodies.nextFrustration[slot] = 0;
    }

    /** Moves an agent by this velocity, or a {@link #temper tempered} one. */
    public static void walk(CrowdState crowd, int slot, double x, double y, double beats) {
        temper(crowd, slot, x, y);
        stride(crowd, slot);
        turn(crowd, slot, beats);
    }

    /**
     * Sets the next velocity of an agent that slows almost to a stop before it reverses, and slows before it swerves back.
     * Slowing keeps every limit of the guard.
     */
    static void temper(CrowdState crowd, int slot, double x, double y) {
        Bodies bodies = crowd.bodies;
        Tuning tuning = crowd.tuning;
        double along = x * bodies.velocityX[slot] + y * bodies.velocityY[slot];
        double across = bodies.velocityX[slot] * y - bodies.velocityY[slot] * x;
        byte swerve = 0;
        if (Math.abs(across) > tuning.swerve * along) {
            swerve = (byte) (across > 0 ? 1 : -1);
            double speed = Planar.length(x, y);
            double most = bodies.speed[slot]
                    * (along < 0 ? tuning.atRest : swerve == -bodies.swerve[slot] ? tuning.swervingSpeed : 1e9);
            boolean underWay = Planar.length(bodies.velocityX[slot], bodies.velocityY[slot])
                    > 1.01 * tuning.atRest * bodies.speed[slot];
            if (speed > most && underWay) {
                x *= most / speed;
                y *= most / speed;
            }
        }
        bodies.swerve[slot] = swerve;
        bodies.nextVelocityX[slot] = x;
        bodies.nextVelocityY[slot] = y;
    }

    /** Moves an agent just as it wants, up to its top speed. */
    public static void move(CrowdState crowd, int slot, double x, double y) {
        Bodies bodies = crowd.bodies;
        double speed = Planar.length(x, y);
        double scale = speed > bodies.maxSpeed[slot] ? bodies.maxSpeed[slot] / speed : 1;
        advance(crowd, slot, x * scale, y * scale, crowd.seconds / bodies.beat(slot));
        bodies.nextFrustration[slot] = 0;
    }

    /** Moves an agent by just this velocity. */
    public static void advance(CrowdState crowd, int slot, double x, double y, double beats) {
        crowd.bodies.nextVelocityX[slot] = x;
        crowd.bodies.nextVelocityY[slot] = y;
        stride(crowd, slot);
        turn(crowd, slot, beats);
    }

    /** Moves a body by its next velocity. Nothing else in a step moves one that is on the ground. */
    static void stride(CrowdState crowd, int slot) {
        Bodies bodies = crowd.bodies;
        double seconds = crowd.seconds;
        double x = bodies.nextVelocityX[slot];
        double y = bodies.nextVelocityY[slot];
        bodies.nextX[slot] = bodies.x[slot] + x * seconds;
        bodies.nextY[slot] = bodies.y[slot] + y * seconds;
        bodies.wallRoom[slot] -= (float) (1.001 * (Math.abs(x) + Math.abs(y)) * seconds);
    }

    /** Turns the heading toward the next velocity. */
    static void turn(CrowdState crowd, int slot, double beats) {
        Bodies bodies = crowd.bodies;
        double x = bodies.nextVelocityX[slot];
        double y = bodies.nextVelocityY[slot];
        float headingX = bodies.headingX[slot];
        float headingY = bodies.headingY[slot];
        // The slower it goes the slower it turns, so that shuffling on the spot does not spin it.
        double ahead = headingX * x + headingY * y;
        double across = headingX * y - headingY * x;
        double pull = ahead >= 0 ? across : Math.copySign(Math.abs(across) - 0.3 * ahead, across);
        float turn = (float)
                Planar.clamp(pull / bodies.speed[slot] * Planar.least(0.7, crowd.tuning.turnRate * beats), -0.5, 0.5);
        float turnedX = headingX - turn * headingY;
        float turnedY = headingY + turn * headingX;
        float scale = 1.5f - 0.5f * (turnedX * turnedX + turnedY * turnedY);
        bodies.headingX[slot] = turnedX * scale;
        bodies.headingY[slot] = turnedY * scale;
    }

    /** Moves the agent's frustration toward what this step gave it cause for. */
    static void feel(CrowdState crowd, int slot, double beats) {
        Bodies bodies = crowd.bodies;
        double wanted = bodies.wantX[slot] * bodies.wantX[slot] + bodies.wantY[slot] * bodies.wantY[slot];
        double got = bodies.wantX[slot] * bodies.nextVelocityX[slot] + bodies.wantY[slot] * bodies.nextVelocityY[slot];
        double frustration = bodies.frustration[slot];
        double denied = wanted > 0 ? Planar.clamp(1 - got / wanted, 0, 1) : frustration;
        double share = Planar.least(1, beats * (1 / crowd.tuning.memory));
        bodies.nextFrustration[slot] = flushed(frustration + (denied - frustration) * share);
    }

    /** Rounds off what has all but died away: subnormal floats are slow. */
    static float flushed(double share) {
        return (float) (share + 2) - 2;
    }
}
