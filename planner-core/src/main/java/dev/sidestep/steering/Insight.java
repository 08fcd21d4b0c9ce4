package dev.sidestep.steering;

import org.jspecify.annotations.Nullable;

/**
 * A copy of what one agent senses, in world coordinates, for drawing. It holds only the senses that
 * the agent's behaviour uses.
 *
 * @param whiskers for each whisker its end's x and y, then 1 if it hit and 0 if not
 */
@SuppressWarnings("ArrayRecordComponent") // Fresh copies that go straight into vertex buffers.
public record Insight(@Nullable Cone cone, double[] whiskers, @Nullable Slots context) {
    /**
     * A vision cone.
     *
     * @param angle the whole opening
     * @param outline the far border of the visible region as x, y pairs, to be fanned from the agent
     * @param seen the near and far edge of each visible part: x0, y0, x1, y1
     */
    public record Cone(double heading, double angle, double range, double[] outline, double[] seen) {}

    /**
     * A context map. Slot k of n points 2 pi k / n from +x.
     *
     * @param best the best direction, in radians
     */
    public record Slots(double[] interest, double[] danger, double best) {}
}
