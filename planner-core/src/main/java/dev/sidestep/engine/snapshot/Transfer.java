package dev.sidestep.engine.snapshot;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.geometry.PointList;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Carries volatile state to a snapshot or from one. The state is listed once, as {@code field = transfer.number(field)}:
 * saving gives the same value back, and loading the stored one.
 */
interface Transfer {
    boolean isLoading();

    boolean flag(boolean value);

    int whole(int value, int least, int most);

    /** How many things follow. */
    int count(int value);

    long bits(long value);

    double number(double value);

    float single(float value);

    /** An agent, perhaps one that has been removed. */
    @Nullable
    AgentState agent(@Nullable AgentState agent);

    /** For a thing that writes and reads itself. */
    void part(Consumer<Encoder> writer, Consumer<Decoder> reader);

    /** Refuses a snapshot, for the given cause, unless the condition holds. */
    default void require(boolean condition, String cause) {
        part(out -> {}, in -> in.require(condition, cause));
    }

    default int whole(int value) {
        return whole(value, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    default <E extends Enum<E>> E choice(E value) {
        E[] all = value.getDeclaringClass().getEnumConstants();
        return all[whole(value.ordinal(), 0, all.length - 1)];
    }

    default int floor(int value, CrowdState crowd) {
        return crowd.floors.isPlane() ? value : whole(value, 0, crowd.floors.count() - 1);
    }

    default void points(PointList points) {
        part(points::write, points::read);
    }

    /** An agent that must be there; null stands for it while loading. */
    default AgentState someone(@Nullable AgentState agent) {
        AgentState found = agent(agent);
        require(found != null, "an agent is missing");
        return Objects.requireNonNull(found);
    }

    /** Loading replaces the collection's contents. */
    default void agents(Collection<AgentState> agents) {
        List<AgentState> before = List.copyOf(agents);
        if (isLoading()) {
            agents.clear();
        }
        for (int i = 0, count = count(before.size()); i < count; i++) {
            if (isLoading()) {
                agents.add(someone(null));
            } else {
                agent(before.get(i));
            }
        }
    }
}
