package dev.sidestep.engine.state;

/** A line from a to b that an agent's routes cross only at a toll, until a set time. */
public record Shun(double ax, double ay, double bx, double by, double toll, double until) {
    public static final Shun NONE = new Shun(0, 0, 0, 0, 0, Double.NEGATIVE_INFINITY);
}
