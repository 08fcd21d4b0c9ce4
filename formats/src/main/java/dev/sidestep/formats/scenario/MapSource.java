package dev.sidestep.formats.scenario;

import dev.sidestep.formats.maps.LoadedMap;
import dev.sidestep.formats.maps.MapFiles;
import dev.sidestep.formats.maps.MapOptions;
import java.nio.file.Path;

/** A map, with where it came from, so that a saved scenario can refer to it again. */
public record MapSource(Path file, MapOptions options, LoadedMap loaded) {
    public static MapSource open(Path file, MapOptions options) {
        return new MapSource(file, options, MapFiles.open(file, options));
    }
}
