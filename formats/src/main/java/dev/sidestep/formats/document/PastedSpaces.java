package dev.sidestep.formats.document;

import java.io.IOException;
import java.io.Reader;

/** Text pasted from a web page has no-break spaces in its indents and after punctuation. This makes them plain ones. */
final class PastedSpaces extends Reader {
    private static final char NO_BREAK_SPACE = 0xA0;
    private static final String BEFORE_A_GAP = " \n\r:,-[{";

    private final Reader in;
    private char last = '\n';

    PastedSpaces(Reader in) {
        this.in = in;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = in.read(buffer, offset, length);
        for (int i = offset; i < offset + count; i++) {
            if (buffer[i] == NO_BREAK_SPACE && BEFORE_A_GAP.indexOf(last) >= 0) {
                buffer[i] = ' ';
            }
            last = buffer[i];
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
