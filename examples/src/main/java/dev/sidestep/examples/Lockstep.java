package dev.sidestep.examples;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentSpec;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;

/**
 * A lockstep game with rollback. Two peers exchange only orders, which arrive late. Each then goes back
 * to a snapshot from before the order and plays forward again, and both end in the very same state.
 */
public final class Lockstep {
    private static final double TICK = 1.0 / 30;
    private static final int TICKS = 600;
    private static final int UNITS_EACH = 12;
    private static final int TICKS_BETWEEN_SAVES = 10;
    private static final int MOST_DELAY = 12;

    private Lockstep() {}

    /** It names its unit by id, because handles do not outlive a rollback. */
    private record Order(long tick, int unit, double x, double y) {}

    private record Packet(long due, Peer to, Order order) {}

    private static final class Peer implements AutoCloseable {
        private final List<Order> orders = new ArrayList<>();
        private final NavigableMap<Long, byte[]> saves = new TreeMap<>();
        private Crowd crowd;
        private int rollbacks;

        Peer(int threads) {
            World world = World.builder()
                    .bounds(-10, -7, 10, 7)
                    .wall(0, -7, 0, -0.6)
                    .wall(0, 0.6, 0, 7)
                    .build();
            crowd = Crowd.builder(world).threads(threads).build();
            for (int i = 0; i < 2 * UNITS_EACH; i++) {
                crowd.add(AgentSpec.at(i < UNITS_EACH ? -6 : 6, i % UNITS_EACH - 5.5)
                        .speed(3));
            }
        }

        void receive(Order order) {
            orders.add(order);
            // Both peers must give the orders of one tick in the same sequence.
            orders.sort(Comparator.comparingInt(Order::unit));
            long now = crowd.steps();
            if (order.tick() < now) {
                Map.Entry<Long, byte[]> save = saves.floorEntry(order.tick());
                crowd.close();
                crowd = Crowd.restoring(save.getValue())
                        .threads(crowd.threads())
                        .build();
                rollbacks++;
                playTo(now);
            }
        }

        void playTo(long tick) {
            while (crowd.steps() < tick) {
                if (crowd.steps() % TICKS_BETWEEN_SAVES == 0) {
                    saves.put(crowd.steps(), crowd.snapshot());
                    saves.headMap(crowd.steps() - MOST_DELAY - TICKS_BETWEEN_SAVES)
                            .clear();
                }
                for (Order order : orders) {
                    Agent unit = order.tick() == crowd.steps() ? crowd.agent(order.unit()) : null;
                    if (unit != null) {
                        unit.moveTo(order.x(), order.y());
                    }
                }
                crowd.step(TICK);
            }
        }

        @Override
        public void close() {
            crowd.close();
        }
    }

    public static void main(String[] args) {
        Random players = new Random(1);
        List<Packet> network = new ArrayList<>();
        try (Peer west = new Peer(1);
                Peer east = new Peer(2)) {
            List<Peer> peers = List.of(west, east);
            for (long tick = 0; tick < TICKS; tick++) {
                for (int side = 0; side < 2; side++) {
                    if (tick < TICKS - MOST_DELAY && players.nextInt(15) == 0) {
                        int unit = side * UNITS_EACH + players.nextInt(UNITS_EACH);
                        Order order =
                                new Order(tick, unit, 18 * players.nextDouble() - 9, 12 * players.nextDouble() - 6);
                        peers.get(side).receive(order);
                        network.add(new Packet(tick + 1 + players.nextInt(MOST_DELAY), peers.get(1 - side), order));
                    }
                }
                for (Packet packet : network) {
                    if (packet.due() == tick) {
                        packet.to().receive(packet.order());
                    }
                }
                west.playTo(tick + 1);
                east.playTo(tick + 1);
            }
            for (Peer peer : peers) {
                System.out.println(
                        "hash " + Long.toHexString(peer.crowd.hash()) + " after " + peer.rollbacks + " rollbacks");
            }
        }
    }
}
