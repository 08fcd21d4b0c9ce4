package dev.sidestep.engine.snapshot;

import dev.sidestep.geometry.Mix;
import dev.sidestep.store.Sink;

/** Hashes what is written to it. */
final class Digest implements Sink {
    private long value;

    long value() {
        return value;
    }

    @Override
    public void writeInt(int number) {
        writeLong(number);
    }

    @Override
    public void writeLong(long number) {
        value = Mix.hash(value, number);
    }

    @Override
    public void writeDouble(double number) {
        writeLong(Double.doubleToLongBits(number + 0.0));
    }

    @Override
    public void writeBoolean(boolean flag) {
        writeLong(flag ? 1 : 0);
    }

    @Override
    public void writeString(String text) {
        writeLong(text.hashCode());
    }

    @Override
    public void writeBytes(byte[] bytes) {
        value = Mix.hashBytes(value, bytes);
    }
}
