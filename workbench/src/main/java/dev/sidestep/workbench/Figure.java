package dev.sidestep.workbench;

import dev.sidestep.steering.Insight;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A body that something other than a crowd moves, with what it senses and points {x0, y0, ...} that it marks. */
public record Figure(
        String label, double x, double y, double heading, double radius, @Nullable Insight insight, double[] marks) {
    /** Figures are equal if they stand alike, which is how a window tells that nothing has moved. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Figure that
                && label.equals(that.label)
                && x == that.x
                && y == that.y
                && heading == that.heading
                && radius == that.radius
                && Arrays.equals(marks, that.marks);
    }

    @Override
    public int hashCode() {
        return label.hashCode();
    }
}
