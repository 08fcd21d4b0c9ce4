package dev.sidestep.rooms;

import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;
import dev.sidestep.world.Link;
import org.jspecify.annotations.Nullable;

/** The part of a route that is walked first: up to the goal, or to the entrance of a link. */
final class Stretch {
    /** Routes touch corners at exactly the radius, so following one must forgive rounding. */
    private static final double ROUNDING = 1 - 1e-9;

    final RoomRoute route;
    /** The number of the point at which the stretch ends. */
    final int last;

    private final Footing footing;
    private final double tolerance;
    private final double[] lengthLeft;
    private final double[] turningLeft;
    private final double[] directions;

    Stretch(RoomRoute route, Footing footing, double tolerance) {
        this.route = route;
        this.footing = footing;
        int end = 0;
        while (end + 1 < route.size() && route.link(end) == null) {
            end++;
        }
        last = end;
        this.tolerance = tolerance;
        lengthLeft = new double[last + 1];
        turningLeft = new double[last + 1];
        directions = new double[last];
        for (int i = last - 1; i >= 0; i--) {
            directions[i] = bearing(i + 1, route.x(i), route.y(i));
            lengthLeft[i] = lengthLeft[i + 1] + distance(i + 1, route.x(i), route.y(i));
            double turn = i + 1 < last ? Math.abs(Trig.wrap(directions[i + 1] - directions[i])) : 0;
            turningLeft[i] = turningLeft[i + 1] + turn;
        }
    }

    @Nullable
    Link link() {
        return route.link(last);
    }

    int firstTarget() {
        return Math.min(1, last);
    }

    /** The radius to walk with from here: the agent's, or what is left of it where it presses against a wall. */
    double size(double x, double y) {
        return footing.clearance(x, y) * ROUNDING;
    }

    boolean sees(int point, double x, double y, double size) {
        return footing.canWalk(x, y, route.x(point), route.y(point), size);
    }

    /** Whether the agent is at the end, and not just near it on the other side of a wall. */
    boolean endsAt(double x, double y) {
        return distance(last, x, y) <= tolerance && sees(last, x, y, 0);
    }

    /** The point to head for: each is left behind once it is within reach or passed, and the next is in sight. */
    int advance(int target, double x, double y, double size, double reach) {
        int point = target;
        while (point < last
                && (distance(point, x, y) <= reach || hasPassed(point, x, y))
                && sees(point + 1, x, y, size)) {
            point++;
        }
        return point;
    }

    private boolean hasPassed(int point, double x, double y) {
        return (x - route.x(point)) * (route.x(point + 1) - route.x(point))
                                + (y - route.y(point)) * (route.y(point + 1) - route.y(point))
                        > 0
                && offset(point + 1, x, y) <= offset(point, x, y);
    }

    /** How far the agent is from the leg that leads to the point. */
    double offset(int point, double x, double y) {
        int from = Math.max(0, point - 1);
        return Planar.pointToSegment(x, y, route.x(from), route.y(from), route.x(point), route.y(point));
    }

    double distance(int point, double x, double y) {
        return Planar.length(route.x(point) - x, route.y(point) - y);
    }

    /** The walk that is left by way of the point. */
    double lengthLeft(int point, double x, double y) {
        return Math.max(0, distance(point, x, y) + lengthLeft[point] - tolerance);
    }

    double bearing(int point, double x, double y) {
        return Trig.atan2(route.y(point) - y, route.x(point) - x);
    }

    /** The turning that is left by way of the point, which lies at that bearing, in radians. */
    double turningLeft(int point, double bearing, double heading) {
        double onward = point < last ? Math.abs(Trig.wrap(directions[point] - bearing)) + turningLeft[point] : 0;
        return Math.abs(Trig.wrap(bearing - heading)) + onward;
    }
}
