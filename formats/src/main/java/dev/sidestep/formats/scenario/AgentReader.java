package dev.sidestep.formats.scenario;

import dev.sidestep.crowd.Control;
import dev.sidestep.crowd.OnArrival;
import dev.sidestep.formats.Limits;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.document.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads agents, groups and sources. */
final class AgentReader {
    private static final String[] SHARED_KEYS = Values.join(
            Values.join(TraitKeys.ALL, GoalKeys.OPTIONS), Values.join(GoalKeys.OF_AGENTS, "count", "startArea"));
    static final String[] KEYS = Values.join(SHARED_KEYS, Values.join(GoalKeys.SQUAD_OPTIONS, "id", "start"));
    static final String[] SOURCE_KEYS = Values.join(SHARED_KEYS, "rate", "from", "until");

    private static final String HOST_MOVES_IT = "is for an agent whose \"control\" is \"host\", which takes no orders";

    private AgentReader() {}

    /** The entries without their goals, which may name agents that come later. */
    static List<AgentEntry> withoutGoals(List<Node> nodes, Places places) {
        List<AgentEntry> agents = new ArrayList<>();
        Set<String> ids = new HashSet<>();
        long total = 0;
        for (Node node : nodes) {
            node.allowKeys(KEYS);
            Values.atMostOneOf(node, GoalKeys.OF_AGENTS);
            Traits traits = TraitKeys.read(node, node.has("exits") ? OnArrival.LEAVE : OnArrival.STAY);
            AgentEntry agent =
                    new AgentEntry(Values.newId(node, ids), node.line(), start(node, places), new Goal.None(), traits);
            total += agent.count();
            if (total > Limits.AGENTS) {
                throw node.error(ScenarioCensus.TOO_MANY_AGENTS);
            }
            agents.add(agent);
        }
        return agents;
    }

    static List<AgentEntry> withGoals(List<AgentEntry> entries, List<Node> nodes, GoalKeys goals) {
        List<AgentEntry> agents = new ArrayList<>(entries.size());
        SquadSizes squads = new SquadSizes();
        int first = 0;
        for (AgentEntry entry : entries) {
            Node node = nodes.get(agents.size());
            Goal goal = goal(node, goals, entry.traits(), first, entry.count());
            squads.add(node, 0, goal, first, entry.count());
            agents.add(entry.withGoal(goal));
            first += entry.count();
        }
        return agents;
    }

    /** The ids that are written as numbers, which a reader could take for places in the file. */
    static Set<String> bareNumberIds(List<Node> nodes) {
        return nodes.stream()
                .filter(node -> node.has("id") && node.get("id").isNumber())
                .map(node -> Values.id(node.get("id")))
                .collect(Collectors.toSet());
    }

    static Source source(Node node, GoalKeys goals) {
        node.allowKeys(SOURCE_KEYS);
        Values.oneOf(node, GoalKeys.OF_AGENTS);
        Traits traits = TraitKeys.read(node, OnArrival.LEAVE);
        double from = node.nonNegative("from", 0);
        double until = node.number("until", Double.POSITIVE_INFINITY);
        if (until <= from) {
            throw node.get("until").mustBe("after \"from\", which is " + Numbers.text(from));
        }
        Places.Rectangle start = goals.places.rectangle(node.get("startArea"));
        return new Source(
                start.area(),
                Values.size(node.get("rate")),
                from,
                until,
                node.has("count") ? node.get("count").integer(0, Limits.AGENTS) : Source.ENDLESS,
                goal(node, goals, traits, 0, 0),
                traits,
                start.z());
    }

    static Goal goal(Node node, GoalKeys goals, Traits traits, int first, int count) {
        String key = Values.atMostOneOf(node, GoalKeys.OF_AGENTS);
        checkMovable(node, traits, "paused", "delay");
        Values.atMostOneOf(node, "paused", "delay");
        Goal goal = goals.read(node, key);
        if (!key.isEmpty()) {
            checkSuits(node.get(key), goal, traits, first, count);
        }
        return goal;
    }

    /** Refuses these keys for an agent that the host moves. */
    static void checkMovable(Node node, Traits traits, String... keys) {
        for (String key : keys) {
            if (traits.control() == Control.HOST && node.has(key)) {
                throw node.get(key).error(HOST_MOVES_IT);
            }
        }
    }

    /** Refuses a goal that the crowd would refuse {@code count} agents, from number {@code first} on. */
    static void checkSuits(Node order, Goal goal, Traits traits, int first, int count) {
        if (traits.control() == Control.HOST && !(goal instanceof Goal.None)) {
            throw order.error(HOST_MOVES_IT);
        }
        if (goal instanceof Goal.AfterAgent after && after.agent() >= first && after.agent() < first + count) {
            throw order.error("names agent " + after.agent() + ", who cannot follow itself");
        }
    }

    private static Start start(Node node, Places places) {
        Values.onlyWith(node, "count", "startArea");
        if (Values.oneOf(node, "start", "startArea").equals("start")) {
            Places.Point point = places.point(node.get("start"));
            return new Start.Point(point.x(), point.y(), point.z());
        }
        int count = node.has("count") ? node.get("count").integer(0, Limits.AGENTS) : 1;
        Places.Rectangle start = places.rectangle(node.get("startArea"));
        return new Start.Group(count, start.area(), start.z());
    }
}
