package dev.sidestep.formats.scenario;

import dev.sidestep.formats.document.Node;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Refuses a squad that is too large for its formation, though it may be made up of several entries or events. */
final class SquadSizes {
    private record Muster(double at, Goal.Squad order) {}

    private final Map<Muster, Set<Integer>> members = new HashMap<>();

    /** Takes note of any goal that the object gives to {@code count} agents, from number {@code first} on. */
    void add(Node node, double at, Goal goal, int first, int count) {
        if (goal instanceof Goal.Squad order) {
            Set<Integer> squad = members.computeIfAbsent(new Muster(at, order), muster -> new HashSet<>());
            for (int number = first; number < first + count; number++) {
                if (squad.add(number) && squad.size() > order.mostMembers()) {
                    throw node.get("formation")
                            .error("has room for " + order.mostMembers()
                                    + " agents, but more are given it with this goal at one time");
                }
            }
        }
    }
}
