package dev.sidestep.formats.document;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.Spelling;
import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** YAML as plain data: tags other than {@code !!str} are ignored, so a file can never name a class to build. */
final class YamlSyntax {
    private static final Pattern WHOLE = Pattern.compile("[+-]?\\d{1,19}");
    private static final String TEXT_TAG = "tag:yaml.org,2002:str";
    private static final String OPENCV_DIRECTIVE = "%YAML:";
    private static final LoadSettings SETTINGS = LoadSettings.builder()
            .setCodePointLimit(Integer.MAX_VALUE)
            .setBufferSize(1 << 16)
            .build();

    private enum Next {
        ITEM,
        KEY,
        VALUE
    }

    private final String source;
    private final Listener listener;
    private final StringSpans strings;
    private final Deque<Next> expected = new ArrayDeque<>();

    private YamlSyntax(String source, Listener listener, StringSpans strings) {
        this.source = source;
        this.listener = listener;
        this.strings = strings;
    }

    static void parse(String source, Reader in, Listener listener, StringSpans strings) throws IOException {
        YamlSyntax syntax = new YamlSyntax(source, listener, strings);
        StreamReader text = new StreamReader(SETTINGS, withoutOpenCvDirective(in));
        try {
            for (Parser parser = new ParserImpl(SETTINGS, text); parser.hasNext(); ) {
                syntax.tell(parser.next());
            }
        } catch (MarkedYamlEngineException fault) {
            int line = fault.getProblemMark().map(Mark::getLine).orElse(text.getLine()) + 1;
            throw BadInputException.at(
                    source, line, "broken YAML: " + Spelling.printable(String.valueOf(fault.getProblem())));
        } catch (YamlEngineException | IllegalArgumentException fault) {
            throw BadInputException.at(
                    source,
                    text.getLine() + 1,
                    "broken YAML: " + Spelling.printable(String.valueOf(fault.getMessage())));
        }
    }

    /** OpenCV starts its files with a line that is not YAML. It becomes a comment. */
    private static Reader withoutOpenCvDirective(Reader in) throws IOException {
        PushbackReader text = new PushbackReader(in, OPENCV_DIRECTIVE.length());
        char[] start = new char[OPENCV_DIRECTIVE.length()];
        int count = Math.max(0, text.read(start));
        if (new String(start).equals(OPENCV_DIRECTIVE)) {
            start[0] = '#';
        }
        text.unread(start, 0, count);
        return text;
    }

    private void tell(Event event) {
        Mark start = event.getStartMark().orElseThrow();
        int line = start.getLine() + 1;
        if (event instanceof ScalarEvent) {
            strings.found(start.getIndex(), event.getEndMark().orElseThrow().getIndex());
        }
        if (event instanceof CollectionEndEvent) {
            expected.pop();
            listener.close();
        } else if (event instanceof NodeEvent && expected.peek() == Next.KEY) {
            if (!(event instanceof ScalarEvent key)) {
                throw BadInputException.at(source, line, "a key must be a plain word");
            }
            listener.key(listener.needsValues() ? key.getValue().intern() : key.getValue(), line);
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
        String anchor = event.getAnchor().map(Anchor::getValue).orElse(null);
        if (event instanceof AliasEvent alias) {
            listener.alias(alias.getAlias().getValue(), line);
        } else if (event instanceof ScalarEvent scalar) {
            listener.scalar(listener.needsValues() ? value(scalar, line) : new Value.Nothing(line), anchor);
        } else if (event instanceof CollectionStartEvent) {
            if (expected.size() == JsonSyntax.DEEPEST_NESTING) {
                throw BadInputException.at(
                        source, line, "values are nested more than " + JsonSyntax.DEEPEST_NESTING + " deep");
            }
            boolean object = event instanceof MappingStartEvent;
            expected.push(object ? Next.KEY : Next.ITEM);
            listener.open(object, line, anchor);
        }
    }

    private static Value value(ScalarEvent scalar, int line) {
        boolean isText =
                !scalar.isPlain() || scalar.getTag().filter(TEXT_TAG::equals).isPresent();
        return isText ? new Value.Text(line, scalar.getValue()) : plain(scalar.getValue(), line);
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
