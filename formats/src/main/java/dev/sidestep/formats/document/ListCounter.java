package dev.sidestep.formats.document;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Shows the items of a document's lists to a {@link Census}, and keeps none of them. */
final class ListCounter implements Listener {
    /** An open list or object. Only the items of a list with a key are counted. */
    private static final class Nesting {
        final boolean object;

        /** A list's own key, or the latest one in an object. */
        @Nullable
        String key;

        int items;

        Nesting(boolean object, @Nullable String key) {
            this.object = object;
            this.key = key;
        }
    }

    private final Census census;
    private final Deque<Nesting> open = new ArrayDeque<>();

    ListCounter(Census census) {
        this.census = census;
    }

    @Override
    public void open(boolean object, int line, @Nullable String anchor) {
        count(line);
        open.push(new Nesting(object, object ? null : keyOfNewList()));
    }

    @Override
    public void key(String name, int line) {
        open.element().key = name;
    }

    @Override
    public boolean needsValues() {
        return false;
    }

    @Override
    public void scalar(Value value, @Nullable String anchor) {
        count(value.line());
    }

    @Override
    public void alias(String anchor, int line) {
        count(line);
    }

    @Override
    public void close() {
        open.pop();
    }

    private void count(int line) {
        Nesting list = open.peek();
        if (list != null && !list.object && list.key != null) {
            census.item(list.key, list.items++, line);
        }
    }

    private @Nullable String keyOfNewList() {
        Nesting outer = open.peek();
        if (outer == null || outer.key == null) {
            return null;
        }
        if (outer.object) {
            return outer.key;
        }
        return outer.key.endsWith(Census.INNER) ? null : outer.key + Census.INNER;
    }
}
