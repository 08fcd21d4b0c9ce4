package dev.sidestep.world.internal;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Bounds;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One edit of a sheet of solids, for those that keep something built on it up to date. They look at its place on every floor.
 *
 * @param mask the teams that it concerns, or on an overlay the layers
 * @param fleeting it will soon be undone, so nobody should change plans for it
 */
public record Change(Kind kind, Bounds where, long mask, boolean fleeting) {
    /** What was done. */
    public enum Kind {
        BLOCKED,
        UNBLOCKED,
        COSTS,
        LINKS
    }

    public Change(Kind kind, Bounds where, long mask) {
        this(kind, where, mask, false);
    }

    /** A capsule round its box: the two ends, and the radius. */
    public double[] cover() {
        double half = Math.min(where.width(), where.height()) / 2;
        boolean wide = where.width() > where.height();
        double insetX = wide ? half / 2 : half;
        double insetY = wide ? half : half / 2;
        return new double[] {
            where.minX() + insetX, where.minY() + insetY, where.maxX() - insetX, where.maxY() - insetY, 1.12 * half
        };
    }

    public static void writeAll(@Nullable List<Change> changes, Encoder out) {
        out.writeBoolean(changes != null);
        if (changes != null) {
            out.writeInt(changes.size());
            for (Change change : changes) {
                out.writeEnum(change.kind);

                SavedShapes.write(change.where, out);
                out.writeLong(change.mask);
                out.writeBoolean(change.fleeting);
            }
        }
    }

    public static @Nullable List<Change> readAll(Decoder in) {
        return !in.readBoolean()
                ? null
                : in.readList(() -> new Change(
                        in.readEnum(Kind.values()), SavedShapes.readBounds(in), in.readLong(), in.readBoolean()));
    }
}
