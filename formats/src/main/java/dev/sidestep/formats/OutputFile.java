package dev.sidestep.formats;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A file that is written whole or not at all: bytes go to a draft beside it, which takes its place on {@link #commit}.
 * The name {@code -} is standard output. Failures are {@link BadInputException}s.
 */
public final class OutputFile implements AutoCloseable {
    private final Path name;
    private final OutputStream sink;
    private final OutputStream buffer;
    private final @Nullable Draft draft;

    private record Draft(Path file, FileChannel channel, Path target) {}

    private OutputFile(Path name, OutputStream sink, @Nullable Draft draft) {
        this.name = name;
        this.sink = sink;
        this.draft = draft;
        this.buffer = new BufferedOutputStream(sink, 1 << 16) {
            @Override
            public void close() throws IOException {
                // Encoders close the stream they were given; only commit may end the file.
                flush();
            }
        };
    }

    public static void write(Path file, String text) {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    public static void write(Path file, byte[] bytes) {
        try (OutputFile out = open(file)) {
            out.put(bytes);
            out.commit();
        }
    }

    public static boolean isStandardOutput(Path file) {
        return file.toString().equals("-");
    }

    public static OutputFile open(Path file) {
        if (isStandardOutput(file)) {
            return new OutputFile(file, System.out, null);
        }
        if (Files.isDirectory(file)) {
            throw BadInputException.in(file, "this is a folder; give a file's name");
        }
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                // A device or a pipe cannot be replaced.
                return new OutputFile(file, Files.newOutputStream(file, StandardOpenOption.WRITE), null);
            }
            Draft draft = draftFor(file);
            return new OutputFile(file, Channels.newOutputStream(draft.channel()), draft);
        } catch (IOException failure) {
            throw BadInputException.cannot("write", file, failure);
        }
    }

    private static Draft draftFor(Path file) throws IOException {
        boolean exists = Files.exists(file);
        if (exists && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        Path target = exists ? file.toRealPath() : file.toAbsolutePath();
        Path draft = target.resolveSibling(
                ".sidestep-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
        FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        draft.toFile().deleteOnExit();
        return new Draft(draft, channel, target);
    }

    /** Buffered; closing it does not commit. */
    public OutputStream stream() {
        return buffer;
    }

    /** Appends text as UTF-8. */
    public void print(CharSequence text) {
        put(text.toString().getBytes(StandardCharsets.UTF_8));
    }

    /** Appends bytes. */
    public void put(byte[] bytes) {
        try {
            buffer.write(bytes);
        } catch (IOException failure) {
            throw BadInputException.cannot("write", name, failure);
        }
    }

    /** Puts the finished file in place. */
    public void commit() {
        try {
            buffer.flush();
            if (draft != null) {
                draft.channel().force(false);
                draft.channel().close();
                keepPermissions(draft);
                Files.move(draft.file(), draft.target(), StandardCopyOption.ATOMIC_MOVE);
            } else if (isStandardOutput(name) && System.out.checkError()) {
                throw new BadInputException("cannot write to standard output: it is closed or full");
            }
        } catch (IOException failure) {
            throw BadInputException.cannot("write", name, failure);
        }
    }

    private static void keepPermissions(Draft draft) throws IOException {
        if (Files.exists(draft.target())
                && Files.getFileAttributeView(draft.target(), PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(draft.file(), Files.getPosixFilePermissions(draft.target()));
        }
    }

    /** Throws away whatever was not committed. */
    @Override
    public void close() {
        try {
            if (!isStandardOutput(name)) {
                sink.close();
            }
            if (draft != null) {
                Files.deleteIfExists(draft.file());
            }
        } catch (IOException failure) {
            throw BadInputException.cannot("write", name, failure);
        }
    }
}
