package dev.sidestep.world;

import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.Planar;
import dev.sidestep.world.internal.FloorChoice;
import dev.sidestep.world.internal.Floors;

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
    private final int fromFloor;
    private final int toFloor;

    private LinkSpec(
            double[] from,
            double[] to,
            boolean oneWay,
            boolean playedByHost,
            double cost,
            double duration,
            int fromFloor,
            int toFloor) {
        this.fromFloor = fromFloor;
        this.toFloor = toFloor;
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
        return new LinkSpec(
                segment("from", from), segment("to", to), false, false, UNSET, UNSET, Floors.NONE, Floors.NONE);
    }

    private static double[] segment(String name, double[] xy) {
        if (xy.length != 4) {
            throw new IllegalArgumentException(name + " has " + xy.length + " numbers; a segment has 4");
        }
        return Checks.points(name, xy.clone(), 2);
    }

    /** A two-way link between two floors, or within one: a lift, a ladder. */
    public static LinkSpec between(Spot from, Spot to) {
        return between(from.x(), from.y(), to.x(), to.y()).floors(from.floor(), to.floor());
    }

    /** The numbers of the floors that its ends are on. Unless set, each end must lie on just one. */
    public LinkSpec floors(int first, int second) {
        return new LinkSpec(
                from,
                to,
                oneWay,
                playedByHost,
                cost,
                duration,
                Checks.between("floor", first, 0, World.MOST_FLOORS - 1),
                Checks.between("floor", second, 0, World.MOST_FLOORS - 1));
    }

    /** As it is in a world: with its floors, and if it rises or falls, with a cost that counts that too. */
    LinkSpec placedIn(Floors floors) {
        if (floors.isPlane() && Math.max(fromFloor, toFloor) <= 0) {
            return this;
        }
        double ax = (from[0] + from[2]) / 2;
        double ay = (from[1] + from[3]) / 2;
        double bx = (to[0] + to[2]) / 2;
        double by = (to[1] + to[3]) / 2;
        int first = FloorChoice.givenOrAt(floors, fromFloor, ax, ay);
        int second = FloorChoice.givenOrAt(floors, toFloor, bx, by);
        double rise = floors.height(second, bx, by) - floors.height(first, ax, ay);
        return (cost != UNSET || rise == 0 ? this : cost(Planar.length(Planar.length(bx - ax, by - ay), rise)))
                .floors(first, second);
    }

    int fromFloor() {
        return Math.max(Floors.FIRST, fromFloor);
    }

    int toFloor() {
        return Math.max(Floors.FIRST, toFloor);
    }

    /** Usable only from the first end to the second. */
    public LinkSpec oneWay() {
        return new LinkSpec(from, to, true, playedByHost, cost, duration, fromFloor, toFloor);
    }

    /** A crowd agent waits at the entrance until the host calls its {@code finishLink}. */
    public LinkSpec playedByHost() {
        return new LinkSpec(from, to, oneWay, true, cost, duration, fromFloor, toFloor);
    }

    /** What taking the link costs, as a length of open ground. By default, the distance that it spans. */
    public LinkSpec cost(double length) {
        return new LinkSpec(
                from, to, oneWay, playedByHost, Checks.notNegative("cost", length), duration, fromFloor, toFloor);
    }

    /** The seconds that a crowd agent spends on the link. By default, the time it takes to walk its cost. */
    public LinkSpec duration(double seconds) {
        return new LinkSpec(
                from, to, oneWay, playedByHost, cost, Checks.notNegative("duration", seconds), fromFloor, toFloor);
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
