package dev.sidestep.engine.state;

import org.jspecify.annotations.Nullable;

/** Who pushes an agent, and which way. They are pooled. */
public final class Push {
    /** What every agent may read during a step. */
    public final State now = new State();

    /** What the agent has decided in this step. */
    public final State next = new State();

    /** How long it has been pushed with no room to step aside, or without getting anywhere. */
    public double cornered;

    public static final class State {
        public @Nullable AgentState pusher;

        public @Nullable AgentState root;

        public int depth;

        /** False when its own way already leads from the pusher, so that it only borrows the rank. */
        public boolean aside;

        /** It gives only as much as it must, and otherwise keeps making for its place. */
        public boolean gentle;

        public double velocityX;
        public double velocityY;
        public double until;

        public void clear() {
            pusher = null;
            root = null;
            depth = 0;
            aside = false;
            gentle = false;
            velocityX = 0;
            velocityY = 0;
            until = 0;
        }
    }

    public void publish(double time) {
        if (time > next.until || (next.pusher != null && !next.pusher.isPresent())) {
            next.clear();
            cornered = 0;
        }
        now.pusher = next.pusher;
        now.root = next.root;
        now.depth = next.depth;
        now.aside = next.aside;
        now.gentle = next.gentle;
        now.velocityX = next.velocityX;
        now.velocityY = next.velocityY;
    }
}
