package dev.sidestep.roadmap;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.MinHeap;
import java.util.Arrays;

/** Dijkstra's search along the taut ways of a {@link TangentGraph}, which goes on only from the turns that its caller chooses. */
final class Spread {
    static final int NONE = -1;

    final float[] distances;
    final int[] parents;
    /** The {@linkplain Tangent#mark mark} at which the way to each turn arrives. */
    final int[] arrivals;

    private final TangentGraph graph;
    private final MinHeap open = new MinHeap();
    private final IntList touched = new IntList();

    Spread(TangentGraph graph) {
        this.graph = graph;
        distances = new float[graph.size()];
        parents = new int[graph.size()];
        arrivals = new int[graph.size()];
        Arrays.fill(distances, Float.POSITIVE_INFINITY);
    }

    /** The search before must have ended. */
    void start(int root) {
        while (!touched.isEmpty()) {
            distances[touched.pop()] = Float.POSITIVE_INFINITY;
        }
        reach(root, NONE, 0, 0);
    }

    /** The nearest turn that it has not yet given, or {@link #NONE}. */
    int next() {
        while (!open.isEmpty()) {
            double distance = open.leastKey();
            int turn = open.pop();
            if (distance == distances[turn]) {
                return turn;
            }
        }
        return NONE;
    }

    /** Returns how many edges that took. */
    int goOnFrom(int turn) {
        float here = distances[turn];
        int soonest = arrivals[turn] - Tangent.SLACK_MARKS;
        for (int edge = graph.starts[turn], end = graph.starts[turn + 1]; edge < end; edge++) {
            if (here + graph.costs[edge] < distances[graph.targets[edge]] && graph.departures[edge] >= soonest) {
                reach(graph.targets[edge], turn, here + graph.costs[edge], graph.arrivals[edge]);
            }
        }
        return graph.starts[turn + 1] - graph.starts[turn];
    }

    private void reach(int turn, int parent, float distance, int arrival) {
        arrivals[turn] = arrival;
        distances[turn] = distance;
        parents[turn] = parent;
        touched.add(turn);
        open.add(distance, turn);
    }
}
