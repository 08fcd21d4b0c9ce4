package dev.sidestep.formats;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;

/** Standard output or error. It throws the failures that a {@link PrintStream} only notes, and is never closed. */
final class StandardStream extends OutputStream {
    private final PrintStream stream;

    StandardStream(PrintStream stream) {
        this.stream = stream;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        stream.write(bytes, from, length);
        if (stream.checkError()) {
            throw new IOException("it is closed or full");
        }
    }
}
