package dev.sidestep.formats.scenario;

import dev.sidestep.crowd.Avoidance;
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
    private static final String[] SHARED_KEYS = {
        "count",
        "startArea",
        "goal",
        "goalArea",
        "exits",
        "behavior",
        "radius",
        "speed",
        "maxSpeed",
        "onArrival",
        "avoidance",
        "team",
        "priority",
        "immovable",
        "heading"
    };
    static final String[] KEYS = Values.join(SHARED_KEYS, "id", "start");
    static final String[] SOURCE_KEYS = Values.join(SHARED_KEYS, "rate", "from", "until");

    private AgentReader() {}

    static List<AgentEntry> agents(List<Node> nodes) {
        List<AgentEntry> agents = new ArrayList<>();
        Set<String> ids = new HashSet<>();
        long total = 0;
        for (Node node : nodes) {
            node.allowKeys(KEYS);
            Goal goal = goal(node);
            AgentEntry agent = new AgentEntry(
                    Values.newId(node, ids), node.line(), start(node), goal, traits(node, usualArrival(goal)));
            total += agent.count();
            if (total > Limits.AGENTS) {
                throw node.error(ScenarioCensus.TOO_MANY_AGENTS);
            }
            agents.add(agent);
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

    static Source source(Node node) {
        node.allowKeys(SOURCE_KEYS);
        Values.oneOf(node, "goal", "goalArea", "exits", "behavior");
        double from = node.nonNegative("from", 0);
        double until = node.number("until", Double.POSITIVE_INFINITY);
        if (until <= from) {
            throw node.get("until").mustBe("after \"from\", which is " + Numbers.text(from));
        }
        return new Source(
                Values.rectangle(node.get("startArea")),
                Values.size(node.get("rate")),
                from,
                until,
                node.has("count") ? node.get("count").integer(0, Limits.AGENTS) : Source.ENDLESS,
                goal(node),
                traits(node, OnArrival.LEAVE));
    }

    static OnArrival usualArrival(Goal goal) {
        return goal instanceof Goal.Exits ? OnArrival.LEAVE : OnArrival.STAY;
    }

    static Goal goal(Node node) {
        String key = Values.atMostOneOf(node, "goal", "goalArea", "exits", "behavior");
        return switch (key) {
            case "goal" -> {
                double[] point = node.get(key).point();
                yield new Goal.Point(point[0], point[1]);
            }
            case "goalArea" -> new Goal.Area(Values.rectangle(node.get(key)));
            case "exits" -> {
                if (node.items(key).isEmpty()) {
                    throw node.get(key).mustBe("a list of one or more points");
                }
                yield new Goal.Exits(node.get(key).points());
            }
            case "behavior" -> new Goal.Steered(node.get(key));
            default -> new Goal.None();
        };
    }

    private static Start start(Node node) {
        Values.onlyWith(node, "count", "startArea");
        if (Values.oneOf(node, "start", "startArea").equals("start")) {
            double[] point = node.get("start").point();
            return new Start.Point(point[0], point[1]);
        }
        int count = node.has("count") ? node.get("count").integer(0, Limits.AGENTS) : 1;
        return new Start.Group(count, Values.rectangle(node.get("startArea")));
    }

    private static Traits traits(Node node, OnArrival usualArrival) {
        Double maxSpeed = node.has("maxSpeed") ? Values.size(node.get("maxSpeed")) : null;
        Range speed = node.has("speed")
                ? Values.range(node.get("speed"))
                : Range.of(maxSpeed == null ? Traits.DEFAULT_SPEED : Math.min(Traits.DEFAULT_SPEED, maxSpeed));
        if (maxSpeed != null && maxSpeed < speed.max()) {
            throw node.get("maxSpeed").mustBe("at least the speed, which is " + Numbers.text(speed.max()));
        }
        Traits traits = new Traits(
                node.has("radius") ? Values.range(node.get("radius")) : Traits.DEFAULT.radius(),
                speed,
                maxSpeed,
                Values.choice(node, "onArrival", usualArrival),
                Values.choice(node, "avoidance", Avoidance.FULL),
                node.has("team") ? Values.team(node.get("team")) : 0,
                node.has("priority") ? node.get("priority").integer(-1000, 1000) : 0,
                node.bool("immovable", false),
                node.has("heading") ? node.get("heading").number() : null);
        return traits.equals(Traits.DEFAULT) ? Traits.DEFAULT : traits;
    }
}
