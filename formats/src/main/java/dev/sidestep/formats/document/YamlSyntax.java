package dev.sidestep.formats.document;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.Spelling;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.MappingStartEvent;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;

/** YAML as plain data: tags are ignored, so a file can never name a class to build. */
final class YamlSyntax {
    private static final Pattern WHOLE = Pattern.compile("[+-]?\\d{1,19}");

    private enum Next {
        ITEM,
        KEY,
        VALUE
    }

    private final String source;
    private final TreeBuilder tree;
    private final Deque<Next> expected = new ArrayDeque<>();

    private YamlSyntax(String source, TreeBuilder tree) {
        this.source = source;
        this.tree = tree;
    }

    static void parse(String source, Reader in, TreeBuilder tree) {
        YamlSyntax syntax = new YamlSyntax(source, tree);
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        StreamReader text = new StreamReader(in);
        try {
            Parser parser = new ParserImpl(text, options);
            while (parser.peekEvent() != null) {
                syntax.tell(parser.getEvent());
            }
        } catch (MarkedYAMLException fault) {
            int line = (fault.getProblemMark() == null
                            ? text.getLine()
                            : fault.getProblemMark().getLine())
                    + 1;
            throw BadInputException.at(
                    source, line, "broken YAML: " + Spelling.printable(String.valueOf(fault.getProblem())));
        } catch (YAMLException | IllegalArgumentException fault) {
            throw BadInputException.at(
                    source,
                    text.getLine() + 1,
                    "broken YAML: " + Spelling.printable(String.valueOf(fault.getMessage())));
        }
    }

    private void tell(Event event) {
        int line = event.getStartMark().getLine() + 1;
        if (event instanceof CollectionEndEvent) {
            expected.pop();
            tree.close();
        } else if (event instanceof NodeEvent && expected.peek() == Next.KEY) {
            if (!(event instanceof ScalarEvent key)) {
                throw BadInputException.at(source, line, "a key must be a plain word");
            }
            tree.key(key.getValue().intern(), line);
            expectNext(Next.VALUE);
        } else if (event instanceof NodeEvent node) {
            if (expected.peek() == Next.VALUE) {
                expectNext(Next.KEY);
            }
            tellValue(node, line);
        }
    }

    private void expectNext(Next next) {
        expected.pop();
        expected.push(next);
    }

    private void tellValue(NodeEvent event, int line) {
        if (event instanceof AliasEvent) {
            tree.alias(event.getAnchor(), line);
        } else if (event instanceof ScalarEvent scalar) {
            tree.scalar(
                    scalar.isPlain() ? plain(scalar.getValue(), line) : new Value.Text(line, scalar.getValue()),
                    event.getAnchor());
        } else if (event instanceof CollectionStartEvent) {
            if (expected.size() == JsonSyntax.DEEPEST_NESTING) {
                throw BadInputException.at(
                        source, line, "values are nested more than " + JsonSyntax.DEEPEST_NESTING + " deep");
            }
            boolean object = event instanceof MappingStartEvent;
            expected.push(object ? Next.KEY : Next.ITEM);
            tree.open(object, line, event.getAnchor());
        }
    }

    private static Value plain(String text, int line) {
        if (WHOLE.matcher(text).matches() && Math.abs(Double.parseDouble(text)) < 0x1p63) {
            return new Value.Whole(line, Long.parseLong(text));
        }
        if (Numbers.isDecimal(text)) {
            return new Value.Real(line, Double.parseDouble(text));
        }
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "", "~", "null" -> new Value.Nothing(line);
            case "true" -> new Value.Flag(line, true);
            case "false" -> new Value.Flag(line, false);
            case ".nan" -> new Value.Real(line, Double.NaN);
            case ".inf", "+.inf" -> new Value.Real(line, Double.POSITIVE_INFINITY);
            case "-.inf" -> new Value.Real(line, Double.NEGATIVE_INFINITY);
            default -> new Value.Text(line, text);
        };
    }
}
