package dev.sidestep.cli;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.maps.MapOptions;
import dev.sidestep.formats.maps.MeshOptions;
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

    @Option(names = "--height", paramLabel = "H", description = "The headroom that ground needs in an .obj level (2).")
    private double height = MeshOptions.DEFAULT.height();

    @Option(names = "--climb", paramLabel = "C", description = "The highest step in an .obj level (0.9).")
    private double climb = MeshOptions.DEFAULT.climb();

    @Option(
            names = "--slope",
            paramLabel = "DEGREES",
            description = "The steepest walkable incline in an .obj level (45).")
    private double slope = MeshOptions.DEFAULT.slope();

    @Option(
            names = "--cell-size",
            paramLabel = "S",
            description = "The width of an .obj level's voxels (a tenth of the height).")
    private @Nullable Double cellSize;

    MapOptions toOptions() {
        if (!(slope >= 0 && slope < 90)) {
            throw new BadInputException("--slope is " + Numbers.text(slope) + "; it must be from 0 up to 90 degrees");
        }
        MeshOptions mesh = new MeshOptions(
                Arguments.positive("--height", height),
                climb == 0 ? 0 : Arguments.positive("--climb", climb),
                slope,
                cellSize == null ? null : Arguments.positive("--cell-size", cellSize));
        return new MapOptions(Arguments.positive("--resolution", resolution), level, solid, mesh);
    }
}
