package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.formats.document.Json;
import dev.sidestep.formats.paths.Obstructions;
import dev.sidestep.path.Obstruction;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Why agents have not arrived: what bars their goals, or whom they wait for. */
final class Explanations {
    /** Each answer searches the world or the crowd, and a longer list tells nothing new. */
    static final int MOST = 200;

    private static final int LONGEST_CHAIN = 4;

    private Explanations() {}

    /** The end of a sentence about the agent; empty if nothing is known. */
    static String inWords(Crowd crowd, Agent agent) {
        if (crowd.inspection().isCutOff(agent)) {
            Obstruction why = crowd.inspection().obstruction(agent);
            return why == null ? "" : ": " + why;
        }
        List<Integer> chain = chain(crowd, agent);
        return chain.isEmpty()
                ? ""
                : chain.stream()
                        .map(id -> "agent " + id)
                        .collect(Collectors.joining(", which waits for ", "; it waits for ", ""));
    }

    /** The same for a report, of those who are stuck or cannot reach their goals. */
    static List<Map<String, Object>> records(Crowd crowd) {
        return crowd.agents().stream()
                .filter(agent -> crowd.inspection().isCutOff(agent) || agent.status() == AgentStatus.STUCK)
                .limit(MOST)
                .map(agent -> record(crowd, agent))
                .toList();
    }

    private static Map<String, Object> record(Crowd crowd, Agent agent) {
        Map<String, Object> record = Json.object(
                "agent",
                agent.id(),
                "status",
                agent.status().name().toLowerCase(Locale.ROOT).replace('_', '-'));
        Obstruction why =
                crowd.inspection().isCutOff(agent) ? crowd.inspection().obstruction(agent) : null;
        record.putAll(why != null ? Obstructions.of(why, crowd.world()) : Map.of("waitsFor", chain(crowd, agent)));
        return record;
    }

    private static List<Integer> chain(Crowd crowd, Agent agent) {
        return crowd.inspection().waitingChain(agent).stream()
                .limit(LONGEST_CHAIN)
                .map(Agent::id)
                .toList();
    }
}
