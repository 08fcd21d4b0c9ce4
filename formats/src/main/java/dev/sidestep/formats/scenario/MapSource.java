package dev.sidestep.formats.scenario;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Limits;
import dev.sidestep.formats.maps.LoadedMap;
import dev.sidestep.formats.maps.MapFiles;
import dev.sidestep.formats.maps.MapOptions;
import dev.sidestep.world.Grid;
import dev.sidestep.world.Shape;
import java.nio.file.Path;

/** A map, with where it came from, so that a saved scenario can refer to it again. */
public record MapSource(Path file, MapOptions options, LoadedMap loaded) {
    public static MapSource open(Path file, MapOptions options) {
        LoadedMap loaded = MapFiles.open(file, options);
        for (Shape shape : loaded.shapes()) {
            if (shape instanceof Grid grid && GridSegments.exceed(grid, Limits.WALL_SEGMENTS)) {
                throw BadInputException.in(
                        file,
                        "the outline of its cells " + ScenarioCensus.TOO_MANY_SEGMENTS + "; clean or crop the map");
            }
        }
        return new MapSource(file, options, loaded);
    }
}
