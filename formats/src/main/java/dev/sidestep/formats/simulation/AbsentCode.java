package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.formats.Numbers;
import dev.sidestep.steering.Behavior;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Restores crowds that a program's own behaviours steered. A snapshot cannot hold that code, so those agents stand. */
final class AbsentCode {
    private static final int MOST_NAMED = 5;

    private AbsentCode() {}

    static Crowd restore(Crowd.Builder saved, Consumer<String> warnings) {
        SortedSet<Integer> unsteered = new TreeSet<>();
        Behavior none = (situation, wanted) -> false;
        Crowd crowd = saved.behaviors(id -> {
                    unsteered.add(id);
                    return none;
                })
                .build();
        crowd.agents().stream().filter(agent -> unsteered.contains(agent.id())).forEach(Agent::stop);
        if (!unsteered.isEmpty()) {
            String ids =
                    unsteered.stream().limit(MOST_NAMED).map(String::valueOf).collect(Collectors.joining(", "));
            String more = unsteered.size() > MOST_NAMED
                    ? " and " + Numbers.grouped(unsteered.size() - MOST_NAMED) + " more"
                    : "";
            warnings.accept("a snapshot cannot hold the program's own behaviours, so "
                    + (unsteered.size() == 1 ? "agent " + ids + " stands" : "agents " + ids + more + " stand")
                    + " still");
        }
        return crowd;
    }
}
