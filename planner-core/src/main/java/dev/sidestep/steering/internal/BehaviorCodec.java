package dev.sidestep.steering.internal;

import dev.sidestep.steering.Behavior;
import dev.sidestep.steering.BehaviorType;
import dev.sidestep.steering.Behaviors;
import dev.sidestep.steering.Influence;
import dev.sidestep.steering.Setting;
import dev.sidestep.steering.StockBehavior;
import dev.sidestep.steering.Target;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Behaviours as bytes, for snapshots. Types and settings are stored by name, so that adding one
 * spoils no earlier snapshot. A user's own code cannot be stored: the caller gives it a number.
 */
public final class BehaviorCodec {
    private static final int POINT = 0;
    private static final int OTHER = 1;
    private static final int NEAREST = 2;
    private static final int MOST_NESTING = 256;

    private BehaviorCodec() {}

    /** The behaviour as bytes; null if any part of it is the user's own code. */
    public static byte @Nullable [] toBytes(Behavior behavior) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        List<Object> ownCode = new ArrayList<>();
        try {
            write(behavior, new DataOutputStream(bytes), code -> ownCode.add(code) ? 0 : 1);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return ownCode.isEmpty() ? bytes.toByteArray() : null;
    }

    /** @throws IllegalArgumentException if the bytes are not from {@link #toBytes} */
    public static Behavior fromBytes(byte[] bytes) {
        try {
            return read(new DataInputStream(new ByteArrayInputStream(bytes)), code -> {
                throw new IllegalArgumentException("a stock behaviour refers to other code");
            });
        } catch (IOException end) {
            throw new IllegalArgumentException("a behaviour ends too soon", end);
        }
    }

    /** {@code numberOf} is asked for each of the user's own {@link Behavior} and {@link Influence} objects. */
    public static void write(Behavior behavior, DataOutput out, ToIntFunction<Object> numberOf) throws IOException {
        out.writeBoolean(behavior instanceof StockBehavior);
        writeStock(Behaviors.custom(behavior), out, numberOf);
    }

    /**
     * The inverse of {@link #write}.
     *
     * @throws IllegalArgumentException if the bytes describe no behaviour
     */
    public static Behavior read(DataInput in, IntFunction<Object> codeOf) throws IOException {
        boolean wasStock = in.readBoolean();
        StockBehavior stock = readStock(in, codeOf, 0);
        return wasStock ? stock : as(Behavior.class, stock.code().orElse(stock));
    }

    private static void writeStock(StockBehavior behavior, DataOutput out, ToIntFunction<Object> numberOf)
            throws IOException {
        out.writeUTF(behavior.type().name());
        if (behavior.code().isPresent()) {
            out.writeInt(numberOf.applyAsInt(behavior.code().get()));
        } else {
            out.writeInt(behavior.targets().size());
            for (Target target : behavior.targets()) {
                writeTarget(target, out);
            }
            out.writeInt(behavior.parts().size());
            for (StockBehavior part : behavior.parts()) {
                writeStock(part, out, numberOf);
            }
        }
        for (Setting setting : behavior.type().settings()) {
            if (behavior.given(setting).isPresent()) {
                out.writeBoolean(true);
                out.writeUTF(setting.name());
                out.writeDouble(behavior.given(setting).getAsDouble());
            }
        }
        out.writeBoolean(false);
    }

    private static StockBehavior readStock(DataInput in, IntFunction<Object> codeOf, int depth) throws IOException {
        if (depth > MOST_NESTING) {
            throw new IllegalArgumentException("behaviours are nested more than " + MOST_NESTING + " deep");
        }
        BehaviorType type = BehaviorType.valueOf(in.readUTF());
        StockBehavior behavior;
        if (type == BehaviorType.CUSTOM) {
            behavior = Behaviors.custom(as(Behavior.class, codeOf.apply(in.readInt())));
        } else if (type == BehaviorType.INFLUENCE) {
            behavior = Behaviors.influence(as(Influence.class, codeOf.apply(in.readInt())));
        } else {
            List<Target> targets = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                targets.add(readTarget(in));
            }
            List<StockBehavior> parts = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                parts.add(readStock(in, codeOf, depth + 1));
            }
            behavior = StockBehavior.of(type, targets, parts);
        }
        while (in.readBoolean()) {
            behavior = behavior.with(Setting.valueOf(in.readUTF()), in.readDouble());
        }
        return behavior;
    }

    private static void writeTarget(Target target, DataOutput out) throws IOException {
        if (target instanceof Target.Point point) {
            out.writeByte(POINT);
            out.writeDouble(point.x());
            out.writeDouble(point.y());
        } else if (target instanceof Target.Other other) {
            out.writeByte(OTHER);
            out.writeInt(other.id());
        } else {
            out.writeByte(NEAREST);
        }
    }

    private static Target readTarget(DataInput in) throws IOException {
        int kind = in.readByte();
        return switch (kind) {
            case POINT -> Target.point(in.readDouble(), in.readDouble());
            case OTHER -> Target.body(in.readInt());
            case NEAREST -> Target.nearest();
            default -> throw new IllegalArgumentException("a target's kind is " + kind + "; it must be from 0 to 2");
        };
    }

    private static <T> T as(Class<T> type, Object code) {
        if (!type.isInstance(code)) {
            throw new IllegalArgumentException(code + " stands where a " + type.getSimpleName() + " was saved");
        }
        return type.cast(code);
    }
}
