package dev.sidestep.path;

import dev.sidestep.geometry.Checks;

/** What to plan. Immutable; each setting returns a copy, or throws {@link IllegalArgumentException}. */
public final class PathQuery {
    private static final double DEFAULT_RADIUS = 0.25;

    final double fromX;
    final double fromY;
    final double toX;
    final double toY;
    final double radius;
    final int team;
    final boolean traced;

    private PathQuery(double fromX, double fromY, double toX, double toY, double radius, int team, boolean traced) {
        this.fromX = fromX;
        this.fromY = fromY;
        this.toX = toX;
        this.toY = toY;
        this.radius = radius;
        this.team = team;
        this.traced = traced;
    }

    /** A query for an agent of radius 0.25 in team 0. */
    public static PathQuery of(double fromX, double fromY, double toX, double toY) {
        Checks.point(fromX, fromY);
        Checks.point(toX, toY);
        return new PathQuery(fromX, fromY, toX, toY, DEFAULT_RADIUS, 0, false);
    }

    /** The agent's radius, above 0. */
    public PathQuery radius(double newRadius) {
        return new PathQuery(fromX, fromY, toX, toY, Checks.positive("radius", newRadius), team, traced);
    }

    /** The agent's team, from 0 to 31, which decides the areas that are closed to it. */
    public PathQuery team(int newTeam) {
        return new PathQuery(fromX, fromY, toX, toY, radius, Checks.team(newTeam), traced);
    }

    /** Has the path keep its unsmoothed form and the nodes that the search expanded, for drawing. */
    public PathQuery traced() {
        return new PathQuery(fromX, fromY, toX, toY, radius, team, true);
    }
}
