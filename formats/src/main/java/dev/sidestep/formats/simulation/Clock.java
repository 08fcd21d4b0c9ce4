package dev.sidestep.formats.simulation;

/** Counts steps, and tells when a time given in a file has come. */
final class Clock {
    /** In steps: 0.3 s is three steps of 0.1 s, although 0.3 / 0.1 is not 3 in binary. */
    private static final double ROUNDING = 1e-6;

    private final double timestep;
    private long steps;

    Clock(double timestep, long steps) {
        this.steps = steps;
        this.timestep = timestep;
    }

    void tick() {
        steps++;
    }

    long steps() {
        return steps;
    }

    double timestep() {
        return timestep;
    }

    double time() {
        return steps * timestep;
    }

    /** Whether the next step starts at or after this time. */
    boolean hasReached(double seconds) {
        return steps >= seconds / timestep - ROUNDING;
    }

    /** Whether the last step started at or after this time. */
    boolean hadReached(double seconds) {
        return steps - 1 >= seconds / timestep - ROUNDING;
    }

    /** How far off a time is; 0 if it has passed. */
    double until(double seconds) {
        return Math.max(0, seconds - time());
    }
}
