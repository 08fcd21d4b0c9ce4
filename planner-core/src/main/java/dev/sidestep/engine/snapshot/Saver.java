package dev.sidestep.engine.snapshot;

import dev.sidestep.engine.state.Gathering;
import dev.sidestep.engine.state.Transfer;
import dev.sidestep.engine.state.Walker;
import dev.sidestep.geometry.PointList;
import dev.sidestep.path.internal.Search;
import dev.sidestep.steering.Behavior;
import dev.sidestep.steering.internal.BehaviorCodec;
import dev.sidestep.store.Encoder;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The direction of a {@link Transfer} that writes. Shared things are written once, and then go by number. */
public final class Saver implements Transfer {
    private final Encoder out;
    private final Map<Gathering, Integer> gatherings = new HashMap<>();
    private final Map<Behavior, Integer> behaviors = new HashMap<>();
    private boolean holdsOwnCode;

    public Saver(Encoder out) {
        this.out = out;
    }

    @Override
    public boolean isLoading() {
        return false;
    }

    @Override
    public boolean flag(boolean value) {
        out.writeBoolean(value);
        return value;
    }

    @Override
    public int whole(int value, int least, int most) {
        out.writeInt(value);
        return value;
    }

    @Override
    public int count(int value) {
        return whole(value);
    }

    @Override
    public long bits(long value) {
        out.writeLong(value);
        return value;
    }

    @Override
    public double number(double value) {
        out.writeDouble(value);
        return value;
    }

    @Override
    public float single(float value) {
        out.writeFloat(value);
        return value;
    }

    @Override
    public double[] numbers(double[] values) {
        out.writeDoubles(values, values.length);
        return values;
    }

    @Override
    public <E extends Enum<E>> E choice(E value) {
        out.writeEnum(value);
        return value;
    }

    @Override
    public void points(PointList points) {
        points.write(out);
    }

    @Override
    public void search(Search search) {
        search.write(out);
    }

    @Override
    public @Nullable Walker walker(@Nullable Walker walker) {
        whole(walker == null ? -1 : walker.id);
        if (walker != null && !walker.isPresent()) {
            walker.transferKeepsakes(this);
        }
        return walker;
    }

    @Override
    public @Nullable Gathering gathering(@Nullable Gathering gathering) {
        int known = gatherings.size();
        if (whole(gathering == null ? -1 : gatherings.computeIfAbsent(gathering, key -> known)) == known
                && gathering != null) {
            gathering.transfer(this);
        }
        return gathering;
    }

    @Override
    public @Nullable Behavior behavior(Walker owner) {
        Behavior behavior = owner.helm == null ? null : owner.helm.behavior;
        int known = behaviors.size();
        if (whole(behavior == null ? -1 : behaviors.computeIfAbsent(behavior, key -> known)) == known
                && behavior != null) {
            byte[] bytes = encode(behavior);
            if (!flag(holdsOwnCode)) {
                out.writeBytes(bytes);
            }
        }
        return behavior;
    }

    private byte[] encode(Behavior behavior) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        holdsOwnCode = false;
        try {
            BehaviorCodec.write(behavior, new DataOutputStream(bytes), code -> {
                holdsOwnCode = true;
                return 0;
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    @Override
    public void require(boolean condition, String cause) {
        // What is saved is the crowd's own state.
    }
}
