package dev.sidestep.steering;

import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;
import org.joml.Vector2d;

/** Small formulas that the behaviours share. */
final class Motion {
    private Motion() {}

    /** Checks the whole opening of a cone or a fan. */
    static double opening(String name, double radians) {
        if (Checks.positive(name, radians) > Trig.TURN) {
            throw new IllegalArgumentException(name + " is " + radians + "; it must be at most 2 pi radians");
        }
        return radians;
    }

    /** The highest speed that can be held for one step and still be braked away within the distance. */
    static double stoppingSpeed(double distance, double braking, double seconds) {
        if (distance == Double.POSITIVE_INFINITY) {
            return distance;
        }
        double perStep = braking * seconds;
        double room = 2 * braking * Math.max(0, distance);
        return room / (perStep + Math.sqrt(perStep * perStep + room));
    }

    /** Sets {@code out} to the given length along (x, y); false, and zero, if that has no direction. */
    static boolean along(double x, double y, double length, Vector2d out) {
        double norm = Planar.length(x, y);
        if (norm == 0) {
            out.zero();
            return false;
        }
        out.set(x / norm * length, y / norm * length);
        return true;
    }

    /** 1 at no distance, falling to 0, with no slope left, at the reach. */
    static double nearness(double distance, double reach) {
        double share = Planar.clamp(1 - distance / reach, 0, 1);
        return share * share;
    }
}
