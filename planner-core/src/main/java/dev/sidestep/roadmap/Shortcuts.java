package dev.sidestep.roadmap;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;

/**
 * Gives a corner long edges to the far corners that paths go on to, so that a search takes fewer
 * steps and leaves less to smooth. It finds them by following edges straight on while they stay in sight.
 */
final class Shortcuts {
    private static final int MOST_HOPS = 6;

    /** The cosine of the sharpest turn that is followed. */
    private static final double STRAIGHT_ON = 0.7;

    private final Band band;
    private final Graph graph;
    private final Connector connector;
    private final IntList ends = new IntList();

    Shortcuts(Band band, Graph graph, Connector connector) {
        this.band = band;
        this.graph = graph;
        this.connector = connector;
    }

    void addFrom(int node) {
        if (graph.kind(node) != NodeKind.CORNER) {
            return;
        }
        ends.clear();
        int[] edges = graph.edges(node);
        for (int at = 0; at < graph.edgesEnd(node); at += Graph.EDGE) {
            if (Graph.width(edges, at) == 1 && isTaut(node, edges[at])) {
                ends.add(farthestCorner(node, edges[at]));
            }
        }
        for (int i = 0; i < ends.size(); i++) {
            connector.join(node, ends.get(i));
        }
    }

    private int farthestCorner(int from, int first) {
        int end = first;
        int via = first;
        for (int hops = 0; hops < MOST_HOPS; hops++) {
            via = straightOn(from, via);
            graph.trials++;
            if (via < 0
                    || !band.joins(
                            graph.floor(from),
                            graph.x(from),
                            graph.y(from),
                            graph.floor(via),
                            graph.x(via),
                            graph.y(via),
                            band.radius())) {
                break;
            }
            end = graph.kind(via) == NodeKind.CORNER && isTaut(from, via) && isTaut(via, from) ? via : end;
        }
        return end;
    }

    private int straightOn(int from, int via) {
        double dx = graph.x(via) - graph.x(from);
        double dy = graph.y(via) - graph.y(from);
        double most = STRAIGHT_ON * Planar.length(dx, dy);
        int best = -1;
        int[] edges = graph.edges(via);
        for (int at = 0; at < graph.edgesEnd(via); at += Graph.EDGE) {
            int next = edges[at];
            if (graph.kind(next) == NodeKind.CORNER && Graph.width(edges, at) == 1) {
                double ahead = (graph.x(next) - graph.x(via)) * dx + (graph.y(next) - graph.y(via)) * dy;
                if (ahead > 0 && ahead > most * graph.distance(via, next)) {
                    most = ahead / graph.distance(via, next);
                    best = next;
                }
            }
        }
        return best;
    }

    /** Whether a path that bends round the corner could leave it toward the other node. */
    private boolean isTaut(int corner, int other) {
        double outward = (graph.x(other) - graph.x(corner)) * graph.axisX(corner)
                + (graph.y(other) - graph.y(corner)) * graph.axisY(corner);
        return Math.abs(outward) <= graph.distance(corner, other);
    }
}
