package dev.sidestep.engine.traffic;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Bottleneck;
import dev.sidestep.engine.state.Crossing;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.geometry.MinHeap;
import dev.sidestep.geometry.Planar;
import dev.sidestep.path.internal.Tolls;
import java.util.List;

/** Estimates how long the queues at gates will hold an agent up. */
public final class Congestion {
    /** A lane as wide as an agent passes one in this many beats. */
    private static final double BEATS_PER_AGENT = 1.1;

    /** What it costs to wait for a passage to change direction, in beats. */
    private static final double CHANGE_OVER = 4;

    private static final double HELD_UP = 0.7;
    private static final int MOST_TOLLS = 48;

    private final CrowdState crowd;
    private final Bottlenecks gates;
    private final MinHeap nearest = new MinHeap();

    public Congestion(CrowdState crowd, Bottlenecks gates) {
        this.crowd = crowd;
        this.gates = gates;
    }

    /** Adds a toll for each of the busy gates that lie most in the agent's way; {@code loyalty} more for those off its route. */
    public void addTolls(AgentState agent, Tolls tolls, double loyalty) {
        int slot = agent.slot;
        nearest.clear();
        for (int i = 0; i < gates.all().size(); i++) {
            Bottleneck gate = gates.all().get(i);
            if (!gate.users.isEmpty()) {
                nearest.add(
                        1.5 * crowd.bodies.distance(slot, gate.x, gate.y)
                                + Planar.length(gate.x - agent.order.x, gate.y - agent.order.y),
                        i);
            }
        }
        while (!nearest.isEmpty() && tolls.size() < MOST_TOLLS) {
            Bottleneck gate = gates.all().get(nearest.pop());
            double distance = crowd.bodies.distance(slot, gate.x, gate.y);
            double extra = loyalty > 0 && !agent.corridor.isEmpty() && !Crossing.anyAt(gate, agent.corridor.crossings)
                    ? loyalty
                    : 0;
            double forward = delay(agent, gate, 1, distance) + extra;
            double backward = delay(agent, gate, -1, distance) + extra;
            if (forward + backward > 0) {
                double halfX = gate.axisX * gate.halfWidth;
                double halfY = gate.axisY * gate.halfWidth;
                tolls.add(gate.x - halfX, gate.y - halfY, gate.x + halfX, gate.y + halfY, forward, backward);
            }
        }
    }

    /** The delay on a way of the given length, as the distance that the agent could walk in that time. */
    public double delay(AgentState agent, List<Crossing> crossings, double length) {
        double sum = 0;
        double stretch = 0;
        double lastLeft = Double.POSITIVE_INFINITY;
        for (int i = 0; i < crossings.size(); i++) {
            Crossing crossing = crossings.get(i);
            if (crossing.passed || crossing.gate.users.isEmpty()) {
                continue;
            }
            // The two ends of one door have one queue.
            if (lastLeft - crossing.left > 8 * crowd.bodies.radius[agent.slot]) {
                sum += stretch;
                stretch = 0;
            }
            lastLeft = crossing.left;
            stretch = Math.max(
                    stretch, delay(agent, crossing.gate, crossing.direction, Math.max(0, length - crossing.left)));
        }
        return sum + stretch;
    }

    private double delay(AgentState agent, Bottleneck gate, int way, double distance) {
        Bodies bodies = crowd.bodies;
        double radius = bodies.radius[agent.slot];
        boolean oneLane = gate.halfWidth < Bottlenecks.ONE_LANE * radius;
        int ahead = 0;
        int against = 0;
        boolean admitted = false;
        for (int i = 0; i < gate.users.size(); i++) {
            Crossing other = gate.users.get(i);
            boolean own = other.agent.id == agent.id;
            admitted |= own && other.direction == way && other.state == Crossing.State.ADMITTED;
            if (!own && other.direction != way) {
                against += other.state == Crossing.State.NEAR && bodies.left[other.agent.slot] - other.left > distance
                        ? 0
                        : 1;
            } else if (!own && bodies.left[other.agent.slot] - other.left < distance) {
                // A wide gate is judged by the queue that it has, not by one that might form.
                ahead += oneLane || bodies.frustration[other.agent.slot] > HELD_UP ? 1 : 0;
            }
        }

        against = admitted && gate.count(Crossing.State.ADMITTED, -way) == 0 ? 0 : against;
        double perBeat = bodies.beat(agent.slot) * bodies.speed[agent.slot];
        double queue = (ahead + against) * BEATS_PER_AGENT * radius / gate.halfWidth * perBeat;
        return Math.max(0, queue - distance) + (oneLane && against > 0 ? CHANGE_OVER * perBeat : 0);
    }
}
