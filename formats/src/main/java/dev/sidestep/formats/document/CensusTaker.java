package dev.sidestep.formats.document;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Shows a document to a {@link Census} and keeps none of it. */
final class CensusTaker implements DocumentListener {
    private final Census census;
    private final Deque<Tally> levels = new ArrayDeque<>();
    private @Nullable String lastKey;

    CensusTaker(Census census) {
        this.census = census;
    }

    @Override
    public void open(boolean object, int line, @Nullable String anchor) {
        String key = lastKey != null || levels.isEmpty()
                ? lastKey
                : levels.getFirst().innerKey();
        count(line);
        levels.push(new Tally(object ? null : key));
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
        if (!levels.isEmpty()) {
            levels.getFirst().count(census, line);
        }
    }
}
