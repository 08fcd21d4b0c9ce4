package dev.sidestep.formats.scenario;

import static dev.sidestep.formats.scenario.ScenarioWriter.putAny;
import static dev.sidestep.formats.scenario.ScenarioWriter.putUnless;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Heights;
import dev.sidestep.formats.document.Json;
import dev.sidestep.formats.maps.MapOptions;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Circle;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Wall;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns a {@link WorldSpec} into what {@link WorldReader} reads. */
final class WorldWriter {
    private static final double UNSET = -1;

    private WorldWriter() {}

    static Map<String, Object> world(WorldSpec world, Path scenario) {
        Map<String, Object> out = Json.object();
        MapSource map = world.map();
        if (map == null || !map.loaded().bounds().equals(world.bounds())) {
            out.put("bounds", rectangle(world.bounds()));
        }
        if (map != null) {
            out.put("map", pathFrom(scenario, map.file()));
            putUnless(out, "resolution", map.options().resolution(), MapOptions.DEFAULT.resolution());
            putUnless(out, "level", map.options().level(), null);
            putAny(out, "solid", map.options().solid());
            MeshKeys.write(out, map.options().mesh());
        }
        FloorKeys.write(out, world.floors());
        putAny(
                out,
                "obstacles",
                world.obstacles().stream().map(WorldWriter::obstacle).toList());
        putAny(out, "areas", world.areas().stream().map(WorldWriter::area).toList());
        putAny(out, "links", world.links().stream().map(WorldWriter::link).toList());
        return out;
    }

    static List<Double> rectangle(Bounds bounds) {
        return List.of(bounds.minX(), bounds.minY(), bounds.maxX(), bounds.maxY());
    }

    static Map<String, Object> obstacle(ObstacleEntry obstacle) {
        Map<String, Object> out = shape(obstacle.id(), obstacle.shape());
        putUnless(out, "z", obstacle.z(), Heights.NONE);
        if (obstacle.openTeams() != 0) {
            out.put("openTo", AreaEntry.teams(obstacle.openTeams()));
        }
        return out;
    }

    static Map<String, Object> area(AreaEntry area) {
        Map<String, Object> out = shape(area.id(), area.shape());
        putUnless(out, "z", area.z(), Heights.NONE);
        putUnless(out, "cost", area.cost(), 1.0);
        putUnless(out, "speedFactor", area.speedFactor(), 1.0);
        if (area.closedTeams() != 0) {
            out.put("closed", area.closedTeams() == AreaEntry.ALL_TEAMS ? true : AreaEntry.teams(area.closedTeams()));
        }
        return out;
    }

    static Map<String, Object> link(LinkEntry link) {
        LinkSpec spec = link.spec();
        Map<String, Object> out =
                Json.object("from", linkEnd(spec.from(), link.fromZ()), "to", linkEnd(spec.to(), link.toZ()));
        putUnless(out, "oneWay", spec.isOneWay(), false);
        putUnless(out, "cost", spec.costOr(UNSET), UNSET);
        putUnless(out, "duration", spec.durationOr(UNSET), UNSET);
        putUnless(out, "playedByHost", spec.isPlayedByHost(), false);
        putUnless(out, "id", link.id(), null);
        return out;
    }

    private static Object linkEnd(double[] xy, double z) {
        List<Double> first = Places.written(xy[0], xy[1], z);
        return xy[0] == xy[2] && xy[1] == xy[3] ? first : List.of(first, Places.written(xy[2], xy[3], z));
    }

    static Map<String, Object> shape(@Nullable String id, Shape shape) {
        Map<String, Object> out;
        if (shape instanceof Circle circle) {
            out = Json.object("circle", List.of(circle.x(), circle.y()), "radius", circle.radius());
        } else if (shape instanceof Wall wall) {
            out = Json.object("wall", Json.points(wall.points()));
        } else if (shape instanceof Polygon polygon) {
            out = Json.object("polygon", Json.points(polygon.outline()));
            putAny(out, "holes", polygon.holes().stream().map(Json::points).toList());
        } else {
            throw new IllegalArgumentException("a scenario can hold a grid only as its map");
        }
        putUnless(out, "id", id, null);
        return out;
    }

    /** Links are followed first, because the system takes ".." from where a folder really is. */
    private static String pathFrom(Path scenario, Path map) {
        try {
            Path folder = scenario.resolveSibling(".").toRealPath();
            Path target = map.resolveSibling(".").toRealPath().resolve(map.getFileName());
            Path written = Objects.equals(folder.getRoot(), target.getRoot()) ? folder.relativize(target) : target;
            return written.toString().replace(File.separatorChar, '/');
        } catch (IOException failure) {
            throw BadInputException.cannot("write", scenario, failure);
        }
    }
}
