package dev.sidestep.steering;

import dev.sidestep.geometry.Planar;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.joml.Vector2d;

/** The influences that make up context behaviours, but for those with a class of their own. */
final class Interests {
    /** Even straight back keeps some interest, so that a dead end is left rather than stared at. */
    private static final double FLOOR = 0.65;

    static final DoubleUnaryOperator BROAD = cosine -> FLOOR + (1 - FLOOR) * cosine;

    private Interests() {}

    /** Interest in the velocity that a vector behaviour wants. */
    record Heed(Behavior behavior) implements Influence {
        @Override
        public int memorySize() {
            return behavior.memorySize();
        }

        @Override
        public void apply(Situation situation, ContextMap map, double weight) {
            Vector2d wanted = situation.spareVector();
            if (situation.ask(behavior, 0, wanted)) {
                double speed = situation.self().speed();
                double share = Planar.length(wanted.x, wanted.y) / speed;
                // A slow wish is a precise one, such as the end of an arrival: any other way would spoil it.
                double floor = FLOOR * Math.min(1, share);
                for (int k = 0; k < map.slots(); k++) {
                    double along = (map.directionX(k) * wanted.x + map.directionY(k) * wanted.y) / speed;
                    map.addInterest(k, weight * (floor * share + (1 - floor) * along));
                }
            }
        }
    }

    /** Several influences on one map, each with its own weight and memory. */
    static final class Sum implements Influence {
        private final List<StockBehavior> parts;
        private final int memorySize;

        Sum(List<StockBehavior> parts) {
            this.parts = parts;
            memorySize = parts.stream()
                    .mapToInt(part -> part.influence().memorySize())
                    .sum();
        }

        @Override
        public int memorySize() {
            return memorySize;
        }

        @Override
        public void apply(Situation situation, ContextMap map, double weight) {
            int memory = 0;
            for (int i = 0; i < parts.size(); i++) {
                StockBehavior part = parts.get(i);
                situation.apply(part.influence(), memory, map, weight * part.weight(situation.self()));
                memory += part.influence().memorySize();
            }
        }
    }
}
