package dev.sidestep.path;

import dev.sidestep.geometry.Checks;
import dev.sidestep.world.Spot;
import dev.sidestep.world.internal.FloorChoice;
import dev.sidestep.world.internal.Floors;

/** What to plan. Immutable; each setting returns a copy, or throws {@link IllegalArgumentException}. */
public final class PathQuery {
    private static final double DEFAULT_RADIUS = 0.25;

    final double fromX;
    final double fromY;
    final double toX;
    final double toY;
    private final int fromFloor;
    private final int toFloor;
    final double radius;
    final int team;
    final boolean traced;

    private PathQuery(
            int fromFloor,
            double fromX,
            double fromY,
            int toFloor,
            double toX,
            double toY,
            double radius,
            int team,
            boolean traced) {
        this.fromFloor = fromFloor;
        this.toFloor = toFloor;
        this.fromX = fromX;
        this.fromY = fromY;
        this.toX = toX;
        this.toY = toY;
        this.radius = radius;
        this.team = team;
        this.traced = traced;
    }

    /** A query for an agent of radius 0.25 in team 0. In a world with floors, each point must lie on just one. */
    public static PathQuery of(double fromX, double fromY, double toX, double toY) {
        Checks.point(fromX, fromY);
        Checks.point(toX, toY);
        return new PathQuery(Floors.NONE, fromX, fromY, Floors.NONE, toX, toY, DEFAULT_RADIUS, 0, false);
    }

    /** The same between points of given floors. */
    public static PathQuery of(Spot from, Spot to) {
        return new PathQuery(from.floor(), from.x(), from.y(), to.floor(), to.x(), to.y(), DEFAULT_RADIUS, 0, false);
    }

    int fromFloor(Floors floors) {
        return FloorChoice.givenOrAt(floors, fromFloor, fromX, fromY);
    }

    int toFloor(Floors floors) {
        return FloorChoice.givenOrAt(floors, toFloor, toX, toY);
    }

    /** The agent's radius, above 0. */
    public PathQuery radius(double newRadius) {
        return new PathQuery(
                fromFloor, fromX, fromY, toFloor, toX, toY, Checks.positive("radius", newRadius), team, traced);
    }

    /** The agent's team, from 0 to 31, which decides the areas that are closed to it. */
    public PathQuery team(int newTeam) {
        return new PathQuery(fromFloor, fromX, fromY, toFloor, toX, toY, radius, Checks.team(newTeam), traced);
    }

    /** Has the path keep its unsmoothed form and the nodes that the search expanded, for drawing. */
    public PathQuery traced() {
        return new PathQuery(fromFloor, fromX, fromY, toFloor, toX, toY, radius, team, true);
    }
}
