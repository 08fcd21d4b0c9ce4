package dev.sidestep.roadmap;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.PointList;
import dev.sidestep.geometry.Trig;

/** Turns a way of clear tangents into a polyline, with a polygon round each bend. For one thread. */
final class Tracing {
    /** A smaller share of the length of a bend's two tangents is not worth another point. */
    private static final double LEAST_GAIN = 1e-3;

    /** Nor is a smaller share of the disc's radius. */
    private static final double FINEST = 0.01;

    /** In radians: a bend of less is rounding along a row of corners. */
    private static final double STRAIGHT = 1e-11;

    /** In radians: a bend the wrong way by less than this loses nothing worth smoothing. */
    private static final double KINK = 0.04;

    private final Tangent tangent = new Tangent();
    private final PointList bend = new PointList();
    private boolean isTaut;

    /** The tangent before the bend in hand. */
    private double inX;

    private double inY;
    private double inLength;

    boolean isTaut() {
        return isTaut;
    }

    /** False if there is no room for some bend. */
    boolean trace(Band band, Arcs arcs, IntList way, PathEnd start, PathEnd goal, PointList path) {
        double fromX = start.x;
        double fromY = start.y;
        double toX = goal.x;
        double toY = goal.y;
        isTaut = true;
        path.clear();
        path.addOn(start.floor, fromX, fromY);
        tangent.aimAtPoint(arcs, Arcs.reverse(way.get(0)), fromX, fromY);
        tangent.headingX = -tangent.headingX;
        tangent.headingY = -tangent.headingY;
        boolean isDoubtful = false;
        for (int i = 0; i < way.size(); i++) {
            inX = tangent.headingX;
            inY = tangent.headingY;
            inLength = tangent.length;
            int turn = way.get(i);
            double along = -tangent.pastMiddle(arcs, turn);
            for (; i + 1 < way.size() && arcs.areOnOneCircle(turn, way.get(i + 1)); i++) {
                along += 2 * arcs.radius(turn) * Tangent.arcsine(arcs.halfSine(turn));
            }
            if (i + 1 < way.size()) {
                tangent.aimAtTurn(arcs, way.get(i), way.get(i + 1));
            } else {
                tangent.aimAtPoint(arcs, way.get(i), toX, toY);
            }
            double angle = (along + tangent.pastMiddle(arcs, way.get(i))) / arcs.radius(turn);
            isTaut &= angle > -KINK;
            if (turn == way.get(i) && arcs.isRoomy(turn) && angle > -STRAIGHT) {
                addPolygon(arcs, turn, angle, angle > STRAIGHT ? corners(arcs, turn, angle) : 0, path);
            } else if (!addCheckedPolygon(band, arcs, turn, angle, path)) {
                return false;
            }
            isDoubtful |= angle <= -STRAIGHT;
        }
        path.add(toX, toY);
        band.floors().retrace(path, 1);
        if (!band.floors().join(path.lastFloor(), goal.floor, toX, toY)) {
            return false;
        }
        path.setFloor(path.size() - 1, goal.floor);
        // A bend the wrong way is cut short, perhaps by more than the length of its tangents.
        return !isDoubtful || isClear(band, arcs, path);
    }

    /** Where a coarse polygon stands too far off, a finer one may fit. */
    private boolean addCheckedPolygon(Band band, Arcs arcs, int turn, double angle, PointList path) {
        int finest = 2 * cornersFor(FINEST * arcs.discRadius(), arcs, turn, angle);
        for (int corners = corners(arcs, turn, angle); corners <= finest; corners *= 2) {
            bend.clear();
            double offset = Arcs.side(turn) * arcs.radius(turn);
            bend.add(arcs.centreX(turn) + offset * inY, arcs.centreY(turn) - offset * inX);
            addPolygon(arcs, turn, angle, corners, bend);
            bend.add(tangent.touchX(arcs, turn), tangent.touchY(arcs, turn));
            bend.setFloor(0, arcs.floorAt(band.floors(), turn, bend.x(0), bend.y(0)));
            band.floors().retrace(bend, 1);
            if (isClear(band, arcs, bend)) {
                addPolygon(arcs, turn, angle, corners, path);
                return true;
            }
        }
        return false;
    }

    private int corners(Arcs arcs, int turn, double angle) {
        double gain = Math.max(FINEST * arcs.discRadius(), LEAST_GAIN * (inLength + tangent.length));
        return cornersFor(gain, arcs, turn, angle);
    }

    /** How many corners a polygon needs, to be about this much longer than its arc. None takes over a quarter turn. */
    private static int cornersFor(double excess, Arcs arcs, int turn, double angle) {
        double forExcess = Math.sqrt(arcs.radius(turn) * Math.abs(angle * angle * angle) / (10 * excess));
        return 1 + (int) Math.max(forExcess, angle / 1.6);
    }

    private void addPolygon(Arcs arcs, int turn, double angle, int corners, PointList path) {
        double cos = corners <= 1 ? 1 : Trig.cos(angle / corners);
        double sin = corners <= 1 ? 0 : Arcs.side(turn) * Trig.sin(angle / corners);
        double x = inX;
        double y = inY;
        for (int i = 1; i <= corners; i++) {
            double nextX = i == corners ? tangent.headingX : x * cos - y * sin;
            double nextY = i == corners ? tangent.headingY : y * cos + x * sin;
            double scale = Arcs.side(turn) * arcs.radius(turn) / (1 + x * nextX + y * nextY);
            path.add(arcs.centreX(turn) + scale * (y + nextY), arcs.centreY(turn) - scale * (x + nextX));
            x = nextX;
            y = nextY;
        }
    }

    static boolean isClear(Band band, Arcs arcs, PointList path) {
        for (int i = 1; i < path.size(); i++) {
            if (!band.on(path.floor(i - 1))
                    .isClear(path.x(i - 1), path.y(i - 1), path.x(i), path.y(i), arcs.discRadius())) {
                return false;
            }
        }
        return true;
    }
}
