package dev.sidestep.rooms;

import dev.sidestep.geometry.Planar;
import dev.sidestep.rooms.internal.RoomFinder.Opening;

/** A straight line from wall to wall that parts two rooms. */
public final class Doorway {
    private final RoomMap map;
    private final int id;
    private final Opening opening;
    private boolean closed;

    Doorway(RoomMap map, int id, Opening opening) {
        this.map = map;
        this.id = id;
        this.opening = opening;
    }

    /** Its place in {@link RoomMap#doorways}. */
    public int id() {
        return id;
    }

    public double fromX() {
        return opening.from().x;
    }

    public double fromY() {
        return opening.from().y;
    }

    public double toX() {
        return opening.to().x;
    }

    public double toY() {
        return opening.to().y;
    }

    public double width() {
        return Planar.length(toX() - fromX(), toY() - fromY());
    }

    /** The room on the left of the way from its first end to its second; the one with the lower id. */
    public Room left() {
        return map.rooms().get(opening.left());
    }

    public Room right() {
        return map.rooms().get(opening.right());
    }

    /**
     * The room to which it leads from this one.
     *
     * @throws IllegalArgumentException if it is not one of that room's doorways
     */
    public Room beyond(Room room) {
        if (room != left() && room != right()) {
            throw new IllegalArgumentException(this + " joins " + left() + " and " + right() + ", not " + room);
        }
        return room == left() ? right() : left();
    }

    public boolean isClosed() {
        return closed;
    }

    /** Closes it to room routes. The world does not change, so plain paths and crowds still pass. */
    public void close() {
        setClosed(true);
    }

    public void open() {
        setClosed(false);
    }

    private void setClosed(boolean value) {
        if (closed != value) {
            closed = value;
            map.switched();
        }
    }

    boolean hasOnLeft(double x, double y) {
        return side(x, y) > 0;
    }

    /** The share of the way from a to b at which it passes through, or -1. A point on the line counts as right. */
    double crossing(double ax, double ay, double bx, double by) {
        if (hasOnLeft(ax, ay) == hasOnLeft(bx, by)) {
            return -1;
        }
        double share = side(ax, ay) / (side(ax, ay) - side(bx, by));
        double along = (ax + share * (bx - ax) - fromX()) * (toX() - fromX())
                + (ay + share * (by - ay) - fromY()) * (toY() - fromY());
        return along >= 0 && along <= width() * width() ? share : -1;
    }

    private double side(double x, double y) {
        return (toX() - fromX()) * (y - fromY()) - (toY() - fromY()) * (x - fromX());
    }

    @Override
    public String toString() {
        return "doorway " + id;
    }
}
