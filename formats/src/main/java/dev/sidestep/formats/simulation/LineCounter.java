package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.formats.Heights;
import dev.sidestep.formats.scenario.CountingLine;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Spot;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Watches each step's moves for crossings of the counting lines. */
final class LineCounter {
    private final List<LineCount> counts = new ArrayList<>();
    private final List<BitSet> counted = new ArrayList<>();
    private final World world;
    private List<Agent> watched = List.of();
    private double[] before = {};

    LineCounter(List<CountingLine> lines, World world) {
        this.world = world;
        for (CountingLine line : lines) {
            counts.add(new LineCount(line, 0, 0, Double.NaN, Double.NaN));
            counted.add(new BitSet());
        }
    }

    List<LineCount> counts() {
        return List.copyOf(counts);
    }

    void beforeStep(Crowd crowd) {
        if (counts.isEmpty()) {
            return;
        }
        watched = crowd.agents();
        if (before.length < 2 * watched.size()) {
            before = new double[4 * watched.size()];
        }
        for (int i = 0; i < watched.size(); i++) {
            Agent agent = watched.get(i);
            before[2 * i] = agent.status() == AgentStatus.ON_LINK ? Double.NaN : agent.x();
            before[2 * i + 1] = agent.y();
        }
    }

    void afterStep(double time) {
        for (int i = 0; i < watched.size(); i++) {
            Agent agent = watched.get(i);
            if (agent.isPresent() && agent.status() != AgentStatus.ON_LINK && !Double.isNaN(before[2 * i])) {
                for (int line = 0; line < counts.size(); line++) {
                    count(line, agent, before[2 * i], before[2 * i + 1], time);
                }
            }
        }
    }

    void save(Encoder out) {
        for (int i = 0; i < counts.size(); i++) {
            LineCount count = counts.get(i);
            out.writeInt(count.forward());
            out.writeInt(count.backward());
            out.writeDouble(count.first());
            out.writeDouble(count.last());
            out.writeBytes(counted.get(i).toByteArray());
        }
    }

    void restore(Decoder in) {
        for (int i = 0; i < counts.size(); i++) {
            counts.set(
                    i,
                    new LineCount(counts.get(i).line(), in.readInt(), in.readInt(), in.readDouble(), in.readDouble()));
            counted.set(i, BitSet.valueOf(in.readBytes()));
        }
    }

    private void count(int index, Agent agent, double fromX, double fromY, double time) {
        LineCount count = counts.get(index);
        CountingLine line = count.line();
        boolean wasLeft = side(line.ax(), line.ay(), line.bx(), line.by(), fromX, fromY) > 0;
        boolean isLeft = side(line.ax(), line.ay(), line.bx(), line.by(), agent.x(), agent.y()) > 0;
        if (wasLeft == isLeft || counted.get(index).get(agent.id())) {
            return;
        }
        double sideOfA = side(fromX, fromY, agent.x(), agent.y(), line.ax(), line.ay());
        double sideOfB = side(fromX, fromY, agent.x(), agent.y(), line.bx(), line.by());
        if (sideOfA * sideOfB <= 0 && isOnItsFloor(line, agent)) {
            counted.get(index).set(agent.id());
            counts.set(
                    index,
                    new LineCount(
                            line,
                            count.forward() + (wasLeft ? 1 : 0),
                            count.backward() + (wasLeft ? 0 : 1),
                            count.count() == 0 ? time : count.first(),
                            time));
        }
    }

    private boolean isOnItsFloor(CountingLine line, Agent agent) {
        if (Double.isNaN(line.z())) {
            return true;
        }
        Spot spot = Heights.spotIfAny(world, agent.x(), agent.y(), line.z());
        return spot != null && Ground.areLevel(world, spot, Ground.under(agent));
    }

    /** Above 0 if the point is left of the way from a to b. */
    private static double side(double ax, double ay, double bx, double by, double x, double y) {
        return (bx - ax) * (y - ay) - (by - ay) * (x - ax);
    }
}
