package dev.sidestep.formats.maps;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.InputFiles;
import dev.sidestep.formats.Spelling;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A part of one of Tiled's files. XML and JSON hold the same things, which are named here as in XML. */
interface TiledElement {
    long LARGEST_GID = 0xFFFF_FFFFL;

    /** The root of a file that must be of this kind: a map, a tileset or a template. */
    static TiledElement read(Path file, String kind) {
        boolean json = Set.of("json", "tmj", "tsj", "tj").contains(InputFiles.extension(file));
        TiledElement root = json ? TiledJson.read(file, kind) : TiledXml.read(file);
        if (!root.kind().equals(kind)) {
            throw BadInputException.in(file, "is not a Tiled " + kind + ": it holds a \"" + root.kind() + "\"");
        }
        return root;
    }

    Path file();

    String kind();

    /** A fault in this part; {@code complaint} follows its name. */
    BadInputException error(String complaint);

    /** Whether it has this attribute or child, other than as false. */
    boolean has(String key);

    String text(String key, String absent);

    /** Which of these words the value is, in any letter case; {@code absent} if it is missing or empty. */
    default String choice(String key, String absent, String... choices) {
        String word = text(key, "").strip().toLowerCase(Locale.ROOT);
        if (!word.isEmpty() && !List.of(choices).contains(word)) {
            throw error("has the unknown " + key + " " + Spelling.quote(word) + Spelling.hint(word, List.of(choices)));
        }
        return word.isEmpty() ? absent : word;
    }

    double number(String key, double absent);

    /** A whole number that must be there. */
    long whole(String key, long min, long max);

    default int integer(String key, int min, int max, int absent) {
        return has(key) ? (int) whole(key, min, max) : absent;
    }

    boolean flag(String key);

    @Nullable
    TiledElement child(String kind);

    List<TiledElement> children(String kind);

    /** The layers of every kind that lie directly in this map or group. */
    List<TiledElement> layers();

    /** What a tileset says of its tiles, by their ids. */
    Map<Integer, TiledElement> tiles();

    /** The custom properties, by their {@linkplain SolidNames#key keys}, and whether each is true. */
    Map<String, Boolean> properties();

    /** The width or height of a tile's own image. */
    int imageSize(String dimension, int absent);

    /** The corners of an object's polygon or polyline, as x0, y0, x1, y1 and so on. */
    double[] points(String kind);

    /** The part of a tile layer that has its encoding, and either its cells or its chunks. */
    TiledElement data();

    /** Whether that part has cells of its own. An empty layer of an infinite map has neither cells nor chunks. */
    boolean hasCells();

    /** The cells of a layer's data or of a chunk, where they are in base64. */
    String encodedCells();

    /** The same, where they are listed. */
    LongStream listedCells();

    /** Before properties had types, people typed "true" or 1. */
    static boolean isTrue(String value) {
        return value.strip().equalsIgnoreCase("true") || value.strip().equals("1");
    }
}
