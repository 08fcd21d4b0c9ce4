package dev.sidestep.formats.maps;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Spelling;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.Function;

/** Finds the files that an editor's level names. */
final class LinkedFiles {
    private LinkedFiles() {}

    /** The name is absolute or relative to {@code from}, and may have been written on Windows. */
    static Path find(Path from, String name, Function<String, BadInputException> error) {
        try {
            Path file = from.resolveSibling(name.replace('\\', '/'));
            if (!Files.isRegularFile(file)) {
                throw error.apply("names a file that is missing: " + Spelling.printable(file.toString()));
            }
            return file;
        } catch (InvalidPathException unusable) {
            throw error.apply("names " + Spelling.quote(name) + ", which is not a file's path");
        }
    }
}
