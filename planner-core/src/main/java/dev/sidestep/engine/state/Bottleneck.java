package dev.sidestep.engine.state;

import java.util.ArrayList;
import java.util.List;

/** The line across a narrow place, and the agents that are about to cross it. Its two directions are 1 and -1. */
public final class Bottleneck {
    public final List<Crossing> users = new ArrayList<>();
    public int index;
    public double x;
    public double y;
    public double axisX;
    public double axisY;
    public double halfWidth;

    /** How many routes cross it. */
    public int routes;

    /** The direction that was last let in, and since when it has been. */
    public int direction;

    public double turnBegan;

    private final int[] counts = new int[2 * Crossing.State.values().length];

    /** How far the point is beyond the line, in direction 1, which has the axis on its right. */
    public double side(double px, double py) {
        return (py - y) * axisX - (px - x) * axisY;
    }

    public int count(Crossing.State state, int way) {
        return counts[2 * state.ordinal() + (way > 0 ? 1 : 0)];
    }

    /** How many are on their way to it, or in it, in one direction. */
    public int demand(int way) {
        return count(Crossing.State.NEAR, way)
                + count(Crossing.State.WAITING, way)
                + count(Crossing.State.ADMITTED, way);
    }

    public void tally(Crossing.State state, int way, int change) {
        counts[2 * state.ordinal() + (way > 0 ? 1 : 0)] += change;
    }
}
