package dev.sidestep.path;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.PointList;
import dev.sidestep.roadmap.Graph;
import dev.sidestep.roadmap.NodeKind;
import java.util.stream.IntStream;

/** A copy of a roadmap as it stood, for drawing and reports. Narrow edges may suit only some of its agents. */
public final class RoadmapView {
    private final double[] nodes;
    private final int[] edges;
    private final int[] floors;

    RoadmapView(Graph graph) {
        PointList positions = new PointList();
        IntList pairs = new IntList();
        int[] number = new int[graph.limit()];
        for (int node = 0; node < graph.limit(); node++) {
            if (graph.kind(node) == NodeKind.NONE) {
                continue;
            }
            number[node] = positions.size();
            positions.addOn(graph.floor(node), graph.x(node), graph.y(node));
            for (int at = 0; at < graph.edgesEnd(node); at += Graph.EDGE) {
                if (graph.edges(node)[at] < node) {
                    pairs.add(number[graph.edges(node)[at]]);
                    pairs.add(number[node]);
                }
            }
        }
        nodes = positions.toArray();
        edges = pairs.toArray();
        floors = IntStream.range(0, positions.size()).map(positions::floor).toArray();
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

    /** The number of a node's floor. */
    public int floor(int node) {
        return floors[node];
    }

    /** A copy of the edges, as pairs of node numbers. */
    public int[] edges() {
        return edges.clone();
    }
}
