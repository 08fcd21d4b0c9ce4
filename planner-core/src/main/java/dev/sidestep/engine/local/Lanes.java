package dev.sidestep.engine.local;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.geometry.Planar;

/** How the ways that two agents want to go lie to each other. Lengths are in radii. */
public final class Lanes {
    /** Within this gap, one that steps aside passes the push on. */
    private static final double CHAIN_RANGE = 0.35;

    /** The frustration of one that does not move at all. */
    public static final double CAUGHT = 0.95;

    private static final double SAME_AIM = 12;
    private static final double FAR_SIDE = 8;
    private static final double LAST_LEG = 56;
    private static final double NEAR_ITS_PLACE = 16;

    private final Bodies bodies;

    public Lanes(Bodies bodies) {
        this.bodies = bodies;
    }

    /** The velocity with which an agent asks for room: that of its push, or else its own. */
    public double drivenX(AgentState agent) {
        return agent.push != null && agent.isSteppingAside() ? agent.push.now.velocityX : bodies.wantX[agent.slot];
    }

    public double drivenY(AgentState agent) {
        return agent.push != null && agent.isSteppingAside() ? agent.push.now.velocityY : bodies.wantY[agent.slot];
    }

    /** Whether the mover would soon run into the other, who stands at the given offset from it. */
    public boolean isInTheWay(AgentState mover, AgentState other, double dx, double dy, double gap) {
        double x = drivenX(mover);
        double y = drivenY(mover);
        double ahead = dx * x + dy * y;
        double across = x * dy - y * dx;
        double touch = 1.04 * (bodies.radius[mover.slot] + bodies.radius[other.slot]);
        double square = x * x + y * y;
        double chord = touch * touch * square - across * across;
        if (ahead <= 0 || chord <= 0) {
            // One that is caught on a corner must slide off it, so those beside it are in its way too.
            return mover.byAWall
                    && gap < CHAIN_RANGE * bodies.radius[mover.slot]
                    && bodies.frustration[mover.slot] > CAUGHT
                    && !mover.isSteppingAside()
                    && -ahead < 0.5 * Math.abs(across);
        }
        return mover.isSteppingAside()
                ? gap < CHAIN_RANGE * bodies.radius[mover.slot]
                : ahead - Math.sqrt(chord) < bodies.left[mover.slot] * Math.sqrt(square);
    }

    /** Above zero if they want to go more together than apart. */
    public double agreement(int a, int b) {
        return bodies.wantX[a] * bodies.wantX[b] + bodies.wantY[a] * bodies.wantY[b];
    }

    /** Whether they want to go within 60 degrees of each other. */
    public boolean follows(int a, int b) {
        double dot = agreement(a, b);
        return dot > 0 && 4 * dot * dot > agreement(a, a) * agreement(b, b);
    }

    /** Whether they make for one place on their way, so that one should fall in behind the other. */
    public boolean merges(AgentState agent, AgentState other) {
        int a = agent.slot;
        int b = other.slot;
        double dx = bodies.aimX[a] - bodies.aimX[b];
        double dy = bodies.aimY[a] - bodies.aimY[b];
        double near = SAME_AIM * bodies.radius[a];
        return dx * dx + dy * dy < near * near
                && (agent.passesGoal() || bodies.beyond[a] > 0)
                && !other.corridor.isEmpty();
    }

    /** Whether the other is bound for the far side of the agent's line. */
    public boolean crosses(int slot, int other) {
        double x = bodies.aimX[slot] - bodies.x[slot];
        double y = bodies.aimY[slot] - bodies.y[slot];
        double now = x * (bodies.y[other] - bodies.y[slot]) - y * (bodies.x[other] - bodies.x[slot]);
        double then = x * (bodies.aimY[other] - bodies.y[slot]) - y * (bodies.aimX[other] - bodies.x[slot]);
        return now * then < 0 && Math.abs(then) > FAR_SIDE * bodies.radius[slot] * Planar.length(x, y);
    }

    /** Whether it is at or near the place where it will stay. */
    public boolean isNearItsPlace(AgentState agent) {
        return agent.isResting()
                || (!agent.passesGoal()
                        && agent.errand == null
                        && bodies.left[agent.slot]
                                < (bodies.beyond[agent.slot] == 0 ? LAST_LEG : NEAR_ITS_PLACE)
                                        * bodies.radius[agent.slot]);
    }
}
