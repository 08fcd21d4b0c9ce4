package dev.sidestep.roadmap;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.MinHeap;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.Arrays;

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

    /** Chooses each landmark as the node farthest from those before it, among those that {@code seed} leads to. */
    void build(int seed) {
        distances = new float[COUNT * graph.limit()];
        float[] nearest = new float[graph.limit()];
        float[] one = new float[graph.limit()];
        int landmark = seed;
        for (int mark = -1; mark < COUNT; mark++) {
            Arrays.fill(one, UNKNOWN);
            one[landmark] = 0;
            queue.add(0, landmark);
            spread(one, 1, 0);
            for (int node = 0; node < one.length; node++) {
                nearest[node] = mark <= 0 ? one[node] : Math.min(nearest[node], one[node]);
                distances[COUNT * node + Math.max(0, mark)] = one[node];
            }
            for (int node = 0; node < one.length; node++) {
                landmark = nearest[node] < UNKNOWN && nearest[node] > nearest[landmark] ? node : landmark;
            }
        }
        ready = true;
    }

    /** Takes in new nodes, and new or cheaper edges at the {@code changed} nodes. */
    void repair(IntList added, IntList changed) {
        if (distances.length < COUNT * graph.limit()) {
            distances = Arrays.copyOf(distances, COUNT * (graph.limit() + graph.limit() / 8));
        }
        for (int i = 0; i < added.size(); i++) {
            Arrays.fill(distances, COUNT * added.get(i), COUNT * (added.get(i) + 1), UNKNOWN);
        }
        for (int mark = 0; mark < COUNT; mark++) {
            for (int i = 0; i < changed.size(); i++) {
                if (distances[COUNT * changed.get(i) + mark] < UNKNOWN) {
                    queue.add(distances[COUNT * changed.get(i) + mark], changed.get(i));
                }
            }
            spread(distances, COUNT, mark);
        }
    }

    private void spread(float[] values, int stride, int mark) {
        // A trifling gain is not worth carrying across the whole map.
        float keep = ready ? 0.9995f : 1;
        while (!queue.isEmpty()) {
            float here = (float) queue.leastKey();
            int node = queue.pop();
            if (here > values[stride * node + mark]) {
                continue;
            }
            int[] edges = graph.edges(node);
            for (int at = 0; at < graph.edgesEnd(node); at += Graph.EDGE) {
                lower(values, stride * edges[at] + mark, edges[at], here + Graph.cost(edges, at), keep);
            }
            int[] jump = jumps.at(node);
            if (jump.length > 0) {
                lower(values, stride * jump[0] + mark, jump[0], here + Graph.cost(jump, 0), keep);
            }
        }
    }

    private void lower(float[] values, int at, int node, float value, float keep) {
        if (value < values[at] * keep) {
            values[at] = value;
            queue.add(value, node);
        }
    }

    void write(Encoder out) {
        out.writeFloats(distances, ready ? COUNT * graph.limit() : 0);
    }

    void read(Decoder in) {
        distances = in.readFloats();
        ready = distances.length > 0;
        in.require(!ready || distances.length == COUNT * graph.limit(), "the landmarks do not match the nodes");
        for (float distance : distances) {
            in.require(distance >= 0 && distance <= UNKNOWN, "a landmark's distance makes no sense");
        }
    }
}
