package dev.sidestep.formats.internal;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Where an output's name leads, through any links. The file need not exist yet.
 *
 * @param descriptor the stream that the caller opened for this process, as in {@code >> log}, or {@link #NONE}
 */
public record Destination(Path file, int descriptor) {
    public static final int NONE = -1;
    public static final int OUTPUT = 1;
    public static final int ERROR = 2;

    private static final Path OUTPUT_FILE = Path.of("/dev/stdout");
    private static final Path ERROR_FILE = Path.of("/dev/stderr");
    private static final Path DESCRIPTORS = Path.of("/dev/fd");
    private static final int MOST_LINKS = 40;

    public static Destination of(Path name) throws IOException {
        if (name.toString().equals("-") || isSameFile(name, OUTPUT_FILE)) {
            return new Destination(OUTPUT_FILE, OUTPUT);
        }
        Path file = name.toAbsolutePath();
        for (int links = 0; links <= MOST_LINKS; links++) {
            Path folder = file.getParent();
            file = folder == null ? file : folder.toRealPath().resolve(file.getFileName());
            String last = String.valueOf(file.getFileName());
            if (last.matches("\\d{1,9}")
                    && Files.isDirectory(DESCRIPTORS)
                    && DESCRIPTORS.toRealPath().equals(file.getParent())) {
                return new Destination(file, Integer.parseInt(last));
            }
            if (!Files.isSymbolicLink(file)) {
                return new Destination(file, isSameFile(file, ERROR_FILE) ? ERROR : NONE);
            }
            file = file.resolveSibling(Files.readSymbolicLink(file));
        }
        throw new FileSystemException(name.toString(), null, "its links go round in a circle");
    }

    /** Whether writing here would change this file. */
    public boolean overwrites(Path other) throws IOException {
        return isSameFile(file, other);
    }

    /** Whether two outputs would replace or run into each other. A device such as /dev/null takes any number. */
    public boolean collidesWith(Destination other) throws IOException {
        return descriptor != NONE && descriptor == other.descriptor
                || overwrites(other.file)
                || file.equals(other.file) && !Files.exists(file);
    }

    private static boolean isSameFile(Path a, Path b) throws IOException {
        return Files.isRegularFile(a) && Files.isRegularFile(b) && Files.isSameFile(a, b);
    }
}
