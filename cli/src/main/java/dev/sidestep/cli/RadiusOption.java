package dev.sidestep.cli;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.rooms.RoomMap;
import dev.sidestep.world.World;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The agent's radius, which also gives room finding the map's scale. */
final class RadiusOption {
    @Option(
            names = "--radius",
            paramLabel = "R",
            description = "The agent's radius (0.25; 16 in a WAD; a quarter of a tile in Tiled and LDtk).")
    private @Nullable Double radius;

    double of(Scenario scenario) {
        return radius == null ? scenario.world().defaultRadius() : Arguments.positive("--radius", radius);
    }

    RoomMap findRooms(Scenario scenario, World world) {
        try {
            return RoomMap.find(world, of(scenario));
        } catch (IllegalArgumentException tooSmall) {
            throw new BadInputException(scenario.name() + ": " + tooSmall.getMessage());
        }
    }
}
