package dev.sidestep.crowd;

import org.jspecify.annotations.Nullable;

/** Who pushes an agent, and which way. They are pooled. */
final class Push {
    /** What every agent may read during a step. */
    final State now = new State();

    /** What the agent has decided in this step. */
    final State next = new State();

    /** How long it has been pushed with no room to step aside, or without getting anywhere. */
    double cornered;

    static final class State {
        @Nullable
        Walker pusher;

        @Nullable
        Walker root;

        int depth;

        /** False when its own way already leads from the pusher, so that it only borrows the rank. */
        boolean aside;

        /** It gives only as much as it must, and otherwise keeps making for its place. */
        boolean gentle;

        double velocityX;
        double velocityY;
        double until;

        void transfer(Transfer transfer) {
            pusher = transfer.walker(pusher);
            root = transfer.walker(root);
            depth = transfer.whole(depth);
            aside = transfer.flag(aside);
            gentle = transfer.flag(gentle);
            velocityX = transfer.number(velocityX);
            velocityY = transfer.number(velocityY);
            until = transfer.number(until);
        }

        void clear() {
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

    Push transfer(Transfer transfer) {
        now.transfer(transfer);
        next.transfer(transfer);
        cornered = transfer.number(cornered);
        return this;
    }

    void publish(double time) {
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
