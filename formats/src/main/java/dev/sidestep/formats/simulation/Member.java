package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Agent;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.formats.scenario.Traits;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import org.jspecify.annotations.Nullable;

/** What the scenario said of one agent, and the crowd cannot tell. */
record Member(Agent agent, @Nullable String id, boolean hasHeading, boolean spawned, Goal.@Nullable Exits exits) {
    static Member of(Agent agent, @Nullable String id, Traits traits, boolean spawned) {
        return new Member(agent, id, traits.heading() != null, spawned, null);
    }

    /** An agent that was added to the crowd directly. */
    static Member of(Agent agent) {
        return of(agent, null, Traits.DEFAULT, false);
    }

    Member withExits(Goal.@Nullable Exits newExits) {
        return new Member(agent, id, hasHeading, spawned, newExits);
    }

    void save(Encoder out) {
        out.writeBoolean(id != null);
        if (id != null) {
            out.writeString(id);
        }
        out.writeBoolean(hasHeading);
        out.writeBoolean(spawned);
        out.writeBoolean(exits != null);
        if (exits != null) {
            out.writeDoubles(exits.xy(), exits.xy().length);
        }
    }

    static Member restore(Agent agent, Decoder in) {
        return new Member(
                agent,
                in.readBoolean() ? in.readString() : null,
                in.readBoolean(),
                in.readBoolean(),
                in.readBoolean() ? new Goal.Exits(in.readDoubles()) : null);
    }
}
