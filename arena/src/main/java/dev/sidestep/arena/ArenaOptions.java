package dev.sidestep.arena;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How an arena is served. Each setter checks its value, changes these options and returns them. */
public final class ArenaOptions {
    /** Connections beyond this many are refused. */
    public static final int MAX_CONNECTIONS = 64;
    /** The longest line that a client may send, in bytes. */
    public static final int MAX_LINE_BYTES = 64 * 1024;

    private static final int MAX_BOTS = 1000;

    InetSocketAddress address = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    boolean lockstep;
    long steps = Long.MAX_VALUE;
    int agents = 1;
    int bots;
    long seed = 1;
    double radius = Stock.RADIUS;
    Consumer<String> log = line -> {};
    private @Nullable Duration timeout;

    /** A real-time arena on a free port of 127.0.0.1, which runs until it is closed. */
    public ArenaOptions() {}

    ArenaOptions(ArenaOptions other) {
        address = other.address;
        lockstep = other.lockstep;
        steps = other.steps;
        agents = other.agents;
        bots = other.bots;
        seed = other.seed;
        radius = other.radius;
        log = other.log;
        timeout = other.timeout;
    }

    /** Where to listen; port 0 picks a free one. */
    public ArenaOptions address(InetSocketAddress address) {
        if (address.isUnresolved()) {
            throw new IllegalArgumentException("host " + address.getHostString() + " is not known");
        }
        this.address = address;
        return this;
    }

    /** Whether each tick waits for every agent's answer, rather than for the clock. */
    public ArenaOptions lockstep(boolean lockstep) {
        this.lockstep = lockstep;
        return this;
    }

    /** Finishes after this many ticks. */
    public ArenaOptions steps(long steps) {
        require(steps >= 0, "steps", steps, "0 or more");
        this.steps = steps;
        return this;
    }

    /** How many agents the first tick waits for (1). */
    public ArenaOptions agents(int agents) {
        require(agents >= 0 && agents <= MAX_CONNECTIONS, "agents", agents, "from 0 to " + MAX_CONNECTIONS);
        this.agents = agents;
        return this;
    }

    /** How many built-in agents dodge about (0). */
    public ArenaOptions bots(int bots) {
        require(bots >= 0 && bots <= MAX_BOTS, "bots", bots, "from 0 to " + MAX_BOTS);
        this.bots = bots;
        return this;
    }

    /** Decides, with an agent's id, where it starts. */
    public ArenaOptions seed(long seed) {
        this.seed = seed;
        return this;
    }

    /** A body's radius in the world's units (0.5). Agents are always told 0.5 m, so it sets the world's scale. */
    public ArenaOptions radius(double radius) {
        require(radius >= 1e-6 && radius <= 1e6, "radius", radius, "from 1e-6 to 1e6");
        this.radius = radius;
        return this;
    }

    /** How long an agent may stay silent: by default 10 s, and 3 s in lockstep. */
    public ArenaOptions timeout(Duration timeout) {
        boolean fits = timeout.compareTo(Duration.ofMillis(1)) >= 0 && timeout.compareTo(Duration.ofDays(1)) <= 0;
        require(fits, "timeout", timeout, "from a millisecond to a day");
        this.timeout = timeout;
        return this;
    }

    /** Receives a line, on the server's thread, for each arrival, departure and warning. */
    public ArenaOptions log(Consumer<String> log) {
        this.log = Objects.requireNonNull(log, "log");
        return this;
    }

    long timeoutNanos() {
        return (timeout != null ? timeout : Duration.ofSeconds(lockstep ? 3 : 10)).toNanos();
    }

    private static void require(boolean holds, String name, Object value, String bound) {
        if (!holds) {
            throw new IllegalArgumentException(name + " is " + value + "; it must be " + bound);
        }
    }
}
