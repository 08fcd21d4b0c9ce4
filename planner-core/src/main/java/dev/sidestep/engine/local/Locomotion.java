package dev.sidestep.engine.local;

import dev.sidestep.engine.state.Bodies;
import dev.sidestep.geometry.Planar;

/** Moves a body by its velocity, and turns its heading. */
public final class Locomotion {
    /** The tangent of the most that an agent turns in one step without it counting as a swerve: 25 degrees. */
    private static final double SWERVE = 0.466;

    /** Shares of the preferred speed. */
    private static final double SWERVING_SPEED = 0.25;

    private static final double REVERSING_SPEED = 0.08;

    /** In radians a beat, at full speed. */
    private static final double TURN_RATE = 7;

    private Locomotion() {}

    public static void stand(Bodies bodies, int slot) {
        bodies.nextX[slot] = bodies.x[slot];
        bodies.nextY[slot] = bodies.y[slot];
        bodies.nextVelocityX[slot] = bodies.velocityX[slot];
        bodies.nextVelocityY[slot] = bodies.velocityY[slot];
        bodies.nextFrustration[slot] = 0;
        bodies.nextVeer[slot] = 0;
    }

    /**
     * Moves an agent that slows almost to a stop before it reverses, and slows before it swerves back.
     * Slowing keeps every limit of the guard.
     */
    public static void walk(Bodies bodies, int slot, double x, double y, double seconds, double beats) {
        double along = x * bodies.velocityX[slot] + y * bodies.velocityY[slot];
        double across = bodies.velocityX[slot] * y - bodies.velocityY[slot] * x;
        byte swerve = 0;
        if (Math.abs(across) > SWERVE * along) {
            swerve = (byte) (across > 0 ? 1 : -1);
            double speed = Planar.length(x, y);
            double most = bodies.speed[slot]
                    * (along < 0 ? REVERSING_SPEED : swerve == -bodies.swerve[slot] ? SWERVING_SPEED : 1e9);
            boolean underWay = Planar.length(bodies.velocityX[slot], bodies.velocityY[slot])
                    > 1.01 * REVERSING_SPEED * bodies.speed[slot];
            if (speed > most && underWay) {
                x *= most / speed;
                y *= most / speed;
            }
        }
        bodies.swerve[slot] = swerve;
        advance(bodies, slot, x, y, seconds, beats);
    }

    /** Moves an agent just as it wants, up to its top speed. */
    public static void move(Bodies bodies, int slot, double x, double y, double seconds) {
        double speed = Planar.length(x, y);
        double scale = speed > bodies.maxSpeed[slot] ? bodies.maxSpeed[slot] / speed : 1;
        advance(bodies, slot, x * scale, y * scale, seconds, seconds / bodies.beat(slot));
        bodies.nextFrustration[slot] = 0;
        bodies.nextVeer[slot] = 0;
    }

    /** Moves an agent by just this velocity. */
    public static void advance(Bodies bodies, int slot, double x, double y, double seconds, double beats) {
        bodies.nextVelocityX[slot] = x;
        bodies.nextVelocityY[slot] = y;
        bodies.nextX[slot] = bodies.x[slot] + x * seconds;
        bodies.nextY[slot] = bodies.y[slot] + y * seconds;
        bodies.wallRoom[slot] -= (float) (1.001 * (Math.abs(x) + Math.abs(y)) * seconds);
        float headingX = bodies.headingX[slot];
        float headingY = bodies.headingY[slot];
        // The slower it goes the slower it turns, so that shuffling on the spot does not spin it.
        double ahead = headingX * x + headingY * y;
        double across = headingX * y - headingY * x;
        double pull = ahead >= 0 ? across : Math.copySign(Math.abs(across) - 0.3 * ahead, across);
        float turn = (float) Planar.clamp(pull / bodies.speed[slot] * Math.min(0.7, TURN_RATE * beats), -0.5, 0.5);
        float turnedX = headingX - turn * headingY;
        float turnedY = headingY + turn * headingX;
        float scale = 1.5f - 0.5f * (turnedX * turnedX + turnedY * turnedY);
        bodies.headingX[slot] = turnedX * scale;
        bodies.headingY[slot] = turnedY * scale;
    }
}
