package dev.sidestep.engine.snapshot;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The direction of a {@link Transfer} that reads, into a crowd that has its durable state. */
record Loader(Decoder in, IntFunction<AgentState> byId) implements Transfer {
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
    public int count(int value) {
        return in.readCount(1);
    }

    @Override
    public @Nullable AgentState agent(@Nullable AgentState unused) {
        int id = in.readInt();
        return id < 0 ? null : byId.apply(id);
    }

    @Override
    public void part(Consumer<Encoder> writer, Consumer<Decoder> reader) {
        reader.accept(in);
    }
}
