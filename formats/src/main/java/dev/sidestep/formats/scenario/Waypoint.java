package dev.sidestep.formats.scenario;

import dev.sidestep.crowd.OnUnreachable;
import dev.sidestep.formats.Heights;

/** A point of a {@link Goal.Route}, with the options of {@link dev.sidestep.crowd.Agent#addWaypoint}. */
public record Waypoint(double x, double y, double tolerance, OnUnreachable onUnreachable, double z) {
    /** With no height. */
    public Waypoint(double x, double y, double tolerance, OnUnreachable onUnreachable) {
        this(x, y, tolerance, onUnreachable, Heights.NONE);
    }

    /** One with no options. */
    public static Waypoint at(double x, double y) {
        return new Waypoint(x, y, 0, OnUnreachable.WAIT);
    }

    /** The same at a height. */
    public static Waypoint at(double x, double y, double z) {
        return new Waypoint(x, y, 0, OnUnreachable.WAIT, z);
    }
}
