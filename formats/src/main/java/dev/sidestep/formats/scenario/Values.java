package dev.sidestep.formats.scenario;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.Spelling;
import dev.sidestep.formats.document.Node;
import dev.sidestep.world.Bounds;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The small values that recur in a scenario. */
final class Values {
    private static final double SMALLEST_SIZE = 1e-9;

    private Values() {}

    /** A length, speed, time or cost that the planner can divide by. */
    static double size(Node node) {
        if (node.positive() < SMALLEST_SIZE) {
            throw node.mustBe("at least 1e-9");
        }
        return node.positive();
    }

    static double speedFactor(Node node) {
        if (node.number() < 0.001 || node.number() > 1000) {
            throw node.mustBe("from 0.001 to 1000");
        }
        return node.number();
    }

    /** A size, or [least, most]. */
    static Range range(Node node) {
        return range(node, Values::size);
    }

    /** A time that may be 0. */
    static double seconds(Node node) {
        if (node.number() < 0) {
            throw node.mustBe("0 or more");
        }
        return node.number() + 0.0;
    }

    static Range range(Node node, ToDoubleFunction<Node> number) {
        if (!node.isList()) {
            return Range.of(number.applyAsDouble(node));
        }
        List<Node> ends = node.items();
        if (ends.size() != 2) {
            throw node.mustBe("a number, or [least, most]");
        }
        if (number.applyAsDouble(ends.get(1)) < number.applyAsDouble(ends.get(0))) {
            throw node.error("has its larger number first; it must be [least, most]");
        }
        return new Range(number.applyAsDouble(ends.get(0)), number.applyAsDouble(ends.get(1)));
    }

    static Bounds rectangle(Node node) {
        return rectangle(node, node.numbers(4));
    }

    static Bounds rectangle(Node node, double[] corners) {
        if (corners[2] < corners[0] || corners[3] < corners[1]) {
            throw node.error(
                    "has its corners in the wrong order; it must be [x0, y0, x1, y1] with x0 below x1 and y0 below y1");
        }
        return new Bounds(corners[0], corners[1], corners[2], corners[3]);
    }

    /** A list of teams or of layers, as a bit for each. */
    static int teams(Node node) {
        int mask = 0;
        for (Node team : node.isList() ? node.items() : List.of(node)) {
            mask |= 1 << team(team);
        }
        return mask;
    }

    static int team(Node node) {
        return node.integer(0, Integer.SIZE - 1);
    }

    /** The constant that a key names in lower case. */
    static <E extends Enum<E>> E choice(Node object, String key, E absent) {
        if (!object.has(key)) {
            return absent;
        }
        E[] constants = absent.getDeclaringClass().getEnumConstants();
        String[] names = Arrays.stream(constants).map(Values::word).toArray(String[]::new);
        return constants[List.of(names).indexOf(object.get(key).choice(names))];
    }

    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** The object's id, if it has one, which joins those that are taken. */
    static @Nullable String newId(Node object, Set<String> taken) {
        Node id = object.find("id");
        if (id != null && !taken.add(id(id))) {
            throw id.error("is " + Spelling.quote(id(id)) + ", which is already taken");
        }
        return id == null ? null : id(id);
    }

    static String id(Node node) {
        return node.isNumber() ? Long.toString(node.whole()) : node.text();
    }

    /** Which one of these keys the object has; it must have exactly one. */
    static String oneOf(Node object, String... keys) {
        String key = atMostOneOf(object, keys);
        if (key.isEmpty()) {
            throw lacking(object, keys, "");
        }
        return key;
    }

    static BadInputException lacking(Node object, String[] keys, String orElse) {
        return object.error("needs one of the keys "
                + Arrays.stream(keys).map(Spelling::quote).collect(Collectors.joining(", ")) + orElse);
    }

    /** For a key that is an order in itself. */
    static void requireTrue(Node node) {
        if (!node.bool()) {
            throw node.mustBe("true");
        }
    }

    /** Whether a value that is otherwise made of numbers is this word. Any other word is refused. */
    static boolean isWord(Node node, String word) {
        return node.isText()
                && !Numbers.isDecimal(node.text().strip())
                && node.choice(word).equals(word);
    }

    /** Which one of these keys the object has; empty if none. */
    static String atMostOneOf(Node object, String... keys) {
        String found = "";
        for (String key : keys) {
            if (object.has(key)) {
                if (!found.isEmpty()) {
                    throw object.error("has both \"" + found + "\" and \"" + key + "\"; it can have only one");
                }
                found = key;
            }
        }
        return found;
    }

    /** Refuses a key that means something only beside another. */
    static void onlyWith(Node object, String key, String... partners) {
        if (object.has(key) && Arrays.stream(partners).noneMatch(object::has)) {
            throw object.get(key).error("goes only with \"" + String.join("\" or \"", partners) + "\"");
        }
    }

    static String[] join(String[] shared, String... own) {
        return Stream.concat(Arrays.stream(own), Arrays.stream(shared)).toArray(String[]::new);
    }
}
