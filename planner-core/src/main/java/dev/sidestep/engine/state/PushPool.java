package dev.sidestep.engine.state;

import java.util.ArrayDeque;

/** Keeps pushes that have ended for the next ones, so that a step makes no garbage. One for each thread. */
public final class PushPool {
    /** Threads do not hand back just what they took, so one pool could otherwise grow for ever. */
    private static final int MOST = 4096;

    private final ArrayDeque<Push> spare = new ArrayDeque<>();

    public Push take() {
        return spare.isEmpty() ? new Push() : spare.pop();
    }

    /** Takes back the agent's push if it has ended. */
    public void reclaim(AgentState agent) {
        if (agent.push != null && !agent.isPushed()) {
            if (spare.size() < MOST) {
                spare.push(agent.push);
            }
            agent.push = null;
        }
    }
}
