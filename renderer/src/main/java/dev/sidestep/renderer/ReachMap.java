package dev.sidestep.renderer;

import dev.sidestep.path.PathQuery;
import dev.sidestep.path.Planner;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Spot;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The ground on which the centre of a disc of one size can stand, in parts between which it cannot go both ways. The outlines
 * are sampled, so on a large map the narrowest ways are missing; which ground belongs together is exact.
 */
public final class ReachMap {
    private static final int MOST_SAMPLES = 250_000;
    /** Parts beyond these, the smallest, are all grey. */
    private static final int MOST_PARTS = 48;

    private record Tile(int floor, double[] outline, int colour) {}

    private final List<Tile> tiles = new ArrayList<>();
    private final double radius;
    private final List<Spot> parts = new ArrayList<>();

    private ReachMap(double radius) {
        this.radius = radius;
    }

    /** For team 0. This can take a second, and is safe on any thread. */
    public static ReachMap of(Scenery scenery, double radius) {
        World world = scenery.toWorld();
        Planner planner = Planner.builder(world).nodes(0).build();
        planner.prepare(radius);
        // A world's own queries meet every obstacle and no area.
        World solid = scenery.toWorld();
        solid.obstacles().stream()
                .filter(obstacle -> (obstacle.openTeams() & 1) != 0)
                .forEach(Obstacle::remove);
        solid.areas().stream().filter(area -> area.isClosedTo(0)).forEach(area -> solid.floor(area.floor())
                .add(area.shape()));
        List<Bounds> boxes = IntStream.range(0, world.floors().size())
                .mapToObj(floor -> world.hasFloors() ? scenery.levels().box(floor) : world.bounds())
                .toList();
        double area =
                boxes.stream().mapToDouble(box -> box.width() * box.height()).sum();
        double longest = Math.max(world.bounds().width(), world.bounds().height());
        double spacing = Math.max(radius / 4, Math.max(Math.sqrt(area / MOST_SAMPLES), 4 * longest / MOST_SAMPLES));
        List<Clearances> floors = IntStream.range(0, boxes.size())
                .mapToObj(floor -> new Clearances(solid, floor, boxes.get(floor), spacing, radius))
                .toList();
        ReachMap map = new ReachMap(radius);
        floors.stream()
                .flatMap(samples -> samples.patches.stream())
                .sorted(Comparator.comparingInt(patch -> -patch.size))
                .forEachOrdered(patch -> patch.colour = map.colourAt(patch.roomiest, planner));
        floors.forEach(
                samples -> samples.trace((outline, colour) -> map.tiles.add(new Tile(samples.floor, outline, colour))));
        return map;
    }

    private int colourAt(Spot spot, Planner planner) {
        int part = 0;
        while (part < parts.size()
                && !(planner.isReachable(PathQuery.of(spot, parts.get(part)).radius(radius))
                        && planner.isReachable(
                                PathQuery.of(parts.get(part), spot).radius(radius)))) {
            part++;
        }
        if (part == parts.size() && part < MOST_PARTS) {
            parts.add(spot);
        }
        return Palette.fade(part < MOST_PARTS ? Palette.cycle(2 + part) : Palette.GREY, 0.3 + 0.1 * (part / 6 % 3));
    }

    public double radius() {
        return radius;
    }

    /** How many parts have a colour of their own: at most 48. */
    public int partCount() {
        return parts.size();
    }

    Sketch sketch(Sketch sketch) {
        tiles.forEach(tile -> sketch.on(tile.floor()).convex(tile.outline(), tile.colour()));
        return sketch;
    }
}
