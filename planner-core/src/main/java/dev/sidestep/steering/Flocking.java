package dev.sidestep.steering;

import dev.sidestep.geometry.Planar;
import org.joml.Vector2d;

/** Reynolds's three rules. Each neighbour's say fades to nothing at the edge of its range. */
final class Flocking {
    private Flocking() {}

    /** Away from neighbours, at full speed once they touch. */
    record Separation(Settings settings) implements Behavior {
        @Override
        public boolean steer(Situation situation, Vector2d wanted) {
            Body self = situation.self();
            double spacing = settings.get(Setting.SPACING, self);
            Neighbours others = situation.neighbours(self.radius() + spacing);
            double x = 0;
            double y = 0;
            for (int i = 0; i < others.size(); i++) {
                double dx = self.x() - others.x(i);
                double dy = self.y() - others.y(i);
                double push = Math.min(1, 1 - (Planar.length(dx, dy) - self.radius() - others.radius(i)) / spacing);
                if (!Motion.along(dx, dy, push, wanted)) {
                    wanted.set(self.id() < others.id(i) ? -push : push, 0);
                }
                x += wanted.x;
                y += wanted.y;
            }
            Motion.along(x, y, self.speed() * Math.min(1, Planar.length(x, y)), wanted);
            return others.size() > 0;
        }
    }

    /**
     * Toward the neighbours' mean direction of travel, or their mean position.
     *
     * @param aligns true for alignment, false for cohesion
     */
    record Mean(Settings settings, boolean aligns) implements Behavior {
        @Override
        public boolean steer(Situation situation, Vector2d wanted) {
            Body self = situation.self();
            double range = settings.get(Setting.NEIGHBOURHOOD, self);
            Neighbours others = situation.neighbours(range);
            double x = 0;
            double y = 0;
            double total = 0;
            for (int i = 0; i < others.size(); i++) {
                double dx = others.x(i) - self.x();
                double dy = others.y(i) - self.y();
                double say = Math.max(0, 1 - (dx * dx + dy * dy) / (range * range));
                x += say * (aligns ? others.velocityX(i) : dx);
                y += say * (aligns ? others.velocityY(i) : dy);
                total += say;
            }
            if (total == 0) {
                return false;
            }
            // Alignment keeps the agent's own pace: matching speeds too would let a flock talk itself to a halt.
            double share = aligns ? 1 : Math.min(1, 2 * Planar.length(x, y) / (total * range));
            return Motion.along(x, y, share * self.speed(), wanted);
        }
    }

    /** The three rules and some wandering, as interest on a context map. */
    static final class Flock implements Influence {
        private static final double OWN_MIND = 1;
        private static final Setting[] WEIGHTS = {Setting.SEPARATION, Setting.ALIGNMENT, Setting.COHESION};

        private final Settings settings;
        private final Behavior[] parts;

        Flock(Settings settings) {
            this.settings = settings;
            parts = new Behavior[] {
                new Separation(settings), new Mean(settings, true), new Mean(settings, false), new Meander(settings)
            };
        }

        @Override
        public int memorySize() {
            return 1;
        }

        @Override
        public void apply(Situation situation, ContextMap map, double weight) {
            Vector2d wanted = situation.spareVector();
            double x = 0;
            double y = 0;
            for (int i = 0; i < parts.length; i++) {
                if (situation.ask(parts[i], 0, wanted)) {
                    double say = i < WEIGHTS.length ? settings.get(WEIGHTS[i], situation.self()) : OWN_MIND;
                    x += say * wanted.x;
                    y += say * wanted.y;
                }
            }
            map.addInterest(x, y, weight, Interests.BROAD);
        }
    }
}
