package dev.sidestep.formats.scenario;

import dev.sidestep.crowd.OnArrival;
import dev.sidestep.formats.Spelling;
import dev.sidestep.formats.document.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads events in the order in which they act, and checks that what each names exists at its time. */
final class EventReader {
    private static final String[] ACTIONS = {"add", "remove", "move", "open", "close", "area", "agent"};
    static final String[] KEYS =
            Values.join(ACTIONS, "at", "by", "over", "teams", "cost", "goal", "exits", "trip", "stop");

    private enum Kind {
        OBSTACLE,
        AREA,
        LINK
    }

    private final WorldReader worldReader;
    private final AgentNumbers agents;
    private final Map<String, Kind> kinds = new LinkedHashMap<>();
    private final Set<String> present = new LinkedHashSet<>();

    EventReader(WorldSpec world, WorldReader worldReader, AgentNumbers agents) {
        this.worldReader = worldReader;
        this.agents = agents;
        world.obstacles().forEach(obstacle -> note(obstacle.id(), Kind.OBSTACLE));
        world.areas().forEach(area -> note(area.id(), Kind.AREA));
        world.links().forEach(link -> note(link.id(), Kind.LINK));
    }

    List<Event> read(List<Node> nodes) {
        nodes.forEach(node -> node.allowKeys(KEYS));
        List<Node> inOrder = new ArrayList<>(nodes);
        inOrder.sort(Comparator.comparingDouble(node -> node.get("at").nonNegative()));
        return inOrder.stream().map(this::event).toList();
    }

    private Event event(Node node) {
        String action = Values.oneOf(node, ACTIONS);
        Values.onlyWith(node, "by", "move");
        Values.onlyWith(node, "over", "move");
        Values.onlyWith(node, "teams", "close");
        Values.onlyWith(node, "cost", "area");
        List.of("goal", "exits", "trip", "stop").forEach(key -> Values.onlyWith(node, key, "agent"));
        double at = node.get("at").nonNegative();
        Node subject = node.get(action);
        return switch (action) {
            case "add" -> {
                ObstacleEntry obstacle = worldReader.obstacle(subject, present);
                note(obstacle.id(), Kind.OBSTACLE);
                yield new Event.Add(at, obstacle);
            }
            case "remove" -> {
                String id = existing(subject, Kind.values());
                present.remove(id);
                yield new Event.Remove(at, id);
            }
            case "move" -> {
                double[] by = node.get("by").point();
                yield new Event.Move(
                        at, existing(subject, Kind.OBSTACLE, Kind.AREA), by[0], by[1], node.nonNegative("over", 0));
            }
            case "open" -> new Event.Close(at, existing(subject, Kind.AREA), 0);
            case "close" ->
                new Event.Close(
                        at,
                        existing(subject, Kind.AREA),
                        node.has("teams") ? Values.teams(node.get("teams")) : AreaEntry.ALL_TEAMS);
            case "area" -> new Event.Cost(at, existing(subject, Kind.AREA), Values.size(node.get("cost")));
            default -> send(at, node, agents.span(subject));
        };
    }

    private static Event send(double at, Node node, AgentNumbers.Span span) {
        String order = Values.oneOf(node, "goal", "exits", "trip", "stop");
        if (order.equals("stop") && !node.get(order).bool()) {
            throw node.get(order).mustBe("true");
        }
        Goal goal = order.equals("trip") ? trip(node.get(order), span.entry()) : AgentReader.goal(node);
        return new Event.Send(at, span.first(), span.count(), goal);
    }

    private static Goal trip(Node node, AgentEntry traveller) {
        if (traveller.traits().onArrival() == OnArrival.LEAVE || traveller.goal() instanceof Goal.Steered) {
            throw node.error("needs an agent that stays on arrival and has no behavior");
        }
        if (node.isText()) {
            return new Goal.Trip(
                    Goal.Trip.Order.valueOf(
                            node.choice("pause", "resume", "cancel").toUpperCase(Locale.ROOT)),
                    0,
                    0);
        }
        double[] point = node.point();
        return new Goal.Trip(Goal.Trip.Order.START, point[0], point[1]);
    }

    private String existing(Node reference, Kind... allowed) {
        String id = Values.id(reference);
        Kind kind = kinds.get(id);
        String is = "is " + Spelling.quote(id);
        if (kind == null) {
            throw reference.error(is + ", but nothing has that id at that time" + Spelling.hint(id, present));
        }
        if (!present.contains(id)) {
            throw reference.error(is + ", which an earlier event has removed");
        }
        if (!List.of(allowed).contains(kind)) {
            throw reference.error(is + ", and this event does not apply to that " + Values.word(kind));
        }
        return id;
    }

    private void note(@Nullable String id, Kind kind) {
        if (id != null) {
            kinds.put(id, kind);
            present.add(id);
        }
    }
}
