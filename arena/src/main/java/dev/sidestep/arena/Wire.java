package dev.sidestep.arena;

import java.io.Closeable;
import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** One socket as lines in and out. It never blocks, and holds a bounded amount of either. */
final class Wire {
    private static final int MOST_UNSENT_LINES = 100;
    private static final int MOST_UNSENT_BYTES = 4 << 20;
    private static final int SEND_BUFFER_BYTES = 128 * 1024;

    private final SocketChannel channel;
    private final SelectionKey key;
    private final ByteBuffer in = ByteBuffer.allocate(ArenaOptions.MAX_LINE_BYTES + 1);
    private final Deque<ByteBuffer> out = new ArrayDeque<>();
    private int lineStart;
    private int scanned;
    private long unsentBytes;
    private boolean finishing;
    private boolean ended;

    Wire(SocketChannel channel, Selector selector) throws IOException {
        this.channel = channel;
        channel.configureBlocking(false);
        channel.setOption(StandardSocketOptions.TCP_NODELAY, true);
        channel.setOption(StandardSocketOptions.SO_SNDBUF, SEND_BUFFER_BYTES);
        key = channel.register(selector, SelectionKey.OP_READ);
    }

    void attach(Object owner) {
        key.attach(owner);
    }

    /** Reads at most one buffer, so that a flood from one client cannot hold up the rest. */
    void receive() {
        if (finishing) {
            in.clear();
        } else if (lineStart > 0) {
            in.flip().position(lineStart);
            in.compact();
            scanned -= lineStart;
            lineStart = 0;
        }
        try {
            ended |= channel.read(in) < 0;
        } catch (IOException gone) {
            close();
        }
    }

    /** The next whole line that has been received, or null. */
    @Nullable
    String nextLine() throws Violation {
        while (scanned < in.position()) {
            if (in.get(scanned++) == '\n') {
                String line = new String(
                        in.array(), in.arrayOffset() + lineStart, scanned - 1 - lineStart, StandardCharsets.UTF_8);
                lineStart = scanned;
                return line;
            }
        }
        if (scanned - lineStart > ArenaOptions.MAX_LINE_BYTES) {
            throw new Violation("a line is longer than " + ArenaOptions.MAX_LINE_BYTES + " bytes");
        }
        return null;
    }

    /** Whether the client will send no more. */
    boolean hasEnded() {
        return ended;
    }

    boolean isOpen() {
        return channel.isOpen();
    }

    boolean isBackedUp() {
        return out.size() > MOST_UNSENT_LINES || (out.size() > 1 && unsentBytes > MOST_UNSENT_BYTES);
    }

    void send(byte[] line) {
        out.add(ByteBuffer.wrap(line));
        unsentBytes += line.length;
        flush();
    }

    /** Forgets what is queued, but for a line that is partly sent. */
    void discardUnsent() {
        out.removeIf(line -> line.position() == 0);
    }

    /**
     * Sends what is queued and then ends the stream. What the client still sends is read and thrown
     * away, because closing on unread bytes resets the connection and can destroy the last line.
     */
    void finish() {
        finishing = true;
        flush();
    }

    void flush() {
        if (!isOpen()) {
            return;
        }
        try {
            while (!out.isEmpty()) {
                ByteBuffer line = out.getFirst();
                unsentBytes -= channel.write(line);
                if (line.hasRemaining()) {
                    break;
                }
                out.removeFirst();
            }
            key.interestOps((ended ? 0 : SelectionKey.OP_READ) | (out.isEmpty() ? 0 : SelectionKey.OP_WRITE));
            if (finishing && out.isEmpty()) {
                channel.shutdownOutput();
                if (ended) {
                    close();
                }
            }
        } catch (IOException gone) {
            close();
        }
    }

    void close() {
        ended = true;
        closeQuietly(channel);
    }

    static void closeQuietly(Closeable resource) {
        try {
            resource.close();
        } catch (IOException ignored) {
            // It is of no further use either way.
        }
    }
}
