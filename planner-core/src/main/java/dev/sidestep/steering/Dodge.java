package dev.sidestep.steering;

import dev.sidestep.geometry.Planar;
import org.joml.Vector2d;

/** The basic reflex: turn away from the side of the nearest thing seen within a safe distance, or else stroll on. */
record Dodge(Settings settings) implements Behavior {
    /** The half-width of the lane ahead, in radii. */
    private static final double LANE = 1.25;

    @Override
    public int memorySize() {
        return 1;
    }

    @Override
    public boolean steer(Situation situation, Vector2d wanted) {
        Body self = situation.self();
        double safe = settings.get(Setting.SAFE_DISTANCE, self);
        Vision vision = situation.vision(safe, settings.get(Setting.VISION_ANGLE, self));
        Vector2d nearest = null;
        double free = safe;
        for (int i = 0; i < vision.size(); i++) {
            Sight sight = vision.get(i);
            if (nearest == null || sight.closest.lengthSquared() < nearest.lengthSquared()) {
                nearest = sight.closest;
            }
            free = Math.min(free, distanceInLane(sight, LANE * self.radius(), safe));
        }
        double turn = 0;
        boolean blocked = free < safe / 2;
        if (nearest != null) {
            // In a corner the nearest side changes with every turn. While the way is blocked, keep turning one way.
            double side = blocked && situation.recall(0) != 0 ? situation.recall(0) : nearest.x >= 0 ? 1 : -1;
            double distance = Planar.length(nearest.x, nearest.y);
            double inFront = distance > 0 ? Math.max(0, nearest.y / distance) : 1;
            turn = side * Math.PI / 2 * (blocked ? 1 : (1 - distance / safe) * inFront);
        }
        situation.remember(0, blocked ? Math.signum(turn) : 0);
        if (nearest == null && situation.isPart()) {
            return false;
        }
        double speed =
                self.speed() * Planar.clamp((free - self.radius()) / (safe / 2), safe > 2 * self.radius() ? 0 : 1, 1);
        situation.helm().watch(situation).drive(situation, self.heading() + turn, speed, wanted);
        return true;
    }

    /** How far ahead a thing first reaches into the lane, or the fallback if it does not. */
    private static double distanceInLane(Sight sight, double halfWidth, double fallback) {
        return Math.min(
                distanceInLane(sight.near, sight.closest, halfWidth, fallback),
                distanceInLane(sight.closest, sight.far, halfWidth, fallback));
    }

    private static double distanceInLane(Vector2d a, Vector2d b, double halfWidth, double fallback) {
        if (Math.min(a.x, b.x) > halfWidth || Math.max(a.x, b.x) < -halfWidth) {
            return fallback;
        }
        double slope = a.x == b.x ? 0 : (b.y - a.y) / (b.x - a.x);
        double first = a.y + slope * (Planar.clamp(a.x, -halfWidth, halfWidth) - a.x);
        double second = b.y + slope * (Planar.clamp(b.x, -halfWidth, halfWidth) - b.x);
        return Math.max(first, second) < 0 ? fallback : Math.min(first, second);
    }
}
