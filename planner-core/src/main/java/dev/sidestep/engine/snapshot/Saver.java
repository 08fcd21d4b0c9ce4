package dev.sidestep.engine.snapshot;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The direction of a {@link Transfer} that writes. */
record Saver(Encoder out) implements Transfer {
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
    public int count(int value) {
        return whole(value);
    }

    @Override
    public @Nullable AgentState agent(@Nullable AgentState agent) {
        whole(agent == null ? -1 : agent.id);
        return agent;
    }

    @Override
    public void part(Consumer<Encoder> writer, Consumer<Decoder> reader) {
        writer.accept(out);
    }
}
