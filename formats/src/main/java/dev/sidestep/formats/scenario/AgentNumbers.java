package dev.sidestep.formats.scenario;

import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.Spelling;
import dev.sidestep.formats.document.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds agents by their number or id. They are numbered from 0 in file order, group members included. */
public final class AgentNumbers {
    private final Map<String, Span> byId = new LinkedHashMap<>();
    private final List<AgentEntry> byNumber = new ArrayList<>();
    private final Set<String> bareNumberIds;

    /** Some or all of an entry's agents. */
    record Span(int first, int count, AgentEntry entry) {}

    public AgentNumbers(List<AgentEntry> agents) {
        this(agents, Set.of());
    }

    AgentNumbers(List<AgentEntry> agents, Set<String> bareNumberIds) {
        this.bareNumberIds = bareNumberIds;
        for (AgentEntry agent : agents) {
            if (agent.id() != null) {
                byId.put(agent.id(), new Span(byNumber.size(), agent.count(), agent));
            }
            byNumber.addAll(Collections.nCopies(agent.count(), agent));
        }
    }

    /** The number of the one agent that a value names. */
    public int single(Node reference) {
        Span span = span(reference);
        if (span.count() != 1) {
            throw reference.error("names a group of " + span.count() + "; it must name one agent");
        }
        return span.first();
    }

    Span span(Node reference) {
        if (byNumber.isEmpty()) {
            throw reference.error("names an agent, but the scenario lists none");
        }
        if (reference.isNumber() && bareNumberIds.contains(Values.id(reference))) {
            String id = Values.id(reference);
            Span named = byId.get(id);
            if (named != null && (named.first() != reference.whole() || named.count() != 1)) {
                throw reference.error("is " + id + ", which could be a place in the file or the id of agent "
                        + named.first() + "; write \"" + id + "\", in quotes, for the id");
            }
        }
        if (!reference.isText() || (Numbers.isDecimal(reference.text()) && !byId.containsKey(reference.text()))) {
            int number = reference.integer(0, byNumber.size() - 1);
            return new Span(number, 1, byNumber.get(number));
        }
        Span span = byId.get(reference.text());
        if (span == null) {
            throw reference.error("is " + Spelling.quote(reference.text()) + ", but no agent has that id"
                    + Spelling.hint(reference.text(), byId.keySet()));
        }
        return span;
    }
}
