package dev.sidestep.formats.document;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.sidestep.formats.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes maps, lists, {@code double[]}, {@code int[]}, numbers, strings, booleans and {@link Node}s as JSON. */
public final class Json {
    private static final int LINE_WIDTH = 120;
    private static final String INDENT = "  ";

    private Json() {}

    /** A map that keeps its order and can grow, from alternating keys and values. */
    public static Map<String, Object> object(Object... keysAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            object.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return object;
    }

    /** Flat coordinates as a list of [x, y]. */
    public static List<double[]> points(double[] xy) {
        List<double[]> points = new ArrayList<>(xy.length / 2);
        for (int i = 0; i < xy.length; i += 2) {
            points.add(new double[] {xy[i], xy[i + 1]});
        }
        return points;
    }

    /** On one line, with no line end. */
    public static String line(Object value) {
        StringBuilder out = new StringBuilder();
        append(out, value, null);
        return out.toString();
    }

    /** For people to read and edit: what does not fit on a line gets a line for each member. Ends with a line end. */
    public static String pretty(Object value) {
        StringBuilder out = new StringBuilder();
        appendPretty(out, value, "");
        return out.append('\n').toString();
    }

    private static void appendPretty(StringBuilder out, @Nullable Object value, String indent) {
        int start = out.length();
        append(out, value, null);
        if (indent.length() + out.length() - start > LINE_WIDTH) {
            out.setLength(start);
            append(out, value, indent);
        }
    }

    /** With an indent, each member goes on a line of its own. */
    private static void append(StringBuilder out, @Nullable Object given, @Nullable String indent) {
        Object value = plain(given);
        if (value instanceof Map<?, ?> map) {
            appendMembers(out.append('{'), map.entrySet(), indent).append('}');
        } else if (value instanceof Collection<?> items) {
            appendMembers(out.append('['), items, indent).append(']');
        } else if (value instanceof Double number) {
            out.append(Double.isFinite(number) ? Numbers.text(number) : "null");
        } else if (value == null || value instanceof Number || value instanceof Boolean) {
            out.append(value);
        } else if (value instanceof String text) {
            JsonStringEncoder.getInstance().quoteAsString(text, out.append('"'));
            out.append('"');
        } else {
            throw new IllegalArgumentException(
                    "JSON cannot hold a " + value.getClass().getName());
        }
    }

    private static StringBuilder appendMembers(StringBuilder out, Collection<?> members, @Nullable String indent) {
        String gap = indent == null ? "" : "\n" + indent + INDENT;
        String before = gap;
        for (Object member : members) {
            out.append(before);
            before = indent == null ? ", " : "," + gap;
            Object value = member;
            if (member instanceof Map.Entry<?, ?> entry) {
                append(out, entry.getKey(), null);
                out.append(": ");
                value = entry.getValue();
            }
            if (indent == null) {
                append(out, value, null);
            } else {
                appendPretty(out, value, indent + INDENT);
            }
        }
        return indent == null ? out : out.append('\n').append(indent);
    }

    private static @Nullable Object plain(@Nullable Object value) {
        if (value instanceof double[] numbers) {
            return Arrays.stream(numbers).boxed().toList();
        }
        if (value instanceof int[] numbers) {
            return Arrays.stream(numbers).boxed().toList();
        }
        if (value instanceof Node node) {
            return plain(node.value());
        }
        return value instanceof Value parsed ? plainValue(parsed) : value;
    }

    private static @Nullable Object plainValue(Value value) {
        if (value instanceof Value.Mapping mapping) {
            Map<String, Object> object = new LinkedHashMap<>();
            for (int i = 0; i < mapping.keys().length; i++) {
                object.put(mapping.keys()[i], mapping.values()[i]);
            }
            return object;
        }
        if (value instanceof Value.Sequence sequence) {
            return List.of(sequence.items());
        }
        if (value instanceof Value.Text text) {
            return text.value();
        }
        if (value instanceof Value.Whole whole) {
            return whole.value();
        }
        if (value instanceof Value.Real real) {
            return real.value();
        }
        return value instanceof Value.Flag flag ? flag.value() : null;
    }
}
