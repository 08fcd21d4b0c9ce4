package dev.sidestep.crowd;

/** What an agent is doing. Later releases may add to these. */
public enum AgentStatus {
    /** It has no goal. */
    IDLE,
    /** It has a goal, and no path to it yet. It walks on meanwhile: on its old path, or straight at the goal. */
    PLANNING,
    MOVING,
    /** It waits for its turn at a one-lane passage, or for room in range of its target. */
    WAITING,
    /** It makes room for another agent. */
    YIELDING,
    /** It is on a link, where nothing collides with it. */
    ON_LINK,
    ARRIVED,
    /** It stands as near its goal as it can get, and goes on when a way opens. */
    UNREACHABLE,
    /** Other agents keep it from its goal. It stands, and tries again when things change. */
    STUCK,
    /** A behaviour steers it, or it goes at a velocity that it was given. */
    STEERING,
    /** It has been {@linkplain Agent#pause paused}, and keeps its order for later. */
    PAUSED,
    /** A {@linkplain Agent#push push} carries it, and it keeps its order for later. */
    PUSHED
}
