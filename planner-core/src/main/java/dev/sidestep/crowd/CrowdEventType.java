package dev.sidestep.crowd;

/** What can happen to an agent in a step. Later releases may add to these. */
public enum CrowdEventType {
    /** It reached its goal; returning there after making room does not count again. */
    ARRIVED,
    STUCK,
    /** It reached the point nearest a goal to which there is no way. */
    UNREACHABLE,
    /** It entered a link. If the host plays that link, the agent waits for {@link Agent#finishLink}. */
    LINK_REACHED,
    /** It came within its radius of a goal, and goes on to its next {@linkplain Agent#addWaypoint waypoint}. */
    WAYPOINT_REACHED,
    /** To keep it from a collision in this step, the guard went past its limit on acceleration or turning. */
    LIMIT_EXCEEDED
}
