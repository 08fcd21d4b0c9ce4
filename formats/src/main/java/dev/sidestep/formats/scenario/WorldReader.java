package dev.sidestep.formats.scenario;

import dev.sidestep.formats.Limits;
import dev.sidestep.formats.Spelling;
import dev.sidestep.formats.document.Node;
import dev.sidestep.formats.maps.FloorLayout;
import dev.sidestep.formats.maps.MapOptions;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Circle;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Wall;
import dev.sidestep.world.World;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one scenario's {@code world}, and what its events add to it. */
final class WorldReader {
    static final String[] KEYS = Values.join(
            MeshKeys.KEYS,
            "bounds",
            "map",
            "resolution",
            "level",
            "solid",
            "floors",
            "seams",
            "heightTolerance",
            "obstacles",
            "areas",
            "links");
    static final String[] SHAPE_KEYS = {"circle", "radius", "polygon", "holes", "wall"};
    static final String[] OBSTACLE_KEYS = Values.join(SHAPE_KEYS, "id", "openTo", "floor", "z");
    static final String[] AREA_KEYS = {
        "id", "circle", "radius", "polygon", "holes", "cost", "closed", "speedFactor", "floor", "z"
    };
    static final String[] LINK_KEYS = {"id", "from", "to", "oneWay", "cost", "duration", "playedByHost"};
    private static final double NARROWEST_WORLD = 1e-6;

    private final Set<String> ids = new HashSet<>();
    private long segments;
    private Places places = Places.UNCHECKED;

    /** Those of the world, once that has been read. */
    Places places() {
        return places;
    }

    WorldSpec read(Node world, Path scenario, MapOptions options, boolean isMapApart) {
        world.allowKeys(KEYS);
        Values.onlyWith(world, "resolution", "map");
        Values.onlyWith(world, "level", "map");
        Values.onlyWith(world, "solid", "map");
        List.of(MeshKeys.KEYS).forEach(key -> Values.onlyWith(world, key, "map"));
        Values.onlyWith(world, "seams", "floors");
        Values.onlyWith(world, "heightTolerance", "floors");
        Values.atMostOneOf(world, "map", "floors");
        MapSource map =
                world.has("map") ? MapSource.open(mapFile(world.get("map"), scenario), options(world, options)) : null;
        World own = world.has("floors") ? FloorKeys.read(world, this::ground) : null;
        World ground = map == null || map.loaded().floors().isEmpty()
                ? own
                : map.loaded().toWorld();
        places = ground != null ? Places.of(ground) : isMapApart ? Places.UNCHECKED : Places.OF_A_PLANE;
        Bounds bounds = own == null || world.has("bounds") ? bounds(world, map) : own.bounds();
        List<ObstacleEntry> obstacles = world.items("obstacles").stream()
                .map(node -> obstacle(node, ids))
                .toList();
        List<AreaEntry> areas =
                world.items("areas").stream().map(node -> area(node, ids)).toList();
        List<LinkEntry> links =
                world.items("links").stream().map(node -> link(node, ids)).toList();
        return new WorldSpec(
                bounds, map, obstacles, areas, links, own == null ? FloorLayout.NONE : FloorLayout.of(own));
    }

    Polygon ground(Node node) {
        if (Values.oneOf(node, "rectangle", "polygon").equals("polygon")) {
            return (Polygon) shape(node, "polygon");
        }
        Bounds box = Values.rectangle(node.get("rectangle"));
        return Polygon.withHoles(
                new double[] {
                    box.minX(), box.minY(), box.maxX(), box.minY(), box.maxX(), box.maxY(), box.minX(), box.maxY()
                },
                node.items("holes").stream().map(this::ring).toList());
    }

    ObstacleEntry obstacle(Node node, Set<String> takenIds) {
        node.allowKeys(OBSTACLE_KEYS);
        String id = Values.newId(node, takenIds);
        Shape shape = shape(node, "circle", "polygon", "wall");
        return new ObstacleEntry(
                id, shape, node.has("openTo") ? Values.teams(node.get("openTo")) : 0, places.heightOf(node, shape));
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
        String id = Values.newId(node, takenIds);
        Shape shape = shape(node, "circle", "polygon");
        return new AreaEntry(
                id,
                shape,
                cost,
                teams,
                node.has("speedFactor") ? Values.speedFactor(node.get("speedFactor")) : 1,
                places.heightOf(node, shape));
    }

    LinkEntry link(Node node, Set<String> takenIds) {
        node.allowKeys(LINK_KEYS);
        double[] from = linkEnd(node.get("from"));
        double[] to = linkEnd(node.get("to"));
        LinkSpec spec = LinkSpec.betweenSegments(Arrays.copyOf(from, 4), Arrays.copyOf(to, 4));
        spec = node.bool("oneWay", false) ? spec.oneWay() : spec;
        spec = node.bool("playedByHost", false) ? spec.playedByHost() : spec;
        spec = node.has("cost") ? spec.cost(node.get("cost").nonNegative()) : spec;
        spec = node.has("duration") ? spec.duration(node.get("duration").nonNegative()) : spec;
        LinkEntry link = new LinkEntry(Values.newId(node, takenIds), spec, from[4], to[4]);
        places.check(node, link::placedIn);
        return link;
    }

    /** A segment, and then the height of its middle. */
    private double[] linkEnd(Node node) {
        boolean isSegment = !node.items().isEmpty() && node.items().get(0).isList();
        if (node.items().size() != 2 && (isSegment || node.items().size() != 3)) {
            throw node.mustBe("a point [x, y] or a segment [[x0, y0], [x1, y1]]");
        }
        Places.Point a = places.anyPoint(isSegment ? node.items().get(0) : node);
        Places.Point b = places.anyPoint(isSegment ? node.items().get(1) : node);
        return new double[] {a.x(), a.y(), b.x(), b.y(), (a.z() + b.z()) / 2};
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
                throw world.error("needs \"bounds\" or a \"map\", or \"floors\"");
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
                world.has("solid") && given.solid().isEmpty() ? solidNames(world.get("solid")) : given.solid(),
                MeshKeys.read(world, given.mesh()));
    }

    private static List<String> solidNames(Node solid) {
        return (solid.isList() ? solid.items() : List.of(solid))
                .stream()
                        .map(name -> name.isNumber() ? Long.toString(name.whole()) : name.text())
                        .toList();
    }
}
