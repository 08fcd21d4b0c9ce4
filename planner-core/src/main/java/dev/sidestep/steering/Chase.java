package dev.sidestep.steering;

import dev.sidestep.geometry.Planar;
import org.joml.Vector2d;

/**
 * Seek and flee, and their forms that look ahead: pursue and evade.
 *
 * @param away whether to leave the target rather than go to it
 * @param predicts whether to mind where the target will be rather than where it is
 */
record Chase(Settings settings, Target target, boolean away, boolean predicts) implements Behavior {
    @Override
    public boolean steer(Situation situation, Vector2d wanted) {
        Body self = situation.self();
        double range = settings.get(Setting.RANGE, self);
        Body other = situation.locate(target, range);
        if (other == null) {
            return false;
        }
        double x = other.x() - self.x();
        double y = other.y() - self.y();
        double distance = Planar.length(x, y);
        if (away && distance > range) {
            return false;
        }
        if (predicts) {
            // An evader looks only half way to the meeting: a prediction past it would send it at the threat.
            double lead = away
                    ? distance / (2 * Math.max(self.speed(), Planar.length(other.velocityX(), other.velocityY())))
                    : timeToIntercept(x, y, other, self.speed());
            x += lead * other.velocityX();
            y += lead * other.velocityY();
        }
        if (!Motion.along(x, y, away ? -self.speed() : self.speed(), wanted) && away) {
            wanted.set(situation.headingX(), situation.headingY()).mul(self.speed());
        }
        return true;
    }

    /** The first time at which the target can be met; for one that cannot, the time to where it is now. */
    private static double timeToIntercept(double x, double y, Body target, double speed) {
        double squared = x * x + y * y;
        double receding = x * target.velocityX() + y * target.velocityY();
        double edge = speed * speed - target.velocityX() * target.velocityX() - target.velocityY() * target.velocityY();
        double divisor = Math.sqrt(receding * receding + edge * squared) - receding;
        return divisor > 0 ? squared / divisor : Math.sqrt(squared) / speed;
    }
}
