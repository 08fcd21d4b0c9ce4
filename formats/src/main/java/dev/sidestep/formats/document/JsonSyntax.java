package dev.sidestep.formats.document;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Spelling;
import java.io.IOException;
import java.io.Reader;

/** JSON as people write it by hand. NaN passes here, so that its message can name the key. */
final class JsonSyntax {
    static final int DEEPEST_NESTING = 64;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
                    JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(DEEPEST_NESTING)
                    .build())
            .build();

    private JsonSyntax() {}

    static void parse(String source, Reader in, Listener listener, StringSpans strings) throws IOException {
        try (JsonParser parser = FACTORY.createParser(in)) {
            try {
                for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                    tell(listener, parser, token);
                    locate(strings, parser, token);
                }
            } catch (JsonProcessingException fault) {
                var place = fault.getLocation() == null ? parser.currentLocation() : fault.getLocation();
                throw BadInputException.at(
                        source,
                        place.getLineNr(),
                        "broken JSON at column " + place.getColumnNr() + ": " + plainCause(fault));
            }
        }
    }

    /** Also true of a text with nothing in it. */
    static boolean startsWithObject(Reader in) throws IOException {
        try (JsonParser parser = FACTORY.createParser(in)) {
            JsonToken first = parser.nextToken();
            return first == null || first == JsonToken.START_OBJECT;
        } catch (JsonProcessingException other) {
            return false;
        }
    }

    private static void tell(Listener listener, JsonParser parser, JsonToken token) throws IOException {
        int line = parser.currentTokenLocation().getLineNr();
        switch (token) {
            case START_OBJECT, START_ARRAY -> listener.open(token == JsonToken.START_OBJECT, line, null);
            case END_OBJECT, END_ARRAY -> listener.close();
            case FIELD_NAME -> listener.key(parser.currentName(), line);
            default ->
                listener.scalar(listener.needsValues() ? scalar(parser, token, line) : new Value.Nothing(line), null);
        }
    }

    private static void locate(StringSpans strings, JsonParser parser, JsonToken token) throws IOException {
        if (token == JsonToken.VALUE_STRING) {
            strings.found((int) parser.currentTokenLocation().getCharOffset(), (int)
                    parser.currentLocation().getCharOffset());
        } else if (token == JsonToken.FIELD_NAME) {
            // By now the parser is past the colon and the gap after it.
            int start = (int) parser.currentTokenLocation().getCharOffset();
            strings.found(start, start + 1 + parser.getTextLength());
        }
    }

    private static Value scalar(JsonParser parser, JsonToken token, int line) throws IOException {
        return switch (token) {
            case VALUE_STRING -> new Value.Text(line, parser.getText());
            case VALUE_TRUE, VALUE_FALSE -> new Value.Flag(line, token == JsonToken.VALUE_TRUE);
            case VALUE_NUMBER_INT ->
                parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER
                        ? new Value.Real(line, parser.getDoubleValue())
                        : new Value.Whole(line, parser.getLongValue());
            case VALUE_NUMBER_FLOAT -> real(parser, line);
            default -> new Value.Nothing(line);
        };
    }

    private static Value real(JsonParser parser, int line) throws IOException {
        try {
            return new Value.Real(line, parser.getDoubleValue());
        } catch (NumberFormatException noDigits) {
            // With both ".5" and "5." allowed, Jackson takes a lone "." for a number.
            return new Value.Text(line, parser.getText());
        }
    }

    /** Jackson's account, without the parts that speak to a programmer. */
    private static String plainCause(JsonProcessingException fault) {
        return Spelling.printable(String.valueOf(fault.getOriginalMessage())
                .replaceAll("\\[Source: [^;]*; line: (\\d+)[^\\]]*]", "line $1")
                .replaceAll(", from `[^`]*`|: enable `.*| \\(code \\d+[^)]*\\)", ""));
    }
}
