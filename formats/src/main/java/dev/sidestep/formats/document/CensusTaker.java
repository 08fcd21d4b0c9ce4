package dev.sidestep.formats.document;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Shows a document to a {@link Census} and keeps none of it. */
final class CensusTaker implements DocumentListener {
    private final Census census;
    private final Deque<Level> levels = new ArrayDeque<>();
    private @Nullable String lastKey;

    private static final class Level {
        private final @Nullable String listKey;
        private int items;

        Level(@Nullable String listKey) {
            this.listKey = listKey;
        }
    }

    CensusTaker(Census census) {
        this.census = census;
    }

    @Override
    public void open(boolean object, int line, @Nullable String anchor) {
        Level opened = new Level(object ? null : lastKey);
        count(line);
        levels.push(opened);
    }

    @Override
    public void key(String name, int line) {
        lastKey = name;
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
        levels.pop();
    }

    @Override
    public boolean readsValues() {
        return false;
    }

    private void count(int line) {
        lastKey = null;
        Level level = levels.peek();
        if (level != null && level.listKey != null) {
            census.item(level.listKey, level.items++, line);
        }
    }
}
