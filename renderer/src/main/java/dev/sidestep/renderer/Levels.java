package dev.sidestep.renderer;

import dev.sidestep.world.Bounds;
import dev.sidestep.world.Floor;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Relief;
import dev.sidestep.world.Seam;
import dev.sidestep.world.Spot;
import dev.sidestep.world.World;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A world's floors, and on which of them each part of a {@link Scenery} lies. Immutable, and safe on any thread. */
public final class Levels {
    /** One plane, in which all teams are treated alike. */
    public static final Levels PLANE = new Levels();

    /** Of an obstacle, the teams that ignore it; of an area, those that it is closed to; of a link, the floor of its far end. */
    private record Placement(int floor, int other) {}

    private static final Placement USUAL = new Placement(0, 0);

    /** Only their shapes and heights are asked about, which no edit changes. */
    final List<Floor> floors;

    final List<Seam> seams;
    /** Ground that is more than this above a thing hides it. */
    final double headroom;

    private final List<Placement> solids;
    private final List<Placement> zones;
    private final List<Placement> links;

    private Levels() {
        floors = List.of();
        seams = List.of();
        headroom = 1;
        solids = List.of();
        zones = List.of();
        links = List.of();
    }

    private Levels(World world) {
        floors = world.hasFloors() ? world.floors() : List.of();
        seams = world.seams();
        double size = Math.hypot(world.bounds().width(), world.bounds().height());
        headroom = Math.max(size / 1000, Math.min(size / 50, world.heightTolerance() / 2));
        solids = world.obstacles().stream()
                .map(solid -> new Placement(solid.floor(), solid.openTeams()))
                .toList();
        zones = world.areas().stream()
                .map(area -> new Placement(area.floor(), area.closedTeams()))
                .toList();
        links = world.links().stream()
                .map(link -> new Placement(link.fromFloor(), link.toFloor()))
                .toList();
    }

    static Levels of(World world) {
        boolean isPlain = !world.hasFloors()
                && world.obstacles().stream().allMatch(solid -> solid.openTeams() == 0)
                && world.areas().stream().allMatch(area -> area.closedTeams() == 0 || area.closedTeams() == -1);
        return isPlain ? PLANE : new Levels(world);
    }

    public boolean hasFloors() {
        return !floors.isEmpty();
    }

    /** How many floors there are; a plane has one. */
    public int count() {
        return Math.max(1, floors.size());
    }

    /** The floor's name, or else "floor 3". */
    public String name(int floor) {
        String name = hasFloors() ? floors.get(floor).spec().name() : "";
        return name.isEmpty() ? "floor " + floor : name;
    }

    public double height(int floor, double x, double y) {
        return hasFloors() ? relief(floor).at(x, y) : 0;
    }

    public double height(Spot spot) {
        return height(spot.floor(), spot.x(), spot.y());
    }

    /** Whether the floor's ground holds the point. A plane holds any. */
    public boolean holds(int floor, double x, double y) {
        return !hasFloors() || floors.get(floor).contains(x, y);
    }

    /** See {@link Floor#walk}. */
    public Spot walk(Spot from, double x, double y) {
        return hasFloors() ? floors.get(from.floor()).walk(from.x(), from.y(), x, y) : new Spot(0, x, y);
    }

    Relief relief(int floor) {
        return floors.get(floor).spec().relief();
    }

    List<Polygon> ground(int floor) {
        return floors.get(floor).spec().ground();
    }

    /** The outlines of a floor's ground and of its holes. */
    List<double[]> rings(int floor) {
        return ground(floor).stream()
                .flatMap(part -> Stream.concat(Stream.of(part.outline()), part.holes().stream()))
                .toList();
    }

    Bounds box(int floor) {
        return ground(floor).stream()
                .map(Polygon::bounds)
                .reduce((a, b) -> new Bounds(
                        Math.min(a.minX(), b.minX()),
                        Math.min(a.minY(), b.minY()),
                        Math.max(a.maxX(), b.maxX()),
                        Math.max(a.maxY(), b.maxY())))
                .orElseThrow();
    }

    /** Whether the two have the floors of one world. */
    @SuppressWarnings("ReferenceEquality") // A world has one list for life.
    boolean hasGroundOf(@Nullable Levels other) {
        return other != null && floors == other.floors;
    }

    int floorOfSolid(int index) {
        return at(solids, index).floor();
    }

    int openTeams(int solid) {
        return at(solids, solid).other();
    }

    int floorOfZone(int index) {
        return at(zones, index).floor();
    }

    int closedTeams(int zone, boolean isClosed) {
        return zone < zones.size() ? zones.get(zone).other() : isClosed ? -1 : 0;
    }

    int fromFloor(int link) {
        return at(links, link).floor();
    }

    int toFloor(int link) {
        return at(links, link).other();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Levels that
                && floors.equals(that.floors)
                && solids.equals(that.solids)
                && zones.equals(that.zones)
                && links.equals(that.links);
    }

    @Override
    public int hashCode() {
        return Objects.hash(floors, solids, zones, links);
    }

    /** A scenery's builder may have been given more things than the world had. */
    private static Placement at(List<Placement> placements, int index) {
        return index < placements.size() ? placements.get(index) : USUAL;
    }
}
