package dev.sidestep.engine.snapshot;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Order;
import dev.sidestep.geometry.PointList;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Sink;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;

/** The durable section that gives each place in the other sections on agents its floor. A world with no floors has none. */
final class AgentFloors {
    static final String SECTION = "floors of agents";
    private final CrowdState crowd;

    AgentFloors(CrowdState crowd) {
        this.crowd = crowd;
    }

    void offer(BiConsumer<String, Consumer<Sink>> sections) {
        if (!crowd.floors.isPlane()) {
            sections.accept(
                    SECTION,
                    out -> exchange(floor -> {
                        out.writeInt(floor);
                        return floor;
                    }));
        }
    }

    /** Call once the agents and their interruptions have been read. */
    void read(Decoder in) {
        exchange(floor -> in.readInt(0, crowd.floors.count() - 1));
    }

    /** Puts each floor through the function, in an order that must never change. */
    private void exchange(IntUnaryOperator stored) {
        for (AgentState agent : crowd.roster.present()) {
            crowd.bodies.floor[agent.slot] = (short) stored.applyAsInt(crowd.floorOf(agent));
            exchange(agent.order, stored);
            if (agent.interruption != null) {
                exchange(agent.interruption.order, stored);
            }
            if (agent.ride != null) {
                agent.ride.toFloor = stored.applyAsInt(agent.ride.toFloor);
            }
        }
    }

    private static void exchange(Order order, IntUnaryOperator stored) {
        // One that has no place may have any floor.
        order.floor = order.hasPlace() ? stored.applyAsInt(order.floor) : order.floor;
        PointList exits = order.exits();
        for (int i = 0; exits != null && i < exits.size(); i++) {
            exits.setFloor(i, stored.applyAsInt(exits.floor(i)));
        }
        for (int i = 0; order instanceof Order.MoveTo move && i < move.waypointCount(); i++) {
            move.queue().setFloor(i, stored.applyAsInt(move.queue().floor(i)));
        }
    }
}
