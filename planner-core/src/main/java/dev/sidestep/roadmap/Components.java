package dev.sidestep.roadmap;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.MinHeap;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Which nodes an agent of any width can walk between. Each node is labelled with its piece, within
 * which the band's widest agent gets everywhere. Narrow edges join pieces, widest first, and each
 * join keeps its width, so the sets for one width are what remains when narrower joins are ignored.
 */
public final class Components {
    private static final float APART = -1;

    private final Graph graph;
    private final Flood flood;
    private final MinHeap narrow = new MinHeap();
    private final IntList ends = new IntList();
    private final IntList narrowJoins = new IntList();

    /** At least one end of every edge between two pieces. */
    private final BitSet bridging = new BitSet();

    private int[] labels = new int[0];
    private int[] parent = new int[64];
    private int[] size = new int[64];
    private float[] joinedAt = new float[64];
    private int labelCount;

    Components(Graph graph) {
        this.graph = graph;
        flood = new Flood(graph);
    }

    /** A number that two nodes share exactly when an agent of this width can walk from one to the other. */
    public int of(int node, float width) {
        return rootOf(labels[node], width);
    }

    private int rootOf(int label, float width) {
        while (joinedAt[label] >= width) {
            label = parent[label];
        }
        return label;
    }

    /** A node of the largest set. */
    int largest() {
        int[] counts = new int[labelCount];
        int best = 0;
        int most = 0;
        for (int node = 0; node < graph.limit(); node++) {
            if (graph.exists(node) && ++counts[of(node, 0)] > most) {
                best = node;
                most++;
            }
        }
        return best;
    }

    /** Labels every node afresh. */
    void build() {
        labelCount = 0;
        labels = new int[graph.limit() + graph.limit() / 8];
        Arrays.fill(labels, Flood.NO_PIECE);
        narrowJoins.clear();
        bridging.clear();
        IntList stack = new IntList();
        for (int seed = 0; seed < graph.limit(); seed++) {
            if (graph.exists(seed) && labels[seed] == Flood.NO_PIECE) {
                labels[seed] = newLabel();
                stack.add(seed);
            }
            while (!stack.isEmpty()) {
                spread(stack.pop(), stack);
            }
        }
        joinPieces();
    }

    private void spread(int node, IntList stack) {
        int[] edges = graph.edges(node);
        for (int at = 0, end = graph.edgesEnd(node); at < end; at += Graph.EDGE) {
            int label = labels[edges[at]];
            if (label == Flood.NO_PIECE && Graph.width(edges, at) == 1) {
                labels[edges[at]] = labels[node];
                stack.add(edges[at]);
            } else if (label != labels[node] && label != Flood.NO_PIECE) {
                bridging.set(node);
            }
        }
    }

    /** Takes in the {@code added} nodes, and the edges that the {@code changed} ones have gained or lost. */
    void repair(IntList added, BitSet changed) {
        if (labelCount > 2 * graph.limit()) {
            build();
            return;
        }
        if (labels.length < graph.limit()) {
            labels = Arrays.copyOf(labels, graph.limit() + graph.limit() / 8);
        }
        undoNarrowJoins();
        for (int i = 0; i < added.size(); i++) {
            labels[added.get(i)] = Flood.NO_PIECE;
            flood.addSource(added.get(i), Flood.NO_PIECE);
        }
        for (int node = changed.nextSetBit(0); node >= 0; node = changed.nextSetBit(node + 1)) {
            if (graph.exists(node) && labels[node] != Flood.NO_PIECE) {
                flood.addSource(node, of(node, 1));
            }
        }
        flood.run();
        relabel();
        flood.clear();
        joinPieces();
    }

    /** A group that has ended is a whole piece. One that is still open runs on into the old pieces of its sources. */
    private void relabel() {
        int[] groupLabels = new int[flood.sourceCount()];
        Arrays.fill(groupLabels, Flood.NO_PIECE);
        for (int source = 0; source < groupLabels.length; source++) {
            int group = flood.groupOf(flood.visited().get(source));
            if (groupLabels[group] == Flood.NO_PIECE) {
                groupLabels[group] = newLabel();
            }
            if (flood.isOpen(group) && flood.pieceOf(source) != Flood.NO_PIECE) {
                join(rootOf(flood.pieceOf(source), 1), rootOf(groupLabels[group], 1), 1);
            }
        }
        for (int i = 0; i < flood.visited().size(); i++) {
            int node = flood.visited().get(i);
            labels[node] = groupLabels[flood.groupOf(node)];
            bridging.set(node);
        }
    }

    private void undoNarrowJoins() {
        while (!narrowJoins.isEmpty()) {
            int label = narrowJoins.pop();
            size[parent[label]] -= size[label];
            joinedAt[label] = APART;
        }
    }

    private void joinPieces() {
        ends.clear();
        for (int node = bridging.nextSetBit(0); node >= 0; node = bridging.nextSetBit(node + 1)) {
            int before = ends.size();
            int[] edges = graph.edges(node);
            for (int at = 0; at < graph.edgesEnd(node); at += Graph.EDGE) {
                if (Graph.width(edges, at) < 1 && of(node, 1) != of(edges[at], 1)) {
                    narrow.add(-Graph.width(edges, at), ends.size());
                    ends.add(node);
                    ends.add(edges[at]);
                }
            }
            bridging.set(node, ends.size() > before);
        }
        while (!narrow.isEmpty()) {
            float width = (float) -narrow.leastKey();
            int i = narrow.pop();
            join(of(ends.get(i), 0), of(ends.get(i + 1), 0), width);
        }
    }

    private int newLabel() {
        if (labelCount == parent.length) {
            parent = Arrays.copyOf(parent, 2 * labelCount);
            size = Arrays.copyOf(size, 2 * labelCount);
            joinedAt = Arrays.copyOf(joinedAt, 2 * labelCount);
        }
        size[labelCount] = 1;
        joinedAt[labelCount] = APART;
        return labelCount++;
    }

    private void join(int a, int b, float width) {
        if (a != b) {
            int larger = size[a] >= size[b] ? a : b;
            int smaller = a + b - larger;
            parent[smaller] = larger;
            joinedAt[smaller] = width;
            size[larger] += size[smaller];
            if (width < 1) {
                narrowJoins.add(smaller);
            }
        }
    }
}
