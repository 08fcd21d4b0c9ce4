package dev.sidestep.engine.state;

/** The agents that have settled round one goal. */
public final class Gathering {
    private double squaredRadii;

    public Gathering(double squaredRadii) {
        this.squaredRadii = squaredRadii;
    }

    /** The sum over its members: a measure of their area. */
    public double squaredRadii() {
        return squaredRadii;
    }

    void join(double radius) {
        squaredRadii += radius * radius;
    }

    void leave(double radius) {
        squaredRadii = Math.max(0, squaredRadii - radius * radius);
    }
}
