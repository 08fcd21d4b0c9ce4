package dev.sidestep.store;

import dev.sidestep.portable.Crc32c;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A kind of saved state. Its bytes are the magic text, the version, the length of the whole, the
 * contents, and the CRC-32C of all before it.
 *
 * @param name what messages call it: "snapshot", say
 * @param magic the ASCII text that its bytes start with
 */
public record Format(String name, String magic) {
    private static final int VERSION = 2;

    /** Whether the bytes start as this format does. */
    public boolean matches(byte[] bytes) {
        return bytes.length >= magic.length() && startsAlike(bytes, magic.length());
    }

    public byte[] write(Consumer<Sections.Writer> contents) {
        Encoder out = new Encoder();
        contents.accept(new Sections.Writer(out));
        out.writeBoolean(false);
        byte[] body = out.toBytes();
        ByteBuffer whole = ByteBuffer.allocate(frameLength() + body.length);
        whole.put(magicBytes()).putInt(VERSION).putInt(whole.capacity()).put(body);
        return whole.putInt(checksum(whole.array())).array();
    }

    /**
     * Checks the frame, and only then hands the contents to the reader of their version, which must take them all.
     *
     * @throws IllegalArgumentException if the bytes are of another kind or version, cut short or damaged
     */
    public <T> T read(byte[] bytes, Function<Decoder, T> versionOne, Function<Sections, T> reader) {
        Decoder in = new Decoder(name, contents(bytes));
        try {
            T result = ByteBuffer.wrap(bytes).getInt(magic.length()) == 1
                    ? versionOne.apply(in)
                    : readSections(in, reader);
            in.requireEnd();
            return result;
        } catch (Decoder.Refusal refusal) {
            throw refusal;
        } catch (IllegalArgumentException | IllegalStateException | IndexOutOfBoundsException invalid) {
            // The constructors that readers call check their own arguments.
            throw (IllegalArgumentException)
                    in.damaged(String.valueOf(invalid.getMessage())).initCause(invalid);
        }
    }

    private static <T> T readSections(Decoder in, Function<Sections, T> reader) {
        Sections sections = new Sections(in);
        T result = reader.apply(sections);
        sections.requireAllRead();
        return result;
    }

    private ByteBuffer contents(byte[] bytes) {
        if (!startsAlike(bytes, Math.min(bytes.length, magic.length()))) {
            throw new IllegalArgumentException("this is not a " + name + ": it does not start with " + magic);
        }
        if (bytes.length < frameLength()) {
            throw refusal("is cut short: it has only " + bytes.length + " bytes");
        }
        ByteBuffer buffer = ByteBuffer.wrap(bytes, magic.length(), bytes.length - magic.length());
        int found = buffer.getInt();
        if (found < 1 || found > VERSION) {
            throw refusal("is of version " + found + (found > VERSION ? ", which is newer" : "")
                    + "; this release reads versions 1 to " + VERSION);
        }
        int length = buffer.getInt();
        if (bytes.length < length) {
            throw refusal("is cut short: it has " + bytes.length + " of its " + length + " bytes");
        }
        if (bytes.length > length || buffer.getInt(length - Integer.BYTES) != checksum(bytes)) {
            throw refusal("is damaged: its " + (bytes.length > length ? "length" : "checksum") + " does not match");
        }
        return ByteBuffer.wrap(bytes, buffer.position(), length - frameLength());
    }

    private IllegalArgumentException refusal(String why) {
        return new IllegalArgumentException("the " + name + " " + why);
    }

    private boolean startsAlike(byte[] bytes, int length) {
        return Arrays.equals(Arrays.copyOf(bytes, length), Arrays.copyOf(magicBytes(), length));
    }

    private byte[] magicBytes() {
        return magic.getBytes(StandardCharsets.US_ASCII);
    }

    private int frameLength() {
        return magic.length() + 3 * Integer.BYTES;
    }

    private static int checksum(byte[] whole) {
        return Crc32c.of(whole, whole.length - Integer.BYTES);
    }
}
