package dev.sidestep.crowd;

/** Who moves an agent. */
public enum Control {
    /** The crowd does. */
    CROWD,
    /**
     * The crowd plans and steers, and its advice is the agent's velocity after each step. The host moves
     * the agent, and {@linkplain Agent#report(double, double) reports} where it got to.
     */
    ADVISED,
    /**
     * The host moves it as it likes, as a player or a vehicle, and {@linkplain Agent#report(double, double)
     * reports} where it is. It takes no goal or behaviour. Others avoid it and make room for it.
     */
    HOST
}
