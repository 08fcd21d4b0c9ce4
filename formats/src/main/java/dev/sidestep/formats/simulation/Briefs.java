package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Agent;
import dev.sidestep.formats.scenario.AgentEntry;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.formats.scenario.SavedScenario;
import dev.sidestep.formats.scenario.Start;
import dev.sidestep.formats.scenario.Traits;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The goals and traits that agents were given, and that the crowd does not tell back. Most agents have none. They are
 * stored in a scenario's own words, so a new kind needs no new layout.
 */
final class Briefs {
    private static final AgentEntry PLAIN =
            new AgentEntry(null, 0, new Start.Point(0, 0), new Goal.None(), Traits.DEFAULT);

    private final Map<Integer, AgentEntry> byId = new HashMap<>();

    /** Its last goal, if that is of such a kind. The host may have given it another since. */
    Goal goalOf(Agent agent) {
        return of(agent).goal();
    }

    /** Its limits; the rest are the defaults. */
    Traits traitsOf(Agent agent) {
        return of(agent).traits();
    }

    void note(Agent agent, Goal goal) {
        boolean isUntold = goal instanceof Goal.Route || goal instanceof Goal.Follow || goal instanceof Goal.Velocity;
        put(agent, of(agent).withGoal(isUntold ? goal : PLAIN.goal()));
    }

    void note(Agent agent, Traits traits) {
        Traits untold = Traits.builder()
                .maxAcceleration(traits.maxAcceleration())
                .maxTurnRate(traits.maxTurnRate())
                .build();
        put(agent, of(agent).withTraits(untold));
    }

    void forget(Agent agent) {
        byId.remove(agent.id());
    }

    boolean isEmpty() {
        return byId.isEmpty();
    }

    /** Each brief once, with the agents who share it. */
    void save(List<Agent> present, Encoder out) {
        Map<AgentEntry, List<Integer>> sharers = new LinkedHashMap<>();
        for (Agent agent : present) {
            if (byId.containsKey(agent.id())) {
                sharers.computeIfAbsent(of(agent), brief -> new ArrayList<>()).add(agent.id());
            }
        }
        out.writeInt(sharers.size());
        sharers.forEach((brief, ids) -> {
            out.writeString(SavedScenario.writeAgent(brief));
            out.writeInts(ids.stream().mapToInt(Integer::intValue).toArray(), ids.size());
        });
    }

    void restore(String name, Decoder in) {
        for (int left = in.readCount(1); left > 0; left--) {
            AgentEntry read = SavedScenario.readAgent(name, in.readString());
            AgentEntry brief = PLAIN.withGoal(read.goal()).withTraits(read.traits());
            for (int id : in.readInts()) {
                byId.put(id, brief);
            }
        }
    }

    private AgentEntry of(Agent agent) {
        return byId.getOrDefault(agent.id(), PLAIN);
    }

    private void put(Agent agent, AgentEntry brief) {
        if (brief.equals(PLAIN)) {
            forget(agent);
        } else {
            byId.put(agent.id(), brief);
        }
    }
}
