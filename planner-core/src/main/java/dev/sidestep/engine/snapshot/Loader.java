package dev.sidestep.engine.snapshot;

import dev.sidestep.engine.Commands;
import dev.sidestep.engine.state.Blueprint;
import dev.sidestep.engine.state.Gathering;
import dev.sidestep.engine.state.Transfer;
import dev.sidestep.engine.state.Walker;
import dev.sidestep.geometry.PointList;
import dev.sidestep.path.internal.Search;
import dev.sidestep.steering.Behavior;
import dev.sidestep.steering.internal.BehaviorCodec;
import dev.sidestep.store.Decoder;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The direction of a {@link Transfer} that reads, into a new and empty crowd. */
public final class Loader implements Transfer {
    private final Decoder in;
    private final Commands commands;
    private final IntFunction<? extends @Nullable Behavior> ownBehaviors;
    private final Map<Integer, Walker> removed = new HashMap<>();
    private final List<Gathering> gatherings = new ArrayList<>();

    /** Null stands for one with the host's own code. */
    private final List<@Nullable Behavior> behaviors = new ArrayList<>();

    public Loader(Decoder in, Commands commands, IntFunction<? extends @Nullable Behavior> ownBehaviors) {
        this.in = in;
        this.commands = commands;
        this.ownBehaviors = ownBehaviors;
    }

    @Override
    public boolean isLoading() {
        return true;
    }

    @Override
    public boolean flag(boolean value) {
        return in.readBoolean();
    }

    @Override
    public int whole(int value, int least, int most) {
        return in.readInt(least, most);
    }

    @Override
    public int count(int value) {
        return in.readCount(Integer.BYTES);
    }

    @Override
    public long bits(long value) {
        return in.readLong();
    }

    @Override
    public double number(double value) {
        return in.readDouble();
    }

    @Override
    public float single(float value) {
        return in.readFloat();
    }

    @Override
    public double[] numbers(double[] values) {
        return in.readDoubles();
    }

    @Override
    public <E extends Enum<E>> E choice(E value) {
        return in.readEnum(value.getDeclaringClass().getEnumConstants());
    }

    @Override
    public void points(PointList points) {
        points.read(in);
    }

    @Override
    public void search(Search search) {
        search.read(in, commands.scene.roadmaps);
    }

    @Override
    public @Nullable Walker walker(@Nullable Walker unused) {
        int id = in.readInt(-1, commands.scene.roster.nextId() - 1);
        Walker walker = commands.scene.roster.find(id);
        if (walker == null && id >= 0) {
            walker = removed.computeIfAbsent(id, key -> new Walker(id, Blueprint.BLANK));
            walker.slot = -1;
            walker.transferKeepsakes(this);
        }
        return walker;
    }

    @Override
    public @Nullable Gathering gathering(@Nullable Gathering unused) {
        int number = in.readInt(-1, gatherings.size());
        if (number == gatherings.size()) {
            gatherings.add(new Gathering());
            gatherings.get(number).transfer(this);
        }
        return number < 0 ? null : gatherings.get(number);
    }

    @Override
    public @Nullable Behavior behavior(Walker owner) {
        int number = in.readInt(-1, behaviors.size());
        if (number < 0) {
            return null;
        } else if (number == behaviors.size()) {
            behaviors.add(in.readBoolean() ? null : decode(in.readBytes()));
        }
        Behavior behavior = behaviors.get(number) != null ? behaviors.get(number) : ownBehaviors.apply(owner.id);
        if (behavior == null) {
            throw in.unsuitable("cannot hold the program's own code that steers agent " + owner.id
                    + "; give it with Builder.behaviors");
        }
        return behavior;
    }

    private Behavior decode(byte[] bytes) {
        try {
            return BehaviorCodec.read(new DataInputStream(new ByteArrayInputStream(bytes)), code -> {
                throw in.damaged("a stock behaviour refers to other code");
            });
        } catch (IOException e) {
            throw (IllegalArgumentException)
                    in.damaged("a behaviour ends too soon").initCause(e);
        }
    }

    @Override
    public void require(boolean condition, String cause) {
        in.require(condition, cause);
    }
}
