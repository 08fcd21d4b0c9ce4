package dev.sidestep.path;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.PointList;
import dev.sidestep.roadmap.Graph;
import dev.sidestep.roadmap.NodeKind;

/** A copy of a roadmap as it stood, for drawing and reports. Narrow edges may suit only some of its agents. */
public final class RoadmapView {
    private final double[] nodes;
    private final int[] edges;

    RoadmapView(Graph graph) {
        PointList positions = new PointList();
        IntList pairs = new IntList();
        int[] number = new int[graph.limit()];
        for (int node = 0; node < graph.limit(); node++) {
            if (graph.kind(node) == NodeKind.NONE) {
                continue;
            }
            number[node] = positions.size();
            positions.add(graph.x(node), graph.y(node));
            for (int at = 0; at < graph.edgesEnd(node); at += Graph.EDGE) {
                if (graph.edges(node)[at] < node) {
                    pairs.add(number[graph.edges(node)[at]]);
                    pairs.add(number[node]);
                }
            }
        }
        nodes = positions.toArray();
        edges = pairs.toArray();
    }

    public int nodeCount() {
        return nodes.length / 2;
    }

    public int edgeCount() {
        return edges.length / 2;
    }

    /** A copy of the nodes' positions, as x0, y0, x1, y1 and so on. */
    public double[] nodes() {
        return nodes.clone();
    }

    /** A copy of the edges, as pairs of node numbers. */
    public int[] edges() {
        return edges.clone();
    }
}
