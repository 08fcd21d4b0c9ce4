package dev.sidestep.arena;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a client's line into a {@link Request}, or says what is wrong with it. */
final class RequestReader {
    private static final int DEEPEST = 32;
    private static final List<String> VERSIONS = List.of("clear_beta", "clear_v1");
    // Python writes NaN as it is, and a steer that has one must not cost the agent its connection.
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(DEEPEST).build())
            .build();

    private RequestReader() {}

    static Request read(String line) throws Violation {
        Map<?, ?> message = object(parse(line), "a message");
        String method = text(message.get("method"), "\"method\"");
        return switch (method.toLowerCase(Locale.ROOT)) {
            case "handshake" -> handshake(message);
            case "actions" -> actions(object(message.get("payload"), "\"payload\""));
            default ->
                throw new Violation(
                        "unknown method \"" + Violation.printable(method) + "\"; send Handshake or Actions");
        };
    }

    private static Request handshake(Map<?, ?> message) throws Violation {
        String version = text(object(message.get("payload"), "\"payload\"").get("version"), "\"version\"");
        if (!VERSIONS.contains(version)) {
            throw new Violation(
                    "unknown version \"" + Violation.printable(version) + "\"; send " + String.join(" or ", VERSIONS));
        }
        Object id = message.get("agentid");
        return new Request.Handshake(id == null ? "" : id.toString());
    }

    private static Request actions(Map<?, ?> payload) throws Violation {
        // Go writes an empty list as null.
        Object given =
                payload.containsKey("actions") && payload.get("actions") == null ? List.of() : payload.get("actions");
        if (!(given instanceof List<?> items)) {
            throw new Violation("\"actions\" must be a list");
        }
        List<Request.Action> actions = new ArrayList<>();
        for (Object item : items) {
            Map<?, ?> action = object(item, "an action");
            String method = text(action.get("method"), "an action's \"method\"").toLowerCase(Locale.ROOT);
            boolean hasVector = method.equals("steer") || method.equals("debugpoint");
            actions.add(hasVector ? vector(method, action.get("arguments")) : new Request.Action(method, 0, 0));
        }
        return new Request.Actions(actions);
    }

    private static Request.Action vector(String method, @Nullable Object arguments) {
        if (arguments instanceof List<?> pair
                && pair.size() == 2
                && pair.get(0) instanceof Number x
                && pair.get(1) instanceof Number y
                && Double.isFinite(x.doubleValue())
                && Double.isFinite(y.doubleValue())) {
            return new Request.Action(method, x.doubleValue(), y.doubleValue());
        }
        return new Request.Action(method, Double.NaN, Double.NaN);
    }

    private static Map<?, ?> object(@Nullable Object value, String name) throws Violation {
        if (value instanceof Map<?, ?> map) {
            return map;
        }
        throw new Violation(name + " must be a JSON object");
    }

    private static String text(@Nullable Object value, String name) throws Violation {
        if (value instanceof String text) {
            return text;
        }
        throw new Violation(name + " must be a string");
    }

    private static @Nullable Object parse(String line) throws Violation {
        try (JsonParser parser = JSON.createParser(line)) {
            parser.nextToken();
            Object value = value(parser);
            if (parser.nextToken() != null) {
                throw new Violation("broken JSON: a line must hold one object and no more");
            }
            return value;
        } catch (JsonProcessingException broken) {
            throw new Violation("broken JSON: "
                    + Violation.printable(
                            broken.getOriginalMessage().split("[:(]", 2)[0].strip())
                    + (broken.getLocation() == null
                            ? ""
                            : " at column " + broken.getLocation().getColumnNr()));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static @Nullable Object value(JsonParser parser) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_OBJECT) {
            Map<String, @Nullable Object> object = new LinkedHashMap<>();
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String key = parser.currentName().toLowerCase(Locale.ROOT);
                parser.nextToken();
                object.put(key, value(parser));
            }
            return object;
        }
        if (token == JsonToken.START_ARRAY) {
            List<@Nullable Object> list = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                list.add(value(parser));
            }
            return list;
        }
        if (token == null || token == JsonToken.VALUE_NULL) {
            return null;
        }
        if (token.isNumeric()) {
            return parser.getNumberValue();
        }
        return token.isBoolean() ? (Object) parser.getBooleanValue() : parser.getText();
    }
}
