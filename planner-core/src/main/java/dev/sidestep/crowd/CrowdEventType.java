package dev.sidestep.crowd;

/** What can happen to an agent in a step. Later releases may add to these. */
public enum CrowdEventType {
    /** It reached its goal; returning there after making room does not count again. */
    ARRIVED,
    STUCK,
    /** It reached the point nearest a goal to which there is no way. */
    UNREACHABLE,
    /** It entered a link. If the host plays that link, the agent waits for {@link Agent#finishLink}. */
    LINK_REACHED
}
