package dev.sidestep.formats.maps;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.InputFiles;
import dev.sidestep.formats.internal.ForeignFormats;
import dev.sidestep.formats.movingai.MovingAiMapReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Opens any kind of map file, known by its extension. */
public final class MapFiles {
    private static final Set<String> IMAGES =
            Set.of("png", "pbm", "pgm", "ppm", "pnm", "pam", "bmp", "gif", "jpg", "jpeg", "tif", "tiff");
    private static final Set<String> YAML = Set.of("yaml", "yml");
    /** In bytes. One is a few lines, and a huge scenario must not be read whole just to tell. */
    private static final int LARGEST_ROS_FILE = 1 << 20;

    private static final Pattern ROS_KEY =
            Pattern.compile("(?m)(^[ \\t]*|[{,]\\s*)[\"']?(image|occupied_thresh|free_thresh)[\"']?[ \\t]*:");

    private MapFiles() {}

    /** Whether the file is a map rather than a scenario. A YAML or JSON file may be either, so its keys decide. */
    public static boolean isMap(Path file) {
        String extension = InputFiles.extension(file);
        if (YAML.contains(extension)) {
            return InputFiles.size(file) <= LARGEST_ROS_FILE
                    && ROS_KEY.matcher(InputFiles.text(file)).find();
        }
        return extension.equals("map")
                || extension.equals("wad")
                || extension.equals("obj")
                || extension.equals("wkt")
                || IMAGES.contains(extension)
                || Editor.of(file) != null;
    }

    /**
     * Reads a map.
     *
     * @throws BadInputException if the file is missing, damaged, too large or of no known kind
     */
    public static LoadedMap open(Path file, MapOptions options) {
        try {
            return read(file, options);
        } catch (BadInputException fault) {
            ForeignFormats.refuseByContent(file);
            throw fault;
        } catch (IllegalArgumentException refusedShape) {
            throw BadInputException.in(file, String.valueOf(refusedShape.getMessage()));
        }
    }

    private static LoadedMap read(Path file, MapOptions options) {
        String extension = InputFiles.extension(file);
        if (extension.equals("map")) {
            return LoadedMap.of(MovingAiMapReader.read(file), true, List.of());
        }
        if (extension.equals("obj")) {
            return ObjMapReader.read(file, options.mesh());
        }
        if (extension.equals("wkt")) {
            return WktMapReader.read(file);
        }
        if (extension.equals("wad")) {
            return DoomMapReader.read(file, options.level());
        }
        if (YAML.contains(extension)) {
            return RosMapReader.read(file);
        }
        if (IMAGES.contains(extension)) {
            Occupancy pixels = Occupancy.read(file, grey -> grey > 250, "grey above 250");
            return LoadedMap.of(pixels.toGrid(0, 0, options.resolution()), false, List.of());
        }
        Editor editor = Editor.of(file);
        if (editor != null) {
            SolidNames names = new SolidNames(options.solid());
            return switch (editor) {
                case TILED -> TiledMapReader.read(file, names);
                case LDTK -> LdtkReader.read(file, options.level(), names);
            };
        }
        ForeignFormats.refuseByName(file);
        throw BadInputException.in(file, "is no known kind of map; use " + ForeignFormats.MAPS);
    }

    /** The names of a WAD's levels, in the file's order. */
    public static List<String> levels(Path wad) {
        return Wad.read(wad).levelNames();
    }
}
