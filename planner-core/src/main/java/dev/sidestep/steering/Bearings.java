package dev.sidestep.steering;

import org.joml.Vector2d;

/**
 * Directions in the agent's frame as numbers from -2 to 2 that sort like clockwise angles: 0 is
 * ahead, 1 right, and both ends behind. They cost one division, and turn back into vectors exactly.
 */
final class Bearings {
    static final double BEHIND = 2;

    private Bearings() {}

    static double of(double right, double ahead) {
        double share = right / (Math.abs(right) + Math.abs(ahead));
        if (ahead >= 0) {
            return share;
        }
        return right >= 0 ? BEHIND - share : -BEHIND - share;
    }

    /** With {@link #ahead}, a vector along the bearing; it is not of unit length. */
    static double right(double bearing) {
        return Math.abs(bearing) <= 1 ? bearing : Math.copySign(BEHIND, bearing) - bearing;
    }

    static double ahead(double bearing) {
        return 1 - Math.abs(bearing);
    }

    static Vector2d unit(double bearing, Vector2d out) {
        Motion.along(right(bearing), ahead(bearing), 1, out);
        return out;
    }
}
