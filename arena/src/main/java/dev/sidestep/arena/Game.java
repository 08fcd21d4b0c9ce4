package dev.sidestep.arena;

import dev.sidestep.steering.Behavior;
import dev.sidestep.steering.Behaviors;
import dev.sidestep.steering.Body;
import dev.sidestep.steering.Others;
import dev.sidestep.steering.Pilot;
import dev.sidestep.steering.Vision;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** The bodies in the arena and the rules that move them. It knows nothing of sockets or clocks. */
final class Game {
    private static final int PLACES_TRIED = 4000;
    /** A start this many radii from everything is good enough. */
    private static final double ROOMY = 20;

    private static final Behavior BOT = Behaviors.dodge();

    private final World world;
    private final double radius;
    private final long seed;
    private final List<Player> players = new ArrayList<>();
    private final List<Body> bodies = new ArrayList<>();
    private final List<Bot> bots = new ArrayList<>();
    private final Others others = Others.of(bodies);
    private final Vision vision = new Vision();
    private final Pilot pilot;
    private int nextId;

    Game(World world, double radius, long seed) {
        this.world = world;
        this.radius = radius;
        this.seed = seed;
        pilot = new Pilot(world, others);
    }

    /** Places a body by the seed and its name; null if there is no room. */
    @Nullable
    Player join(String name) {
        Body start = findStart(name);
        return start == null ? null : join(name, start);
    }

    Player join(String name, Body start) {
        double speed = Stock.MAX_SPEED * Stock.TICKS_A_SECOND * radius / Stock.RADIUS;
        start.id(nextId++)
                .size(radius)
                .speeds(speed, speed)
                .turnRate(Stock.MAX_TURN * Stock.TICKS_A_SECOND)
                .maxForce(2 * speed * Stock.TICKS_A_SECOND);
        Player player = new Player(name, start);
        players.add(player);
        bodies.add(start);
        return player;
    }

    /** Adds a built-in agent; false if there is no room. */
    boolean addBot() {
        Player player = join("bot " + (bots.size() + 1));
        return player != null && bots.add(new Bot(player, Pilot.newMemory(BOT, seed, player.body.id())));
    }

    void leave(Player player) {
        players.remove(player);
        bodies.remove(player.body);
    }

    /** What a player sees, in the world's units; good until the next look. */
    Vision look(Player player) {
        return vision.look(world, others, player.body, Stock.VISION_RADIUS * player.metre, Stock.VISION_ANGLE);
    }

    void tick() {
        List<Body> wishes = new ArrayList<>();
        for (Bot bot : bots) {
            Body wish = new Body().set(bot.player.body);
            pilot.steer(BOT, wish, bot.memory, Stock.TICK_SECONDS);
            wishes.add(wish);
        }
        players.forEach(Player::applySteer);
        for (int i = 0; i < bots.size(); i++) {
            bots.get(i).player.body.set(wishes.get(i));
        }
        Collisions.move(world, bodies);
    }

    List<Contestant> publish() {
        return players.stream().map(Player::publish).toList();
    }

    boolean hasRoom() {
        return findStart("") != null;
    }

    private @Nullable Body findStart(String name) {
        // The algorithms of Random and String.hashCode are specified, so every JDK picks the same place.
        Random random = new Random(seed * 0x9E3779B97F4A7C15L + name.hashCode() * 0xBF58476D1CE4E5B9L);
        Bounds bounds = world.bounds();
        Body best = null;
        double most = radius;
        for (int i = 0; i < PLACES_TRIED && most < ROOMY * radius; i++) {
            double x = bounds.minX() + random.nextDouble() * bounds.width();
            double y = bounds.minY() + random.nextDouble() * bounds.height();
            double room = world.clearance(x, y);
            for (int k = 0; k < bodies.size() && room > most; k++) {
                room = Math.min(
                        room,
                        Math.sqrt(Vector2d.distanceSquared(
                                        x, y, bodies.get(k).x(), bodies.get(k).y()))
                                - radius);
            }
            if (room > most) {
                most = room;
                best = new Body().position(x, y).heading((2 * random.nextDouble() - 1) * Math.PI);
            }
        }
        return best;
    }

    private static final class Bot {
        final Player player;
        final double[] memory;

        Bot(Player player, double[] memory) {
            this.player = player;
            this.memory = memory;
        }
    }
}
