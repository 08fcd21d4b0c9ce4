package dev.sidestep.formats.scenario;

import java.util.SplittableRandom;

/** The values from which each agent's own is drawn, all equally likely. */
public record Range(double min, double max) {
    public static Range of(double value) {
        return new Range(value, value);
    }

    public boolean isSingle() {
        return min == max;
    }

    public double draw(SplittableRandom random) {
        return isSingle() ? min : min + (max - min) * random.nextDouble();
    }
}
