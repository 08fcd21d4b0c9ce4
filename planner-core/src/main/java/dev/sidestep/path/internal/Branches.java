package dev.sidestep.path.internal;

import dev.sidestep.geometry.PointList;
import dev.sidestep.roadmap.Graph;

/** Works out the shape of a shared tree, which keeps only its nodes' costs. */
public final class Branches {
    private Branches() {}

    /** Pairs of points: each node that the tree has reached, and then the next on its way to the goal. */
    public static PointList of(GoalTree tree, Graph graph) {
        PointList pairs = new PointList();
        for (int node = 0; node < graph.limit(); node++) {
            int next = graph.exists(node) ? downFrom(tree, graph, node) : -1;
            if (next >= 0) {
                pairs.addOn(graph.floor(node), graph.x(node), graph.y(node));
                pairs.addOn(graph.floor(next), graph.x(next), graph.y(next));
            }
        }
        return pairs;
    }

    private static int downFrom(GoalTree tree, Graph graph, int node) {
        float own = tree.costOf(graph, node);
        int[] edges = graph.edges(node);
        int best = -1;
        float least = 1.001f * own;
        for (int at = 0; own != GoalTree.UNKNOWN && at < graph.edgesEnd(node); at += Graph.EDGE) {
            float onward = tree.costOf(graph, edges[at]);
            if (onward != GoalTree.UNKNOWN && onward < own && onward + Graph.cost(edges, at) < least) {
                least = onward + Graph.cost(edges, at);
                best = edges[at];
            }
        }
        return best;
    }
}
