package dev.sidestep.formats;

import dev.sidestep.formats.internal.OpenedFiles;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.mozilla.universalchardet.UnicodeBOMInputStream;
import org.mozilla.universalchardet.UniversalDetector;

/** Opens files as people save them. A file that is missing, unreadable or too large is a {@link BadInputException}. */
public final class InputFiles {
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
        size(file);
        OpenedFiles.note(file);
        try {
            return Files.isRegularFile(file) ? Files.readAllBytes(file) : drain(file);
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
        return reader(file, bytes(file));
    }

    /** The same, from the {@link #bytes} of a file that is to be read more than once. */
    public static BufferedReader reader(Path file, byte[] bytes) {
        try {
            return new BufferedReader(
                    new InputStreamReader(new UnicodeBOMInputStream(new ByteArrayInputStream(bytes)), charsetOf(bytes)),
                    1 << 16);
        } catch (IOException failure) {
            throw BadInputException.cannot("read", file, failure);
        }
    }

    /** The detector knows UTF-16 only by its mark, and takes a column of Western signs such as pounds for Chinese. */
    private static Charset charsetOf(byte[] bytes) throws IOException {
        if (bytes.length >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
            return bytes[0] == 0 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE;
        }
        String found = UniversalDetector.detectCharset(new ByteArrayInputStream(bytes));
        return Charset.forName(found != null && found.startsWith("UTF-") ? found : "windows-1252");
    }

    /** A pipe shows its length only when it is read. */
    private static byte[] drain(Path pipe) throws IOException {
        try (InputStream in = Files.newInputStream(pipe)) {
            byte[] all = in.readNBytes(Limits.FILE_BYTES + 1);
            withinLimit(pipe, all.length);
            return all;
        }
    }

    private static long withinLimit(Path file, long bytes) {
        if (bytes > Limits.FILE_BYTES) {
            throw BadInputException.in(file, "the file is over the limit of " + (Limits.FILE_BYTES >> 20) + " MiB");
        }
        return bytes;
    }
}
