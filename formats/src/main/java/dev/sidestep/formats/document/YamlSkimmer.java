package dev.sidestep.formats.document;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Shows the lists of a YAML text to a {@link Census}, many times as fast as the real parser could. It
 * follows dashes, indents, brackets, quotes and comments, and leaves all faults to that parser.
 */
final class YamlSkimmer {
    private static final int END = -1;
    private static final int IN_BRACKETS = -1;
    private static final int LONGEST_KEY = 32;

    private record Level(int indent, Tally tally) {}

    private final Reader in;
    private final Census census;
    private final Deque<Level> levels = new ArrayDeque<>();
    private final char[] buffer = new char[1 << 16];
    private final char[] word = new char[LONGEST_KEY];
    private int wordLength;
    private int at;
    private int filled;
    private int current;
    private int line = 1;
    private int column = -1;
    private int brackets;
    private boolean afterKey;
    private boolean itemDue;
    private boolean startOfLine = true;

    private YamlSkimmer(Reader in, Census census) {
        this.in = in;
        this.census = census;
    }

    static void skim(Reader in, Census census) throws IOException {
        YamlSkimmer skimmer = new YamlSkimmer(in, census);
        skimmer.advance();
        while (skimmer.current != END && skimmer.levels.size() <= JsonSyntax.DEEPEST_NESTING) {
            skimmer.token();
        }
    }

    private void token() throws IOException {
        if (isBlank(current)) {
            startOfLine |= isLineEnd(current);
            advance();
            return;
        }
        if (current == '#') {
            while (!isLineEnd(current)) {
                advance();
            }
            return;
        }
        boolean dash = brackets == 0 && current == '-' && isBlank(peek());
        while (startOfLine
                && brackets == 0
                && !levels.isEmpty()
                && levels.peek().indent() > column - (dash ? 0 : 1)) {
            levels.pop();
        }
        startOfLine = false;
        if (dash) {
            blockItem();
        } else if (brackets > 0 && (current == ',' || current == ']' || current == '}')) {
            punctuation();
        } else if (current == '&' || current == '!') {
            while (!isBlank(current)) {
                advance();
            }
        } else {
            value();
        }
    }

    private void blockItem() throws IOException {
        if (levels.isEmpty() || levels.peek().indent() != column) {
            levels.push(new Level(column, new Tally(keyOfNewList())));
        }
        levels.getFirst().tally().count(census, line);
        afterKey = false;
        advance();
    }

    private void punctuation() throws IOException {
        itemDue = current == ',';
        afterKey = false;
        if (!itemDue) {
            brackets--;
            levels.pop();
        }
        advance();
    }

    private void value() throws IOException {
        if (itemDue) {
            levels.getFirst().tally().count(census, line);
        }
        itemDue = current == '[' || current == '{';
        if (itemDue) {
            levels.push(new Level(IN_BRACKETS, new Tally(current == '[' ? keyOfNewList() : null)));
            brackets++;
            afterKey = false;
            advance();
            return;
        }
        wordLength = 0;
        if (current == '"' || current == '\'') {
            quoted();
        } else {
            do {
                take();
            } while (!endsPlainText());
        }
        afterKey = current == ':';
        if (afterKey) {
            advance();
        }
    }

    private void quoted() throws IOException {
        int quote = current;
        advance();
        while (current != END && current != quote) {
            if (quote == '"' && current == '\\') {
                advance();
            }
            take();
        }
        advance();
    }

    private boolean endsPlainText() throws IOException {
        return switch (current) {
            case END, '\n', '\r' -> true;
            case ',', '[', ']', '{', '}' -> brackets > 0;
            case ':' -> isBlank(peek()) || peek() == '[' || peek() == '{';
            case ' ', '\t' -> peek() == '#';
            default -> false;
        };
    }

    private @Nullable String keyOfNewList() {
        if (afterKey) {
            return new String(word, 0, wordLength).strip();
        }
        return levels.isEmpty() ? null : levels.getFirst().tally().innerKey();
    }

    private void take() throws IOException {
        if (wordLength < LONGEST_KEY) {
            word[wordLength++] = (char) current;
        }
        advance();
    }

    private void advance() throws IOException {
        int next = peek();
        if (current == '\n' || (current == '\r' && next != '\n')) {
            line++;
            column = -1;
        }
        current = next;
        column++;
        at++;
    }

    private int peek() throws IOException {
        if (at >= filled) {
            filled = in.read(buffer);
            at = 0;
        }
        return filled == END ? END : buffer[at];
    }

    private static boolean isBlank(int c) {
        return c == ' ' || c == '\t' || isLineEnd(c);
    }

    private static boolean isLineEnd(int c) {
        return c == '\n' || c == '\r' || c == END;
    }
}
