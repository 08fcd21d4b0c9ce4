package dev.sidestep.store;

/** Takes the values of a durable section: to store them, or to hash them. */
public interface Sink {
    void writeInt(int value);

    void writeLong(long value);

    void writeDouble(double value);

    void writeBoolean(boolean value);

    void writeString(String value);

    void writeBytes(byte[] values);

    /** By name, so that constants may be added and reordered. */
    default void writeName(Enum<?> value) {
        writeString(value.name());
    }

    /** Writes the count, and that many of the first values. */
    default void writeDoubles(double[] values, int count) {
        writeInt(count);
        for (int i = 0; i < count; i++) {
            writeDouble(values[i]);
        }
    }
}
