package dev.sidestep.mesh;

import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;

/** What makes ground walkable. */
final class Walker {
    /** Lets a ramp of just the slope, and a step of just the climb, pass in spite of rounding. */
    private static final double SLACK = 1e-4;

    final double height;

    /** The height, less the slack. */
    final double headroom;

    /** With the slack. */
    final double climb;

    /** The least upward part of a unit normal. */
    final double flatness;

    Walker(double height, double climb, double degrees) {
        this.height = height;
        headroom = height * (1 - SLACK);
        this.climb = Math.min(climb + height * SLACK, (climb + headroom) / 2);
        flatness = Trig.cos(degrees / 360 * Trig.TURN) * (1 - SLACK);
    }

    /** Whether a face is flat enough, given its normal's upward part and the other two. */
    boolean standsOn(double up, double a, double b) {
        return up > 0 && up * up >= flatness * flatness * (up * up + a * a + b * b);
    }

    /** The climb; or if that is more, what a slope that rises so much across one cell does across some. */
    double step(double rise, double cells) {
        return Planar.greatest(climb, Planar.least(rise * cells, headroom / 2));
    }
}
