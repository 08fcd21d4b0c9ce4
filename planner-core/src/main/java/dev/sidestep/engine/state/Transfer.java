package dev.sidestep.engine.state;

import dev.sidestep.geometry.PointList;
import dev.sidestep.path.internal.Search;
import dev.sidestep.steering.Behavior;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Carries state to a snapshot or from one. Each part of the crowd lists its state once, as {@code field =
 * transfer.number(field)}: saving gives the same value back, and loading the stored one.
 */
public interface Transfer {
    boolean isLoading();

    boolean flag(boolean value);

    int whole(int value, int least, int most);

    /** How many things follow. */
    int count(int value);

    long bits(long value);

    double number(double value);

    float single(float value);

    double[] numbers(double[] values);

    <E extends Enum<E>> E choice(E value);

    void points(PointList points);

    void search(Search search);

    /** An agent, perhaps one that has been removed. */
    @Nullable
    Walker walker(@Nullable Walker walker);

    @Nullable
    Gathering gathering(@Nullable Gathering gathering);

    @Nullable
    Behavior behavior(Walker owner);

    /** Refuses a snapshot, for the given cause, unless the condition holds. */
    void require(boolean condition, String cause);

    default int whole(int value) {
        return whole(value, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    default double @Nullable [] optional(double @Nullable [] values) {
        return flag(values != null) ? numbers(values != null ? values : new double[0]) : null;
    }

    /** An agent that must be there; null stands for it while loading. */
    default Walker someone(@Nullable Walker walker) {
        Walker found = walker(walker);
        require(found != null, "an agent is missing");
        return Objects.requireNonNull(found);
    }

    /** Loading adds to the collection, which must be empty. */
    default void walkers(Collection<Walker> walkers) {
        List<Walker> before = List.copyOf(walkers);
        for (int i = 0, count = count(before.size()); i < count; i++) {
            if (isLoading()) {
                walkers.add(someone(null));
            } else {
                walker(before.get(i));
            }
        }
    }
}
