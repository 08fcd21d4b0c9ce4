package dev.sidestep.arena;

import java.io.Closeable;
import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Accepts clients, reads their lines, and drops those that break the protocol or its limits. */
final class Lobby implements Closeable {
    private static final long HANDSHAKE_NANOS = TimeUnit.SECONDS.toNanos(3);
    /** How long a client has to read its last line. */
    private static final long FAREWELL_NANOS = TimeUnit.SECONDS.toNanos(10);

    private static final long CLOSING_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long LONGEST_WAIT_MILLIS = 20;
    private static final int MOST_WARNINGS = 16;

    private final ArenaOptions options;
    private final Selector selector;
    private final ServerSocketChannel listener;
    private final InetSocketAddress address;
    private final List<Session> sessions = new ArrayList<>();
    private final List<Player> departed = new ArrayList<>();
    private final Set<String> warnedOf = new HashSet<>();

    Lobby(ArenaOptions options) throws IOException {
        this.options = options;
        boolean six = options.address.getAddress() instanceof Inet6Address;
        listener = ServerSocketChannel.open(six ? StandardProtocolFamily.INET6 : StandardProtocolFamily.INET);
        try {
            listener.bind(options.address, 2 * ArenaOptions.MAX_CONNECTIONS).configureBlocking(false);
            address = (InetSocketAddress) listener.getLocalAddress();
            selector = Selector.open();
            listener.register(selector, SelectionKey.OP_ACCEPT);
        } catch (IOException failure) {
            Wire.closeQuietly(listener);
            throw failure;
        }
    }

    InetSocketAddress address() {
        return address;
    }

    List<Session> in(Session.Stage stage) {
        return sessions.stream().filter(session -> session.stage == stage).toList();
    }

    /** The players whose clients have left since this was last asked. */
    List<Player> takeDeparted() {
        List<Player> players = List.copyOf(departed);
        departed.clear();
        return players;
    }

    /** Serves whatever is ready, waiting for something no longer than this. */
    void poll(long nanos) throws IOException {
        if (nanos <= 0) {
            selector.selectNow();
        } else {
            selector.select(Math.min(LONGEST_WAIT_MILLIS, 1 + TimeUnit.NANOSECONDS.toMillis(nanos)));
        }
        // Judged by the time before serving, so that the server's own delays are never a client's fault.
        long now = System.nanoTime();
        for (SelectionKey key : selector.selectedKeys()) {
            if (key.attachment() instanceof Session session) {
                serve(session);
            } else {
                accept();
            }
        }
        selector.selectedKeys().clear();
        sessions.forEach(session -> expire(session, now));
        sessions.removeIf(session -> session.stage == Session.Stage.LEAVING && !session.wire.isOpen());
    }

    void sendPerception(Session session, byte[] perception) {
        session.wire.send(perception);
        // Its time runs from the first perception that it leaves unanswered.
        if (session.answered || session.stage == Session.Stage.WELCOMED) {
            session.deadline = System.nanoTime() + options.timeoutNanos();
        }
        session.stage = Session.Stage.PLAYING;
        session.answered = false;
        if (session.wire.isBackedUp()) {
            session.wire.discardUnsent();
            drop(session, "too slow: it does not read its perceptions as fast as they come");
        }
    }

    void drop(Session session, String reason) {
        options.log.accept("dropped " + session.name() + ": " + reason);
        session.wire.send(Replies.error(reason));
        dismiss(session);
    }

    private void dismiss(Session session) {
        if (session.player != null) {
            departed.add(session.player);
            session.player = null;
        }
        session.stage = Session.Stage.LEAVING;
        session.deadline = System.nanoTime() + FAREWELL_NANOS;
        session.wire.finish();
    }

    private void accept() {
        SocketChannel channel = null;
        try {
            channel = listener.accept();
            if (channel != null) {
                admit(new Session(new Wire(channel, selector), System.nanoTime() + HANDSHAKE_NANOS));
            }
        } catch (IOException failure) {
            warnOnce("accept", "could not accept a connection: " + failure.getMessage());
            if (channel != null) {
                Wire.closeQuietly(channel);
            }
        }
    }

    private void admit(Session session) {
        List<Session> leaving = in(Session.Stage.LEAVING);
        if (leaving.size() >= ArenaOptions.MAX_CONNECTIONS) {
            leaving.get(0).wire.close();
        }
        sessions.add(session);
        if (sessions.size() - leaving.size() > ArenaOptions.MAX_CONNECTIONS) {
            drop(session, "the arena is full: it takes " + ArenaOptions.MAX_CONNECTIONS + " connections");
        }
    }

    private void serve(Session session) {
        session.wire.receive();
        try {
            while (session.stage != Session.Stage.LEAVING) {
                String line = session.wire.nextLine();
                if (line == null) {
                    break;
                }
                if (!line.isBlank()) {
                    handle(session, RequestReader.read(line));
                }
            }
        } catch (Violation violation) {
            drop(session, String.valueOf(violation.getMessage()));
        }
        session.wire.flush();
    }

    private void handle(Session session, Request request) throws Violation {
        boolean stranger = session.stage == Session.Stage.CONNECTED;
        if (request instanceof Request.Handshake handshake) {
            if (!stranger) {
                throw new Violation("a second Handshake; send Actions");
            }
            session.agentId = handshake.agentId();
            session.stage = Session.Stage.WELCOMED;
            session.wire.send(Replies.welcome());
            options.log.accept(session.name() + " joined");
        } else if (stranger) {
            throw new Violation("the first message must be a Handshake");
        } else if (request instanceof Request.Actions actions && session.player != null) {
            session.answered = true;
            for (Request.Action action : actions.actions()) {
                if (Double.isNaN(action.x())) {
                    String subject = "a " + action.method() + " of " + session.name();
                    warnOnce(subject, subject + " is ignored: its arguments are not two finite numbers");
                } else {
                    act(session.player, action);
                }
            }
        }
    }

    private void act(Player player, Request.Action action) {
        switch (action.method()) {
            case "steer" -> player.steer(action.x(), action.y());
            case "debugpoint" -> player.mark(action.x(), action.y());
            case "shoot" -> warnOnce("shoot", "shooting is not simulated: shoot is accepted and does nothing");
            default -> {
                String name = Violation.printable(action.method());
                warnOnce("action " + name, "unknown action \"" + name + "\" is ignored");
            }
        }
    }

    private void warnOnce(String subject, String warning) {
        if ((warnedOf.size() < MOST_WARNINGS || subject.equals("shoot")) && warnedOf.add(subject)) {
            options.log.accept("warning: " + warning);
        }
    }

    private void expire(Session session, long now) {
        boolean late = now - session.deadline >= 0;
        if (session.stage == Session.Stage.LEAVING) {
            if (late) {
                session.wire.close();
            }
        } else if (session.wire.hasEnded()) {
            drop(session, "gone: it closed the connection");
        } else if (late && session.stage == Session.Stage.CONNECTED) {
            drop(session, "silent: no Handshake line within 3 s");
        } else if (late && session.stage == Session.Stage.PLAYING && !session.answered) {
            drop(session, "silent: no Actions within the timeout of " + options.timeoutNanos() / 1e9 + " s");
        }
    }

    /** Stops listening, and gives the clients a moment to read what they were sent. */
    @Override
    public void close() throws IOException {
        Wire.closeQuietly(listener);
        try {
            sessions.forEach(this::dismiss);
            long end = System.nanoTime() + CLOSING_NANOS;
            while (!sessions.isEmpty() && end - System.nanoTime() > 0) {
                poll(end - System.nanoTime());
            }
        } finally {
            sessions.forEach(session -> session.wire.close());
            selector.close();
        }
    }
}
