package dev.sidestep.rooms;

import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.Planar;
import dev.sidestep.path.PathStatus;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Guides one agent to a goal, a move at a time, for a caller that does the moving. It owns no thread
 * and keeps no clock. It plans again when the agent turns up elsewhere, the world is edited, or a room
 * or doorway is switched. Use it, and any others on the same planner, from one thread at a time.
 */
public final class Navigator {
    private static final double FINEST_TURN = Math.PI / 3600;
    private static final double COARSEST_TURN = 2 * Math.PI / 3;

    private final RoomPlanner planner;
    private final Footing footing;
    private final MoveMaker pilot;
    private final double tolerance;
    private NavigatorStatus status = NavigatorStatus.IDLE;
    private double goalX;
    private double goalY;
    private @Nullable RoomRoute route;
    private @Nullable Stretch stretch;
    private long plannedRevision;
    private double plannedX;
    private double plannedY;
    /** Set for the rest of a trip once a route has proved too tight, or each new plan would lead back there. */
    private boolean shunsTightPlaces;

    private Navigator(Builder builder) {
        planner = builder.planner;
        footing = planner.footing;
        pilot = builder.step > 0
                ? new ActionPilot(footing, builder.step, builder.turn)
                : new WaypointPilot(footing.radius);
        tolerance = builder.tolerance > 0 ? builder.tolerance : Math.max(footing.radius, 0.75 * builder.step);
    }

    public static Builder builder(RoomPlanner planner) {
        return new Builder(Objects.requireNonNull(planner, "planner"));
    }

    /**
     * Begins a trip, in place of any other. The first {@link #next} plans it.
     *
     * @throws IllegalArgumentException if a number is not finite
     */
    public void start(double x, double y) {
        Checks.point(x, y);
        goalX = x;
        goalY = y;
        forgetRoute(NavigatorStatus.MOVING);
    }

    /** Gives no moves until {@link #resume}. Does nothing if no trip is under way. */
    public void pause() {
        if (isUnderWay()) {
            status = NavigatorStatus.PAUSED;
        }
    }

    /** Goes on with a paused trip, from wherever the agent is by then. Does nothing if none is paused. */
    public void resume() {
        if (status == NavigatorStatus.PAUSED) {
            status = NavigatorStatus.MOVING;
        }
    }

    /** Gives up the trip, paused or not. Does nothing if there is none. */
    public void cancel() {
        if (isUnderWay() || status == NavigatorStatus.PAUSED) {
            forgetRoute(NavigatorStatus.CANCELLED);
        }
    }

    public NavigatorStatus status() {
        return status;
    }

    /** The route as last planned, or null if there is none yet. Its status tells why a goal is unreachable. */
    public @Nullable RoomRoute route() {
        return route;
    }

    /**
     * The next move from where the agent really is.
     *
     * @param heading in radians, anticlockwise from +x; waypoints do not depend on it
     * @throws IllegalArgumentException if a number is not finite
     */
    public Move next(double x, double y, double heading) {
        Checks.point(x, y);
        Checks.finite("heading", heading);
        if (!isUnderWay()) {
            return Move.of(Move.Kind.NONE, x, y);
        }
        boolean current = plannedRevision == footing.map.revision();
        if (current
                && status != NavigatorStatus.MOVING
                && Planar.length(x - plannedX, y - plannedY) <= footing.radius / 8) {
            return Move.of(Move.Kind.NONE, x, y);
        }
        Move move = current && stretch != null ? follow(stretch, x, y, heading) : null;
        if (move == null) {
            move = planFrom(x, y, heading);
        }
        return move == null ? Move.of(Move.Kind.NONE, x, y) : move;
    }

    private @Nullable Move follow(Stretch way, double x, double y, double heading) {
        if (!way.endsAt(x, y)) {
            return pilot.next(way, x, y, heading);
        }
        if (way.link() == null) {
            status = NavigatorStatus.ARRIVED;
            return Move.of(Move.Kind.NONE, x, y);
        }
        // Only the caller knows where the link really puts the agent, so the trip is planned anew from there.
        stretch = null;
        return new Move(Move.Kind.LINK, way.route.x(way.last + 1), way.route.y(way.last + 1), way.link());
    }

    private @Nullable Move planFrom(double x, double y, double heading) {
        plannedRevision = footing.map.revision();
        plannedX = x;
        plannedY = y;
        Stop here = new Stop(x, y);
        Stop start = Objects.requireNonNullElse(footing.settle(footing.terrain, here), here);
        Stop goal = new Stop(goalX, goalY);
        Move move = shunsTightPlaces ? setOut(planner.planRoomily(start, goal), x, y, heading) : null;
        if (move != null) {
            return move;
        }
        RoomRoute usual = planner.plan(start.x(), start.y(), goalX, goalY);
        if (usual.status() != PathStatus.FOUND) {
            route = usual;
            status = usual.status() == PathStatus.START_BLOCKED ? NavigatorStatus.STUCK : NavigatorStatus.UNREACHABLE;
            stretch = null;
            return null;
        }
        move = setOut(usual, x, y, heading);
        if (move == null && !shunsTightPlaces) {
            shunsTightPlaces = true;
            move = setOut(planner.planRoomily(start, goal), x, y, heading);
        }
        return move;
    }

    private @Nullable Move setOut(@Nullable RoomRoute found, double x, double y, double heading) {
        if (found == null) {
            return null;
        }
        route = found;
        status = NavigatorStatus.MOVING;
        stretch = new Stretch(found.divided(pilot.longestLeg()), footing, tolerance);
        pilot.follow(stretch);
        Move move = follow(stretch, x, y, heading);
        if (move == null) {
            status = NavigatorStatus.STUCK;
            stretch = null;
        }
        return move;
    }

    private boolean isUnderWay() {
        return status == NavigatorStatus.MOVING
                || status == NavigatorStatus.UNREACHABLE
                || status == NavigatorStatus.STUCK;
    }

    private void forgetRoute(NavigatorStatus newStatus) {
        status = newStatus;
        shunsTightPlaces = false;
        route = null;
        stretch = null;
    }

    /** Collects a navigator's settings. Each throws {@link IllegalArgumentException} for a value out of range. */
    public static final class Builder {
        private final RoomPlanner planner;
        private double step;
        private double turn;
        private double tolerance;

        private Builder(RoomPlanner planner) {
            this.planner = planner;
        }

        /**
         * Gives moves as steps and turns; unless this is set, they are waypoints.
         *
         * @param stepLength how far one step forward goes
         * @param turnAngle how far one turn goes, in radians: from a twentieth of a degree to 120 degrees
         */
        public Builder actions(double stepLength, double turnAngle) {
            Checks.positive("stepLength", stepLength);
            if (!(turnAngle >= FINEST_TURN && turnAngle <= COARSEST_TURN + 1e-9)) {
                throw new IllegalArgumentException(
                        "turnAngle is " + turnAngle + "; it must be in radians, from pi/3600 to 2 pi/3");
            }
            step = stepLength;
            turn = turnAngle;
            return this;
        }

        /** How near the goal, or a link's entrance, is near enough: unless set, the radius or three quarters of a step, whichever is more. */
        public Builder tolerance(double distance) {
            tolerance = Checks.positive("tolerance", distance);
            return this;
        }

        public Navigator build() {
            return new Navigator(this);
        }
    }
}
