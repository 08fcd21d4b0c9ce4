package dev.sidestep.crowd;

/** What can happen to an agent in a step. Later releases may add to these. */
public enum CrowdEventType {
    /** It reached its goal; returning there after making room does not count again. */
    ARRIVED,
    /** Other agents keep it from its goal. Trying again in vain does not count again. */
    STUCK,
    /** It reached the point nearest a goal to which there is no way. */
    UNREACHABLE,
    /** It entered a link. If the host plays that link, the agent waits for {@link Agent#finishLink}. */
    LINK_REACHED,
    /** It came within its radius of a goal, or the tolerance given, and goes on to its next {@linkplain Agent#addWaypoint waypoint}. */
    WAYPOINT_REACHED,
    /** To keep it from a collision in this step, the guard went past its limit on acceleration or turning. */
    LIMIT_EXCEEDED,
    /** There is no way to a waypoint that it may {@linkplain OnUnreachable#SKIP skip}, so it goes on to the next. */
    WAYPOINT_SKIPPED
}
