package dev.sidestep.cli;

import dev.sidestep.formats.maps.MapOptions;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that reads a map. */
final class MapOptionsMixin {
    @Option(names = "--resolution", paramLabel = "M", description = "Metres a pixel of a bare image (0.05).")
    private double resolution = MapOptions.DEFAULT.resolution();

    @Option(names = "--level", paramLabel = "NAME", description = "Which level of a WAD or LDtk project (the first).")
    private @Nullable String level;

    @Option(
            names = "--solid",
            paramLabel = "NAME",
            split = ",",
            description = "The layers, tile properties or IntGrid values that block in a Tiled or LDtk level.")
    private List<String> solid = new ArrayList<>();

    MapOptions toOptions() {
        return new MapOptions(Arguments.positive("--resolution", resolution), level, solid);
    }
}
