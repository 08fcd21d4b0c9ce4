package dev.sidestep.formats;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Opens files as people save them. A file that is missing, unreadable or too large is a {@link BadInputException}. */
public final class InputFiles {
    private static final int SNIFFED_BYTES = 1 << 20;
    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private InputFiles() {}

    /** The name's ending in lower case, without the dot; empty if it has none. */
    public static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    /** The file's length in bytes, which is within the limit; 0 for a pipe. */
    public static long size(Path file) {
        if (Files.isDirectory(file)) {
            throw BadInputException.in(file, "this is a folder, not a file");
        }
        try {
            return withinLimit(file, Files.size(file));
        } catch (IOException failure) {
            throw BadInputException.cannot("read", file, failure);
        }
    }

    public static byte[] bytes(Path file) {
        try (InputStream in = open(file)) {
            return in.readAllBytes();
        } catch (IOException failure) {
            throw BadInputException.cannot("read", file, failure);
        }
    }

    /** The whole of {@link #reader}, with every kind of line end turned into {@code \n}. */
    public static String text(Path file) {
        try (BufferedReader in = reader(file)) {
            StringWriter text = new StringWriter();
            in.transferTo(text);
            return text.toString().replace("\r\n", "\n").replace('\r', '\n');
        } catch (IOException failure) {
            throw BadInputException.cannot("read", file, failure);
        }
    }

    /** Text in UTF-8, UTF-16 or Windows-1252, without its byte-order mark. */
    public static BufferedReader reader(Path file) {
        try {
            InputStream in = open(file);
            try {
                return decode(in);
            } catch (IOException failure) {
                in.close();
                throw failure;
            }
        } catch (IOException failure) {
            throw BadInputException.cannot("read", file, failure);
        }
    }

    private static InputStream open(Path file) throws IOException {
        size(file);
        if (Files.isRegularFile(file)) {
            return Files.newInputStream(file);
        }
        // A pipe shows its length only when it is read.
        try (InputStream pipe = Files.newInputStream(file)) {
            byte[] all = pipe.readNBytes(Limits.FILE_BYTES + 1);
            withinLimit(file, all.length);
            return new ByteArrayInputStream(all);
        }
    }

    private static long withinLimit(Path file, long bytes) {
        if (bytes > Limits.FILE_BYTES) {
            throw BadInputException.in(file, "the file is over the limit of " + (Limits.FILE_BYTES >> 20) + " MiB");
        }
        return bytes;
    }

    private static BufferedReader decode(InputStream in) throws IOException {
        byte[] head = in.readNBytes(SNIFFED_BYTES);
        InputStream whole = new SequenceInputStream(new ByteArrayInputStream(head), in);
        BufferedReader reader = new BufferedReader(new InputStreamReader(whole, charsetOf(head)), 1 << 16);
        reader.mark(1);
        if (reader.read() != BYTE_ORDER_MARK) {
            reader.reset();
        }
        return reader;
    }

    private static Charset charsetOf(byte[] head) {
        if (head.length >= 2) {
            // With no mark, UTF-16 still shows in the zero half of its first, ASCII, character.
            if ((head[0] == (byte) 0xFF && head[1] == (byte) 0xFE) || (head[0] != 0 && head[1] == 0)) {
                return StandardCharsets.UTF_16LE;
            }
            if ((head[0] == (byte) 0xFE && head[1] == (byte) 0xFF) || (head[0] == 0 && head[1] != 0)) {
                return StandardCharsets.UTF_16BE;
            }
        }
        boolean malformed = StandardCharsets.UTF_8
                .newDecoder()
                .decode(ByteBuffer.wrap(head), CharBuffer.allocate(head.length), false)
                .isError();
        return malformed ? Charset.forName("windows-1252") : StandardCharsets.UTF_8;
    }
}
