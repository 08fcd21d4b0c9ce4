package dev.sidestep.engine.plan;

import dev.sidestep.engine.state.Escape;
import dev.sidestep.engine.state.Walls;
import dev.sidestep.geometry.Capsules;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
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
    /** Shares of the room that the disc has now: what a point on the way must have, and a chord round a corner. */
    private static final double AT_POINTS = 0.97;

    private static final double ALONG_CHORDS = 0.85;

    private final NearestPoint nearest = new NearestPoint();
    private final IntList near = new IntList();
    private final double[] away = new double[2];
    /** Each has as its tag the one before it. */
    private final PointList points = new PointList();

    private final PointTree visited;
    private double startX;
    private double startY;
    private double x;
    private double y;

    WayOut(Bounds bounds) {
        visited = new PointTree(bounds.minX(), bounds.minY(), Math.max(bounds.width(), bounds.height()));
    }

    /** Fills in the escape, with no way if there is none. */
    void find(Walls walls, double fromX, double fromY, double radius, Escape escape) {
        startX = fromX;
        startY = fromY;
        escape.way.clear();
        escape.crossesWalls = false;
        escape.radius = radius;
        double roomy = walls.findFree(fromX, fromY, SPARE * radius, nearest) ? SPARE * radius : radius;
        if (roomy == radius && !walls.findFree(fromX, fromY, radius, nearest)) {
            return;
        }
        // It never gets deeper into a wall than it is.
        double room = roomAlong(walls, fromX, fromY, fromX, fromY, radius);
        if (roomAlong(walls, fromX, fromY, nearest.x(), nearest.y(), radius) >= 0.99 * room) {
            escape.way.add(nearest.x(), nearest.y());
            return;
        }
        for (double stride : STRIDES) {
            if (flood(walls, roomy, room, stride * radius, escape.way)) {
                escape.radius = room < radius ? AT_POINTS * room : radius;
                return;
            }
        }
        if (escape.wasPlaced && walls.isInside(fromX, fromY)) {
            escape.crossesWalls = true;
            escape.way.add(nearest.x(), nearest.y());
        }
    }

    /** Spreads breadth first until it finds a free point, and then lists the way there, from its end. */
    private boolean flood(Walls walls, double radius, double room, double stride, PointList way) {
        points.clear();
        visit(startX, startY, PointList.NO_TAG);
        boolean found = false;
        for (int from = 0; from < points.size() && points.size() < MOST_POINTS && !found; from++) {
            for (int i = 0; i < DIRECTIONS && !found; i++) {
                x = points.x(from) + stride * Trig.cos(Trig.TURN * i / DIRECTIONS);
                y = points.y(from) + stride * Trig.sin(Trig.TURN * i / DIRECTIONS);
                moveOffWalls(walls, Math.min(radius, SPARE * room));
                visited.collect(x, y, x, y, stride / 2, near);
                if (near.isEmpty()
                        && roomAlong(walls, x, y, x, y, room) >= AT_POINTS * room
                        && roomAlong(walls, points.x(from), points.y(from), x, y, room) >= ALONG_CHORDS * room) {
                    visit(x, y, from);
                    found = walls.isFree(x, y, radius);
                }
            }
        }
        for (int at = points.size() - 1; found && at > 0; at = points.tag(at)) {
            way.add(points.x(at), points.y(at));
        }
        for (int at = 0; at < points.size(); at++) {
            visited.remove(at);
        }
        return found;
    }

    private void visit(double atX, double atY, int from) {
        visited.add(points.size(), atX, atY);
        points.add(atX, atY, from);
    }

    /** Pushes the point in hand out to a distance from each wall in turn, which lets the search slide along them. */
    private void moveOffWalls(Walls walls, double distance) {
        walls.collect(x, y, 2 * distance, near);
        for (int i = 0; i < near.size(); i++) {
            double depth = distance - walls.shapes().away(near.get(i), x, y, away, 0);
            if (depth > 0 && !walls.encloses(near.get(i), startX, startY)) {
                x += depth * away[0];
                y += depth * away[1];
            }
        }
    }

    /** The least distance, up to {@code cap}, from the segment to a wall that may not be crossed. */
    private double roomAlong(Walls walls, double ax, double ay, double bx, double by, double cap) {
        Capsules shapes = walls.shapes();
        walls.collectAlong(ax, ay, bx, by, cap, near);
        double least = cap;
        for (int i = 0; i < near.size(); i++) {
            int wall = near.get(i);
            double distance = Math.sqrt(Planar.segmentsSquared(
                            bx - ax,
                            by - ay,
                            shapes.ax(wall) - ax,
                            shapes.ay(wall) - ay,
                            shapes.bx(wall) - ax,
                            shapes.by(wall) - ay))
                    - shapes.radius(wall);
            if (distance < least && !walls.encloses(wall, startX, startY)) {
                least = distance;
            }
        }
        return least;
    }
}
