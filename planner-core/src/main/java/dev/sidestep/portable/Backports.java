package dev.sidestep.portable;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Small calls of later Java releases. */
public final class Backports {
    private static final boolean HAS_SPIN_HINT = Arrays.stream(Thread.class.getMethods())
            .anyMatch(method -> method.getName().equals("onSpinWait"));

    private Backports() {}

    /** As {@code Stream.toList}: the list cannot be changed, and may hold nulls. */
    public static <T extends @Nullable Object> Collector<T, ?, List<T>> toList() {
        return Collectors.collectingAndThen(Collectors.toList(), Collections::unmodifiableList);
    }

    @OnlyWherePresent
    public static void onSpinWait() {
        if (HAS_SPIN_HINT) {
            Thread.onSpinWait();
        }
    }

    public static boolean hasClass(String name) {
        try {
            Class.forName(name, false, Backports.class.getClassLoader());
            return true;
        } catch (ClassNotFoundException absent) {
            return false;
        }
    }
}
