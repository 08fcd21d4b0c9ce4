package dev.sidestep.arena;

import dev.sidestep.world.World;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Serves the Byte Arena protocol on a thread of its own. In each tick every agent is sent its
 * perception, the answers are collected, and all move. The world must not be edited meanwhile.
 */
public final class ArenaServer implements AutoCloseable {
    private static final long TICK_NANOS = TimeUnit.SECONDS.toNanos(1) / Stock.TICKS_A_SECOND;

    private final ArenaOptions options;
    private final Game game;
    private final Lobby lobby;
    private final CompletableFuture<Long> finished = new CompletableFuture<>();
    private volatile List<Contestant> contestants;
    private volatile boolean closing;
    private long ticks;

    private ArenaServer(ArenaOptions options, Game game) throws IOException {
        this.options = options;
        this.game = game;
        contestants = game.publish();
        lobby = new Lobby(options);
    }

    /**
     * Listens, and starts ticking once the agents that the options ask for have shaken hands.
     *
     * @throws IOException if it cannot listen on the address
     * @throws IllegalArgumentException if the world has no room for the bodies
     */
    public static ArenaServer start(World world, ArenaOptions options) throws IOException {
        if (world.hasFloors()) {
            throw new IllegalArgumentException("the world has floors; the arena's protocol knows only a single plane");
        }
        Game game = new Game(world, options.radius, options.seed);
        boolean roomy = true;
        for (int i = 0; i < options.bots && roomy; i++) {
            roomy = game.addBot();
        }
        if (!roomy || !game.hasRoom()) {
            throw new IllegalArgumentException("the world has no room for "
                    + (options.bots == 0 ? "" : options.bots + " bots and ") + "an agent of radius " + options.radius);
        }
        ArenaServer server = new ArenaServer(new ArenaOptions(options), game);
        new Thread(server::serve, "sidestep-arena").start();
        return server;
    }

    public InetSocketAddress address() {
        return lobby.address();
    }

    /** The bodies after the last tick. Any thread may ask. */
    public List<Contestant> contestants() {
        return contestants;
    }

    public boolean isFinished() {
        return finished.isDone();
    }

    /** Waits for the last step, or for another thread to close the server, and returns the number of ticks played. */
    public long await() {
        return finished.join();
    }

    /** Stops ticking and closes every connection. */
    @Override
    public void close() {
        closing = true;
        await();
    }

    private void serve() {
        try {
            try (lobby) {
                play();
            }
            finished.complete(ticks);
        } catch (IOException | RuntimeException | Error failure) {
            finished.completeExceptionally(failure);
        }
    }

    private void play() throws IOException {
        while (!closing && options.steps > 0 && lobby.in(Session.Stage.WELCOMED).size() < options.agents) {
            lobby.poll(TICK_NANOS);
        }
        long due = System.nanoTime();
        while (!closing && ticks < options.steps) {
            sendPerceptions();
            if (options.lockstep) {
                awaitAnswers();
            } else {
                // After a stall it does not hurry, which would rob the agents of their time to answer.
                long now = System.nanoTime();
                due = now - due > TICK_NANOS / 2 ? now + TICK_NANOS : due + TICK_NANOS;
                do {
                    lobby.poll(due - System.nanoTime());
                } while (due - System.nanoTime() > 0);
            }
            List<Player> departed = lobby.takeDeparted();
            departed.forEach(game::leave);
            game.tick();
            ticks++;
            contestants = game.publish();
            if (options.lockstep && ticks < options.steps) {
                awaitCompany(!departed.isEmpty());
            }
        }
    }

    private void sendPerceptions() {
        // By id, so that the order of connecting does not change a lockstep run.
        List<Session> newcomers = new ArrayList<>(lobby.in(Session.Stage.WELCOMED));
        newcomers.sort(Comparator.comparing(session -> session.agentId));
        for (Session session : newcomers) {
            session.player = game.join(Violation.printable(session.agentId));
            if (session.player == null) {
                lobby.drop(session, "the arena is full: there is no room for another body");
            }
        }
        for (Session session : present()) {
            Player player = Objects.requireNonNull(session.player);
            lobby.sendPerception(session, Replies.perception(player, game.look(player)));
        }
    }

    private List<Session> present() {
        return Stream.concat(lobby.in(Session.Stage.PLAYING).stream(), lobby.in(Session.Stage.WELCOMED).stream())
                .toList();
    }

    private void awaitAnswers() throws IOException {
        lobby.poll(0);
        while (!closing && !lobby.in(Session.Stage.PLAYING).stream().allMatch(session -> session.answered)) {
            lobby.poll(TICK_NANOS);
        }
    }

    /** An empty lockstep arena waits for an agent. With steps to finish, it waits one timeout and then plays them. */
    private void awaitCompany(boolean justEmptied) throws IOException {
        boolean endless = options.steps == Long.MAX_VALUE;
        long end = System.nanoTime() + (justEmptied ? options.timeoutNanos() : 0);
        while (!closing && present().isEmpty() && (endless || end - System.nanoTime() > 0)) {
            lobby.poll(TICK_NANOS);
        }
    }
}
