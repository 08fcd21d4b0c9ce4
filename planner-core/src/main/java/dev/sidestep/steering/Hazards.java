package dev.sidestep.steering;

import dev.sidestep.geometry.Planar;
import org.joml.Vector2d;

/** Turns what is near an agent into danger on its context map, and into limits for its helm. */
final class Hazards {
    /** Danger at contact. It outweighs a full interest from about a third of the look-ahead inward. */
    private static final double CONTACT = 2;

    private Hazards() {}

    static void addObstacles(Situation situation, ContextMap map, Compass compass, double lookAhead, double caution) {
        double radius = situation.self().radius();
        double peak = CONTACT * caution;
        Helm helm = situation.helm();
        Outlines outlines = situation.outlines(radius + Math.max(lookAhead, helm.reach()));
        helm.keepOff(outlines);
        Whiskers whiskers = situation.blankWhiskers(compass.slots, radius + lookAhead);
        whiskers.pointAlong(compass);
        // A whisker's hit jumps where it slips off an outline's end. The danger round that end is
        // as high just there, so their maximum never jumps.
        for (int i = 0; i < outlines.size(); i++) {
            double x = outlines.ax(i);
            double y = outlines.ay(i);
            double size = outlines.radius(i);
            // Whiskers alone would show a wall at the edge of range as a spike in one slot.
            Vector2d nearest = Outlines.nearest(x, y, outlines.bx(i), outlines.by(i), situation.spareVector());
            double gap = Planar.length(nearest.x, nearest.y) - size - radius;
            if (gap >= lookAhead) {
                continue;
            }
            map.addDangerRound(nearest.x, nearest.y, radius + size, peak * Motion.nearness(gap, lookAhead));
            if (size == 0) {
                whiskers.touchSegment(x, y, outlines.bx(i), outlines.by(i));
                addThing(map, x, y, radius, lookAhead, peak);
                addThing(map, outlines.bx(i), outlines.by(i), radius, lookAhead, peak);
                continue;
            }
            whiskers.touchCircle(x, y, size);
            double squared = x * x + y * y;
            if (squared > size * size) {
                double along = 1 - size * size / squared;
                double across = size * Math.sqrt(along / squared);
                addThing(map, along * x - across * y, along * y + across * x, radius, lookAhead, peak);
                addThing(map, along * x + across * y, along * y - across * x, radius, lookAhead, peak);
            }
        }
        for (int k = 0; outlines.size() > 0 && k < compass.slots; k++) {
            if (whiskers.hits(k)) {
                map.addDanger(k, peak * Motion.nearness(whiskers.distance(k) - radius, lookAhead));
            }
        }
    }

    static void addBodies(Situation situation, ContextMap map, double lookAhead, double caution) {
        Body self = situation.self();
        Helm helm = situation.helm();
        Neighbours others = situation.neighbours(self.radius() + Math.max(lookAhead, helm.reach()));
        helm.keepOff(others);
        for (int i = 0; i < others.size(); i++) {
            double x = others.x(i) - self.x();
            double y = others.y(i) - self.y();
            double clearance = self.radius() + others.radius(i);
            double gap = Math.max(0, Planar.length(x, y) - clearance);
            // Mind where it will be once the two have closed the gap; at contact that is where it is.
            double velocityX = others.velocityX(i);
            double velocityY = others.velocityY(i);
            double lead = gap / (self.speed() + Planar.length(velocityX, velocityY));
            x += lead * velocityX;
            y += lead * velocityY;
            double gapThen = Math.max(0, Planar.length(x, y) - clearance);
            double nearness = Math.sqrt(Motion.nearness(gap, lookAhead) * Motion.nearness(gapThen, lookAhead));
            map.addDangerRound(x, y, clearance, CONTACT * caution * nearness);
        }
    }

    private static void addThing(ContextMap map, double x, double y, double clearance, double lookAhead, double peak) {
        double reach = clearance + lookAhead;
        if (x * x + y * y < reach * reach) {
            map.addDangerRound(x, y, clearance, peak * Motion.nearness(Planar.length(x, y) - clearance, lookAhead));
        }
    }
}
