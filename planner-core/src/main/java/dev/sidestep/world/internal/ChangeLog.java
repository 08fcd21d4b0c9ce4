package dev.sidestep.world.internal;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;

/** The most recent changes of something, numbered from 0. */
public final class ChangeLog {
    private static final int LENGTH = 256;

    private final Change[] recent = new Change[LENGTH];
    private long count;

    /** How many changes there have been. */
    public long count() {
        return count;
    }

    /** Whether it still has every change from this one on. */
    public boolean remembers(long number) {
        return count - number <= LENGTH;
    }

    public Change get(long number) {
        return recent[(int) (number % LENGTH)];
    }

    public void add(Change change) {
        recent[(int) (count++ % LENGTH)] = change;
    }

    void write(Encoder out) {
        out.writeLong(count);
        for (long number = Math.max(0, count - LENGTH); number < count; number++) {
            Change change = get(number);
            out.writeEnum(change.kind());
            out.writeInt(change.floor());
            SavedShapes.write(change.where(), out);
            out.writeLong(change.mask());
            out.writeBoolean(change.fleeting());
        }
    }

    void read(Decoder in) {
        long total = in.readLong();
        in.require(total >= 0, "the count of edits is negative");
        count = Math.max(0, total - LENGTH);
        while (count < total) {
            add(new Change(
                    in.readEnum(Change.Kind.values()),
                    in.readInt(),
                    SavedShapes.readBounds(in),
                    in.readLong(),
                    in.readBoolean()));
        }
    }
}
