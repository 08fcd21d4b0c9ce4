package dev.sidestep.roadmap;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.MinHeap;
import java.util.Arrays;

/**
 * Which nodes an agent of any width can walk between. Edges join sets widest first, and each join
 * keeps its width, so the sets for one width are what remains when narrower joins are ignored.
 */
public final class Components {
    private final MinHeap narrow = new MinHeap();
    private final IntList ends = new IntList();
    private int[] parent = new int[0];
    private int[] size = new int[0];
    private float[] joinedAt = new float[0];

    /** A number that two nodes share exactly when an agent of this width can walk from one to the other. */
    public int of(int node, float width) {
        while (joinedAt[node] >= width) {
            node = parent[node];
        }
        return node;
    }

    /** A node of the largest set. */
    int largest(Graph graph) {
        int best = 0;
        for (int node = 1; node < graph.limit(); node++) {
            best = size[node] > size[best] ? node : best;
        }
        return best;
    }

    void update(Graph graph) {
        if (parent.length < graph.limit()) {
            parent = new int[graph.limit() + graph.limit() / 8];
            size = new int[parent.length];
            joinedAt = new float[parent.length];
        }
        Arrays.fill(size, 1);
        Arrays.fill(joinedAt, -1);
        ends.clear();
        for (int node = 0; node < graph.limit(); node++) {
            int[] edges = graph.edges(node);
            int root = of(node, 0);
            for (int at = graph.edgesEnd(node) - Graph.EDGE; at >= 0; at -= Graph.EDGE) {
                if (edges[at] > node) {
                    continue;
                }
                if (Graph.width(edges, at) == 1) {
                    root = join(root, of(edges[at], 0), 1);
                } else {
                    ends.add(node);
                    ends.add(at);
                }
            }
        }
        for (int i = 0; i < ends.size(); i += 2) {
            int[] edges = graph.edges(ends.get(i));
            if (of(ends.get(i), 0) != of(edges[ends.get(i + 1)], 0)) {
                narrow.add(-Graph.width(edges, ends.get(i + 1)), i);
            }
        }
        while (!narrow.isEmpty()) {
            float width = (float) -narrow.leastKey();
            int i = narrow.pop();
            join(of(ends.get(i), 0), of(graph.edges(ends.get(i))[ends.get(i + 1)], 0), width);
        }
    }

    private int join(int a, int b, float width) {
        if (a == b) {
            return a;
        }
        int larger = size[a] >= size[b] ? a : b;
        int smaller = a + b - larger;
        parent[smaller] = larger;
        joinedAt[smaller] = width;
        size[larger] += size[smaller];
        return larger;
    }
}
