package dev.sidestep.engine.state;

import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;

/** An agent's limits on acceleration and turning. Either may be infinite. */
public final class MotionLimits {

    private static final double ROUNDING = 1e-9;

    public final double acceleration;
    public final double turnRate;

    /** With a limit on turning, the way that it faces and goes. */
    public double heading;

    /** The velocity that {@link #apply} allowed. */
    public double x;

    public double y;

    public MotionLimits(double acceleration, double turnRate, double heading) {
        this.acceleration = acceleration;
        this.turnRate = turnRate;
        this.heading = heading;
    }

    public boolean limitsTurning() {
        return turnRate < Double.POSITIVE_INFINITY;
    }

    /** Turns toward a velocity, and sets {@link #x} and {@link #y} as near it as the limits allow. */
    public void apply(Bodies bodies, int slot, double toX, double toY, double seconds) {
        double oldX = bodies.velocityX[slot];
        double oldY = bodies.velocityY[slot];
        x = toX;
        y = toY;
        if (limitsTurning() && (toX != 0 || toY != 0)) {
            // At speed, the limit on acceleration holds the turn back too.
            double most = seconds * Math.min(turnRate, acceleration / Planar.length(oldX, oldY));
            heading = Trig.wrap(heading + Planar.clamp(Trig.wrap(Trig.atan2(toY, toX) - heading), -most, most));
            double speed = Math.max(0, toX * Trig.cos(heading) + toY * Trig.sin(heading));
            x = speed * Trig.cos(heading);
            y = speed * Trig.sin(heading);
        }
        double change = Planar.length(x - oldX, y - oldY);
        if (change > acceleration * seconds) {
            x = oldX + (x - oldX) * (acceleration * seconds / change);
            y = oldY + (y - oldY) * (acceleration * seconds / change);
        }
        // A top speed that has just been lowered holds at once, whatever that takes.
        double speed = Planar.length(x, y);
        if (speed > bodies.maxSpeed[slot] * (1 + ROUNDING)) {
            x *= bodies.maxSpeed[slot] / speed;
            y *= bodies.maxSpeed[slot] / speed;
        }
    }

    /** Puts a share of a velocity in place of what {@link #apply} allowed. */
    public void slow(double newHeading, double velocityX, double velocityY, double share) {
        heading = newHeading;
        x = share * velocityX;
        y = share * velocityY;
    }

    /** Whether the guard, in changing the allowed velocity to this one, went past a limit. */
    public boolean areExceededBy(Bodies bodies, int slot, double safeX, double safeY, double seconds) {
        double rounding = ROUNDING * bodies.speed[slot];
        double change = Planar.length(safeX - bodies.velocityX[slot], safeY - bodies.velocityY[slot]);
        boolean deflected = Math.abs(safeX * y - safeY * x) > rounding * Planar.length(x, y);
        return change > acceleration * seconds + rounding || (limitsTurning() && deflected);
    }
}
