package dev.sidestep.path.internal;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.geometry.PointTree;
import dev.sidestep.roadmap.Band;
import dev.sidestep.roadmap.Climber;
import dev.sidestep.roadmap.Graph;
import dev.sidestep.roadmap.Roadmap;

/** A query's start or goal, and the roadmap nodes that it can walk to. */
final class Anchor {
    private static final int SECTORS = 8;
    private static final int MOST_CANDIDATES = 20;
    private static final int MOST_STEPS = 4096;

    /** From the point itself to where the straight ways to the nodes begin. */
    final PointList lead = new PointList();

    final IntList nodes = new IntList();

    private final PointTree.Walk walk = new PointTree.Walk();
    private final Climber climber = new Climber();

    void place(double x, double y) {
        lead.clear();
        lead.add(x, y);
        nodes.clear();
    }

    /** Finds the nearest node in sight in each direction, up to {@code most} of them. */
    void attach(Roadmap roadmap, double radius, int most) {
        Graph graph = roadmap.graph();
        double x = lead.lastX();
        double y = lead.lastY();
        nodes.clear();
        walk.start(x, y);
        int served = 0;
        for (int seen = 0; nodes.size() < most && seen < (surrounds(served) ? 1 : 5) * MOST_CANDIDATES; seen++) {
            int node = walk.next(graph.tree());
            if (node < 0) {
                return;
            }
            double dx = graph.x(node) - x;
            double dy = graph.y(node) - y;
            int sector =
                    dx == 0 && dy == 0 ? 0 : 1 << (int) (Planar.quarterTurns(dx, dy) * (SECTORS / 4.0) + 0.5) % SECTORS;
            if ((served & sector) == 0
                    && (Planar.length(dx, dy) + 1.001 * radius < graph.clearance(node)
                            || (graph.clearance(node) >= radius
                                    && roadmap.band().isClear(x, y, graph.x(node), graph.y(node), radius)))) {
                nodes.add(node);
                served |= sector;
            }
        }
    }

    /** Whether two of the directions are about opposite. Until then, a corridor's other end may be missing. */
    private static boolean surrounds(int served) {
        int twice = served | served << SECTORS;
        return (served & (twice >> SECTORS / 2 | twice >> SECTORS / 2 - 1)) != 0;
    }

    /** Leads on to the summit above the point, which a complete roadmap is sure to serve. */
    void climb(Roadmap roadmap) {
        Band band = roadmap.band();
        double clearance =
                band.terrain().outlines().clearance(lead.lastX(), lead.lastY(), Double.POSITIVE_INFINITY, band.team());
        climber.start(lead.lastX(), lead.lastY(), clearance);
        for (int steps = 0; steps < MOST_STEPS && climber.step(band); steps++) {
            lead.add(climber.x(), climber.y());
        }
    }

    boolean sees(Anchor other, Roadmap roadmap, double radius) {
        return roadmap.band().isClear(lead.lastX(), lead.lastY(), other.lead.lastX(), other.lead.lastY(), radius);
    }
}
