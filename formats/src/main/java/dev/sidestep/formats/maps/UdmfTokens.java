package dev.sidestep.formats.maps;

import dev.sidestep.formats.BadInputException;
import java.nio.ByteBuffer;

/** Splits a TEXTMAP lump into words, quoted texts and the signs { } = ; and skips its comments. */
final class UdmfTokens {
    private static final String SIGNS = "{}=;";
    private static final int END = -1;

    private final ByteBuffer text;
    private final DoomLevel level;
    private int at;
    private int line = 1;

    UdmfTokens(ByteBuffer text, DoomLevel level) {
        this.text = text;
        this.level = level;
        boolean byteOrderMark = peek(0) == 0xef && peek(1) == 0xbb && peek(2) == 0xbf;
        at = byteOrderMark ? 3 : 0;
    }

    boolean hasNext() {
        skipBlanks();
        return peek(0) != END;
    }

    /** Takes the sign if it comes next. */
    boolean accept(char sign) {
        skipBlanks();
        if (peek(0) != sign) {
            return false;
        }
        at++;
        return true;
    }

    void expect(char sign) {
        if (!accept(sign)) {
            throw missing("\"" + sign + "\"");
        }
    }

    /** A name, a number, or a text without its quotes. */
    String word() {
        StringBuilder word = new StringBuilder();
        if (accept('"')) {
            while (peek(0) != '"') {
                at += peek(0) == '\\' ? 1 : 0;
                if (peek(0) == END) {
                    throw missing("a closing quote");
                }
                word.append(take());
            }
            at++;
            return word.toString();
        }
        while (peek(0) > ' ' && SIGNS.indexOf(peek(0)) < 0 && peek(0) != '/' && peek(0) != '"') {
            word.append(take());
        }
        if (word.length() == 0) {
            throw missing("a name or a value");
        }
        return word.toString();
    }

    BadInputException error(String cause) {
        return level.error("TEXTMAP line " + line + ": " + cause);
    }

    private BadInputException missing(String what) {
        return error(peek(0) == END ? "is truncated where " + what + " should be" : "expected " + what);
    }

    private void skipBlanks() {
        while (peek(0) != END) {
            if (peek(0) <= ' ') {
                take();
            } else if (peek(0) == '/' && peek(1) == '/') {
                while (peek(0) != END && peek(0) != '\n') {
                    at++;
                }
            } else if (peek(0) == '/' && peek(1) == '*') {
                at += 2;
                while (peek(0) != END && !(peek(0) == '*' && peek(1) == '/')) {
                    take();
                }
                if (peek(0) == END) {
                    throw missing("the end of a comment");
                }
                at += 2;
            } else {
                return;
            }
        }
    }

    private char take() {
        char letter = (char) peek(0);
        line += letter == '\n' ? 1 : 0;
        at++;
        return letter;
    }

    private int peek(int ahead) {
        return at + ahead < text.limit() ? text.get(at + ahead) & 0xff : END;
    }
}
