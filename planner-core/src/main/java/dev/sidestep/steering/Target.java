package dev.sidestep.steering;

import dev.sidestep.geometry.Checks;

/** What a behaviour goes to or away from. */
public sealed interface Target {
    static Target point(double x, double y) {
        return new Point(x, y);
    }

    /** The body, or crowd agent, with this id. While it is absent the behaviour has no opinion. */
    static Target body(int id) {
        return new Other(id);
    }

    /** Whichever body is nearest, within the behaviour's {@link Setting#RANGE}. */
    static Target nearest() {
        return new Nearest();
    }

    /** A fixed place. */
    record Point(double x, double y) implements Target {
        public Point {
            Checks.finite("target x", x);
            Checks.finite("target y", y);
        }
    }

    /** One other body. */
    record Other(int id) implements Target {}

    /** The nearest other body. */
    record Nearest() implements Target {}
}
