package dev.sidestep.engine.state;

import java.util.List;
import java.util.function.Predicate;

/** What lists of agents need, with no garbage. */
public final class Lists {
    private Lists() {}

    /** Tries each item once, in order, and drops those that fail. Unlike {@code removeIf}, it allocates nothing. */
    public static <T> void retain(List<T> list, Predicate<? super T> test) {
        int kept = 0;
        for (int i = 0; i < list.size(); i++) {
            T item = list.get(i);
            if (test.test(item)) {
                list.set(kept++, item);
            }
        }
        while (list.size() > kept) {
            list.remove(list.size() - 1);
        }
    }
}
