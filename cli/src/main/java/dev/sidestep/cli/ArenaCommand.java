package dev.sidestep.cli;

import dev.sidestep.arena.ArenaMap;
import dev.sidestep.arena.ArenaOptions;
import dev.sidestep.arena.ArenaServer;
import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Spelling;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.world.World;
import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "arena",
        description = "Serves the Byte Arena protocol, for agents written in any language.",
        footer = {"%nExample:", "  sidestep arena --port 8080 --bots 4", "  PORT=8080 node arena/examples/dodge.js"})
final class ArenaCommand implements Callable<Integer> {
    private static final double STOCK_RADIUS = 0.5;

    @Parameters(
            arity = "0..1",
            paramLabel = "WORLD",
            description = "A scenario, a demo or a map file (a built-in yard).")
    private @Nullable String source;

    @Option(names = "--port", paramLabel = "P", description = "The port to listen on; 0 picks one (8080).")
    private int port = 8080;

    @Option(names = "--host", paramLabel = "ADDRESS", description = "The address to listen on (127.0.0.1).")
    private String host = "127.0.0.1";

    @Option(names = "--headless", description = "Opens no window.")
    private boolean headless;

    @Option(names = "--steps", paramLabel = "N", description = "Exits after exactly N ticks.")
    private long steps = Long.MAX_VALUE;

    @Option(names = "--lockstep", description = "Ticks as soon as every agent has answered, not 20 times a second.")
    private boolean lockstep;

    @Option(names = "--agents", paramLabel = "N", description = "How many agents the first tick waits for (1).")
    private int agents = 1;

    @Option(names = "--bots", paramLabel = "N", description = "Adds N built-in agents that dodge about (0).")
    private int bots;

    @Option(
            names = "--timeout",
            paramLabel = "S",
            description = "Drops an agent that is silent for S seconds (10; 3 in lockstep).")
    private @Nullable Double timeout;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Decides, with its id, where each agent starts (the scenario's, or 1).")
    private @Nullable Long seed;

    @Option(
            names = "--radius",
            paramLabel = "R",
            description = "A body's radius in the world's units, which agents see as 0.5 m (0.5; 16 in a WAD;"
                    + " a quarter of a tile in Tiled and LDtk).")
    private @Nullable Double radius;

    @Mixin
    private MapOptionsMixin mapOptions = new MapOptionsMixin();

    @Override
    public Integer call() {
        Scenario scenario = source == null ? null : Inputs.open(source, mapOptions);
        World world = scenario == null ? ArenaMap.create() : scenario.world().build();
        ArenaOptions options = options(scenario);
        try (ArenaServer server = start(world, options)) {
            InetSocketAddress address = server.address();
            String shown = address.getAddress().getHostAddress();
            System.err.println(
                    "listening on " + (address.getAddress() instanceof Inet6Address ? "[" + shown + "]" : shown) + ":"
                            + address.getPort());
            if (ViewOptions.opensWindow(headless)) {
                ArenaWindow.show(
                        server, world, scenario != null && scenario.world().yDown());
            } else {
                server.await();
            }
        }
        return Exit.DONE;
    }

    private ArenaOptions options(@Nullable Scenario scenario) {
        ArenaOptions options =
                new ArenaOptions().address(address()).lockstep(lockstep).log(System.err::println);
        if (scenario != null) {
            options.seed(scenario.seed())
                    .radius(Math.max(STOCK_RADIUS, scenario.world().defaultRadius()));
        }
        try {
            options.steps(steps).agents(agents).bots(bots);
            if (seed != null) {
                options.seed(seed);
            }
            if (radius != null) {
                options.radius(radius);
            }
        } catch (IllegalArgumentException outOfRange) {
            throw new BadInputException("--" + outOfRange.getMessage());
        }
        if (timeout != null && !(timeout >= 0.001 && timeout <= 86_400)) {
            throw new BadInputException("--timeout is " + timeout + "; it must be from 0.001 to 86400 seconds");
        }
        return timeout == null ? options : options.timeout(Duration.ofMillis(Math.round(1000 * timeout)));
    }

    private InetSocketAddress address() {
        try {
            return new InetSocketAddress(
                    InetAddress.getAllByName(host)[0], (int) Arguments.between("--port", port, 0, 65_535));
        } catch (UnknownHostException unknown) {
            throw new BadInputException(
                    "--host is " + Spelling.quote(host) + "; it must be an address or a name of this machine");
        }
    }

    private ArenaServer start(World world, ArenaOptions options) {
        try {
            return ArenaServer.start(world, options);
        } catch (IOException refused) {
            throw new BadInputException("cannot listen on " + host + ":" + port + ": " + refused.getMessage()
                    + "; --port 0 picks a free port");
        } catch (IllegalArgumentException crowded) {
            throw new BadInputException(
                    (source == null ? "" : source + ": ") + crowded.getMessage() + "; try a smaller --radius");
        }
    }
}
