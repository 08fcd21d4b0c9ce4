package dev.sidestep.rooms;

import org.jspecify.annotations.Nullable;

/** Gives the point of the route to head for, which is always in plain sight. */
final class WaypointPilot implements MoveMaker {
    /** In radii: from farther off, another route may be better. */
    private static final double FARTHEST_OFF = 3;

    private final double radius;
    private int target;
    private boolean fresh;

    WaypointPilot(double radius) {
        this.radius = radius;
    }

    @Override
    public double longestLeg() {
        return Double.POSITIVE_INFINITY;
    }

    @Override
    public void follow(Stretch stretch) {
        // An agent that presses against a wall is not at the first point yet.
        target = 0;
        fresh = true;
    }

    @Override
    public @Nullable Move next(Stretch stretch, double x, double y, double heading) {
        double size = stretch.size(x, y);
        if (fresh && stretch.sees(stretch.firstTarget(), x, y, size)) {
            target = stretch.firstTarget();
        }
        target = stretch.advance(target, x, y, size, radius / 8);
        boolean onCourse = stretch.offset(target, x, y) <= FARTHEST_OFF * radius && stretch.sees(target, x, y, size);
        if (!onCourse && !fresh) {
            return null;
        }
        fresh = false;
        return Move.of(Move.Kind.WAYPOINT, stretch.route.x(target), stretch.route.y(target));
    }
}
