package dev.sidestep.formats.document;

import java.io.IOException;
import java.io.Reader;
import java.util.BitSet;
import java.util.function.IntPredicate;

/**
 * Text pasted from a web page has no-break spaces in its indents and after punctuation. This makes them plain ones. Only
 * the parser knows which of them lay in strings; it says so, and a second reading spares those.
 */
final class PastedSpaces extends Reader {
    private static final char NO_BREAK_SPACE = 0xA0;
    private static final String BEFORE_A_GAP = " \t\n\r:,-[{";

    private final Reader in;
    private final boolean countsCodePoints;
    private final IntPredicate spared;
    private final BitSet changed = new BitSet();
    private final BitSet inStrings = new BitSet();
    private final BitSet inPastedIndents = new BitSet();
    private int offset;
    private char last = '\n';
    private boolean inIndent = true;
    private boolean hasPastedIndents;

    /** Offsets are in code points or else in chars, as the parser's are. */
    PastedSpaces(Reader in, boolean countsCodePoints, IntPredicate spared) {
        this.in = in;
        this.countsCodePoints = countsCodePoints;
        this.spared = spared;
    }

    @Override
    public int read(char[] buffer, int from, int length) throws IOException {
        int count = in.read(buffer, from, length);
        for (int i = from; i < from + count; i++) {
            if (buffer[i] == NO_BREAK_SPACE && BEFORE_A_GAP.indexOf(last) >= 0 && !spared.test(offset)) {
                buffer[i] = ' ';
                changed.set(offset);
                hasPastedIndents |= last == '\n' || last == '\r';
                inPastedIndents.set(offset, inIndent && hasPastedIndents);
            }
            last = buffer[i];
            inIndent = last == '\n' || last == '\r' || inIndent && last == ' ';
            offset += countsCodePoints && Character.isLowSurrogate(last) ? 0 : 1;
        }
        return count;
    }

    boolean hasChangedAny() {
        return !changed.isEmpty();
    }

    /** A string starts at one offset, and ends before the other. */
    void foundString(int start, int end) {
        for (int at = changed.nextSetBit(start); at >= 0 && at < end; at = changed.nextSetBit(at + 1)) {
            inStrings.set(at, !inPastedIndents.get(at));
        }
    }

    /** The offsets of those that should not have been changed. The indent of a string's later line is no part of it. */
    BitSet inStrings() {
        return inStrings;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
