package dev.sidestep.cli;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.rooms.RoomMap;
import dev.sidestep.rooms.RoomPlanner;
import dev.sidestep.rooms.RoomSearch;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that go with {@code --via rooms}. */
final class RoomRouteOptions {
    @Option(
            names = "--weighted",
            description = "With --via rooms: the shortest route, not the one with the fewest rooms.")
    private boolean weighted;

    @Option(names = "--no-smoothing", description = "With --via rooms: go through the middle of each doorway.")
    private boolean unsmoothed;

    @Option(
            names = "--close-room",
            paramLabel = "ID",
            split = ",",
            description = "With --via rooms: keep out of these rooms.")
    private List<Integer> closedRooms = new ArrayList<>();

    @Option(
            names = "--close-doorway",
            paramLabel = "ID",
            split = ",",
            description = "With --via rooms: do not use these doorways.")
    private List<Integer> closedDoorways = new ArrayList<>();

    void requireUnused() {
        if (weighted || unsmoothed || !closedRooms.isEmpty() || !closedDoorways.isEmpty()) {
            throw new BadInputException(
                    "--weighted, --no-smoothing, --close-room and --close-doorway go only with --via rooms");
        }
    }

    RoomPlanner.Builder applyTo(RoomMap map) {
        closedRooms.forEach(id -> pick("--close-room", id, map.rooms()).close());
        closedDoorways.forEach(id -> pick("--close-doorway", id, map.doorways()).close());
        return RoomPlanner.builder(map)
                .search(weighted ? RoomSearch.SHORTEST : RoomSearch.FEWEST_ROOMS)
                .smoothing(!unsmoothed);
    }

    private static <T> T pick(String option, int id, List<T> all) {
        if (all.isEmpty()) {
            throw new BadInputException(option + " is " + id + ", but this world has none");
        }
        return all.get((int) Arguments.between(option, id, 0, all.size() - 1));
    }
}
