package dev.sidestep.steering;

import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;
import org.joml.Vector2d;

/** Fills a context map from influences and hazards, then steers by it. */
final class ContextSteering implements Behavior {
    /** How much better another slot must be before a locked agent stops to turn. */
    private static final double LOYALTY = 0.15;

    private static final double ALIGNED = 1e-9;
    private static final int KEPT_SLOT = Impatience.MEMORY;
    private static final int OWN_MEMORY = KEPT_SLOT + 1;

    private final Settings settings;
    private final Influence influence;
    private final Compass compass;

    ContextSteering(Settings settings, Influence influence) {
        this.settings = settings;
        this.influence = influence;
        compass = new Compass((int) settings.get(Setting.SLOTS, new Body()));
    }

    @Override
    public int memorySize() {
        return OWN_MEMORY + influence.memorySize();
    }

    @Override
    public boolean steer(Situation situation, Vector2d wanted) {
        Body self = situation.self();
        ContextMap map = situation.map(compass);
        situation.apply(influence, OWN_MEMORY, map, 1);
        double lookAhead = settings.get(Setting.LOOK_AHEAD, self) + self.speed() * situation.seconds();
        double caution = settings.get(Setting.CAUTION, self);
        situation.helm().reset(situation);
        Hazards.addObstacles(situation, map, compass, lookAhead, caution);
        Hazards.addBodies(situation, map, lookAhead, caution);
        Impatience.addDanger(situation, map);
        situation.decidedBy(map);

        boolean locked = settings.get(Setting.LOCKED, self) != 0;
        double direction = locked ? lockedDirection(situation, map) : bestDirection(map, self.heading());
        Impatience.update(situation, map, direction);
        double value = map.valueAt(situation.isPart() ? direction : self.heading());
        double speed = self.speed() * Planar.clamp(value, settings.get(Setting.FLEE, self) != 0 ? -1 : 0, 1);
        if (!locked || situation.isPart() || Math.abs(Trig.wrap(direction - self.heading())) < ALIGNED) {
            situation.helm().drive(situation, direction, speed, wanted);
        } else {
            // On a grid every move runs along a slot: stop first, then turn on the spot.
            boolean moving = self.velocityX() != 0 || self.velocityY() != 0;
            situation.face(moving ? self.heading() : direction);
            wanted.zero();
        }
        return true;
    }

    /** On a flat map no direction is better than the one that the agent has. */
    private static double bestDirection(ContextMap map, double heading) {
        return map.value(map.bestSlot()) == 0 && map.valueAt(heading) == 0 ? heading : map.bestDirection();
    }

    private double lockedDirection(Situation situation, ContextMap map) {
        int kept = (int) situation.recall(KEPT_SLOT) - 1;
        int best = map.bestSlot();
        boolean keeps = kept >= 0
                && kept < compass.slots
                && map.value(kept) >= map.value(best) - LOYALTY * Math.abs(map.value(best));
        int slot = keeps ? kept : best;
        situation.remember(KEPT_SLOT, slot + 1);
        return slot * compass.spacing;
    }
}
