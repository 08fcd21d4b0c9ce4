package dev.sidestep.steering;

import java.util.List;
import org.joml.Vector2d;

/**
 * Combines behaviours. By weight, the steering is the weighted mean of the parts that have an
 * opinion; by priority, the first part that has one decides.
 */
final class Blend implements Behavior {
    private final List<StockBehavior> parts;
    private final boolean byPriority;
    private final int memorySize;

    Blend(List<StockBehavior> parts, boolean byPriority) {
        this.parts = parts;
        this.byPriority = byPriority;
        memorySize = parts.stream().mapToInt(Behavior::memorySize).sum();
    }

    @Override
    public int memorySize() {
        return memorySize;
    }

    @Override
    public boolean steer(Situation situation, Vector2d wanted) {
        double x = 0;
        double y = 0;
        double total = 0;
        int memory = 0;
        for (int i = 0; i < parts.size(); i++) {
            StockBehavior part = parts.get(i);
            double weight = part.weight(situation.self());
            if (weight > 0 && situation.ask(part, memory, wanted)) {
                if (byPriority) {
                    return true;
                }
                x += weight * wanted.x;
                y += weight * wanted.y;
                total += weight;
            }
            memory += part.memorySize();
        }
        if (total > 0) {
            wanted.set(x / total, y / total);
        }
        return total > 0;
    }
}
