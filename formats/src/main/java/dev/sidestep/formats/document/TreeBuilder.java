package dev.sidestep.formats.document;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Spelling;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers a document into {@link Value}s. */
final class TreeBuilder implements Listener {
    private static final String MERGE_KEY = "<<";

    /** Aliases of aliases can make a small file stand for a vast one. */
    private static final long MOST_ALIASED_VALUES = 20_000_000;

    private final String source;
    private final Deque<Open> open = new ArrayDeque<>();
    private final Map<String, Anchored> anchors = new HashMap<>();
    private long values;
    private long aliasedValues;
    private @Nullable Value root;

    private record Anchored(Value value, long size) {}

    private record Open(
            int line,
            @Nullable String anchor,
            long valuesBefore,
            @Nullable Map<String, Integer> keyLines,
            List<Value> values) {}

    TreeBuilder(String source) {
        this.source = source;
    }

    Value root() {
        if (root == null) {
            throw BadInputException.at(source, 0, "the file is empty");
        }
        return root;
    }

    @Override
    public void open(boolean object, int line, @Nullable String anchor) {
        open.push(new Open(line, anchor, values, object ? new LinkedHashMap<>() : null, new ArrayList<>()));
    }

    @Override
    public void key(String name, int line) {
        Map<String, Integer> keyLines = open.element().keyLines();
        Integer earlier = keyLines == null ? null : keyLines.put(name, line);
        if (earlier != null) {
            throw BadInputException.at(
                    source, line, "the key " + Spelling.quote(name) + " was already given on line " + earlier);
        }
    }

    @Override
    public boolean needsValues() {
        return true;
    }

    @Override
    public void scalar(Value value, @Nullable String anchor) {
        add(value, anchor, values);
    }

    @Override
    public void alias(String anchor, int line) {
        Anchored anchored = anchors.get(anchor);
        if (anchored == null) {
            throw BadInputException.at(
                    source, line, "no anchor named " + Spelling.quote(anchor) + " ends before this alias");
        }
        values += anchored.size();
        aliasedValues += anchored.size();
        if (aliasedValues > MOST_ALIASED_VALUES) {
            throw BadInputException.at(source, line, "the aliases stand for more than 20,000,000 values");
        }
        add(anchored.value(), null, values);
    }

    @Override
    public void close() {
        Open closed = open.pop();
        Map<String, Integer> keyLines = closed.keyLines();
        Value value = keyLines == null
                ? new Value.Sequence(closed.line(), closed.values().toArray(new Value[0]))
                : mapping(closed.line(), keyLines, closed.values());
        add(value, closed.anchor(), closed.valuesBefore());
    }

    private Value mapping(int line, Map<String, Integer> keyLines, List<Value> members) {
        if (keyLines.containsKey(MERGE_KEY)) {
            Value merged = members.remove(List.copyOf(keyLines.keySet()).indexOf(MERGE_KEY));
            keyLines.remove(MERGE_KEY);
            for (Value other : merged instanceof Value.Sequence list ? list.items() : new Value[] {merged}) {
                merge(other, keyLines, members);
            }
        }
        int[] lines = new int[keyLines.size()];
        int next = 0;
        for (int keyLine : keyLines.values()) {
            lines[next++] = keyLine;
        }
        return new Value.Mapping(line, keyLines.keySet().toArray(new String[0]), lines, members.toArray(new Value[0]));
    }

    private void merge(Value other, Map<String, Integer> keyLines, List<Value> members) {
        if (!(other instanceof Value.Mapping mapping)) {
            throw BadInputException.at(source, other.line(), "<< can merge only objects, not " + other.describe());
        }
        for (int i = 0; i < mapping.keys().length; i++) {
            if (keyLines.putIfAbsent(mapping.keys()[i], mapping.keyLines()[i]) == null) {
                members.add(mapping.values()[i]);
            }
        }
    }

    private void add(Value value, @Nullable String anchor, long valuesBefore) {
        values++;
        if (anchor != null) {
            anchors.put(anchor, new Anchored(value, values - valuesBefore));
        }
        if (!open.isEmpty()) {
            open.element().values().add(value);
        } else if (root == null) {
            root = value;
        } else if (!(value instanceof Value.Nothing)) {
            throw BadInputException.at(source, value.line(), "more follows the end of the document");
        }
    }
}
