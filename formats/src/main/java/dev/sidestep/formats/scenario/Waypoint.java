package dev.sidestep.formats.scenario;

import dev.sidestep.crowd.OnUnreachable;

/** A point of a {@link Goal.Route}, with the options of {@link dev.sidestep.crowd.Agent#addWaypoint}. */
public record Waypoint(double x, double y, double tolerance, OnUnreachable onUnreachable) {
    /** One with no options. */
    public static Waypoint at(double x, double y) {
        return new Waypoint(x, y, 0, OnUnreachable.WAIT);
    }
}
