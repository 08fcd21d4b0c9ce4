package dev.sidestep.arena;

import org.jspecify.annotations.Nullable;

/** One client, from its connection to its leaving. */
final class Session {
    /** The stages, in order. */
    enum Stage {
        CONNECTED,
        /** It has shaken hands, and gets a body at the next tick. */
        WELCOMED,
        PLAYING,
        /** It has been sent its last line. */
        LEAVING
    }

    final Wire wire;
    Stage stage = Stage.CONNECTED;
    String agentId = "";

    @Nullable
    Player player;
    /** Whether it has sent actions since its last perception. */
    boolean answered;
    /** When its time in this stage runs out, by {@link System#nanoTime}. A welcomed one has no limit. */
    long deadline;

    Session(Wire wire, long deadline) {
        this.wire = wire;
        this.deadline = deadline;
        wire.attach(this);
    }

    String name() {
        return stage == Stage.CONNECTED ? "a client" : "agent \"" + Violation.printable(agentId) + "\"";
    }
}
