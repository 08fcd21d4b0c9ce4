package dev.sidestep.formats.scenario;

import dev.sidestep.crowd.LineOfSight;
import dev.sidestep.crowd.OnArrival;
import dev.sidestep.crowd.OnUnreachable;
import dev.sidestep.formats.document.Json;
import dev.sidestep.formats.document.Node;
import dev.sidestep.steering.Target;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Reads and writes goals, for agents, sources and events alike. */
final class GoalKeys {
    private static final String[] SHARED = {"goalObstacle", "waypoints", "follow", "velocity", "drive", "behavior"};

    /** Each of these gives a goal, in place of the others. */
    static final String[] OF_AGENTS = Values.join(SHARED, "goal", "goalArea", "exits");

    static final String[] OF_EVENTS = Values.join(SHARED, "goal", "exits", "trip", "stop", "addWaypoints");
    static final String[] OPTIONS = {"gap", "range", "lineOfSight"};
    static final String[] SQUAD_OPTIONS = {"formation", "spacing", "facing"};
    static final String[] WAYPOINT_KEYS = {"point", "tolerance", "onUnreachable"};

    final Places places;

    private final ToIntFunction<Node> agents;
    private final Function<Node, String> obstacles;

    /** The first two give the number of the one agent, and the id of the obstacle, that a value names. */
    GoalKeys(ToIntFunction<Node> agents, Function<Node, String> obstacles, Places places) {
        this.places = places;
        this.obstacles = obstacles;
        this.agents = agents;
    }

    /** A point, or an agent. */
    Target target(Node node) {
        if (!node.isList()) {
            return new Target.Other(agents.applyAsInt(node));
        }
        Places.Point point = places.point(node);
        return new Target.Point(point.x(), point.y());
    }

    static Object written(Target target, double z) {
        return target instanceof Target.Point point
                ? Places.written(point.x(), point.y(), z)
                : ((Target.Other) target).id();
    }

    static OnArrival usualArrival(Goal goal) {
        return goal instanceof Goal.Exits ? OnArrival.LEAVE : OnArrival.STAY;
    }

    /** The goal under a key of the object; none if the key is empty. */
    Goal read(Node node, String key) {
        Values.onlyWith(node, "gap", "follow");
        Values.onlyWith(node, "range", "goal", "goalObstacle", "follow");
        Values.onlyWith(node, "lineOfSight", "range", "goalObstacle");
        Values.onlyWith(node, "formation", "goal");
        Values.onlyWith(node, "spacing", "formation");
        Values.onlyWith(node, "facing", "formation");
        Values.atMostOneOf(node, "gap", "range", "formation");
        if (key.isEmpty()) {
            return new Goal.None();
        }
        Node value = node.get(key);
        return switch (key) {
            case "goal" -> toPoint(node, places.point(value));
            case "goalObstacle" ->
                new Goal.NearObstacle(obstacles.apply(value), node.nonNegative("range", 0), sight(node));
            case "goalArea" -> {
                Places.Rectangle goal = places.rectangle(value);
                yield new Goal.Area(goal.area(), goal.z());
            }
            case "exits" ->
                exits(someOf(value).items().stream().map(places::point).toList());
            case "waypoints", "addWaypoints" ->
                new Goal.Route(
                        someOf(value).items().stream().map(this::waypoint).toList(), key.equals("addWaypoints"));
            case "follow" ->
                node.has("range")
                        ? new Goal.NearAgent(
                                agents.applyAsInt(value), node.get("range").nonNegative(), sight(node))
                        : new Goal.Follow(agents.applyAsInt(value), node.nonNegative("gap", 0));
            case "velocity", "drive" -> new Goal.Velocity(value.point()[0], value.point()[1], key.equals("drive"));
            case "behavior" -> {
                BehaviorReader.read(value, agents);
                yield new Goal.Steered(value);
            }
            case "trip" -> trip(value);
            default -> {
                Values.requireTrue(value);
                yield new Goal.None();
            }
        };
    }

    private static Goal exits(List<Places.Point> points) {
        return new Goal.Exits(
                points.stream()
                        .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y()))
                        .toArray(),
                points.stream().mapToDouble(Places.Point::z).toArray());
    }

    private static Goal toPoint(Node node, Places.Point point) {
        if (node.has("range")) {
            return new Goal.NearPoint(point.x(), point.y(), node.get("range").nonNegative(), sight(node), point.z());
        }
        Node formation = node.find("formation");
        if (formation == null) {
            return new Goal.Point(point.x(), point.y(), point.z());
        }
        return new Goal.Squad(
                point.x(),
                point.y(),
                formation.isList()
                        ? Goal.Squad.Pattern.OFFSETS
                        : Goal.Squad.Pattern.valueOf(formation
                                .choice("line", "column", "wedge", "box")
                                .toUpperCase(Locale.ROOT)),
                formation.isList()
                        ? Arrays.stream(someOf(formation).points()).boxed().toList()
                        : List.of(),
                node.has("spacing") ? Values.size(node.get("spacing")) : null,
                node.has("facing") ? node.get("facing").number() : null,
                point.z());
    }

    private static LineOfSight sight(Node node) {
        return node.bool("lineOfSight", false) ? LineOfSight.NEEDED : LineOfSight.NOT_NEEDED;
    }

    private static Node someOf(Node points) {
        if (points.items().isEmpty()) {
            throw points.mustBe("a list of one or more points");
        }
        return points;
    }

    private Waypoint waypoint(Node node) {
        if (!node.isObject()) {
            Places.Point point = places.point(node);
            return Waypoint.at(point.x(), point.y(), point.z());
        }
        node.allowKeys(WAYPOINT_KEYS);
        Places.Point point = places.point(node.get("point"));
        return new Waypoint(
                point.x(),
                point.y(),
                node.nonNegative("tolerance", 0),
                Values.choice(node, "onUnreachable", OnUnreachable.WAIT),
                point.z());
    }

    private Goal trip(Node node) {
        if (places.hasFloors()) {
            throw node.error("goes room by room, and rooms are found only in a world with no floors");
        }
        if (node.isText()) {
            return new Goal.Trip(
                    Goal.Trip.Order.valueOf(
                            node.choice("pause", "resume", "cancel").toUpperCase(Locale.ROOT)),
                    0,
                    0);
        }
        return new Goal.Trip(Goal.Trip.Order.START, node.point()[0], node.point()[1]);
    }

    /** Writes nothing for no goal. */
    static void write(Map<String, Object> out, Goal goal) {
        if (goal instanceof Goal.Point point) {
            out.put("goal", Places.written(point.x(), point.y(), point.z()));
        } else if (goal instanceof Goal.Area area) {
            out.put("goalArea", Places.written(area.area(), area.z()));
        } else if (goal instanceof Goal.Exits exits) {
            out.put(
                    "exits",
                    IntStream.range(0, exits.z().length)
                            .mapToObj(exit ->
                                    Places.written(exits.xy()[2 * exit], exits.xy()[2 * exit + 1], exits.z()[exit]))
                            .toList());
        } else if (goal instanceof Goal.Route route) {
            out.put(
                    route.isQueued() && out.containsKey("at") ? "addWaypoints" : "waypoints",
                    route.waypoints().stream().map(GoalKeys::written).toList());
        } else if (goal instanceof Goal.Follow follow) {
            out.put("follow", follow.agent());
            ScenarioWriter.putUnless(out, "gap", follow.gap(), 0.0);
        } else if (goal instanceof Goal.NearPoint near) {
            writeRange(out, "goal", Places.written(near.x(), near.y(), near.z()), near.range(), near.sight());
        } else if (goal instanceof Goal.NearAgent near) {
            writeRange(out, "follow", near.agent(), near.range(), near.sight());
        } else if (goal instanceof Goal.NearObstacle near) {
            writeRange(out, "goalObstacle", near.id(), near.range(), near.sight());
        } else if (goal instanceof Goal.Squad squad) {
            double[] offsets =
                    squad.offsets().stream().mapToDouble(Double::doubleValue).toArray();
            out.put("goal", Places.written(squad.x(), squad.y(), squad.z()));
            out.put(
                    "formation",
                    squad.pattern() == Goal.Squad.Pattern.OFFSETS
                            ? Json.points(offsets)
                            : Values.word(squad.pattern()));
            ScenarioWriter.putUnless(out, "spacing", squad.spacing(), null);
            ScenarioWriter.putUnless(out, "facing", squad.facing(), null);
        } else if (goal instanceof Goal.Velocity velocity) {
            out.put(velocity.isDirect() ? "drive" : "velocity", List.of(velocity.x(), velocity.y()));
        } else if (goal instanceof Goal.Trip trip) {
            out.put(
                    "trip",
                    trip.order() == Goal.Trip.Order.START ? List.of(trip.x(), trip.y()) : Values.word(trip.order()));
        } else if (goal instanceof Goal.Steered steered) {
            out.put("behavior", steered.behavior());
        }
    }

    private static void writeRange(
            Map<String, Object> out, String key, Object target, double range, LineOfSight sight) {
        out.putAll(Json.object(key, target, "range", range));
        ScenarioWriter.putUnless(out, "lineOfSight", sight == LineOfSight.NEEDED, false);
    }

    private static Object written(Waypoint waypoint) {
        List<Double> point = Places.written(waypoint.x(), waypoint.y(), waypoint.z());
        Map<String, Object> out = Json.object("point", point);
        ScenarioWriter.putUnless(out, "tolerance", waypoint.tolerance(), 0.0);
        ScenarioWriter.putUnless(
                out, "onUnreachable", Values.word(waypoint.onUnreachable()), Values.word(OnUnreachable.WAIT));
        return out.size() == 1 ? point : out;
    }
}
