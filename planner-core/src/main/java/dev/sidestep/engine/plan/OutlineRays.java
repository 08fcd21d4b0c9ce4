package dev.sidestep.engine.plan;

import dev.sidestep.engine.state.RangeGoal;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.geometry.Trig;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Shape;
import dev.sidestep.world.internal.Outliner;
import org.jspecify.annotations.Nullable;

/** Rays straight out from a target's outline, and fanned round its corners, that are evenly spaced at a given length. */
final class OutlineRays implements Outliner.Parts {
    static final int MOST = 256;

    /** Rays to a station's room, if there may be so many. With more, stations fit more tightly between walls. */
    private static final int FINENESS = 4;

    private final PointList origins = new PointList();
    private final PointList directions = new PointList();
    private @Nullable Shape shape;
    private double length;
    private double room;

    /** The way along the curve at that length: between two rays, so far, and to the next ray. */
    private double stride;

    private double way;
    private double due;

    int count() {
        return origins.size();
    }

    double x(int ray, double out) {
        return origins.x(ray) + out * directions.x(ray);
    }

    double y(int ray, double out) {
        return origins.y(ray) + out * directions.y(ray);
    }

    void cast(RangeGoal goal, double rayLength, double stationRoom) {
        Obstacle obstacle = goal.target.obstacle();
        shape = obstacle == null ? null : obstacle.shape();
        length = rayLength;
        room = stationRoom;
        // The first round only measures the curve.
        trace(goal, Double.POSITIVE_INFINITY);
        double perStation = Math.min(FINENESS, Math.floor(MOST * room / way));
        // A little more than the room, since stations are measured along the chord.
        trace(goal, perStation > 0 ? 1.02 * room / perStation : way / MOST);
        if (count() == 0) {
            add(goal.x, goal.y, 1, 0);
        }
    }

    private void trace(RangeGoal goal, double newStride) {
        origins.clear();
        directions.clear();
        stride = newStride;
        way = 0;
        due = stride / 2;
        if (shape == null) {
            corner(goal.x, goal.y, goal.radius, 0, Trig.TURN);
        } else {
            Outliner.trace(shape, this);
        }
    }

    @Override
    public void piece(double ax, double ay, double bx, double by, double radius) {
        side(ax, ay, bx, by);
        side(bx, by, ax, ay);
    }

    private void side(double ax, double ay, double bx, double by) {
        double extent = Planar.length(bx - ax, by - ay);
        double outX = (by - ay) / extent;
        double outY = (ax - bx) / extent;
        double hair = 1e-3 * room;
        if (extent == 0
                || (shape != null && shape.contains((ax + bx) / 2 + hair * outX, (ay + by) / 2 + hair * outY))) {
            return;
        }
        for (; due < way + extent; due += stride) {
            add(ax + (bx - ax) * (due - way) / extent, ay + (by - ay) * (due - way) / extent, outX, outY);
        }
        way += extent;
    }

    @Override
    public void corner(double x, double y, double radius, double firstAngle, double sweep) {
        double extent = sweep * (radius + length);
        for (; due < way + extent; due += stride) {
            double angle = firstAngle + sweep * (due - way) / extent;
            add(x + radius * Trig.cos(angle), y + radius * Trig.sin(angle), Trig.cos(angle), Trig.sin(angle));
        }
        way += extent;
    }

    private void add(double x, double y, double outX, double outY) {
        if (count() < MOST) {
            origins.add(x, y);
            directions.add(outX, outY);
        }
    }
}
