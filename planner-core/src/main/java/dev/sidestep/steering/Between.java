package dev.sidestep.steering;

import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;
import java.util.List;
import org.joml.Vector2d;

/** Passes between two things: two given targets, or else the nearest that are seen on either hand. */
record Between(Settings settings, List<Target> posts) implements Behavior {
    private static final int SIDE = 0;
    private static final int THROUGH = 1;

    @Override
    public int memorySize() {
        return 2;
    }

    @Override
    public boolean steer(Situation situation, Vector2d wanted) {
        return posts.isEmpty() ? betweenSeen(situation, wanted) : betweenPosts(situation, wanted);
    }

    /** Lines up with the gate's axis and goes through it. Once clear of it, it has no opinion. */
    private boolean betweenPosts(Situation situation, Vector2d wanted) {
        Body self = situation.self();
        double range = settings.get(Setting.RANGE, self);
        Body first = situation.locate(posts.get(0), range);
        if (first == null || situation.recall(THROUGH) != 0) {
            return false;
        }
        double firstX = first.x();
        double firstY = first.y();
        Body second = situation.locate(posts.get(1), range);
        if (second == null || !Motion.along(firstY - second.y(), second.x() - firstX, 1, wanted)) {
            return false;
        }
        double halfWidth = Planar.length(second.x() - firstX, second.y() - firstY) / 2;
        double x = (firstX + second.x()) / 2 - self.x();
        double y = (firstY + second.y()) / 2 - self.y();
        if (situation.recall(SIDE) == 0) {
            situation.remember(SIDE, wanted.x * x + wanted.y * y < 0 ? -1 : 1);
        }
        wanted.mul(situation.recall(SIDE));
        double toGo = wanted.x * x + wanted.y * y;
        if (toGo < -(halfWidth + self.radius())) {
            situation.remember(THROUGH, 1);
            return false;
        }
        // The farther off the axis, the farther in front of the gate it aims; on the axis, beyond it.
        double offAxis = Math.abs(wanted.x * y - wanted.y * x);
        double lead = 2 * self.turningRadius() + self.speed() * situation.seconds();
        double beyond =
                Math.max(0, lead - toGo) * Motion.nearness(offAxis, halfWidth) - Math.min(offAxis, 2 * halfWidth);
        Motion.along(x + beyond * wanted.x, y + beyond * wanted.y, self.speed(), wanted);
        return true;
    }

    private boolean betweenSeen(Situation situation, Vector2d wanted) {
        Body self = situation.self();
        Vision vision = situation.vision(settings.get(Setting.RANGE, self), settings.get(Setting.VISION_ANGLE, self));
        Vector2d left = null;
        Vector2d right = null;
        for (int i = 0; i < vision.size(); i++) {
            Vector2d point = vision.get(i).closest;
            if (point.x < 0) {
                left = left == null || point.lengthSquared() < left.lengthSquared() ? point : left;
            } else {
                right = right == null || point.lengthSquared() < right.lengthSquared() ? point : right;
            }
        }
        double direction = self.heading();
        if (left != null && right != null) {
            direction -= Trig.atan2(left.x + right.x, Math.max(left.y + right.y, 4 * self.turningRadius()));
        } else if (situation.isPart()) {
            return false;
        }
        situation.helm().watch(situation).drive(situation, direction, self.speed(), wanted);
        return true;
    }
}
