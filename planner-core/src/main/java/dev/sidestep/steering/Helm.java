package dev.sidestep.steering;

import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;
import java.util.Arrays;
import org.joml.Vector2d;

/**
 * Turns a body smoothly toward a direction, within its limits, and never faster than it can stop.
 *
 * <p>A new velocity is taken only if braking in a straight line from it would stop short of every
 * wall. Otherwise the body brakes straight on, which the last accepted velocity left room for. So
 * it cuts no static wall. Toward another body it uses half of the gap, and leaves it the rest.
 */
final class Helm {
    /** The gap to keep, in radii. */
    private static final double SKIN = 0.05;
    /** The share of the force that a change of speed may use; the rest is there for turning. */
    private static final double THROTTLE = 0.7;

    private static final double EASY_BRAKING = 0.5;

    private final Vector2d nearest = new Vector2d();
    private double[] limits = new double[3 * 32];
    private int used;
    private double radius;
    private double reach;
    private double originX;
    private double originY;

    void reset(Situation situation) {
        Body self = situation.self();
        double speed = Math.max(self.speed(), Planar.length(self.velocityX(), self.velocityY()));
        used = 0;
        radius = self.radius();
        reach = SKIN * radius
                + 2 * (speed * situation.seconds() + speed * speed / (2 * EASY_BRAKING * self.acceleration()));
        originX = self.x();
        originY = self.y();
    }

    /** Resets, and minds every wall and body that is near enough to matter. */
    Helm watch(Situation situation) {
        reset(situation);
        keepOff(situation.outlines(radius + reach));
        keepOff(situation.neighbours(radius + reach));
        return this;
    }

    /** The widest gap that can limit the speed. */
    double reach() {
        return reach;
    }

    void keepOff(Outlines outlines) {
        for (int i = 0; i < outlines.size(); i++) {
            Outlines.nearest(outlines.ax(i), outlines.ay(i), outlines.bx(i), outlines.by(i), nearest);
            keepOff(nearest.x, nearest.y, outlines.radius(i), 1);
        }
    }

    void keepOff(Neighbours others) {
        for (int i = 0; i < others.size(); i++) {
            keepOff(others.x(i) - originX, others.y(i) - originY, others.radius(i), 0.5);
        }
    }

    private void keepOff(double x, double y, double size, double share) {
        double distance = Planar.length(x, y);
        double gap = distance - size - radius;
        if (gap >= reach || distance == 0) {
            return;
        }
        if (used == limits.length) {
            limits = Arrays.copyOf(limits, 2 * used);
        }
        limits[used++] = x / distance;
        limits[used++] = y / distance;
        limits[used++] = share * Math.max(0, gap - SKIN * radius);
    }

    /** Sets this step's velocity and heading on the way to a direction and a speed, negative for backward. */
    void drive(Situation situation, double direction, double targetSpeed, Vector2d wanted) {
        Body self = situation.self();
        if (situation.isPart()) {
            // A blend wants the whole wish, not one step toward it.
            wanted.set(Trig.cos(direction), Trig.sin(direction)).mul(Math.abs(targetSpeed));
            return;
        }
        double seconds = situation.seconds();
        double acceleration = self.acceleration();
        double budget = acceleration * seconds;
        double speed = self.velocityX() * situation.headingX() + self.velocityY() * situation.headingY();
        double easy = safeSpeed(
                situation.headingX(), situation.headingY(), targetSpeed, EASY_BRAKING * acceleration, seconds);
        double change =
                Planar.clamp(Planar.clamp(targetSpeed, -easy, easy) - speed, -THROTTLE * budget, THROTTLE * budget);
        double next = speed + change;

        double mostTurn = self.turnRate() * seconds;
        if (speed * next > 0) {
            mostTurn = Math.min(mostTurn, Math.sqrt((budget * budget - change * change) / (speed * next)));
        }
        double ease = Math.min(0.5, self.speed() / self.turningRadius() * seconds);
        double heading =
                self.heading() + Planar.clamp(ease * Trig.wrap(direction - self.heading()), -mostTurn, mostTurn);
        double x = Trig.cos(heading);
        double y = Trig.sin(heading);

        if (Math.abs(next) <= safeSpeed(x, y, next, acceleration, seconds)) {
            situation.face(heading);
            wanted.set(next * x, next * y);
        } else if (Math.abs(speed) <= budget) {
            situation.face(heading);
            wanted.zero();
        } else {
            situation.face(self.heading());
            wanted.set(situation.headingX(), situation.headingY()).mul(speed - Math.copySign(budget, speed));
        }
    }

    private double safeSpeed(double x, double y, double sign, double braking, double seconds) {
        double free = Double.POSITIVE_INFINITY;
        for (int at = 0; at < used; at += 3) {
            double closing = (limits[at] * x + limits[at + 1] * y) * (sign < 0 ? -1 : 1);
            if (closing > 1e-9) {
                free = Math.min(free, limits[at + 2] / closing);
            }
        }
        return Motion.stoppingSpeed(free, braking, seconds);
    }
}
