package dev.sidestep.steering;

import dev.sidestep.geometry.Planar;
import java.util.List;
import org.joml.Vector2d;

/** Follows a polyline by chasing a point that slides along it a fixed distance ahead. */
final class PathFollowing implements Behavior {
    private static final int LEG = 0;
    private static final int SHARE = 1;

    private final Settings settings;
    private final double[] xs;
    private final double[] ys;
    /** The path's length from each point to the last. */
    private final double[] remaining;

    PathFollowing(Settings settings, List<Target> points) {
        this.settings = settings;
        xs = points.stream().mapToDouble(point -> ((Target.Point) point).x()).toArray();
        ys = points.stream().mapToDouble(point -> ((Target.Point) point).y()).toArray();
        remaining = new double[xs.length];
        for (int i = xs.length - 2; i >= 0; i--) {
            remaining[i] = remaining[i + 1] + Planar.length(xs[i + 1] - xs[i], ys[i + 1] - ys[i]);
        }
    }

    @Override
    public int memorySize() {
        return 2;
    }

    @Override
    public boolean steer(Situation situation, Vector2d wanted) {
        Body self = situation.self();
        boolean loops = settings.get(Setting.LOOP, self) != 0;
        double lead = settings.get(Setting.LEAD, self) + self.speed() * situation.seconds();
        int legs = loops ? xs.length : xs.length - 1;
        int leg = (int) Planar.clamp(situation.recall(LEG), 0, legs - 1);
        double share = slide(self, leg, situation.recall(SHARE), lead);
        for (int passed = 0; share >= 1 && passed < legs && (loops || leg + 1 < legs); passed++) {
            leg = (leg + 1) % legs;
            share = slide(self, leg, 0, lead);
        }
        situation.remember(LEG, leg);
        situation.remember(SHARE, share);
        int next = (leg + 1) % xs.length;
        double x = xs[leg] + share * (xs[next] - xs[leg]);
        double y = ys[leg] + share * (ys[next] - ys[leg]);
        double beyond = loops ? Double.POSITIVE_INFINITY : remaining[leg] + share * (remaining[next] - remaining[leg]);
        Arrive.approach(situation, settings, x - self.x(), y - self.y(), beyond, wanted);
        return true;
    }

    /** Moves the chased point along a leg, never back, until it is the lead away from the body. */
    private double slide(Body self, int leg, double share, double lead) {
        int next = (leg + 1) % xs.length;
        double dx = xs[next] - xs[leg];
        double dy = ys[next] - ys[leg];
        double x = xs[leg] + share * dx - self.x();
        double y = ys[leg] + share * dy - self.y();
        double slack = lead * lead - x * x - y * y;
        double lengthSquared = dx * dx + dy * dy;
        if (slack <= 0) {
            return share;
        }
        if (lengthSquared == 0) {
            return 1;
        }
        double along = x * dx + y * dy;
        return Math.min(1, share + (Math.sqrt(along * along + lengthSquared * slack) - along) / lengthSquared);
    }
}
