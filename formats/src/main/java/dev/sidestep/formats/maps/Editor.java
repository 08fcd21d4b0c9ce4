package dev.sidestep.formats.maps;

import dev.sidestep.formats.InputFiles;
import java.nio.file.Path;
import java.util.Scanner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The level editors whose files are read. */
enum Editor {
    TILED,
    LDTK;

    /** Keys of Tiled, of LDtk and of a scenario. The first one met decides, so a huge file is not read just to tell. */
    private static final Pattern TELLING_KEY = Pattern.compile("\"(?:(infinite|tilesets|tilewidth|tiledversion)"
            + "|(__header__|jsonVersion|defs|worldLayout)|world|agents)\"\\s*:");

    private static final int SEARCHED_CHARACTERS = 1 << 24;

    /** The one that wrote this file, by its extension or, for {@code .json}, its content; null if neither did. */
    static @Nullable Editor of(Path file) {
        return switch (InputFiles.extension(file)) {
            case "tmx", "tmj" -> TILED;
            case "ldtk", "ldtkl" -> LDTK;
            // A pipe, whose size is 0, can be read only once.
            case "json" -> InputFiles.size(file) > 0 ? byContent(file) : null;
            default -> null;
        };
    }

    private static @Nullable Editor byContent(Path file) {
        try (Scanner text = new Scanner(InputFiles.reader(file))) {
            if (text.findWithinHorizon(TELLING_KEY, SEARCHED_CHARACTERS) == null) {
                return null;
            }
            return text.match().group(1) != null ? TILED : text.match().group(2) != null ? LDTK : null;
        }
    }
}
