package dev.sidestep.engine.plan;

import dev.sidestep.engine.state.Escape;
import dev.sidestep.engine.state.Squeeze;
import dev.sidestep.engine.state.Walls;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.PointList;
import dev.sidestep.geometry.PointTree;
import dev.sidestep.geometry.Trig;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.internal.NearestPoint;
import java.util.stream.DoubleStream;

/** Searches for the way from a place where a disc overlaps something to the nearest where it does not. It can stop at any time. */
public final class WayOut {
    /** So that it ends up clear, and not just touching. */
    private static final double SPARE = 1.02;

    private static final int DIRECTIONS = 8;
    private static final int MOST_POINTS = 1500;
    /** The strides of the search, in radii: short ones follow a corridor's bends, and long ones cross a lake. */
    private static final double[] STRIDES = {0.5, 4, 32};
    /** Shares of the room to keep from a wall: what a point on the way must leave, and a chord round a corner. */
    private static final double AT_POINTS = 0.97;

    private static final double ALONG_CHORDS = 0.85;

    /** It seeks the nearest free place, with room to spare and then without; and then a way there, if it is not straight. */
    private enum Quest {
        SEEKING_ROOMY,
        SEEKING_SNUG,
        FLOODING,
        DONE
    }

    private final Bounds bounds;
    private final NearestPoint nearest = new NearestPoint();
    private final Squeeze squeeze = new Squeeze();
    private final IntList near = new IntList();
    private final double[] away = new double[2];
    /** Each has as its tag the one before it. */
    private final PointList points = new PointList();

    private final PointTree visited;
    private final Escape escape = new Escape();
    private Quest quest = Quest.DONE;
    private long trials;
    private double radius;
    private double roomy;
    private int fromFloor;
    private double fromX;
    private double fromY;
    private double freeX;
    private double freeY;

    /** The flood's place among the strides, and the next of its points to spread from. */
    private int stride;

    private int next;

    private double x;
    private double y;

    WayOut(Bounds bounds) {
        this.bounds = bounds;
        visited = new PointTree(bounds.minX(), bounds.minY(), Math.max(bounds.width(), bounds.height()));
    }

    /** All the work that it has ever done. */
    long work() {
        return nearest.work() + trials;
    }

    boolean isDone() {
        return quest == Quest.DONE;
    }

    void start(int atFloor, double atX, double atY, double discRadius, boolean wasPlaced) {
        fromFloor = atFloor;
        fromX = atX;
        fromY = atY;
        radius = discRadius;
        escape.way.clear();
        escape.wasPlaced = wasPlaced;
        escape.leeway = Escape.Leeway.OVERLAPPED;
        escape.room = radius;
        seek(Quest.SEEKING_ROOMY, SPARE * radius);
    }

    /** What it found: the least leeway that will do, or no way if there is none. */
    Escape result() {
        Escape copy = new Escape();
        copy.way.copyFrom(escape.way);
        copy.wasPlaced = escape.wasPlaced;
        copy.leeway = escape.leeway;
        copy.room = AT_POINTS * escape.room;
        return copy;
    }

    /** Goes on for about so many units of work, or to the end. */
    void advance(Walls ofAgent, long budget) {
        Walls walls = ofAgent.on(fromFloor);
        squeeze.survey(walls, fromX, fromY, radius);
        for (long before = work(); work() - before < budget && !isDone(); ) {
            if (quest == Quest.FLOODING) {
                flood(walls);
            } else if (!nearest.isExhausted()) {
                if (walls.advance(nearest)) {
                    tryStraight(walls);
                }
            } else if (quest == Quest.SEEKING_ROOMY) {
                seek(Quest.SEEKING_SNUG, radius);
            } else {
                quest = Quest.DONE;
            }
        }
    }

    private void seek(Quest seeking, double room) {
        quest = seeking;
        roomy = room;
        nearest.start(fromX, fromY, room, bounds.minX(), bounds.minY(), bounds.maxX(), bounds.maxY());
    }

    private void tryStraight(Walls walls) {
        escape.room = squeeze.leastRoom();
        freeX = nearest.x();
        freeY = nearest.y();
        if (slack(walls, fromX, fromY, freeX, freeY) >= AT_POINTS) {
            escape.way.add(freeX, freeY);
            quest = Quest.DONE;
        } else {
            startFlood(0);
        }
    }

    private void startFlood(int strideIndex) {
        quest = Quest.FLOODING;
        stride = strideIndex;
        next = 0;
        forgetPoints();
        visit(fromFloor, fromX, fromY, PointList.NO_TAG);
    }

    private void forgetPoints() {
        for (int at = 0; at < points.size(); at++) {
            visited.remove(at);
        }
        points.clear();
    }

    /** Goes breadth first until it finds a free point, and then lists the way there, from its end. */
    private void flood(Walls walls) {
        if (next < points.size() && points.size() < MOST_POINTS) {
            if (spread(walls, next++, STRIDES[stride] * radius)) {
                for (int at = points.size() - 1; at > 0; at = points.tag(at)) {
                    escape.way.add(points.x(at), points.y(at));
                }
                quest = Quest.DONE;
            }
        } else if (stride < STRIDES.length - 1) {
            startFlood(stride + 1);
        } else if (escape.leeway == Escape.Leeway.OVERLAPPED && escape.room < radius) {
            escape.leeway = Escape.Leeway.ALL;
            startFlood(0);
        } else {
            if (escape.wasPlaced && walls.isInside(fromX, fromY)) {
                escape.leeway = Escape.Leeway.THROUGH;
                escape.way.add(freeX, freeY);
            }
            quest = Quest.DONE;
        }
    }

    /** Tells whether the last point that it added is free. */
    private boolean spread(Walls walls, int from, double length) {
        for (int i = 0; i < DIRECTIONS; i++) {
            x = points.x(from) + length * Trig.cos(Trig.TURN * i / DIRECTIONS);
            y = points.y(from) + length * Trig.sin(Trig.TURN * i / DIRECTIONS);
            Walls there = walls.on(points.floor(from));
            trials += 3;
            moveOffWalls(there.toward(points.x(from), points.y(from), x, y));
            int floor = there.trace(points.x(from), points.y(from), x, y);
            visited.collect(x, y, x, y, length / 2, near);
            if (near.isEmpty()
                    && slack(walls.on(floor), x, y, x, y) >= AT_POINTS
                    && slack(there, points.x(from), points.y(from), x, y) >= ALONG_CHORDS) {
                visit(floor, x, y, from);
                if (walls.on(floor).isFree(x, y, roomy)) {
                    return true;
                }
            }
        }
        return false;
    }

    private void visit(int atFloor, double atX, double atY, int from) {
        visited.add(points.size(), atX, atY);
        points.addOn(atFloor, atX, atY, from);
    }

    /** Pushes the point in hand out from each wall in turn, which lets the search slide along them. */
    private void moveOffWalls(Walls walls) {
        walls.collect(x, y, 2 * radius, near);
        for (int i = 0; i < near.size(); i++) {
            double room = squeeze.room(walls, near.get(i), escape);
            double depth = room - walls.shapes().away(near.get(i), x, y, away, 0);
            if (room > 0 && depth > 0) {
                x += depth * away[0];
                y += depth * away[1];
            }
        }
    }

    /** The least share of its room, up to 1, that the segment leaves any wall. */
    private double slack(Walls walls, double ax, double ay, double bx, double by) {
        walls.collectAlong(ax, ay, bx, by, radius, near);
        trials += 1 + near.size();
        double least = 1;
        for (int i = 0; i < near.size(); i++) {
            double room = squeeze.room(walls, near.get(i), escape);
            least = room > 0
                    ? Math.min(least, walls.shapes().distanceAlong(near.get(i), ax, ay, bx, by) / room)
                    : least;
        }
        return least;
    }

    /** Writes a search that is under way. */
    public void write(Encoder out) {
        out.writeEnum(quest);
        out.writeInt(fromFloor);
        DoubleStream.of(radius, roomy, fromX, fromY, escape.room).forEach(out::writeDouble);
        out.writeBoolean(escape.wasPlaced);
        out.writeEnum(escape.leeway);
        if (quest == Quest.FLOODING) {
            out.writeDouble(freeX);
            out.writeDouble(freeY);
            points.write(out);
            out.writeInt(stride);
            out.writeInt(next);
        } else {
            nearest.write(out);
        }
    }

    public void read(Decoder in) {
        quest = in.readEnum(Quest.values());
        fromFloor = in.readInt();
        radius = in.readFinite();
        roomy = in.readFinite();
        fromX = in.readFinite();
        fromY = in.readFinite();
        escape.room = in.readFinite();
        escape.wasPlaced = in.readBoolean();
        escape.leeway = in.readEnum(Escape.Leeway.values());
        if (quest != Quest.FLOODING) {
            nearest.read(in);
            return;
        }
        freeX = in.readFinite();
        freeY = in.readFinite();
        points.read(in);
        for (int at = 0; at < points.size(); at++) {
            in.require(at == 0 || (points.tag(at) >= 0 && points.tag(at) < at), "a way out goes round in a circle");
            visited.add(at, points.x(at), points.y(at));
        }
        stride = in.readInt(0, STRIDES.length - 1);
        next = in.readInt(0, points.size());
    }
}
