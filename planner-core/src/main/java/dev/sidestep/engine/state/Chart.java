package dev.sidestep.engine.state;

import dev.sidestep.path.internal.Approaches;
import dev.sidestep.roadmap.Roadmap;
import dev.sidestep.world.internal.Change;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A crowd's roadmap for one band, and how far it has got with the world's changes. */
public final class Chart {
    /** It goes round these. Changes that come meanwhile wait for the next round. */
    public enum Round {
        RESTING,
        REPAIRING,
        TELLING
    }

    public final Approaches approaches = new Approaches();
    public final List<SharedGoal> goals = new ArrayList<>();
    public Roadmap roadmap;
    /** Built while the roadmap still serves, once that has had more changes than are worth repairing. */
    public @Nullable Roadmap successor;

    public Round round = Round.RESTING;
    /** The changes of this round; null if anything may have changed. */
    public @Nullable List<Change> news = List.of();
    /** The step in which it took them in. */
    public long takenAt;
    /** An agent is parked until its next round, so there must be one. */
    public boolean isAwaited;

    /** The id from which agents have yet to be told. */
    public int nextTold;

    /** Whether the next thing for it to do changes its roadmap. */
    public boolean awaitsRepair() {
        return round == Round.REPAIRING && (successor == null || successor.isBuilt());
    }

    public Chart(Roadmap roadmap) {
        this.roadmap = roadmap;
    }
}
