package dev.sidestep.formats.document;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/**
 * Shows the lists of a JSON or YAML text to a {@link Census}, faster than a real parser could. It follows
 * dashes, indents, brackets, quotes and comments, and leaves all faults to the parser.
 */
final class Skimmer {
    private static final int END = -1;
    private static final int IN_BRACKETS = -1;
    private static final int LONGEST_KEY = 32;

    /** No character here can end a word or start a comment. */
    private static final boolean[] ORDINARY = new boolean[128];

    static {
        for (char c = '!'; c < ORDINARY.length; c++) {
            ORDINARY[c] = ",:[]{}\"'\\/#".indexOf(c) < 0;
        }
    }

    /** An open list or object. Only the items of a list with a key are counted. */
    private static final class Level {
        int indent;
        int items;

        @Nullable
        String key;
    }

    private final Reader in;
    private final Census census;
    private final boolean yaml;
    private final Level[] levels = new Level[JsonSyntax.DEEPEST_NESTING + 2];
    private final char[] buffer = new char[1 << 16];
    private final char[] word = new char[LONGEST_KEY];
    private int depth;
    private int wordLength;
    private int at;
    private int filled;
    private int line = 1;
    private int lineStart;
    private int brackets;
    private boolean afterKey;
    private boolean itemDue;
    private boolean startOfLine = true;
    private String outerKey = "";
    private String innerKey = Census.INNER;

    private Skimmer(Reader in, Census census, boolean yaml) {
        this.in = in;
        this.census = census;
        this.yaml = yaml;
        for (int i = 0; i < levels.length; i++) {
            levels[i] = new Level();
        }
    }

    static void skim(Reader in, Census census, boolean yaml) throws IOException {
        Skimmer skimmer = new Skimmer(in, census, yaml);
        for (int c = skimmer.peek(0); c != END && skimmer.depth <= JsonSyntax.DEEPEST_NESTING; c = skimmer.peek(0)) {
            skimmer.token(c);
        }
    }

    private void token(int c) throws IOException {
        if (c == ' ' || c == '\t') {
            at++;
        } else if (c == '\n' || c == '\r') {
            startOfLine = true;
            advance();
        } else if (c == '#' || (c == '/' && !yaml)) {
            comment();
        } else if (brackets > 0 && (c == ',' || c == ']' || c == '}')) {
            itemDue = c == ',';
            afterKey = false;
            brackets -= itemDue ? 0 : 1;
            depth -= itemDue ? 0 : 1;
            at++;
        } else if (brackets > 0 || !startsBlockItem(c)) {
            value(c);
        }
    }

    private void comment() throws IOException {
        if (peek(0) == '/' && peek(1) == '*') {
            at += 2;
            while (peek(0) != END && !(peek(0) == '*' && peek(1) == '/')) {
                advance();
            }
            at = Math.min(filled, at + 2);
            return;
        }
        while (!isLineEnd(peek(0))) {
            at++;
        }
    }

    /** Also closes the lists that a line's indent ends. */
    private boolean startsBlockItem(int c) throws IOException {
        boolean dash = c == '-' && isBlank(peek(1));
        int column = at - lineStart;
        while (startOfLine && depth > 0 && levels[depth].indent > column - (dash ? 0 : 1)) {
            depth--;
        }
        startOfLine = false;
        if (dash) {
            if (depth == 0 || levels[depth].indent != column) {
                open(column, keyOfNewList());
            }
            count();
            afterKey = false;
            at++;
        }
        return dash;
    }

    private void value(int c) throws IOException {
        if (c == '&' || c == '!') {
            while (!isBlank(peek(0))) {
                at++;
            }
            return;
        }
        if (itemDue) {
            count();
        }
        itemDue = c == '[' || c == '{';
        if (itemDue) {
            open(IN_BRACKETS, c == '[' ? keyOfNewList() : null);
            brackets++;
            afterKey = false;
            at++;
            return;
        }
        if (c != ':') {
            wordLength = 0;
            if (c == '"' || c == '\'') {
                quoted(c);
            } else {
                plain();
            }
        }
        afterKey = peek(0) == ':';
        at += afterKey ? 1 : 0;
    }

    private void quoted(int quote) throws IOException {
        at++;
        for (int c = takeOrdinary(); c != END; c = takeOrdinary()) {
            advance();
            if (c == quote) {
                return;
            }
            if (c == '\\' && (quote == '"' || !yaml) && peek(0) != END) {
                advance();
            }
            keep(c);
        }
    }

    private void plain() throws IOException {
        do {
            keep(buffer[at++]);
        } while (!endsPlainText(takeOrdinary()));
    }

    private boolean endsPlainText(int c) throws IOException {
        return switch (c) {
            case END, '\n', '\r' -> true;
            case ',', '[', ']', '{', '}' -> brackets > 0;
            case ':' -> !yaml || isBlank(peek(1)) || peek(1) == '[' || peek(1) == '{';
            case ' ', '\t' -> !yaml || peek(1) == '#';
            case '/' -> !yaml;
            default -> false;
        };
    }

    /** Passes over a run of ordinary characters, and returns the one after it. */
    private int takeOrdinary() throws IOException {
        int end = at;
        while (end < filled && buffer[end] < ORDINARY.length && ORDINARY[buffer[end]]) {
            keep(buffer[end++]);
        }
        at = end;
        return peek(0);
    }

    private void keep(int c) {
        if (wordLength < LONGEST_KEY) {
            word[wordLength++] = (char) c;
        }
    }

    private void open(int indent, @Nullable String key) {
        Level level = levels[++depth];
        level.indent = indent;
        level.key = key;
        level.items = 0;
    }

    private void count() {
        Level level = levels[depth];
        if (level.key != null) {
            census.item(level.key, level.items++, line);
        }
    }

    private @Nullable String keyOfNewList() {
        if (afterKey) {
            return new String(word, 0, wordLength).strip();
        }
        String outer = levels[depth].key;
        if (outer == null || outer.endsWith(Census.INNER)) {
            return null;
        }
        if (!outer.equals(outerKey)) {
            outerKey = outer;
            innerKey = outer + Census.INNER;
        }
        return innerKey;
    }

    private void advance() throws IOException {
        int c = buffer[at++];
        if (c == '\n' || (c == '\r' && peek(0) != '\n')) {
            line++;
            lineStart = at;
        }
    }

    private int peek(int ahead) throws IOException {
        return at + ahead < filled ? buffer[at + ahead] : refill(ahead);
    }

    private int refill(int ahead) throws IOException {
        System.arraycopy(buffer, at, buffer, 0, filled - at);
        filled -= at;
        lineStart -= at;
        at = 0;
        while (filled <= ahead) {
            int count = in.read(buffer, filled, buffer.length - filled);
            if (count < 0) {
                return END;
            }
            filled += count;
        }
        return buffer[ahead];
    }

    private static boolean isBlank(int c) {
        return c == ' ' || c == '\t' || isLineEnd(c);
    }

    private static boolean isLineEnd(int c) {
        return c == '\n' || c == '\r' || c == END;
    }
}
