package dev.sidestep.formats.scenario;

import org.jspecify.annotations.Nullable;

/**
 * One agent or one group.
 *
 * @param line where the file has it, for messages; 0 if it is from no file
 */
public record AgentEntry(@Nullable String id, int line, Start start, Goal goal, Traits traits) {
    public int count() {
        return start instanceof Start.Group group ? group.count() : 1;
    }

    public AgentEntry withStart(Start newStart) {
        return new AgentEntry(id, line, newStart, goal, traits);
    }

    public AgentEntry withGoal(Goal newGoal) {
        return new AgentEntry(id, line, start, newGoal, traits);
    }

    public AgentEntry withTraits(Traits newTraits) {
        return new AgentEntry(id, line, start, goal, newTraits);
    }
}
