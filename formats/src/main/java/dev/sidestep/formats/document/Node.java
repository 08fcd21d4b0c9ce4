package dev.sidestep.formats.document;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Limits;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.Spelling;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One value of a document. Asking for the wrong kind or range throws a {@link BadInputException} that names the file,
 * the line and the way to the value. A key whose value is null counts as absent.
 */
public final class Node {
    private final String source;
    private final Value value;
    private final @Nullable Node parent;
    private final int index;

    private Node(String source, Value value, @Nullable Node parent, int index) {
        this.source = source;
        this.value = value;
        this.parent = parent;
        this.index = index;
    }

    /** Reads YAML if the file's name says so, else JSON, in which comments and trailing commas are allowed. */
    public static Node read(Path file) {
        return read(file, Census.NONE);
    }

    /** As {@link #read(Path)}; a large file is first shown to the census, which can refuse it before it fills memory. */
    public static Node read(Path file, Census census) {
        return new Node(file.toString(), DocumentFile.read(file, census), null, 0);
    }

    /** Reads JSON text; {@code name} stands for the file in messages. */
    public static Node parse(String name, String json) {
        TreeBuilder tree = new TreeBuilder(name);
        try {
            JsonSyntax.parse(name, new StringReader(json), tree, StringSpans.IGNORED);
        } catch (IOException impossible) {
            throw new AssertionError(impossible);
        }
        return new Node(name, tree.root(), null, 0);
    }

    public int line() {
        return value.line();
    }

    public boolean isObject() {
        return value instanceof Value.Mapping;
    }

    public boolean isList() {
        return value instanceof Value.Sequence;
    }

    public boolean isText() {
        return value instanceof Value.Text;
    }

    public boolean isNumber() {
        return value instanceof Value.Real || value instanceof Value.Whole;
    }

    public boolean isBoolean() {
        return value instanceof Value.Flag;
    }

    public List<String> keys() {
        return List.of(mapping().keys());
    }

    public boolean has(String key) {
        return find(key) != null;
    }

    public @Nullable Node find(String key) {
        Value.Mapping mapping = mapping();
        int at = Arrays.asList(mapping.keys()).indexOf(key);
        return at < 0 || mapping.values()[at] instanceof Value.Nothing
                ? null
                : new Node(source, mapping.values()[at], this, at);
    }

    public Node get(String key) {
        Node found = find(key);
        if (found == null) {
            throw error("needs the key \"" + key + "\"");
        }
        return found;
    }

    /** Refuses every other key, and suggests the one that was meant. */
    public void allowKeys(String... allowed) {
        Value.Mapping mapping = mapping();
        List<String> choices = Arrays.asList(allowed);
        for (int i = 0; i < mapping.keys().length; i++) {
            String key = mapping.keys()[i];
            if (!choices.contains(key)) {
                String within = parent == null ? "" : " in " + path();
                throw BadInputException.at(
                        source,
                        mapping.keyLines()[i],
                        "unknown key " + Spelling.quote(key) + within + Spelling.hint(key, choices));
            }
        }
    }

    public List<Node> items() {
        if (!(value instanceof Value.Sequence sequence)) {
            throw mustBe("a list");
        }
        List<Node> items = new ArrayList<>(sequence.items().length);
        for (Value item : sequence.items()) {
            items.add(new Node(source, item, this, items.size()));
        }
        return items;
    }

    /** The list under a key; empty if the key is absent. */
    public List<Node> items(String key) {
        return has(key) ? get(key).items() : List.of();
    }

    /** A finite number, within {@link Limits#MAGNITUDE} of 0. */
    public double number() {
        double number = anyNumber();
        if (!Double.isFinite(number)) {
            throw mustBe("a finite number");
        }
        if (Math.abs(number) > Limits.MAGNITUDE) {
            throw mustBe("within " + Numbers.grouped((long) Limits.MAGNITUDE) + " of 0");
        }
        return number;
    }

    public double number(String key, double absent) {
        return has(key) ? get(key).number() : absent;
    }

    public double positive() {
        if (number() <= 0) {
            throw mustBe("above 0");
        }
        return number();
    }

    public double positive(String key, double absent) {
        return has(key) ? get(key).positive() : absent;
    }

    public double nonNegative() {
        if (number() < 0) {
            throw mustBe("0 or more");
        }
        return number();
    }

    public double nonNegative(String key, double absent) {
        return has(key) ? get(key).nonNegative() : absent;
    }

    /** A whole number of up to 64 bits, exactly. */
    public long whole() {
        if (value instanceof Value.Whole whole) {
            return whole.value();
        }
        double number = anyNumber();
        if (number != Math.rint(number) || Math.abs(number) > 0x1p53) {
            throw mustBe("a whole number of at most 64 bits");
        }
        return (long) number;
    }

    public int integer(int min, int max) {
        double number = anyNumber();
        if (number != Math.rint(number) || number < min || number > max) {
            throw mustBe("a whole number from " + Numbers.grouped(min) + " to " + Numbers.grouped(max));
        }
        return (int) number;
    }

    public boolean bool() {
        if (value instanceof Value.Flag flag) {
            return flag.value();
        }
        return switch (isText() ? text().toLowerCase(Locale.ROOT) : "") {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw mustBe("true or false");
        };
    }

    public boolean bool(String key, boolean absent) {
        return has(key) ? get(key).bool() : absent;
    }

    public String text() {
        if (!(value instanceof Value.Text text)) {
            throw mustBe("text, in quotes");
        }
        return text.value();
    }

    public String text(String key, String absent) {
        return has(key) ? get(key).text() : absent;
    }

    /** Which of the given words this is, in any letter case. */
    public String choice(String... choices) {
        for (String choice : choices) {
            if (choice.equalsIgnoreCase(text().strip())) {
                return choice;
            }
        }
        throw error("is " + value.describe() + ", which is not known" + Spelling.hint(text(), List.of(choices)));
    }

    /** A list of exactly {@code count} numbers. */
    public double[] numbers(int count) {
        if (!(value instanceof Value.Sequence sequence) || sequence.items().length != count) {
            throw mustBe("a list of " + count + " numbers");
        }
        double[] numbers = new double[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = new Node(source, sequence.items()[i], this, i).number();
        }
        return numbers;
    }

    public double[] point() {
        return numbers(2);
    }

    /** A list of points, as x0, y0, x1, y1 and so on. */
    public double[] points() {
        List<Node> items = items();
        double[] xy = new double[2 * items.size()];
        for (int i = 0; i < items.size(); i++) {
            System.arraycopy(items.get(i).point(), 0, xy, 2 * i, 2);
        }
        return xy;
    }

    /** A fault in this value; {@code complaint} follows its name, as in "is -3; it must be above 0". */
    public BadInputException error(String complaint) {
        return BadInputException.at(source, line(), (parent == null ? "the file" : path()) + " " + complaint);
    }

    /** A fault that quotes this value and says what it must be instead. */
    public BadInputException mustBe(String expected) {
        return error("is " + value.describe() + "; it must be " + expected);
    }

    Value value() {
        return value;
    }

    private double anyNumber() {
        if (value instanceof Value.Real real) {
            return real.value();
        }
        if (value instanceof Value.Whole whole) {
            return (double) whole.value();
        }
        // Spreadsheets and templates export numbers in quotes.
        if (isText() && Numbers.isDecimal(text().strip())) {
            return Double.parseDouble(text());
        }
        throw mustBe("a number");
    }

    private Value.Mapping mapping() {
        if (!(value instanceof Value.Mapping mapping)) {
            throw mustBe("an object with keys");
        }
        return mapping;
    }

    private String path() {
        if (parent == null) {
            return "";
        }
        if (parent.value instanceof Value.Mapping mapping) {
            return (parent.parent == null ? "" : parent.path() + ".") + mapping.keys()[index];
        }
        return parent.path() + "[" + index + "]";
    }
}
