package dev.sidestep.formats;

import dev.sidestep.formats.internal.Destination;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A file that is written whole or not at all: bytes go to a draft beside it, which takes its place on {@link #commit}.
 * The name {@code -} is standard output. That, a device, a pipe and any other stream that the process was started with
 * are written as they are. Failures are {@link BadInputException}s.
 */
public final class OutputFile implements AutoCloseable {
    private final Path name;
    private final OutputStream sink;
    private final OutputStream buffer;
    private final @Nullable Draft draft;

    private record Draft(Path file, FileChannel channel, Path target) {}

    private OutputFile(Path name, OutputStream sink, @Nullable Draft draft) {
        this.name = name.toString().equals("-") ? Path.of("standard output") : name;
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

    /** Whether this is {@code -}, or another name for where standard output goes. */
    public static boolean isStandardOutput(Path file) {
        try {
            return Destination.of(file).descriptor() == Destination.OUTPUT;
        } catch (IOException leadsNowhere) {
            return false;
        }
    }

    public static OutputFile open(Path file) {
        try {
            Destination to = Destination.of(file);
            if (to.descriptor() == Destination.OUTPUT || to.descriptor() == Destination.ERROR) {
                return new OutputFile(
                        file,
                        new StandardStream(to.descriptor() == Destination.OUTPUT ? System.out : System.err),
                        null);
            }
            if (Files.isDirectory(file)) {
                throw BadInputException.in(file, "this is a folder; give a file's name");
            }
            if (to.descriptor() != Destination.NONE) {
                return new OutputFile(file, appendTo(to.file()), null);
            }
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                return new OutputFile(file, Files.newOutputStream(file, StandardOpenOption.WRITE), null);
            }
            Draft draft = draftFor(to.file());
            return new OutputFile(file, Channels.newOutputStream(draft.channel()), draft);
        } catch (IOException failure) {
            throw BadInputException.cannot("write", file, failure);
        }
    }

    private static OutputStream appendTo(Path descriptor) throws IOException {
        // One that the caller did not open for writing may be an input, or a file of the JVM's.
        if (!Files.getPosixFilePermissions(descriptor, LinkOption.NOFOLLOW_LINKS)
                .contains(PosixFilePermission.OWNER_WRITE)) {
            throw new IOException("it is not open for writing");
        }
        return Files.newOutputStream(descriptor, StandardOpenOption.APPEND);
    }

    private static Draft draftFor(Path target) throws IOException {
        if (Files.exists(target) && !Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString());
        }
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
            if (draft == null) {
                // Someone may be reading along, or may have stopped.
                buffer.flush();
            }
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
            sink.close();
            if (draft != null) {
                Files.deleteIfExists(draft.file());
            }
        } catch (IOException failure) {
            throw BadInputException.cannot("write", name, failure);
        }
    }
}
