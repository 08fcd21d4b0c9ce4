package dev.sidestep.steering;

import dev.sidestep.geometry.Trig;
import org.joml.Vector2d;

/** Wandering: ahead, but for an offset that drifts at random and falls back toward straight on. */
record Meander(Settings settings) implements Behavior, Influence {
    /** The offset's standard deviation, in radians: the path curves about this much per turning radius. */
    private static final double SPREAD = 0.1;
    /** How many turning radii are covered before the offset is forgotten. */
    private static final double PERSISTENCE = 8;

    @Override
    public int memorySize() {
        return 1;
    }

    @Override
    public boolean steer(Situation situation, Vector2d wanted) {
        Body self = situation.self();
        // The body takes up a small turn within one step, so ask for one step's share of it.
        double share = situation.isPart() ? 1 : Math.min(1, self.speed() * situation.seconds() / self.turningRadius());
        double direction = self.heading() + share * drift(situation);
        wanted.set(Trig.cos(direction), Trig.sin(direction)).mul(self.speed());
        return true;
    }

    @Override
    public void apply(Situation situation, ContextMap map, double weight) {
        double direction = situation.self().heading() + drift(situation);
        map.addInterest(Trig.cos(direction), Trig.sin(direction), weight, Interests.BROAD);
    }

    private double drift(Situation situation) {
        Body self = situation.self();
        double kept = 1 / (1 + self.speed() * situation.seconds() / (PERSISTENCE * self.turningRadius()));
        double noise = Math.sqrt(3 * (1 - kept * kept)) * (2 * situation.random() - 1);
        double offset = kept * situation.recall(0) + noise;
        situation.remember(0, offset);
        return SPREAD * settings.get(Setting.WAYWARDNESS, self) * offset;
    }
}
