package dev.sidestep.store;

import static dev.sidestep.portable.Backports.toList;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Reads what an {@link Encoder} wrote. It never reads past the end, nor allocates for more than the
 * bytes left can hold; every failure is an {@link IllegalArgumentException} that names the place.
 */
public final class Decoder {
    private final String name;
    private final ByteBuffer buffer;

    /** {@code name} says what the bytes are, in messages: "snapshot", say. */
    public Decoder(String name, byte[] bytes) {
        this(name, ByteBuffer.wrap(bytes));
    }

    Decoder(String name, ByteBuffer buffer) {
        this.name = name;
        this.buffer = buffer;
    }

    /** How many bytes there are in all. */
    public int length() {
        return buffer.limit();
    }

    public int readByte(int least, int most) {
        return inRange(take(1).get(), least, most);
    }

    public boolean readBoolean() {
        return readByte(0, 1) == 1;
    }

    /** Reads one of {@code values}, which are all of the enum's, in order. */
    public <E extends Enum<E>> E readEnum(E[] values) {
        return values[readByte(0, values.length - 1)];
    }

    /** Reads what {@link Sink#writeName} wrote. */
    public <E extends Enum<E>> E readName(Class<E> type) {
        return constant(type, readString());
    }

    /** The constant with a name that was read. */
    public <E extends Enum<E>> E constant(Class<E> type, String constant) {
        try {
            return Enum.valueOf(type, constant);
        } catch (IllegalArgumentException unknown) {
            throw (IllegalArgumentException)
                    unsuitable("is from a later release: this one has no " + type.getSimpleName() + " " + constant)
                            .initCause(unknown);
        }
    }

    /** Reads a count, and that many items. */
    public <T> List<T> readList(Supplier<T> item) {
        return Stream.generate(item).limit(readCount(1)).collect(toList());
    }

    public void skip(long bytes) {
        require(bytes >= 0 && bytes <= buffer.remaining(), "it ends too soon");
        // Android 8 has position(int) and limit(int) only on Buffer.
        ((Buffer) buffer).position(buffer.position() + (int) bytes);
    }

    /** Reads a count, and steps over that many items. */
    public void skipItems(int bytesEach) {
        skip((long) readCount(bytesEach) * bytesEach);
    }

    /** Reads a length, and gives a decoder for that many bytes, which this one skips. */
    Decoder readMeasured() {
        int length = readCount(1);
        ByteBuffer part = buffer.duplicate();
        ((Buffer) part).limit(buffer.position() + length);
        skip(length);
        return new Decoder(name, part);
    }

    public int readInt() {
        return take(Integer.BYTES).getInt();
    }

    /** Reads an int from {@code least} to {@code most}, both included. */
    public int readInt(int least, int most) {
        return inRange(readInt(), least, most);
    }

    /** Reads an int that says how many things follow, each of which takes at least {@code bytesEach}. */
    public int readCount(int bytesEach) {
        return inRange(readInt(), 0, buffer.remaining() / bytesEach);
    }

    public long readLong() {
        return take(Long.BYTES).getLong();
    }

    public float readFloat() {
        return take(Float.BYTES).getFloat();
    }

    /** Reads any double, NaN included. */
    public double readDouble() {
        return take(Double.BYTES).getDouble();
    }

    public double readFinite() {
        double value = readDouble();
        require(Double.isFinite(value), "a number is not finite");
        return value;
    }

    public String readString() {
        return new String(readBytes(), StandardCharsets.UTF_8);
    }

    public byte[] readBytes() {
        byte[] values = new byte[readCount(1)];
        buffer.get(values);
        return values;
    }

    /** Replaces the set's contents by saved ones, each under {@code limit}. */
    public void readBits(BitSet bits, int limit) {
        bits.clear();
        bits.or(BitSet.valueOf(readBytes()));
        inRange(bits.length(), 0, limit);
    }

    public int[] readInts() {
        int[] values = new int[readCount(Integer.BYTES)];
        for (int i = 0; i < values.length; i++) {
            values[i] = buffer.getInt();
        }
        return values;
    }

    public float[] readFloats() {
        float[] values = new float[readCount(Float.BYTES)];
        for (int i = 0; i < values.length; i++) {
            values[i] = buffer.getFloat();
        }
        return values;
    }

    public double[] readDoubles() {
        double[] values = new double[readCount(Double.BYTES)];
        for (int i = 0; i < values.length; i++) {
            values[i] = buffer.getDouble();
        }
        return values;
    }

    /** Refuses the input, for the given cause, unless the condition holds. */
    public void require(boolean condition, String cause) {
        if (!condition) {
            throw damaged(cause);
        }
    }

    public void requireEnd() {
        require(!buffer.hasRemaining(), "more follows its end");
    }

    public IllegalArgumentException damaged(String cause) {
        return new Refusal("the " + name + " is damaged near byte " + buffer.position() + ": " + cause);
    }

    /** Refuses input that is sound but does not suit; {@code why} completes "the snapshot ...". */
    public IllegalArgumentException unsuitable(String why) {
        return new Refusal("the " + name + " " + why);
    }

    private int inRange(int value, int least, int most) {
        if (value < least || value > most) {
            throw damaged("a number is " + value + "; it must be from " + least + " to " + most);
        }
        return value;
    }

    private ByteBuffer take(int bytes) {
        require(buffer.remaining() >= bytes, "it ends too soon");
        return buffer;
    }

    /** An exception whose message is already fit for the user. */
    static final class Refusal extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        Refusal(String message) {
            super(message);
        }
    }
}
