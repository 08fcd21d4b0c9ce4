package dev.sidestep.engine.state;

import java.util.ArrayList;
import java.util.List;

/** The line across a narrow place, and the agents that are to cross it. Its two directions are 1 and -1. */
public final class Bottleneck {
    public final int index;
    public int floor;
    public double x;
    public double y;
    public double axisX;
    public double axisY;
    public double halfWidth;

    /** The direction that was last let in, and since when it has been. */
    public int direction;

    public double turnBegan;

    /** The crossings of those that wait for it. */
    public final List<Crossing> waiting = new ArrayList<>();

    /** How many are planned across it, forward and backward, as the search under way sees it. */
    public int seenForward;

    public int seenBackward;
    /** Those two may be out of date. */
    public boolean isStale;

    /** How many of those to come are so wide that it is one lane to them, and a radius that none of them exceeds. */
    public int wideUsers;

    public double widestUser;

    private final int[] counts = new int[2 * Crossing.State.values().length];

    public Bottleneck(int index) {
        this.index = index;
    }

    /** How far the point is beyond the line, in direction 1, which has the axis on its right. */
    public double side(double px, double py) {
        return (py - y) * axisX - (px - x) * axisY;
    }

    /** The direction in which the way from a to b crosses it, or 0. */
    public int crossedBy(double ax, double ay, double bx, double by) {
        double from = side(ax, ay);
        double to = side(bx, by);
        if ((from > 0) == (to > 0)) {
            return 0;
        }
        double share = from / (from - to);
        double along = (ax + share * (bx - ax) - x) * axisX + (ay + share * (by - ay) - y) * axisY;
        return Math.abs(along) > halfWidth ? 0 : to > 0 ? 1 : -1;
    }

    public int count(Crossing.State state, int way) {
        return counts[2 * state.ordinal() + (way > 0 ? 1 : 0)];
    }

    /** How many are on their way to it, or in it, in one direction. */
    public int demand(int way) {
        return count(Crossing.State.PLANNED, way)
                + count(Crossing.State.WAITING, way)
                + count(Crossing.State.ADMITTED, way);
    }

    boolean isUsed() {
        return demand(1) + demand(-1) + count(Crossing.State.BEHIND, 1) + count(Crossing.State.BEHIND, -1) > 0;
    }

    void tally(Crossing.State state, int way, int change) {
        counts[2 * state.ordinal() + (way > 0 ? 1 : 0)] += change;
    }
}
