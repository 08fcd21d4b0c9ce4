package dev.sidestep.roadmap;

/**
 * Makes a roadmap complete. Every node but a summit gets an edge to a node with more clearance, along
 * which there is no less than it has itself, and every gap gets one on each side. Free space for any
 * radius is the summits' surroundings, joined by the gaps that are wide enough; so then is the graph.
 */
final class Skeleton {
    /** An edge may dip to this share of its lower end's clearance; the promise allows 1 / 1.02. */
    private static final double LEVEL = 0.994;

    private static final double HIGHER = 1 + 1e-4;

    /** A gap with less clearance, in the band's radii, gets a node just outside each end, for paths to turn at. */
    private static final double TIGHT = 1.15;

    private static final int MOST_STEPS = 4096;
    private static final int MOST_BORROWINGS = 2;

    private final Band band;
    private final Graph graph;
    private final Placer placer;
    private final Connector connector;
    private final Climber climber = new Climber();

    Skeleton(Band band, Graph graph, Placer placer, Connector connector) {
        this.band = band;
        this.graph = graph;
        this.placer = placer;
        this.connector = connector;
    }

    /** Gives the node its ways up. Any node that this adds needs the same. */
    void complete(int node) {
        long before = climber.surveyed;
        if (graph.kind(node) == NodeKind.GAP) {
            for (int side = -1; side <= 1; side += 2) {
                double towardX = -side * graph.axisY(node);
                double towardY = side * graph.axisX(node);
                if (!hasWayUp(node, towardX, towardY) && startsAt(node) && climber.leaveGap(band, towardX, towardY)) {
                    climb(node);
                }
            }
        } else if (graph.kind(node) != NodeKind.SUMMIT
                && !hasWayUp(node, 0, 0)
                && !borrowsWayUp(node)
                && startsAt(node)) {
            climb(node);
        }
        graph.trials += (climber.surveyed - before) / 4;
    }

    /** False if an edit that is yet to be repaired has changed the room round the node. That repair will see to it. */
    private boolean startsAt(int node) {
        double clearance = graph.clearance(node);
        climber.start(graph.floor(node), graph.x(node), graph.y(node), clearance);
        return Math.abs(band.on(graph.floor(node)).clearance(graph.x(node), graph.y(node)) - clearance)
                < 0.01 * clearance;
    }

    /** Along a wall of many small pieces, a neighbour's way up mostly serves, and a climb would look at every piece. */
    private boolean borrowsWayUp(int node) {
        int tries = graph.kind(node).isSkeleton() ? 0 : MOST_BORROWINGS;
        for (int at = 0, end = graph.edgesEnd(node); at < end && tries > 0; at += Graph.EDGE) {
            int neighbour = graph.edges(node)[at];
            int[] onward = graph.edges(neighbour);
            int last = graph.edgesEnd(neighbour) - Graph.EDGE;
            while (last >= 0 && graph.clearance(onward[last]) < 2 * graph.clearance(node)) {
                last -= Graph.EDGE;
            }
            if (last >= 0) {
                tries--;
                if (connector.join(node, onward[last]) > 0 && hasWayUp(node, 0, 0)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean hasWayUp(int node, double towardX, double towardY) {
        boolean ofSkeleton = graph.kind(node).isSkeleton();
        double clearance = graph.clearance(node);
        double width = LEVEL * Math.min(1, clearance / band.radius());
        int[] edges = graph.edges(node);
        for (int at = 0; at < graph.edgesEnd(node); at += Graph.EDGE) {
            int other = edges[at];
            double dx = graph.x(other) - graph.x(node);
            double dy = graph.y(other) - graph.y(node);
            if (graph.clearance(other) > clearance * HIGHER
                    && Graph.width(edges, at) >= (LEVEL * clearance > band.radius() ? 1 : width)
                    && dx * towardX + dy * towardY >= 0
                    && (graph.kind(node) != NodeKind.GAP || isNextTo(node, other))
                    && (!ofSkeleton
                            || (graph.kind(other).isSkeleton()
                                    && keepsLevel(node, graph.floor(other), graph.x(other), graph.y(other))))) {
                return true;
            }
        }
        return false;
    }

    /** A longer edge from a gap could pass a whole room, and leave by a gap of the same width. */
    private boolean isNextTo(int gap, int other) {
        return graph.distance(gap, other) <= (isTight(gap) ? band.radius() : graph.clearance(other));
    }

    /** The clearance at which a climb out of a tight place leaves a node, so that paths need not follow it to the top. */
    private double turningRoom(int node) {
        if (isTight(node)) {
            return TIGHT * band.radius();
        }
        boolean justOutside = graph.kind(node) == NodeKind.RIDGE && graph.clearance(node) < 1.5 * band.radius();
        return justOutside ? 1.8 * band.radius() : Double.POSITIVE_INFINITY;
    }

    private boolean isTight(int node) {
        return graph.kind(node) == NodeKind.GAP && graph.clearance(node) < TIGHT * band.radius();
    }

    private boolean keepsLevel(int node, int floor, double x, double y) {
        return band.joins(graph.floor(node), graph.x(node), graph.y(node), floor, x, y, LEVEL * graph.clearance(node));
    }

    /** Follows the climber for as long as the node can see it, and joins the node to where that ends. */
    private void climb(int node) {
        int floor = climber.floor();
        double x = climber.x();
        double y = climber.y();
        double clearance = climber.clearance();
        NodeKind kind = NodeKind.SUMMIT;
        for (int steps = 0; steps < MOST_STEPS && climber.step(band); steps++) {
            graph.trials += 4;
            boolean inSight = keepsLevel(node, climber.floor(), climber.x(), climber.y());
            if (steps > 0
                    && clearance > graph.clearance(node) * HIGHER
                    && (!inSight || clearance > turningRoom(node))) {
                kind = NodeKind.RIDGE;
                break;
            }
            if (!inSight) {
                // Still on the level: a later climb from here would forget which way this one was going.
                node = joinTo(node, NodeKind.RIDGE, floor, x, y, clearance);
            }
            floor = climber.floor();
            x = climber.x();
            y = climber.y();
            clearance = climber.clearance();
        }
        joinTo(node, kind, floor, x, y, clearance);
    }

    private int joinTo(int node, NodeKind kind, int floor, double x, double y, double clearance) {
        int end = placer.skeletonNear(floor, x, y, 2e-3 * clearance);
        if (end < 0) {
            end = placer.add(kind, floor, x, y, Math.max(clearance, band.least()));
            connector.connect(end);
        }
        connector.join(node, end);
        return end;
    }
}
