package dev.sidestep.steering;

import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;
import org.joml.Vector2d;

/** Interest at an angle to either side of a target's bearing: strafing round it, or swerving from it. */
final class Slant {
    /** How much less the other side is worth than the favoured one. It is taken when that is blocked. */
    private static final double OTHER_SIDE = 0.25;

    private Slant() {}

    /** Approaches from afar, circles at a distance, and backs off inside it. */
    record Strafe(Settings settings, Target target) implements Influence {
        @Override
        public void apply(Situation situation, ContextMap map, double weight) {
            Body self = situation.self();
            Body other = situation.locate(target, settings.get(Setting.RANGE, self));
            if (other == null) {
                return;
            }
            Vector2d bearing = situation.spareVector();
            double distance = bearing(situation, other, bearing);
            double ring = settings.get(Setting.DISTANCE, self);
            // The heading lags by the ring's curvature; aiming inward by as much holds the distance.
            double cos = Planar.clamp((2 * (distance - ring) + Math.min(ring, self.turningRadius())) / ring, -1, 1);
            double leftward = bearing.x * situation.headingY() - bearing.y * situation.headingX();
            add(map, bearing, cos, leftward, weight);
        }
    }

    /** Leaves a threat's line at an angle, the more urgently the nearer it is. */
    record Swerve(Settings settings, Target threat) implements Influence {
        @Override
        public void apply(Situation situation, ContextMap map, double weight) {
            Body self = situation.self();
            double range = settings.get(Setting.RANGE, self);
            Body other = situation.locate(threat, range);
            if (other == null) {
                return;
            }
            Vector2d bearing = situation.spareVector();
            double urgency = weight * Planar.clamp(2 * (1 - bearing(situation, other, bearing) / range), 0, 1);
            // Favour the side that the threat is not drifting to, and then the one already taken.
            double drift = (bearing.x * other.velocityY() - bearing.y * other.velocityX()) / self.speed();
            double leftward = 0.2 * (bearing.x * situation.headingY() - bearing.y * situation.headingX()) - drift;
            add(map, bearing, Trig.cos(settings.get(Setting.ANGLE, self)), leftward, urgency);
            map.addDangerRound(bearing.x, bearing.y, 0, 2 * urgency);
        }
    }

    /** Sets the unit bearing, which is straight ahead if there is none, and returns the distance. */
    private static double bearing(Situation situation, Body other, Vector2d out) {
        double x = other.x() - situation.self().x();
        double y = other.y() - situation.self().y();
        if (!Motion.along(x, y, 1, out)) {
            out.set(situation.headingX(), situation.headingY());
        }
        return Planar.length(x, y);
    }

    private static void add(ContextMap map, Vector2d bearing, double cos, double leftward, double weight) {
        double sin = Math.sqrt(Math.max(0, 1 - cos * cos));
        double left = 1 - OTHER_SIDE * Planar.clamp(-3 * leftward, 0, 1);
        double right = 1 - OTHER_SIDE * Planar.clamp(3 * leftward, 0, 1);
        for (int k = 0; k < map.slots(); k++) {
            double along = cos * (map.directionX(k) * bearing.x + map.directionY(k) * bearing.y);
            double across = sin * (map.directionY(k) * bearing.x - map.directionX(k) * bearing.y);
            map.addInterest(k, weight * Math.max(left * lobe(along + across), right * lobe(along - across)));
        }
    }

    private static double lobe(double cosine) {
        double share = (1 + cosine) / 2;
        return 0.2 + 0.8 * share * share;
    }
}
