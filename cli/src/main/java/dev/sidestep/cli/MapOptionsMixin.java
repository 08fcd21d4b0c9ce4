package dev.sidestep.cli;

import dev.sidestep.formats.maps.MapOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that reads a map. */
final class MapOptionsMixin {
    @Option(names = "--resolution", paramLabel = "M", description = "Metres a pixel of a bare image (0.05).")
    private double resolution = MapOptions.DEFAULT.resolution();

    @Option(names = "--level", paramLabel = "NAME", description = "Which level of a WAD (the first).")
    private @Nullable String level;

    MapOptions toOptions() {
        return new MapOptions(Arguments.positive("--resolution", resolution), level);
    }
}
