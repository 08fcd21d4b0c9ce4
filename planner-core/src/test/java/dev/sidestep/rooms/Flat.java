package dev.sidestep.rooms;

import dev.sidestep.world.World;
import java.util.Objects;

/**
 * A long hall, and above it three rooms in a row. Only the outer two open on the hall, and far from each other.
 *
 * <pre>
 * +------+------+------+
 * | west   mid    east |
 * +- ----+------+---- -+
 * |        hall        |
 * +--------------------+
 * </pre>
 */
final class Flat {
    final World world;
    final RoomMap map;
    final Room west;
    final Room middle;
    final Room east;
    final Room hall;

    Flat() {
        this(1);
    }

    /** @param innerDoors the width of the two doors of the middle room; the others are 1.3 wide */
    Flat(double innerDoors) {
        World.Builder builder = World.builder().bounds(0, 0, 18, 10);
        builder.wall(0, 4, 1, 4).wall(2.3, 4, 15.7, 4).wall(17, 4, 18, 4);
        for (double x : new double[] {6, 12}) {
            builder.wall(x, 4, x, 8 - innerDoors / 2).wall(x, 8 + innerDoors / 2, x, 10);
        }
        world = builder.build();
        map = RoomMap.find(world, 0.25);
        west = room(3, 7);
        middle = room(9, 7);
        east = room(15, 7);
        hall = room(9, 2);
    }

    Doorway between(Room one, Room other) {
        return one.doorways().stream()
                .filter(doorway -> doorway.beyond(one) == other)
                .findFirst()
                .orElseThrow();
    }

    RoomPlanner.Builder planner() {
        return RoomPlanner.builder(map);
    }

    private Room room(double x, double y) {
        return Objects.requireNonNull(map.roomAt(x, y));
    }
}
