package dev.sidestep.formats.scenario;

import dev.sidestep.formats.document.Node;
import dev.sidestep.formats.scenario.SceneryIds.Kind;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Grid;
import dev.sidestep.world.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads events in the order in which they act, and checks that what each names exists at its time. */
final class EventReader {
    private static final String[] ACTIONS = {
        "add",
        "addArea",
        "addLink",
        "remove",
        "move",
        "reshape",
        "open",
        "close",
        "area",
        "obstacle",
        "openMapTo",
        "dig",
        "fill",
        "workBudget",
        "agent"
    };
    static final String[] KEYS = Values.join(
            AgentEventKeys.KEYS,
            Values.join(ACTIONS, "at", "by", "over", "to", "teams", "cost", "speedFactor", "openTo"));

    private final WorldReader worldReader;
    private final AgentNumbers agents;
    private final SceneryIds ids;
    private final SquadSizes squads = new SquadSizes();
    private final boolean mayHaveMap;
    /** The extents of the map's grids; null if the map is not at hand. */
    private final @Nullable List<Bounds> grids;

    EventReader(WorldSpec world, boolean isMapApart, WorldReader worldReader, AgentNumbers agents) {
        mayHaveMap = isMapApart || world.map() != null;
        grids = isMapApart
                ? null
                : Stream.ofNullable(world.map())
                        .flatMap(map -> map.loaded().shapes().stream())
                        .filter(Grid.class::isInstance)
                        .map(Shape::bounds)
                        .toList();
        this.worldReader = worldReader;
        this.agents = agents;
        ids = new SceneryIds(world);
    }

    List<Event> read(List<Node> nodes) {
        nodes.forEach(node -> node.allowKeys(KEYS));
        List<Node> inOrder = new ArrayList<>(nodes);
        inOrder.sort(Comparator.comparingDouble(node -> node.get("at").nonNegative()));
        return inOrder.stream().flatMap(node -> events(node).stream()).toList();
    }

    private List<Event> events(Node node) {
        String action = Values.oneOf(node, ACTIONS);
        Values.onlyWith(node, "by", "move");
        Values.onlyWith(node, "over", "move", "push");
        Values.onlyWith(node, "teams", "close");
        Values.onlyWith(node, "cost", "area");
        Values.onlyWith(node, "speedFactor", "area");
        Values.onlyWith(node, "openTo", "obstacle");
        Values.onlyWith(node, "to", "reshape");
        List.of(AgentEventKeys.KEYS).forEach(key -> Values.onlyWith(node, key, "agent"));
        double at = node.get("at").nonNegative();
        return switch (action) {
            case "agent" ->
                AgentEventKeys.read(
                        at,
                        node,
                        agents.span(node.get(action)),
                        new GoalKeys(agents::single, ids::obstacle, worldReader.places()),
                        squads);
            case "area" -> areaEvents(at, node, ids.existing(node.get(action), Kind.AREA));
            default -> List.of(worldEvent(at, node, action));
        };
    }

    private static List<Event> areaEvents(double at, Node node, String id) {
        List<Event> events = new ArrayList<>();
        if (node.has("cost")) {
            events.add(new Event.Cost(at, id, Values.size(node.get("cost"))));
        }
        if (node.has("speedFactor")) {
            events.add(new Event.SpeedFactor(at, id, Values.speedFactor(node.get("speedFactor"))));
        }
        if (events.isEmpty()) {
            throw Values.lacking(node, new String[] {"cost", "speedFactor"}, "");
        }
        return events;
    }

    private Event worldEvent(double at, Node node, String action) {
        Node subject = node.get(action);
        return switch (action) {
            case "add" -> {
                ObstacleEntry obstacle = worldReader.obstacle(subject, ids.present);
                ids.note(obstacle.id(), Kind.OBSTACLE);
                yield new Event.Add(at, obstacle);
            }
            case "addArea" -> {
                AreaEntry area = worldReader.area(subject, ids.present);
                ids.note(area.id(), Kind.AREA);
                yield new Event.AddArea(at, area);
            }
            case "addLink" -> {
                LinkEntry link = worldReader.link(subject, ids.present);
                ids.note(link.id(), Kind.LINK);
                yield new Event.AddLink(at, link);
            }
            case "reshape" -> reshape(at, subject, node.get("to"));
            case "dig", "fill" -> new Event.Cells(at, cells(subject), action.equals("fill"));
            case "remove" -> {
                String id = ids.existing(subject, Kind.values());
                ids.present.remove(id);
                yield new Event.Remove(at, id);
            }
            case "move" -> {
                double[] by = node.get("by").point();
                yield new Event.Move(
                        at, ids.existing(subject, Kind.OBSTACLE, Kind.AREA), by[0], by[1], node.nonNegative("over", 0));
            }
            case "open" -> new Event.Close(at, ids.existing(subject, Kind.AREA), 0);
            case "close" ->
                new Event.Close(
                        at,
                        ids.existing(subject, Kind.AREA),
                        node.has("teams") ? Values.teams(node.get("teams")) : AreaEntry.ALL_TEAMS);
            case "obstacle" ->
                new Event.Open(at, ids.existing(subject, Kind.OBSTACLE), Values.teams(node.get("openTo")));
            case "openMapTo" -> {
                if (!mayHaveMap) {
                    throw subject.error("needs a \"map\"");
                }
                yield new Event.OpenMap(at, Values.teams(subject));
            }
            default -> new Event.Budget(at, subject.integer(1, Integer.MAX_VALUE));
        };
    }

    private Event reshape(double at, Node subject, Node shape) {
        String id = ids.existing(subject, Kind.OBSTACLE, Kind.AREA);
        return new Event.Reshape(at, id, worldReader.bareShape(shape, ids.isArea(id)));
    }

    private double[] cells(Node node) {
        for (Node cell : node.items()) {
            double[] point = cell.point();
            if (grids != null && grids.stream().noneMatch(grid -> grid.contains(point[0], point[1]))) {
                throw cell.error(
                        grids.isEmpty() ? "needs a \"map\" that is made of cells" : "is in no cell of the map");
            }
        }
        return node.points();
    }
}
