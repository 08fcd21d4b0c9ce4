package dev.sidestep.roadmap;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.internal.Change;
import dev.sidestep.world.internal.Corners;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;

/** Takes out of a graph what some edits have made untrue, and notes the nodes that need attention. */
final class Repair {
    /** An edit touches a node that is within this many times its clearance. */
    static final double TOUCH = 1.001;

    private final Band band;
    private final Graph graph;
    private final Connector connector;
    private final List<Change> edits;
    private final BitSet toConnect;
    private final BitSet toComplete;
    private final boolean opens;
    private final IntList doubtful = new IntList();

    Repair(Band band, Graph graph, Connector connector, List<Change> edits, BitSet toConnect, BitSet toComplete) {
        this.band = band;
        this.graph = graph;
        this.connector = connector;
        this.edits = edits;
        this.toConnect = toConnect;
        this.toComplete = toComplete;
        opens = edits.stream().anyMatch(edit -> edit.kind() == Change.Kind.UNBLOCKED);
    }

    List<Change> edits() {
        return edits;
    }

    /** Whether an edit touches the disc. */
    boolean reaches(double x, double y, double radius) {
        return isWithin(x, y, radius, 0);
    }

    /** Whether the disc is so near an edit that a corner's node in it might be, or have been, the edited shape's. */
    boolean isNear(double x, double y, double radius) {
        return isWithin(x, y, radius + 2 * band.radius(), 0.01);
    }

    /** As {@link #isNear(double, double, double)}, for a box, and erring toward yes. */
    boolean isNear(double minX, double minY, double maxX, double maxY) {
        for (int i = 0; i < edits.size(); i++) {
            Bounds box = edits.get(i).where();
            double reach = margin(box);
            if (minX <= box.maxX() + reach
                    && maxX >= box.minX() - reach
                    && minY <= box.maxY() + reach
                    && maxY >= box.minY() - reach) {
                return true;
            }
        }
        return false;
    }

    /** Visits the corners whose nodes may be near an edit. */
    void visitCornersNear(Corners corners, IntConsumer visitor) {
        for (Change edit : edits) {
            Bounds box = edit.where();
            // A circle's nodes stand up to 1% of its radius off it.
            double reach = margin(box) + 0.011 * corners.largestRadius();
            corners.collect(box.minX() - reach, box.minY() - reach, box.maxX() + reach, box.maxY() + reach, doubtful);
            for (int i = 0; i < doubtful.size(); i++) {
                visitor.accept(doubtful.get(i));
            }
        }
    }

    private double margin(Bounds edited) {
        return 5 * band.radius() + 0.011 * edited.width();
    }

    private boolean isWithin(double x, double y, double distance, double shareOfSize) {
        for (int i = 0; i < edits.size(); i++) {
            Bounds box = edits.get(i).where();
            double reach = distance + shareOfSize * box.width();
            double dx = x - Planar.clamp(x, box.minX(), box.maxX());
            double dy = y - Planar.clamp(y, box.minY(), box.maxY());
            if (dx * dx + dy * dy <= reach * reach) {
                return true;
            }
        }
        return false;
    }

    /** Marks the nodes that the edits can matter to. Review them all, and then the edges of each. */
    void markAffected(BitSet affected) {
        graph.visitAffected(this, node -> {
            double reach = graph.reach(node) + TOUCH * graph.clearance(node) + 2 * band.radius();
            if (graph.kind(node) != NodeKind.NONE && isWithin(graph.x(node), graph.y(node), reach, 0.01)) {
                affected.set(node);
            }
        });
    }

    void reviewNode(int node) {
        double x = graph.x(node);
        double y = graph.y(node);
        NodeKind kind = graph.kind(node);
        boolean touched = reaches(x, y, graph.clearance(node) * TOUCH);
        boolean placedAgain =
                switch (kind) {
                    case SAMPLE -> reaches(x, y, band.radius());
                    case CORNER, AREA_CORNER, AREA_SIDE -> isNear(x, y, 0);
                    case GAP, RIDGE, SUMMIT -> touched;
                    case LINK, NONE -> false;
                };
        if (placedAgain) {
            remove(node);
        } else if (touched) {
            graph.setClearance(node, band.on(graph.floor(node)).clearance(x, y));
            markNeighbours(node, toComplete);
        }
    }

    void remove(int node) {
        markNeighbours(node, toConnect);
        markNeighbours(node, toComplete);
        graph.remove(node);
    }

    private void markNeighbours(int node, BitSet marks) {
        for (int at = 0; at < graph.edgesEnd(node); at += Graph.EDGE) {
            marks.set(graph.edges(node)[at]);
        }
    }

    void reviewEdges(int node, BitSet affected) {
        toComplete.set(node);
        if (opens && reaches(graph.x(node), graph.y(node), graph.reach(node))) {
            toConnect.set(node);
        }
        doubtful.clear();
        for (int at = 0; at < graph.edgesEnd(node); at += Graph.EDGE) {
            int other = graph.edges(node)[at];
            if ((other > node || !affected.get(other)) && isNearEdge(node, other)) {
                doubtful.add(other);
            }
        }
        for (int i = 0; i < doubtful.size(); i++) {
            int other = doubtful.get(i);
            float width = Graph.width(graph.edges(node), graph.find(node, other));
            graph.unjoin(node, other);
            if (connector.join(node, other) < width) {
                toConnect.set(node);
                toConnect.set(other);
                toComplete.set(other);
            }
        }
    }

    private boolean isNearEdge(int a, int b) {
        double reach = graph.distance(a, b) / 2 + band.radius();
        if (!reaches((graph.x(a) + graph.x(b)) / 2, (graph.y(a) + graph.y(b)) / 2, reach)) {
            return false;
        }
        for (Change edit : edits) {
            Bounds box = edit.where();
            double apart = Planar.pointToSegment(
                    box.minX() + box.width() / 2,
                    box.minY() + box.height() / 2,
                    graph.x(a),
                    graph.y(a),
                    graph.x(b),
                    graph.y(b));
            if (apart <= Planar.length(box.width(), box.height()) / 2 + TOUCH * band.radius()) {
                return true;
            }
        }
        return false;
    }
}
