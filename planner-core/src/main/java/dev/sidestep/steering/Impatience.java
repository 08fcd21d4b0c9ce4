package dev.sidestep.steering;

import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;

/**
 * Danger in the direction in which an agent has lately stood and got nowhere. A gap just too narrow
 * for the body, or a pocket, can look like the best way on for ever; this makes it try another.
 */
final class Impatience {
    static final int MEMORY = 2;

    /** Below this share of the speed that its interest asks for, an agent is getting nowhere. */
    private static final double STALLED = 0.2;
    /** It is on its way to a direction more than this many radians off, not stuck in it. */
    private static final double TURNING = 0.3;

    // Times are those in which the agent would cover this many turning radii.
    private static final double GROWTH_TIME = 3;
    private static final double FADING_TIME = 16;
    private static final double FORGOTTEN = 1e-3;
    /** The sine of half the angle that the danger fills before it falls off. */
    private static final double BREADTH = 0.7;

    private Impatience() {}

    static void addDanger(Situation situation, ContextMap map) {
        double x = situation.recall(0);
        double y = situation.recall(1);
        if (x != 0 || y != 0) {
            double strength = Planar.length(x, y);
            map.addDangerRound(x, y, BREADTH * strength, strength * keenest(map));
        }
    }

    static void update(Situation situation, ContextMap map, double direction) {
        Body self = situation.self();
        double step = self.speed() * situation.seconds() / self.turningRadius();
        double kept = 1 / (1 + step / FADING_TIME);

        double pace = Planar.length(self.velocityX(), self.velocityY()) / self.speed();
        boolean aligned = Math.abs(Trig.wrap(direction - self.heading())) < TURNING;
        double expected = aligned && pace < STALLED ? STALLED * keenest(map) : 0;
        double growth = pace < expected ? (1 - pace / expected) * Math.min(1, step / GROWTH_TIME) : 0;
        double x = kept * situation.recall(0) + growth * situation.headingX();
        double y = kept * situation.recall(1) + growth * situation.headingY();
        boolean forgotten = growth == 0 && Planar.length(x, y) < FORGOTTEN;
        situation.remember(0, forgotten ? 0 : x);
        situation.remember(1, forgotten ? 0 : y);
    }

    private static double keenest(ContextMap map) {
        double keenest = 0;
        for (int k = 0; k < map.slots(); k++) {
            keenest = Math.max(keenest, map.interest(k));
        }
        return Math.min(1, keenest);
    }
}
