package dev.sidestep.formats.scenario;

import dev.sidestep.crowd.OnArrival;
import dev.sidestep.formats.Heights;
import dev.sidestep.formats.document.Json;
import dev.sidestep.formats.document.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads and writes the events that name an {@code agent}. One in a file may do several things, each of which is an {@link Event}. */
final class AgentEventKeys {
    private static final String[] ACTIONS = {"teleport", "correct", "push", "leave"};
    private static final String[] PUSH_OPTIONS = {"awayFrom", "within"};
    private static final double PUSH_SECONDS = 0.25;
    /** Shorter pushes could be too fast to work out. */
    private static final double SHORTEST_PUSH = 0.01;

    /** Those that go with {@code agent}. */
    static final String[] KEYS = Stream.of(
                    GoalKeys.OF_EVENTS,
                    GoalKeys.OPTIONS,
                    GoalKeys.SQUAD_OPTIONS,
                    TraitKeys.CHANGEABLE,
                    ACTIONS,
                    PUSH_OPTIONS)
            .flatMap(Arrays::stream)
            .toArray(String[]::new);

    private AgentEventKeys() {}

    /** Traits change first, so that an order is planned for the agent as it then is, and from where. */
    static List<Event> read(double at, Node node, AgentNumbers.Span span, GoalKeys goals, SquadSizes squads) {
        Values.onlyWith(node, "awayFrom", "push");
        Values.onlyWith(node, "within", "awayFrom");
        AgentReader.checkMovable(node, span.entry().traits(), "correct", "push", "paused");
        List<Action> actions = new ArrayList<>();
        Action change = TraitKeys.readChange(node);
        if (change != null) {
            actions.add(change);
        }
        Arrays.stream(ACTIONS).filter(node::has).forEach(key -> actions.add(action(node, key, goals)));
        List<Event> events = new ArrayList<>();
        actions.forEach(action -> events.add(new Event.Act(at, span.first(), span.count(), action)));
        String order = Values.atMostOneOf(node, GoalKeys.OF_EVENTS);
        Goal goal = goals.read(node, order);
        if (!order.isEmpty()) {
            Values.atMostOneOf(node, order, "leave");
            check(node.get(order), goal, span);
            squads.add(node, at, goal, span.first(), span.count());
            events.add(new Event.Send(at, span.first(), span.count(), goal));
        }
        if (events.isEmpty()) {
            throw Values.lacking(node, Values.join(ACTIONS, GoalKeys.OF_EVENTS), ", or a trait such as \"speed\"");
        }
        return events;
    }

    private static Action action(Node node, String key, GoalKeys goals) {
        Node value = node.get(key);
        return switch (key) {
            case "teleport" -> {
                Places.Point point = goals.places.point(value);
                yield new Action.Teleport(point.x(), point.y(), point.z());
            }
            case "correct" -> {
                Places.Point point = goals.places.anyPoint(value);
                yield new Action.Correct(point.x(), point.y());
            }
            case "push" -> push(node, value, goals);
            default -> {
                Values.requireTrue(value);
                yield new Action.Leave();
            }
        };
    }

    private static Action push(Node node, Node push, GoalKeys goals) {
        double seconds = node.number("over", PUSH_SECONDS);
        if (seconds < SHORTEST_PUSH) {
            throw node.get("over").mustBe("at least 0.01 for a push");
        }
        if (node.has("awayFrom")) {
            Node centre = node.get("awayFrom");
            return new Action.Repel(
                    goals.target(centre),
                    node.nonNegative("within", Double.POSITIVE_INFINITY),
                    push.number(),
                    seconds,
                    centre.isList() ? goals.places.point(centre).z() : Heights.NONE);
        } else if (!push.isList()) {
            throw push.mustBe("[dx, dy], or a distance beside \"awayFrom\"");
        }
        return new Action.Push(push.point()[0], push.point()[1], seconds);
    }

    private static void check(Node order, Goal goal, AgentNumbers.Span span) {
        AgentEntry entry = span.entry();
        if (goal instanceof Goal.Trip && entry.traits().onArrival() == OnArrival.LEAVE) {
            throw order.error("needs an agent that stays on arrival");
        }
        AgentReader.checkSuits(order, goal, entry.traits(), span.first(), span.count());
    }

    static List<Map<String, Object>> write(Event.ForAgents event, List<AgentEntry> agents) {
        List<Map<String, Object>> written = new ArrayList<>();
        for (Object agent : recipients(event, agents)) {
            Map<String, Object> out = Json.object("at", event.at(), "agent", agent);
            if (event instanceof Event.Send send) {
                GoalKeys.write(out, send.goal());
                ScenarioWriter.putUnless(out, "stop", send.goal() instanceof Goal.None, false);
            } else if (event instanceof Event.Act act) {
                write(out, act.action());
            }
            written.add(out);
        }
        return written;
    }

    private static void write(Map<String, Object> out, Action action) {
        if (action instanceof Action.Change change) {
            TraitKeys.write(out, change);
        } else if (action instanceof Action.Teleport teleport) {
            out.put("teleport", Places.written(teleport.x(), teleport.y(), teleport.z()));
        } else if (action instanceof Action.Correct correct) {
            out.put("correct", List.of(correct.x(), correct.y()));
        } else if (action instanceof Action.Push push) {
            out.put("push", List.of(push.dx(), push.dy()));
            ScenarioWriter.putUnless(out, "over", push.seconds(), PUSH_SECONDS);
        } else if (action instanceof Action.Repel repel) {
            out.putAll(Json.object("push", repel.distance(), "awayFrom", GoalKeys.written(repel.centre(), repel.z())));
            ScenarioWriter.putUnless(out, "within", repel.range(), Double.POSITIVE_INFINITY);
            ScenarioWriter.putUnless(out, "over", repel.seconds(), PUSH_SECONDS);
        } else if (action instanceof Action.Leave) {
            out.put("leave", true);
        }
    }

    /** The id that stands for just these agents, or else their numbers. */
    private static List<?> recipients(Event.ForAgents event, List<AgentEntry> agents) {
        int first = 0;
        for (AgentEntry agent : agents) {
            if (first == event.first() && agent.count() == event.count() && agent.id() != null) {
                return List.of(agent.id());
            }
            first += agent.count();
        }
        return IntStream.range(event.first(), event.first() + event.count())
                .boxed()
                .toList();
    }
}
