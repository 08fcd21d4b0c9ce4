package dev.sidestep.rooms;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.geometry.CapsuleIndex;
import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.IntList;
import dev.sidestep.rooms.internal.PolygonIndex;
import dev.sidestep.rooms.internal.RoomFinder;
import dev.sidestep.world.World;
import dev.sidestep.world.internal.Terrain;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rooms and doorways of a world, as it was when they were found.
 *
 * <p>Any number of threads may read a map at once, but closing or opening a part of it must not
 * overlap any other use of it, or of a planner or navigator on it.
 */
public final class RoomMap {
    private static final long ANY = 1;
    /** Beyond this, doubles cannot tell a wall from its margin. */
    private static final double MOST_RADII_ACROSS = 1e9;

    private final World world;
    private final double radius;
    private final long worldRevision;
    private final List<Room> rooms;
    private final List<Doorway> doorways;
    private final PolygonIndex roomIndex;
    private final CapsuleIndex doorwayIndex = new CapsuleIndex();
    private long switches;

    private RoomMap(World world, double radius, RoomFinder.Layout layout) {
        this.world = world;
        this.radius = radius;
        worldRevision = world.revision();
        roomIndex = new PolygonIndex(layout.rooms());
        rooms = IntStream.range(0, layout.rooms().size())
                .mapToObj(id -> new Room(
                        this, id, layout.rooms().get(id), layout.labels().get(id)))
                .collect(toList());
        doorways = IntStream.range(0, layout.doorways().size())
                .mapToObj(id -> new Doorway(this, id, layout.doorways().get(id)))
                .collect(toList());
        for (Doorway doorway : doorways) {
            doorway.left().doorways.add(doorway);
            doorway.right().doorways.add(doorway);
            doorwayIndex.add(doorway.fromX(), doorway.fromY(), doorway.toX(), doorway.toY(), 0, ANY);
        }
        doorwayIndex.commit();
    }

    /**
     * Finds the rooms and doorways among the world's obstacles. A pocket that is too small to be a room
     * counts as one if a link ends in it; areas play no part.
     *
     * @param radius that of the usual agent, which tells how large doors and furniture are in the world's units
     * @throws IllegalArgumentException if the radius is not above 0, or under a billionth of the world's size
     */
    public static RoomMap find(World world, double radius) {
        if (world.hasFloors()) {
            throw new IllegalArgumentException("the world has floors; rooms are found in a single plane");
        }
        double least = Math.max(world.bounds().width(), world.bounds().height()) / MOST_RADII_ACROSS;
        if (Checks.positive("radius", radius) < least) {
            throw new IllegalArgumentException(
                    "radius is " + radius + "; in a world of this size it must be at least " + least);
        }
        return new RoomMap(world, radius, RoomFinder.find(world, radius));
    }

    public World world() {
        return world;
    }

    /** The radius that the rooms were found for. */
    public double radius() {
        return radius;
    }

    public List<Room> rooms() {
        return rooms;
    }

    public List<Doorway> doorways() {
        return doorways;
    }

    /** The room at a point, or null in a wall or in a pocket too small to be a room. */
    public @Nullable Room roomAt(double x, double y) {
        Checks.point(x, y);
        int id = roomIndex.at(x, y);
        return id == PolygonIndex.NONE ? null : rooms.get(id);
    }

    /** Whether the world has been edited since. Routes still go round its new obstacles, through the old rooms. */
    public boolean isStale() {
        return world.revision() != worldRevision;
    }

    /** A number that grows when the world is edited, an immovable agent stops or starts, or a room or doorway is switched. */
    long revision() {
        return Terrain.of(world).revisionWithFootprints() + switches;
    }

    void switched() {
        switches++;
    }

    /** Collects the ids of the doorways that may lie within reach of a segment. */
    void doorwaysAlong(double ax, double ay, double bx, double by, double reach, IntList found) {
        doorwayIndex.collectAlong(ax, ay, bx, by, reach, ANY, found);
    }
}
