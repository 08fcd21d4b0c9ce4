package dev.sidestep.steering;

import dev.sidestep.geometry.Planar;
import org.joml.Vector2d;

/** Goes to a point and comes to rest on it. */
record Arrive(Settings settings, Target target) implements Behavior {
    /** Nearer than this many radii is there. */
    private static final double THERE = 1e-6;

    @Override
    public boolean steer(Situation situation, Vector2d wanted) {
        Body self = situation.self();
        Body other = situation.locate(target, settings.get(Setting.RANGE, self));
        if (other == null) {
            return false;
        }
        approach(situation, settings, other.x() - self.x(), other.y() - self.y(), 0, wanted);
        return true;
    }

    /** Heads for a point at an offset, slowly enough to stop a given distance beyond it. */
    static void approach(Situation situation, Settings settings, double x, double y, double beyond, Vector2d wanted) {
        Body self = situation.self();
        double distance = Planar.length(x, y);
        if (distance <= THERE * self.radius()) {
            wanted.zero();
            return;
        }
        double slowing = settings.get(Setting.SLOWING_DISTANCE, self);
        double braking = Math.min(self.acceleration() / 2, self.speed() * self.speed() / (2 * slowing));
        double speed = Math.min(self.speed(), Motion.stoppingSpeed(distance + beyond, braking, situation.seconds()));
        // Any faster, and the point would swing away more quickly than the body can turn: an orbit.
        double aside = Math.abs(situation.headingX() * y - situation.headingY() * x) / distance;
        if (aside > 0) {
            speed = Math.min(speed, self.turnRate() * distance / (2 * aside));
        }
        Motion.along(x, y, speed, wanted);
    }
}
