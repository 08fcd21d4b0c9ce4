package dev.sidestep.store;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Consumer;

/** Writes values, big-endian and bit for bit, for a {@link Decoder} to read in the same order. */
public final class Encoder implements Sink {
    private static final int MOST_BYTES = Integer.MAX_VALUE - 64;

    private ByteBuffer buffer = ByteBuffer.allocate(1024);

    @Override
    public void writeBoolean(boolean value) {
        room(1).put((byte) (value ? 1 : 0));
    }

    /** By ordinal, and so for volatile sections alone. */
    public void writeEnum(Enum<?> value) {
        room(1).put((byte) value.ordinal());
    }

    @Override
    public void writeInt(int value) {
        room(Integer.BYTES).putInt(value);
    }

    @Override
    public void writeLong(long value) {
        room(Long.BYTES).putLong(value);
    }

    public void writeFloat(float value) {
        room(Float.BYTES).putFloat(value);
    }

    @Override
    public void writeDouble(double value) {
        room(Double.BYTES).putDouble(value);
    }

    @Override
    public void writeString(String value) {
        writeBytes(value.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public void writeBytes(byte[] values) {
        writeInt(values.length);
        room(values.length).put(values);
    }

    /** Writes the count, and that many of the first values. */
    public void writeInts(int[] values, int count) {
        writeInt(count);
        for (int i = 0; i < count; i++) {
            writeInt(values[i]);
        }
    }

    public void writeFloats(float[] values, int count) {
        writeInt(count);
        for (int i = 0; i < count; i++) {
            writeFloat(values[i]);
        }
    }

    public void writeBits(BitSet bits) {
        writeBytes(bits.toByteArray());
    }

    /** Writes what {@code contents} does, after its length in bytes. */
    void writeMeasured(Consumer<Encoder> contents) {
        writeInt(0);
        int start = buffer.position();
        contents.accept(this);
        buffer.putInt(start - Integer.BYTES, buffer.position() - start);
    }

    /** A copy of all that has been written. */
    public byte[] toBytes() {
        return Arrays.copyOf(buffer.array(), buffer.position());
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            long needed = (long) buffer.position() + bytes;
            if (needed > MOST_BYTES) {
                throw new IllegalStateException("the state is too large to save: it takes over 2 GiB");
            }
            buffer = ByteBuffer.allocate((int) Math.min(MOST_BYTES, needed + needed / 2))
                    .put(buffer.array(), 0, buffer.position());
        }
        return buffer;
    }
}
