package dev.sidestep.roadmap;

import dev.sidestep.world.Bounds;
import dev.sidestep.world.internal.TerrainView;
import org.jspecify.annotations.Nullable;

/**
 * An index of the shortest ways of one disc, from which a path is looked up with no search. It is true of
 * ground with no costs as it was at one moment, and cannot be repaired. Immutable.
 */
final class Atlas {
    /** With more, it would take seconds and hundreds of megabytes. */
    private static final int MOST_ARCS = 1 << 13;

    /** Where ways have no bottlenecks, labels grow long and a search is as quick. So only this much work goes into an atlas. */
    private static final long MOST_WORK = 24_000_000;

    private static final long MOST_WORK_PER_TURN = 5000;
    private static final long LEAST_WORK = 4_000_000;

    /** In the disc's radii: how much further off than they must its ways stand, so that rounding blocks none. */
    private static final double MARGIN = 1e-5;

    /** The same where corridors are just as wide as the disc, as those of tiles often are. It comes out of the millionth that is spared. */
    private static final double SNUG_MARGIN = 4e-7;

    /** The radius that it is for. */
    final double widest;

    final Arcs arcs;
    final Sightlines sightlines;
    final HubLabels labels;
    /** The room that the ends of a path need. */
    final double endRadius;
    /** An agent no wider than this can take a gap that the atlas does not know. */
    private final double widestMissed;

    private Atlas(
            double widest, Arcs arcs, Sightlines sightlines, HubLabels labels, double endRadius, double widestMissed) {
        this.widest = widest;
        this.arcs = arcs;
        this.sightlines = sightlines;
        this.labels = labels;
        this.endRadius = endRadius;
        this.widestMissed = widestMissed;
    }

    /** Null where ground has costs or links, or where it would take too much. The graph is complete and up to date. */
    static @Nullable Atlas of(Band band, Graph graph, double widest) {
        TerrainView terrain = band.terrain();
        if (!terrain.costs().isFlat() || !terrain.links().isEmpty()) {
            return null;
        }
        Bounds box = terrain.bounds();
        double rounding = 4 * Math.ulp(Math.abs(box.minX()) + Math.abs(box.minY()) + box.width() + box.height());
        boolean isSnug = widestGapUnder(graph, (1 + 2 * MARGIN) * widest + 2 * rounding) > (1 - SNUG_MARGIN) * widest;
        double radius = isSnug ? (1 - 2.2 * SNUG_MARGIN) * widest : widest;
        double margin = (isSnug ? SNUG_MARGIN : MARGIN) * widest + rounding;
        Arcs arcs = new Arcs(band, radius, margin, MOST_ARCS);
        if (arcs.turns() == 0 || arcs.turns() > 2 * MOST_ARCS) {
            return null;
        }
        Allowance allowance =
                new Allowance(Math.min(MOST_WORK, Math.max(LEAST_WORK, MOST_WORK_PER_TURN * arcs.turns())));
        Sightlines sightlines = new Sightlines(band, arcs, allowance);
        TangentGraph tangents = new TangentGraph(band, arcs, sightlines, allowance);
        if (!allowance.isLeft()) {
            return null;
        }
        Labelling labelling = new Labelling(tangents, allowance);
        if (!allowance.isLeft()) {
            return null;
        }
        sightlines.sortOutDeadEnds(arcs, tangents);
        HubLabels labels = new HubLabels(labelling, arcs.turns());
        return new Atlas(
                widest, arcs, sightlines, labels, radius + 2 * margin, widestGapUnder(graph, radius + 2 * margin));
    }

    private static double widestGapUnder(Graph graph, double clearance) {
        double gap = 0;
        for (int node = 0; node < graph.limit(); node++) {
            if (graph.kind(node) == NodeKind.GAP && graph.clearance(node) < clearance) {
                gap = Math.max(gap, graph.clearance(node));
            }
        }
        return gap;
    }

    /** Whether an agent of the band has no way that it does not know. */
    boolean serves(double agentRadius) {
        return agentRadius > widestMissed && agentRadius <= widest;
    }
}
