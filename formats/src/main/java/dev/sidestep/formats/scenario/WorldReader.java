package dev.sidestep.formats.scenario;

import dev.sidestep.formats.Limits;
import dev.sidestep.formats.Spelling;
import dev.sidestep.formats.document.Node;
import dev.sidestep.formats.maps.MapOptions;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Circle;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Wall;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one scenario's {@code world}, and what its events add to it. */
final class WorldReader {
    static final String[] KEYS = {"bounds", "map", "resolution", "level", "solid", "obstacles", "areas", "links"};
    static final String[] SHAPE_KEYS = {"circle", "radius", "polygon", "holes", "wall"};
    static final String[] OBSTACLE_KEYS = Values.join(SHAPE_KEYS, "id", "openTo");
    static final String[] AREA_KEYS = {"id", "circle", "radius", "polygon", "holes", "cost", "closed", "speedFactor"};
    static final String[] LINK_KEYS = {"id", "from", "to", "oneWay", "cost", "duration", "playedByHost"};
    private static final double NARROWEST_WORLD = 1e-6;

    private final Set<String> ids = new HashSet<>();
    private long segments;

    WorldSpec read(Node world, Path scenario, MapOptions options) {
        world.allowKeys(KEYS);
        Values.onlyWith(world, "resolution", "map");
        Values.onlyWith(world, "level", "map");
        Values.onlyWith(world, "solid", "map");
        List<ObstacleEntry> obstacles = world.items("obstacles").stream()
                .map(node -> obstacle(node, ids))
                .toList();
        List<AreaEntry> areas =
                world.items("areas").stream().map(node -> area(node, ids)).toList();
        List<LinkEntry> links =
                world.items("links").stream().map(node -> link(node, ids)).toList();
        MapSource map =
                world.has("map") ? MapSource.open(mapFile(world.get("map"), scenario), options(world, options)) : null;
        return new WorldSpec(bounds(world, map), map, obstacles, areas, links);
    }

    ObstacleEntry obstacle(Node node, Set<String> takenIds) {
        node.allowKeys(OBSTACLE_KEYS);
        return new ObstacleEntry(
                Values.newId(node, takenIds),
                shape(node, "circle", "polygon", "wall"),
                node.has("openTo") ? Values.teams(node.get("openTo")) : 0);
    }

    /** A shape with no id or settings. */
    Shape bareShape(Node node, boolean isArea) {
        node.allowKeys(SHAPE_KEYS);
        if (isArea && node.has("wall")) {
            throw node.get("wall").error("cannot be an area's shape, as it has no inside");
        }
        return shape(node, "circle", "polygon", "wall");
    }

    AreaEntry area(Node node, Set<String> takenIds) {
        node.allowKeys(AREA_KEYS);
        Node closed = node.find("closed");
        int teams =
                closed == null ? 0 : closed.isList() ? Values.teams(closed) : closed.bool() ? AreaEntry.ALL_TEAMS : 0;
        double cost = node.has("cost") ? Values.size(node.get("cost")) : 1;
        return new AreaEntry(
                Values.newId(node, takenIds),
                shape(node, "circle", "polygon"),
                cost,
                teams,
                node.has("speedFactor") ? Values.speedFactor(node.get("speedFactor")) : 1);
    }

    LinkEntry link(Node node, Set<String> takenIds) {
        node.allowKeys(LINK_KEYS);
        LinkSpec spec = LinkSpec.betweenSegments(linkEnd(node.get("from")), linkEnd(node.get("to")));
        spec = node.bool("oneWay", false) ? spec.oneWay() : spec;
        spec = node.bool("playedByHost", false) ? spec.playedByHost() : spec;
        spec = node.has("cost") ? spec.cost(node.get("cost").nonNegative()) : spec;
        spec = node.has("duration") ? spec.duration(node.get("duration").nonNegative()) : spec;
        return new LinkEntry(Values.newId(node, takenIds), spec);
    }

    private static double[] linkEnd(Node node) {
        if (node.items().size() != 2) {
            throw node.mustBe("a point [x, y] or a segment [[x0, y0], [x1, y1]]");
        }
        if (node.items().get(0).isList()) {
            return node.points();
        }
        double[] point = node.point();
        return new double[] {point[0], point[1], point[0], point[1]};
    }

    private Shape shape(Node node, String... kinds) {
        String kind = Values.oneOf(node, kinds);
        Values.onlyWith(node, "radius", "circle");
        Values.onlyWith(node, "holes", "polygon");
        Node figure = node.get(kind);
        try {
            return switch (kind) {
                case "circle" -> {
                    double[] centre = figure.point();
                    count(figure, 1);
                    yield new Circle(centre[0], centre[1], Values.size(node.get("radius")));
                }
                case "wall" -> {
                    double[] xy = figure.points();
                    count(figure, xy.length / 2 - 1);
                    yield Wall.of(xy);
                }
                default ->
                    Polygon.withHoles(
                            ring(figure),
                            node.items("holes").stream().map(this::ring).toList());
            };
        } catch (IllegalArgumentException refusal) {
            throw figure.error("cannot be used: " + refusal.getMessage());
        }
    }

    private double[] ring(Node node) {
        double[] xy = node.points();
        count(node, xy.length / 2);
        return xy;
    }

    private void count(Node figure, int added) {
        segments += added;
        if (segments > Limits.WALL_SEGMENTS) {
            throw figure.error(ScenarioCensus.TOO_MANY_SEGMENTS);
        }
    }

    private static Bounds bounds(Node world, @Nullable MapSource map) {
        if (!world.has("bounds")) {
            if (map == null) {
                throw world.error("needs \"bounds\" or a \"map\"");
            }
            return map.loaded().bounds();
        }
        Bounds bounds = Values.rectangle(world.get("bounds"));
        if (Math.min(bounds.width(), bounds.height()) < NARROWEST_WORLD) {
            throw world.get("bounds")
                    .error("has no area; it must be [x0, y0, x1, y1] with x0 below x1 and y0 below y1");
        }
        return bounds;
    }

    private static Path mapFile(Node node, Path scenario) {
        try {
            Path file = scenario.resolveSibling(node.text());
            Path fromWindows = scenario.resolveSibling(node.text().replace('\\', '/'));
            if (Files.exists(file) || Files.exists(fromWindows)) {
                return Files.exists(file) ? file : fromWindows;
            }
            throw node.error("names a file that is missing: " + Spelling.printable(file.toString()));
        } catch (InvalidPathException unusable) {
            throw node.mustBe("a file's path");
        }
    }

    private static MapOptions options(Node world, MapOptions given) {
        boolean ownResolution = world.has("resolution") && given.resolution() == MapOptions.DEFAULT.resolution();
        return new MapOptions(
                ownResolution ? Values.size(world.get("resolution")) : given.resolution(),
                world.has("level") && given.level() == null ? world.get("level").text() : given.level(),
                world.has("solid") && given.solid().isEmpty() ? solidNames(world.get("solid")) : given.solid());
    }

    private static List<String> solidNames(Node solid) {
        return (solid.isList() ? solid.items() : List.of(solid))
                .stream()
                        .map(name -> name.isNumber() ? Long.toString(name.whole()) : name.text())
                        .toList();
    }
}
