package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.formats.scenario.CountingLine;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;

/** Watches each step's moves for crossings of the counting lines. */
final class LineCounter {
    private final List<LineCount> counts = new ArrayList<>();
    private final List<BitSet> counted = new ArrayList<>();
    private final World world;
    private final LineGrid grid;
    private final IntConsumer tryLine = this::count;
    private List<Agent> watched = List.of();
    private double[] before = {};

    /** The place in the list of the agent in hand, and the time. */
    private int mover;

    private double time;

    LineCounter(List<CountingLine> lines, World world) {
        this.world = world;
        grid = new LineGrid(lines);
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

    void afterStep(double now) {
        time = now;
        for (int i = 0; i < watched.size(); i++) {
            Agent agent = watched.get(i);
            if (agent.isPresent() && agent.status() != AgentStatus.ON_LINK && !Double.isNaN(before[2 * i])) {
                mover = i;
                grid.near(before[2 * i], before[2 * i + 1], agent.x(), agent.y(), tryLine);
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

    private void count(int index) {
        Agent agent = watched.get(mover);
        double fromX = before[2 * mover];
        double fromY = before[2 * mover + 1];
        LineCount count = counts.get(index);
        CountingLine line = count.line();
        boolean wasLeft = side(line.ax(), line.ay(), line.bx(), line.by(), fromX, fromY) > 0;
        boolean isLeft = side(line.ax(), line.ay(), line.bx(), line.by(), agent.x(), agent.y()) > 0;
        if (wasLeft == isLeft || counted.get(index).get(agent.id())) {
            return;
        }
        double sideOfA = side(fromX, fromY, agent.x(), agent.y(), line.ax(), line.ay());
        double sideOfB = side(fromX, fromY, agent.x(), agent.y(), line.bx(), line.by());
        if (sideOfA * sideOfB <= 0 && Ground.isAtHeight(world, agent, line.z())) {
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

    /** Above 0 if the point is left of the way from a to b. */
    private static double side(double ax, double ay, double bx, double by, double x, double y) {
        return (bx - ax) * (y - ay) - (by - ay) * (x - ax);
    }
}
