package dev.sidestep.formats.maps;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.world.Bounds;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.io.TempDir;

/** Writes editors' files, and shows what was read from them. */
abstract class EditorFiles {
    @TempDir
    Path folder;

    /** Single quotes become double ones. */
    Path write(String name, String text) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            return Files.writeString(folder.resolve(name), text.replace('\'', '"'));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** A map of 3 x 2 tiles of 16 pixels. */
    Path tmx(String content) {
        return tmx("orientation='orthogonal' width='3' height='2' tilewidth='16' tileheight='16'", content);
    }

    Path tmx(String attributes, String content) {
        return write("map.tmx", "<map " + attributes + ">\n" + content + "</map>");
    }

    Path tmj(String content) {
        return write("map.json", "{'width': 3, 'height': 2, 'tilewidth': 16, 'tileheight': 16, " + content + "}");
    }

    static String tileset(String content) {
        return "<tileset firstgid='1' tilewidth='16' tileheight='16'>" + content + "</tileset>\n";
    }

    static String layer(String name, String csv) {
        return "<layer name='" + name + "' width='3' height='2'><data encoding='csv'>" + csv + "</data></layer>\n";
    }

    static LoadedMap open(Path file, String... solid) {
        return MapFiles.open(file, MapOptions.DEFAULT.withSolid(List.of(solid)));
    }

    static void assertRefused(Path file, String... words) {
        assertThatThrownBy(() -> open(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(words);
    }

    static boolean isSolid(LoadedMap map, double x, double y) {
        return map.shapes().stream().anyMatch(shape -> shape.contains(x, y));
    }

    /** The middle of each square of this size: # if solid, else a dot, with a space between rows. */
    static String picture(LoadedMap map, double step) {
        Bounds bounds = map.bounds();
        StringJoiner rows = new StringJoiner(" ");
        for (double y = bounds.minY() + step / 2; y < bounds.maxY(); y += step) {
            StringBuilder row = new StringBuilder();
            for (double x = bounds.minX() + step / 2; x < bounds.maxX(); x += step) {
                row.append(isSolid(map, x, y) ? '#' : '.');
            }
            rows.add(row);
        }
        return rows.toString();
    }
}
