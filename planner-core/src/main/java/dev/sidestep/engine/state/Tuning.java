package dev.sidestep.engine.state;

/**
 * The numbers that decide how agents behave. None is a setting. Lengths are in the agent's radii, speeds are shares of
 * its preferred one, and times are in beats: a beat is 5.6 radii at that speed, or one second for a walker.
 */
public final class Tuning {
    /** Radii. Less than this is neither progress, nor a target's having moved. */
    public final double noticeableMove = 0.5;

    /** A share of a follower's way. A far target must move further before the route to it is out of date. */
    public final double pursuitSlack = 0.15;

    /** Radii. An edit this near a route may change the bottlenecks on it. */
    public final double routeMargin = 5;

    /** A share of the way left. An opening that could not make it shorter than this is not worth a search. */
    public final double worthwhileShortcut = 0.95;

    /** Edits. More in one step are cheaper to treat as one that covers everything. */
    public final int mostEditsApart = 16;
}
