package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.formats.scenario.AgentEntry;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.formats.scenario.SavedScenario;
import dev.sidestep.formats.scenario.Start;
import dev.sidestep.formats.scenario.Traits;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.ArrayList;
import java.util.Arrays;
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

    /**
     * For those who have a range or a squad, the goal that the crowd last showed. The crowd moves that only in a step, so a
     * change between two steps is the host's order.
     */
    private final Map<Agent, double[]> lastShown = new HashMap<>();

    /** Its last goal, if that is of such a kind. The host may have given it another since. */
    Goal goalOf(Agent agent) {
        return isRedirected(agent) ? PLAIN.goal() : of(agent).goal();
    }

    /** Its limits; the rest are the defaults. */
    Traits traitsOf(Agent agent) {
        return of(agent).traits();
    }

    /** Whether the crowd chooses the agent's place, and shows that as its goal. */
    static boolean isPlacedByCrowd(Goal goal) {
        return goal instanceof Goal.Squad || goal instanceof Goal.NearPoint || goal instanceof Goal.NearObstacle;
    }

    /** Call once the agent has the goal. */
    void note(Agent agent, Goal goal) {
        boolean isPlaced = isPlacedByCrowd(goal);
        boolean isUntold = isPlaced
                || goal instanceof Goal.Route
                || goal instanceof Goal.AfterAgent
                || goal instanceof Goal.Velocity
                || (goal instanceof Goal.Exits exits
                        && !Arrays.stream(exits.z()).allMatch(Double::isNaN));
        put(agent, of(agent).withGoal(isUntold ? goal : PLAIN.goal()));
        if (isPlaced) {
            lastShown.put(agent, new double[] {agent.goalX(), agent.goalY()});
        } else {
            lastShown.remove(agent);
        }
    }

    void beforeStep() {
        if (!lastShown.isEmpty()) {
            lastShown.keySet().stream().filter(this::isRedirected).toList().forEach(agent -> note(agent, PLAIN.goal()));
        }
    }

    void afterStep() {
        lastShown.forEach((agent, shown) -> {
            shown[0] = agent.isPresent() ? agent.goalX() : Double.NaN;
            shown[1] = agent.isPresent() ? agent.goalY() : Double.NaN;
        });
    }

    private boolean isRedirected(Agent agent) {
        double[] shown = lastShown.get(agent);
        return shown != null && !(agent.isPresent() && shown[0] == agent.goalX() && shown[1] == agent.goalY());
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
        lastShown.remove(agent);
    }

    boolean isEmpty() {
        return byId.isEmpty();
    }

    /** Each brief once, with the agents who share it. */
    void save(List<Agent> present, Encoder out) {
        Map<AgentEntry, List<Integer>> sharers = new LinkedHashMap<>();
        for (Agent agent : present) {
            if (byId.containsKey(agent.id())) {
                sharers.computeIfAbsent(of(agent).withGoal(goalOf(agent)), brief -> new ArrayList<>())
                        .add(agent.id());
            }
        }
        out.writeInt(sharers.size());
        sharers.forEach((brief, ids) -> {
            out.writeString(SavedScenario.writeAgent(brief));
            out.writeInts(ids.stream().mapToInt(Integer::intValue).toArray(), ids.size());
        });
    }

    void restore(String name, Crowd crowd, Decoder in) {
        for (int left = in.readCount(1); left > 0; left--) {
            AgentEntry brief = SavedScenario.readAgent(name, in.readString());
            for (int id : in.readInts()) {
                Agent agent = crowd.agent(id);
                if (agent == null) {
                    throw in.damaged("agent " + id + " has an order, but is not there");
                }
                note(agent, brief.traits());
                note(agent, brief.goal());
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
