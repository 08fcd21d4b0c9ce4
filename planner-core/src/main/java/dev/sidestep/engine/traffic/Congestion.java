package dev.sidestep.engine.traffic;

import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Crossing;
import dev.sidestep.engine.state.Gate;
import dev.sidestep.engine.state.Scene;
import dev.sidestep.engine.state.Walker;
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

    private final Scene scene;
    private final Gates gates;
    private final MinHeap nearest = new MinHeap();

    public Congestion(Scene scene, Gates gates) {
        this.scene = scene;
        this.gates = gates;
    }

    /** Adds a toll for each of the busy gates that lie most in the agent's way; {@code loyalty} more for those off its route. */
    public void addTolls(Walker walker, Tolls tolls, double loyalty) {
        int slot = walker.slot;
        nearest.clear();
        for (int i = 0; i < gates.all().size(); i++) {
            Gate gate = gates.all().get(i);
            if (!gate.users.isEmpty()) {
                nearest.add(
                        1.5 * scene.bodies.distance(slot, gate.x, gate.y)
                                + Planar.length(gate.x - walker.goalX, gate.y - walker.goalY),
                        i);
            }
        }
        while (!nearest.isEmpty() && tolls.size() < MOST_TOLLS) {
            Gate gate = gates.all().get(nearest.pop());
            double distance = scene.bodies.distance(slot, gate.x, gate.y);
            double extra = loyalty > 0 && !walker.route.isEmpty() && !Crossing.anyAt(gate, walker.route.crossings)
                    ? loyalty
                    : 0;
            double forward = delay(walker, gate, 1, distance) + extra;
            double backward = delay(walker, gate, -1, distance) + extra;
            if (forward + backward > 0) {
                double halfX = gate.axisX * gate.halfWidth;
                double halfY = gate.axisY * gate.halfWidth;
                tolls.add(gate.x - halfX, gate.y - halfY, gate.x + halfX, gate.y + halfY, forward, backward);
            }
        }
    }

    /** The delay on a way of the given length, as the distance that the agent could walk in that time. */
    public double delay(Walker walker, List<Crossing> crossings, double length) {
        double sum = 0;
        double stretch = 0;
        double lastLeft = Double.POSITIVE_INFINITY;
        for (int i = 0; i < crossings.size(); i++) {
            Crossing crossing = crossings.get(i);
            if (crossing.passed || crossing.gate.users.isEmpty()) {
                continue;
            }
            // The two ends of one door have one queue.
            if (lastLeft - crossing.left > 8 * scene.bodies.radius[walker.slot]) {
                sum += stretch;
                stretch = 0;
            }
            lastLeft = crossing.left;
            stretch = Math.max(
                    stretch, delay(walker, crossing.gate, crossing.direction, Math.max(0, length - crossing.left)));
        }
        return sum + stretch;
    }

    private double delay(Walker walker, Gate gate, int way, double distance) {
        Bodies bodies = scene.bodies;
        double radius = bodies.radius[walker.slot];
        boolean oneLane = gate.halfWidth < Gates.ONE_LANE * radius;
        int ahead = 0;
        int against = 0;
        boolean admitted = false;
        for (int i = 0; i < gate.users.size(); i++) {
            Crossing other = gate.users.get(i);
            boolean own = other.walker.id == walker.id;
            admitted |= own && other.direction == way && other.state == Crossing.State.ADMITTED;
            if (!own && other.direction != way) {
                against += other.state == Crossing.State.NEAR && bodies.left[other.walker.slot] - other.left > distance
                        ? 0
                        : 1;
            } else if (!own && bodies.left[other.walker.slot] - other.left < distance) {
                // A wide gate is judged by the queue that it has, not by one that might form.
                ahead += oneLane || bodies.frustration[other.walker.slot] > HELD_UP ? 1 : 0;
            }
        }

        against = admitted && gate.count(Crossing.State.ADMITTED, -way) == 0 ? 0 : against;
        double perBeat = bodies.beat(walker.slot) * bodies.speed[walker.slot];
        double queue = (ahead + against) * BEATS_PER_AGENT * radius / gate.halfWidth * perBeat;
        return Math.max(0, queue - distance) + (oneLane && against > 0 ? CHANGE_OVER * perBeat : 0);
    }
}
