package dev.sidestep.roadmap;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointTree;
import dev.sidestep.world.internal.CostField;
import java.util.Arrays;

/** Joins a node to the nearest one that it can see in each direction. */
final class Connector {
    private static final int SECTORS = 12;
    private static final int MOST_CANDIDATES = 40;
    private static final int MOST_FAILURES = 2;

    private final Band band;
    private final Graph graph;
    private final IntList changed;
    private final PointTree.Walk walk = new PointTree.Walk();
    private final CostField.Scratch scratch = new CostField.Scratch();
    private final int[] failures = new int[SECTORS];

    /** Adds both ends of each new edge to {@code changed}. */
    Connector(Band band, Graph graph, IntList changed) {
        this.band = band;
        this.graph = graph;
        this.changed = changed;
    }

    void connect(int node) {
        double x = graph.x(node);
        double y = graph.y(node);
        // A direction is served once it has an edge as wide as this node could use.
        float enough = (float) (0.99 * Math.min(1, graph.clearance(node) / band.radius()));
        Arrays.fill(failures, 0);
        walk.start(x, y);
        int open = SECTORS;
        int other = node;
        for (int seen = 0; seen < MOST_CANDIDATES && open > 0; seen++) {
            other = walk.next(graph.tree());
            if (other < 0) {
                graph.extendReach(node, Double.MAX_VALUE);
                return;
            }
            double dx = graph.x(other) - x;
            double dy = graph.y(other) - y;
            if (dx == 0 && dy == 0) {
                join(node, other);
                continue;
            }
            int sector = (int) (Planar.quarterTurns(dx, dy) * (SECTORS / 4.0) + 0.5) % SECTORS;
            if (failures[sector] < MOST_FAILURES) {
                failures[sector] += join(node, other) >= enough ? MOST_FAILURES : 1;
                open -= failures[sector] >= MOST_FAILURES ? 1 : 0;
            }
        }
        graph.extendReach(node, graph.distance(node, other));
    }

    /** Joins two nodes if some agent of the band fits between them, and returns the edge's width, or 0. */
    float join(int a, int b) {
        if (a == b) {
            return 0;
        }
        int at = graph.find(a, b);
        if (at >= 0) {
            return Graph.width(graph.edges(a), at);
        }
        double ax = graph.x(a);
        double ay = graph.y(a);
        double bx = graph.x(b);
        double by = graph.y(b);
        // Within the two nodes' empty discs there is nothing to look up.
        double spare = (graph.clearance(a) + graph.clearance(b) - graph.distance(a, b)) / 2;
        double clearance = spare > 1.001 * band.radius()
                ? band.radius()
                : band.terrain().outlines().clearanceAlong(ax, ay, bx, by, band.least(), band.radius(), band.team());
        if (clearance < band.least()) {
            return 0;
        }
        float width = clearance >= band.radius() ? 1 : Math.nextDown((float) (clearance / band.radius()));
        graph.join(a, b, (float) band.terrain().costs().along(ax, ay, bx, by, scratch), width);
        changed.add(a);
        changed.add(b);
        return width;
    }
}
