package dev.sidestep.formats.internal;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.IntSupplier;

/** The files that a command has read, those that other files name included, so that it writes over none of them. */
public final class OpenedFiles {
    private static final ThreadLocal<Set<Path>> NOTED = new ThreadLocal<>();

    private OpenedFiles() {}

    /** Files are noted only while this runs, and only on its thread. */
    public static int watch(IntSupplier command) {
        NOTED.set(new LinkedHashSet<>());
        try {
            return command.getAsInt();
        } finally {
            NOTED.remove();
        }
    }

    public static void note(Path file) {
        Set<Path> noted = NOTED.get();
        if (noted != null) {
            noted.add(file);
        }
    }

    public static Set<Path> soFar() {
        Set<Path> noted = NOTED.get();
        return noted == null ? Set.of() : new LinkedHashSet<>(noted);
    }
}
