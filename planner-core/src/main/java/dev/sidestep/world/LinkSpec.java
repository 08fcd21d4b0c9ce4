package dev.sidestep.world;

import dev.sidestep.geometry.Checks;

/**
 * Describes a way between two places that is not walked: a jump, a ledge, a teleporter. Immutable;
 * each setting returns a copy. An end that is too near a wall for an agent is moved off the wall, on
 * its own side, by up to about the agent's width.
 */
public final class LinkSpec {
    private static final double UNSET = -1;

    private final double[] from;
    private final double[] to;
    private final boolean oneWay;
    private final boolean playedByHost;
    private final double cost;
    private final double duration;

    private LinkSpec(double[] from, double[] to, boolean oneWay, boolean playedByHost, double cost, double duration) {
        this.from = from;
        this.to = to;
        this.oneWay = oneWay;
        this.playedByHost = playedByHost;
        this.cost = cost;
        this.duration = duration;
    }

    /** A two-way link between two points. */
    public static LinkSpec between(double fromX, double fromY, double toX, double toY) {
        return betweenSegments(new double[] {fromX, fromY, fromX, fromY}, new double[] {toX, toY, toX, toY});
    }

    /**
     * A two-way link between two segments, each given as x0, y0, x1, y1. Who enters at some share of
     * one segment leaves at the same share of the other. Either may have no length.
     */
    public static LinkSpec betweenSegments(double[] from, double[] to) {
        return new LinkSpec(segment("from", from), segment("to", to), false, false, UNSET, UNSET);
    }

    private static double[] segment(String name, double[] xy) {
        if (xy.length != 4) {
            throw new IllegalArgumentException(name + " has " + xy.length + " numbers; a segment has 4");
        }
        return Checks.points(name, xy.clone(), 2);
    }

    /** Usable only from the first end to the second. */
    public LinkSpec oneWay() {
        return new LinkSpec(from, to, true, playedByHost, cost, duration);
    }

    /** A crowd agent waits at the entrance until the host calls its {@code finishLink}. */
    public LinkSpec playedByHost() {
        return new LinkSpec(from, to, oneWay, true, cost, duration);
    }

    /** What taking the link costs, as a length of open ground. By default, the distance that it spans. */
    public LinkSpec cost(double length) {
        return new LinkSpec(from, to, oneWay, playedByHost, Checks.notNegative("cost", length), duration);
    }

    /** The seconds that a crowd agent spends on the link. By default, the time it takes to walk its cost. */
    public LinkSpec duration(double seconds) {
        return new LinkSpec(from, to, oneWay, playedByHost, cost, Checks.notNegative("duration", seconds));
    }

    /** A copy of the first end, as x0, y0, x1, y1. */
    public double[] from() {
        return from.clone();
    }

    /** A copy of the second end, as x0, y0, x1, y1. */
    public double[] to() {
        return to.clone();
    }

    public boolean isOneWay() {
        return oneWay;
    }

    public boolean isPlayedByHost() {
        return playedByHost;
    }

    /** The cost that was set, or else the given distance. */
    public double costOr(double distance) {
        return cost == UNSET ? distance : cost;
    }

    /** The duration that was set, or else the given seconds. */
    public double durationOr(double seconds) {
        return duration == UNSET ? seconds : duration;
    }
}
