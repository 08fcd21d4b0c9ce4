package dev.sidestep.formats.simulation;

import dev.sidestep.formats.scenario.AreaEntry;
import dev.sidestep.formats.scenario.LinkEntry;
import dev.sidestep.formats.scenario.MapSource;
import dev.sidestep.formats.scenario.ObstacleEntry;
import dev.sidestep.formats.scenario.WorldSpec;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Area;
import dev.sidestep.world.Grid;
import dev.sidestep.world.Link;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Shape;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The world's obstacles, areas and links, by the ids that the scenario gave them. */
final class Scenery {
    private final WorldSpec spec;
    private final World world;
    private final Map<String, Object> byId = new HashMap<>();
    private final Map<Object, String> ids = new HashMap<>();
    private final Set<Object> ofTheMap = new HashSet<>();

    Scenery(WorldSpec spec, World world) {
        this.spec = spec;
        this.world = world;
    }

    /** The world must be as {@link WorldSpec#build} made it. */
    void start() {
        MapSource map = spec.map();
        name(
                world.obstacles(),
                map == null ? 0 : map.loaded().shapes().size(),
                spec.obstacles().stream().map(ObstacleEntry::id).toList());
        name(world.areas(), 0, spec.areas().stream().map(AreaEntry::id).toList());
        name(
                world.links(),
                map == null ? 0 : map.loaded().links().size(),
                spec.links().stream().map(LinkEntry::id).toList());
    }

    void add(ObstacleEntry obstacle) {
        name(obstacle.addTo(world), obstacle.id());
    }

    void add(AreaEntry area) {
        name(area.addTo(world), area.id());
    }

    void add(LinkEntry link) {
        name(link.addTo(world), link.id());
    }

    /** The obstacle, area or link with this id, unless it has been removed. */
    @Nullable
    Object find(String id) {
        Object thing = byId.get(id);
        boolean present = (thing instanceof Obstacle obstacle && obstacle.isPresent())
                || (thing instanceof Area area && area.isPresent())
                || (thing instanceof Link link && link.isPresent());
        return present ? thing : null;
    }

    void remove(String id) {
        Object thing = find(id);
        if (thing instanceof Obstacle obstacle) {
            obstacle.remove();
        } else if (thing instanceof Area area) {
            area.remove();
        } else if (thing instanceof Link link) {
            link.remove();
        }
    }

    void move(String id, double dx, double dy) {
        Object thing = find(id);
        if (thing instanceof Obstacle obstacle) {
            obstacle.moveBy(dx, dy);
        } else if (thing instanceof Area area) {
            area.setShape(area.shape().translated(dx, dy));
        }
    }

    void reshape(String id, Shape shape) {
        Object thing = find(id);
        if (thing instanceof Obstacle obstacle) {
            obstacle.setShape(shape);
        } else if (thing instanceof Area area) {
            area.setShape(shape);
        }
    }

    List<Obstacle> mapObstacles() {
        return world.obstacles().stream().filter(ofTheMap::contains).toList();
    }

    /** Sets the cells that hold the points, in each of the map's grids. */
    void setCells(double[] xy, boolean blocked) {
        for (Obstacle obstacle : mapObstacles()) {
            if (obstacle.shape() instanceof Grid grid) {
                int[] cells = IntStream.range(0, xy.length / 2)
                        .filter(point -> grid.bounds().contains(xy[2 * point], xy[2 * point + 1]))
                        .flatMap(point -> IntStream.of(
                                cellOf(xy[2 * point] - grid.originX(), grid, grid.columns()),
                                cellOf(xy[2 * point + 1] - grid.originY(), grid, grid.rows())))
                        .toArray();
                obstacle.setCells(cells, blocked);
            }
        }
    }

    private static int cellOf(double offset, Grid grid, int cells) {
        return Math.min(cells - 1, (int) (offset / grid.cellSize()));
    }

    WorldSpec capture() {
        return new WorldSpec(
                world.bounds(),
                spec.map(),
                world.obstacles().stream()
                        .filter(this::isAdded)
                        .map(obstacle -> ObstacleEntry.of(ids.get(obstacle), obstacle, world))
                        .toList(),
                world.areas().stream()
                        .map(area -> AreaEntry.of(ids.get(area), area, world))
                        .toList(),
                world.links().stream()
                        .filter(this::isAdded)
                        .map(link -> LinkEntry.of(ids.get(link), link, world))
                        .toList(),
                spec.floors());
    }

    void save(Encoder out) {
        for (Object thing : things()) {
            out.writeBoolean(ofTheMap.contains(thing));
            String id = ids.get(thing);
            out.writeBoolean(id != null);
            if (id != null) {
                out.writeString(id);
            }
        }
    }

    void restore(Decoder in) {
        for (Object thing : things()) {
            if (in.readBoolean()) {
                ofTheMap.add(thing);
            }
            name(thing, in.readBoolean() ? in.readString() : null);
        }
    }

    private List<Object> things() {
        List<Object> things = new ArrayList<>(world.obstacles());
        things.addAll(world.areas());
        things.addAll(world.links());
        return things;
    }

    private boolean isAdded(Object thing) {
        return !ofTheMap.contains(thing);
    }

    private void name(List<?> things, int fromTheMap, List<@Nullable String> entryIds) {
        ofTheMap.addAll(things.subList(0, fromTheMap));
        for (int i = 0; i < entryIds.size(); i++) {
            name(things.get(fromTheMap + i), entryIds.get(i));
        }
    }

    private void name(Object thing, @Nullable String id) {
        if (id != null) {
            byId.put(id, thing);
            ids.put(thing, id);
        }
    }
}
