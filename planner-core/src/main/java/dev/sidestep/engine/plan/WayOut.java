package dev.sidestep.engine.plan;

import dev.sidestep.engine.state.Escape;
import dev.sidestep.engine.state.Squeeze;
import dev.sidestep.engine.state.Walls;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.PointList;
import dev.sidestep.geometry.PointTree;
import dev.sidestep.geometry.Trig;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.internal.NearestPoint;

/** Searches for the way from a place where a disc overlaps something to the nearest where it does not. */
final class WayOut {
    /** So that it ends up clear, and not just touching. */
    private static final double SPARE = 1.02;

    private static final int DIRECTIONS = 8;
    private static final int MOST_POINTS = 1500;
    /** The strides of the search, in radii: short ones follow a corridor's bends, and long ones cross a lake. */
    private static final double[] STRIDES = {0.5, 4, 32};
    /** Shares of the room to keep from a wall: what a point on the way must leave, and a chord round a corner. */
    private static final double AT_POINTS = 0.97;

    private static final double ALONG_CHORDS = 0.85;

    private final NearestPoint nearest = new NearestPoint();
    private final Squeeze squeeze = new Squeeze();
    private final IntList near = new IntList();
    private final double[] away = new double[2];
    /** Each has as its tag the one before it. */
    private final PointList points = new PointList();

    private final PointTree visited;
    private long trials;
    private double radius;
    private double x;
    private double y;

    WayOut(Bounds bounds) {
        visited = new PointTree(bounds.minX(), bounds.minY(), Math.max(bounds.width(), bounds.height()));
    }

    /** All the work that it has ever done. */
    long work() {
        return nearest.work() + trials;
    }

    /** Fills in the escape, with the least leeway that will do, or with no way if there is none. */
    void find(Walls walls, double fromX, double fromY, double discRadius, Escape escape) {
        radius = discRadius;
        escape.way.clear();
        double roomy = walls.findFree(fromX, fromY, SPARE * radius, nearest) ? SPARE * radius : radius;
        if (roomy == radius && !walls.findFree(fromX, fromY, radius, nearest)) {
            return;
        }
        squeeze.survey(walls, fromX, fromY, radius);
        escape.room = squeeze.leastRoom();
        escape.leeway = Escape.Leeway.OVERLAPPED;
        if (slack(walls, escape, fromX, fromY, nearest.x(), nearest.y()) >= AT_POINTS) {
            escape.way.add(nearest.x(), nearest.y());
        } else if (!flood(walls, escape, fromX, fromY, roomy) && escape.room < radius) {
            escape.leeway = Escape.Leeway.ALL;
            flood(walls, escape, fromX, fromY, roomy);
        }
        if (escape.way.size() == 0 && escape.wasPlaced && walls.isInside(fromX, fromY)) {
            escape.leeway = Escape.Leeway.THROUGH;
            escape.way.add(nearest.x(), nearest.y());
        }
        escape.room *= AT_POINTS;
    }

    private boolean flood(Walls walls, Escape escape, double fromX, double fromY, double roomy) {
        for (int i = 0; i < STRIDES.length && escape.way.size() == 0; i++) {
            visit(fromX, fromY, PointList.NO_TAG);
            spread(walls, escape, STRIDES[i] * radius, roomy);
            for (int at = 0; at < points.size(); at++) {
                visited.remove(at);
            }
            points.clear();
        }
        return escape.way.size() > 0;
    }

    /** Goes breadth first until it finds a free point, and then lists the way there, from its end. */
    private void spread(Walls walls, Escape escape, double stride, double roomy) {
        boolean found = false;
        for (int from = 0; from < points.size() && points.size() < MOST_POINTS && !found; from++) {
            for (int i = 0; i < DIRECTIONS && !found; i++) {
                x = points.x(from) + stride * Trig.cos(Trig.TURN * i / DIRECTIONS);
                y = points.y(from) + stride * Trig.sin(Trig.TURN * i / DIRECTIONS);
                trials += 3;
                moveOffWalls(walls, escape);
                visited.collect(x, y, x, y, stride / 2, near);
                if (near.isEmpty()
                        && slack(walls, escape, x, y, x, y) >= AT_POINTS
                        && slack(walls, escape, points.x(from), points.y(from), x, y) >= ALONG_CHORDS) {
                    visit(x, y, from);
                    found = walls.isFree(x, y, roomy);
                }
            }
        }
        for (int at = points.size() - 1; found && at > 0; at = points.tag(at)) {
            escape.way.add(points.x(at), points.y(at));
        }
    }

    private void visit(double atX, double atY, int from) {
        visited.add(points.size(), atX, atY);
        points.add(atX, atY, from);
    }

    /** Pushes the point in hand out from each wall in turn, which lets the search slide along them. */
    private void moveOffWalls(Walls walls, Escape escape) {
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
    private double slack(Walls walls, Escape escape, double ax, double ay, double bx, double by) {
        walls.collectAlong(ax, ay, bx, by, radius, near);
        double least = 1;
        for (int i = 0; i < near.size(); i++) {
            double room = squeeze.room(walls, near.get(i), escape);
            least = room > 0
                    ? Math.min(least, walls.shapes().distanceAlong(near.get(i), ax, ay, bx, by) / room)
                    : least;
        }
        return least;
    }
}
