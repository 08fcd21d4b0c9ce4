package dev.sidestep.rooms;

import dev.sidestep.path.Path;
import dev.sidestep.path.PathQuery;
import dev.sidestep.path.Planner;
import dev.sidestep.world.Area;
import dev.sidestep.world.Link;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Wall;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A private copy of a world, in which some doorways are walled up and some links left out. It is
 * edited to follow the original, so that its roadmap is repaired and not built again.
 */
final class Mirror {
    final World world;
    final Planner planner;

    private final World original;
    private final Map<Obstacle, Obstacle> obstacles = new LinkedHashMap<>();
    private final Map<Area, Area> areas = new LinkedHashMap<>();
    private final Map<Doorway, Obstacle> seals = new LinkedHashMap<>();
    private final Map<Link, Link> links = new LinkedHashMap<>();
    /** The original of each link that was ever copied, by the copy's id. */
    private final List<Link> originalLinks = new ArrayList<>();

    private long revision = -1;

    Mirror(World original, List<Doorway> sealed, Function<World, Planner> planners) {
        this.original = original;
        World.Builder builder = World.builder().bounds(original.bounds());
        List<Obstacle> originals = original.obstacles();
        originals.forEach(obstacle -> builder.add(obstacle.shape()));
        sealed.forEach(doorway -> builder.add(wall(doorway)));
        world = builder.build();
        List<Obstacle> copies = world.obstacles();
        IntStream.range(0, originals.size()).forEach(i -> obstacles.put(originals.get(i), copies.get(i)));
        IntStream.range(0, sealed.size()).forEach(i -> seals.put(sealed.get(i), copies.get(originals.size() + i)));
        planner = planners.apply(world);
    }

    void followEdits() {
        if (revision == original.revision()) {
            return;
        }
        revision = original.revision();
        match(obstacles, original.obstacles(), obstacle -> world.add(obstacle.shape()), Obstacle::remove);
        obstacles.forEach((source, copy) -> {
            if (!copy.shape().equals(source.shape())) {
                copy.setShape(source.shape());
            }
        });
        match(areas, original.areas(), area -> world.addArea(area.shape(), area.cost()), Area::remove);
        areas.forEach((source, copy) -> {
            if (!copy.shape().equals(source.shape())) {
                copy.setShape(source.shape());
            }
            copy.setCost(source.cost());
            copy.closeTo(
                    IntStream.range(0, Integer.SIZE).filter(source::isClosedTo).toArray());
        });
    }

    void seal(List<Doorway> doorways) {
        match(seals, doorways, doorway -> world.add(wall(doorway)), Obstacle::remove);
    }

    void keepLinks(List<Link> kept) {
        match(links, kept, this::copy, Link::remove);
    }

    Path plan(Stop from, Stop to, double radius, int team) {
        return planner.plan(
                PathQuery.of(from.x(), from.y(), to.x(), to.y()).radius(radius).team(team));
    }

    /** The points of one of this copy's paths, with the original world's links. */
    List<Stop> stops(Path path) {
        List<Stop> stops = new ArrayList<>();
        for (int i = 0; i < path.size(); i++) {
            Link link = i + 1 < path.size() ? path.link(i) : null;
            stops.add(new Stop(path.x(i), path.y(i), link == null ? null : originalLinks.get(link.id()), false));
        }
        return stops;
    }

    private Link copy(Link link) {
        originalLinks.add(link);
        return world.addLink(link.spec());
    }

    private static Wall wall(Doorway doorway) {
        return Wall.of(doorway.fromX(), doorway.fromY(), doorway.toX(), doorway.toY());
    }

    private static <S, C> void match(Map<S, C> copies, List<S> wanted, Function<S, C> add, Consumer<C> remove) {
        Set<S> kept = new HashSet<>(wanted);
        for (S source : List.copyOf(copies.keySet())) {
            if (!kept.contains(source)) {
                remove.accept(copies.remove(source));
            }
        }
        wanted.forEach(source -> copies.computeIfAbsent(source, add));
    }
}
