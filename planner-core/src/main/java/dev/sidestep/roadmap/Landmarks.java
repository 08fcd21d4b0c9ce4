package dev.sidestep.roadmap;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.MinHeap;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Each node's distances from a few far-flung ones. Two nodes are at least as far apart as their
 * distances from any landmark differ, which guides a search far better than the straight line.
 * That holds while no edge is shorter than the difference across it, so a repair only lowers values.
 */
public final class Landmarks {
    public static final int COUNT = 16;

    private static final float UNKNOWN = 1e30f;

    private final Graph graph;
    private final Jumps jumps;
    private final MinHeap queue = new MinHeap();
    private float[] distances = new float[0];
    private boolean ready;

    /** The landmark in hand, from -1 for a first search that only finds a far node; {@link #COUNT} when there is no work. */
    private int mark = COUNT;

    /** For a build: each node's distance from that landmark, and from the nearest before it. */
    private float[] one = {};

    private float[] nearest = {};

    Landmarks(Graph graph, Jumps jumps) {
        this.graph = graph;
        this.jumps = jumps;
    }

    public boolean isReady() {
        return ready;
    }

    /** {@link #COUNT} distances for each node. */
    public float[] distances() {
        return distances;
    }

    boolean isDone() {
        return mark == COUNT;
    }

    /** Starts to choose each landmark as the node farthest from those before it, among those that {@code seed} leads to. */
    void startBuild(int seed) {
        distances = new float[COUNT * graph.limit()];
        nearest = new float[graph.limit()];
        one = new float[graph.limit()];
        mark = -1;
        searchFrom(seed);
    }

    private void searchFrom(int landmark) {
        Arrays.fill(one, UNKNOWN);
        one[landmark] = 0;
        queue.add(0, landmark);
    }

    /** Starts to take in new nodes, and new or cheaper edges at those that have changed. */
    void startRepair(IntList added) {
        if (distances.length < COUNT * graph.limit()) {
            distances = Arrays.copyOf(distances, COUNT * (graph.limit() + graph.limit() / 8));
        }
        for (int i = 0; i < added.size(); i++) {
            Arrays.fill(distances, COUNT * added.get(i), COUNT * (added.get(i) + 1), UNKNOWN);
        }
        mark = -1;
    }

    /** Does a little of the work, and returns how much. */
    int advance() {
        if (!queue.isEmpty()) {
            return ready ? spread(distances, COUNT, mark) : spread(one, 1, 0);
        }
        return ready ? repairNext() : buildNext();
    }

    private int repairNext() {
        int work = 1;
        mark++;
        BitSet changed = graph.changed;
        for (int node = changed.nextSetBit(0); node >= 0 && mark < COUNT; node = changed.nextSetBit(node + 1), work++) {
            if (graph.exists(node) && distances[COUNT * node + mark] < UNKNOWN) {
                queue.add(distances[COUNT * node + mark], node);
            }
        }
        return work / 4;
    }

    private int buildNext() {
        int farthest = -1;
        for (int node = 0; node < one.length; node++) {
            nearest[node] = mark <= 0 ? one[node] : Math.min(nearest[node], one[node]);
            distances[COUNT * node + Math.max(0, mark)] = one[node];
            farthest = nearest[node] < UNKNOWN && (farthest < 0 || nearest[node] > nearest[farthest]) ? node : farthest;
        }
        if (++mark < COUNT) {
            searchFrom(farthest);
        } else {
            ready = true;
            one = new float[0];
            nearest = one;
        }
        return graph.limit() / 32;
    }

    private int spread(float[] values, int stride, int column) {
        // A trifling gain is not worth carrying across the whole map.
        float keep = ready ? 0.9995f : 1;
        float here = (float) queue.leastKey();
        int node = queue.pop();
        if (here > values[stride * node + column]) {
            return 0;
        }
        int[] edges = graph.edges(node);
        for (int at = 0; at < graph.edgesEnd(node); at += Graph.EDGE) {
            lower(values, stride * edges[at] + column, edges[at], here + Graph.cost(edges, at), keep);
        }
        int[] jump = jumps.at(node);
        if (jump.length > 0) {
            lower(values, stride * jump[0] + column, jump[0], here + Graph.cost(jump, 0), keep);
        }
        return 1;
    }

    private void lower(float[] values, int at, int node, float value, float keep) {
        if (value < values[at] * keep) {
            values[at] = value;
            queue.add(value, node);
        }
    }

    void write(Encoder out) {
        out.writeFloats(distances, Math.min(distances.length, COUNT * graph.limit()));
        out.writeBoolean(ready);
        out.writeInt(mark);
        out.writeFloats(one, one.length);
        out.writeFloats(nearest, nearest.length);
        queue.write(out);
    }

    /** @param mayLag nodes may have been added that it has yet to hear of */
    void read(Decoder in, boolean mayLag) {
        distances = in.readFloats();
        ready = in.readBoolean();
        mark = in.readInt(-1, COUNT);
        one = in.readFloats();
        nearest = in.readFloats();
        queue.read(in, graph.limit());
        in.require(
                (isDone() && (ready ? mayLag : distances.length == 0)) || distances.length == COUNT * graph.limit(),
                "the landmarks do not match the nodes");
        in.require(
                one.length == nearest.length && one.length == (ready || isDone() ? 0 : graph.limit()),
                "a landmark is half lost");
        for (float distance : distances) {
            in.require(distance >= 0 && distance <= UNKNOWN, "a landmark's distance makes no sense");
        }
    }
}
