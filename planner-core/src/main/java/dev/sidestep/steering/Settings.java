package dev.sidestep.steering;

import dev.sidestep.geometry.Trig;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The settings that were given to one behaviour. Immutable. */
@SuppressWarnings("EnumOrdinal") // Read for each agent in each step, where a map would box.
final class Settings {
    static final Settings NONE = new Settings(
            Arrays.stream(Setting.values()).mapToDouble(setting -> Double.NaN).toArray());

    private final double[] values;

    private Settings(double[] values) {
        this.values = values;
    }

    boolean has(Setting setting) {
        return !Double.isNaN(values[setting.ordinal()]);
    }

    /** The given value, or NaN. */
    double given(Setting setting) {
        return values[setting.ordinal()];
    }

    double get(Setting setting, Body body) {
        if (!has(setting)) {
            return setting.defaultFor(body);
        }
        // People write a whole turn as 6.2832.
        return setting == Setting.VISION_ANGLE ? Math.min(given(setting), Trig.TURN) : given(setting);
    }

    Settings with(Setting setting, double valueOrNaN) {
        double[] changed = values.clone();
        changed[setting.ordinal()] = valueOrNaN;
        return new Settings(changed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Settings settings && Arrays.equals(values, settings.values);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }
}
