package dev.sidestep.crowd;

/** What an agent does about a waypoint to which there is no way. */
public enum OnUnreachable {
    /** It goes as near as it can, reports {@link CrowdEventType#UNREACHABLE}, and goes on when a way opens. */
    WAIT,
    /** It reports {@link CrowdEventType#WAYPOINT_SKIPPED}, and goes on to the next at once. */
    SKIP
}
