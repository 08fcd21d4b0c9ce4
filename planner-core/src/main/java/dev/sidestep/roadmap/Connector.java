package dev.sidestep.roadmap;

import dev.sidestep.world.internal.CostField;
import dev.sidestep.world.internal.TerrainView;

/** Joins a node to the nearest one that it can see in each direction, and a corner to the corners that a taut path leads on to. */
final class Connector {
    private static final int CANDIDATES = 14;
    private static final int CORNER_CANDIDATES = 48;

    /** With less clearance, in the band's radii, there may be no room for corner nodes, and the skeleton stands in. */
    private static final double TIGHT = 1.5;

    private final Band band;
    private final Graph graph;
    private final Outlook outlook = new Outlook();
    private final CostField.Scratch scratch = new CostField.Scratch();

    Connector(Band band, Graph graph) {
        this.band = band;
        this.graph = graph;
    }

    void connect(int node) {
        boolean isCorner = graph.kind(node) == NodeKind.CORNER;
        boolean pathsBend = graph.bends(node) == 1
                || graph.kind(node) == NodeKind.AREA_SIDE
                || (graph.kind(node).isSkeleton() && graph.clearance(node) < TIGHT * band.radius());
        outlook.survey(graph, node, pathsBend ? CORNER_CANDIDATES : CANDIDATES, pathsBend);
        graph.extendReach(node, outlook.reach());
        // A direction is served once it has an edge as wide as this node could use.
        // Where ground has costs it never is: the nearest node may be dear to reach, and the next one not.
        float enough = band.terrain().costs().isFlat()
                ? (float) (0.99 * Math.min(1, graph.clearance(node) / band.radius()))
                : 2;
        for (int sector = 0; sector < Outlook.SECTORS; sector++) {
            boolean served = joinEither(node, outlook.bend(sector, 0), outlook.bend(sector, 1), enough);
            if (!(served && isCorner)) {
                joinEither(node, outlook.nearest(sector, 0), outlook.nearest(sector, 1), enough);
            }
        }
        // On the way out of a tight place few nodes are in sight, and none can be spared.
        for (int i = 0; pathsBend && graph.kind(node) == NodeKind.RIDGE && i < outlook.size(); i++) {
            joinEither(node, outlook.within(i, 6 * band.radius()), Outlook.NONE, enough);
        }
    }

    private boolean joinEither(int node, int first, int second, float enough) {
        return first != Outlook.NONE
                && (join(node, first) >= enough || (second != Outlook.NONE && join(node, second) >= enough));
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
        graph.trials++;
        double ax = graph.x(a);
        double ay = graph.y(a);
        double bx = graph.x(b);
        double by = graph.y(b);
        if (!band.floors().leadsTo(graph.floor(a), ax, ay, graph.floor(b), bx, by)) {
            return 0;
        }
        TerrainView terrain = band.terrain().on(graph.floor(a));
        double length = graph.distance(a, b);
        // Near seams, two discs that overlap may be one above the other.
        double clearance = !band.floors().hasSeams(graph.floor(a))
                        && Band.discsCover(length, graph.clearance(a), graph.clearance(b), band.radius())
                ? band.radius()
                : terrain.outlines().clearanceAlong(ax, ay, bx, by, band.least(), band.radius(), band.team());
        if (clearance < band.least()) {
            return 0;
        }
        float width = clearance >= band.radius() ? 1 : Math.nextDown((float) (clearance / band.radius()));
        graph.join(a, b, length, (float) terrain.costs().along(ax, ay, bx, by, scratch), width);
        return width;
    }
}
