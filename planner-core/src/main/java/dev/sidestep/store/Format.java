package dev.sidestep.store;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.zip.CRC32C;

/**
 * A kind of saved state. Its bytes are the magic text, the version, the length of the whole, the
 * contents, and the CRC-32C of all before it.
 *
 * @param name what messages call it: "snapshot", say
 * @param magic the ASCII text that its bytes start with
 */
public record Format(String name, String magic, int version) {
    /** Whether the bytes start as this format does. */
    public boolean matches(byte[] bytes) {
        return bytes.length >= magic.length() && startsAlike(bytes, magic.length());
    }

    public byte[] write(Consumer<Encoder> contents) {
        Encoder out = new Encoder();
        contents.accept(out);
        byte[] body = out.toBytes();
        ByteBuffer whole = ByteBuffer.allocate(frameLength() + body.length);
        whole.put(magicBytes()).putInt(version).putInt(whole.capacity()).put(body);
        return whole.putInt(checksum(whole.array())).array();
    }

    /**
     * Checks the frame, and only then hands the contents to the reader, which must take them all.
     *
     * @throws IllegalArgumentException if the bytes are of another kind or version, cut short or damaged
     */
    public <T> T read(byte[] bytes, Function<Decoder, T> reader) {
        Decoder in = new Decoder(name, contents(bytes));
        try {
            T result = reader.apply(in);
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

    private ByteBuffer contents(byte[] bytes) {
        if (!startsAlike(bytes, Math.min(bytes.length, magic.length()))) {
            throw new IllegalArgumentException("this is not a " + name + ": it does not start with " + magic);
        }
        if (bytes.length < frameLength()) {
            throw refusal("is cut short: it has only " + bytes.length + " bytes");
        }
        ByteBuffer buffer = ByteBuffer.wrap(bytes).position(magic.length());
        int found = buffer.getInt();
        if (found != version) {
            throw refusal("is of version " + found + (found > version ? ", which is newer" : "")
                    + "; this release reads version " + version);
        }
        int length = buffer.getInt();
        if (bytes.length < length) {
            throw refusal("is cut short: it has " + bytes.length + " of its " + length + " bytes");
        }
        if (bytes.length > length || buffer.getInt(length - Integer.BYTES) != checksum(bytes)) {
            throw refusal("is damaged: its " + (bytes.length > length ? "length" : "checksum") + " does not match");
        }
        return buffer.limit(length - Integer.BYTES);
    }

    private IllegalArgumentException refusal(String why) {
        return new IllegalArgumentException("the " + name + " " + why);
    }

    private boolean startsAlike(byte[] bytes, int length) {
        return Arrays.equals(bytes, 0, length, magicBytes(), 0, length);
    }

    private byte[] magicBytes() {
        return magic.getBytes(StandardCharsets.US_ASCII);
    }

    private int frameLength() {
        return magic.length() + 3 * Integer.BYTES;
    }

    private static int checksum(byte[] whole) {
        CRC32C crc = new CRC32C();
        crc.update(whole, 0, whole.length - Integer.BYTES);
        return (int) crc.getValue();
    }
}
