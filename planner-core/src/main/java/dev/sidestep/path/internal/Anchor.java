package dev.sidestep.path.internal;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.roadmap.Band;
import dev.sidestep.roadmap.Climber;
import dev.sidestep.roadmap.Graph;
import dev.sidestep.roadmap.Outlook;
import dev.sidestep.roadmap.Roadmap;

/** A query's start or goal, and the roadmap nodes that it can walk to. */
final class Anchor {
    private static final int SECTORS = Outlook.SECTORS;
    private static final int CANDIDATES = 28;
    private static final int MORE_CANDIDATES = 60;
    private static final int MOST_STEPS = 4096;

    /** From the point itself to where the straight ways to the nodes begin. */
    final PointList lead = new PointList();

    final IntList nodes = new IntList();

    private final Outlook outlook = new Outlook();
    private final Climber climber = new Climber();

    void place(double x, double y) {
        lead.clear();
        lead.add(x, y);
        nodes.clear();
    }

    /** Finds nodes in sight in each direction, up to about {@code most} of them. */
    void attach(Roadmap roadmap, double radius, int most) {
        nodes.clear();
        double x = lead.lastX();
        double y = lead.lastY();
        int served = 0;
        boolean small = !roadmap.landmarks().isReady();
        // The nodes along an area's sides would crowd out those at its corners.
        int fewest = roadmap.band().terrain().costs().isFlat() && !small ? CANDIDATES : MORE_CANDIDATES;
        for (int wanted = fewest; wanted <= 4 * fewest && nodes.size() < most && !surrounds(served); wanted *= 4) {
            outlook.survey(roadmap.graph(), x, y, wanted);
            for (int sector = 0; sector < SECTORS && nodes.size() < most; sector++) {
                if ((served >> sector & 1) == 0) {
                    boolean near = take(roadmap, outlook.nearest(sector, 0), radius)
                            || take(roadmap, outlook.nearest(sector, 1), radius);
                    boolean bend = take(roadmap, outlook.bend(sector, 0), radius)
                            || take(roadmap, outlook.bend(sector, 1), radius);
                    served |= near || bend ? 1 << sector : 0;
                }
            }
            // A small roadmap has few ways to choose from, so one corner missed behind nearer ones can mean a detour.
            for (int i = 0; small && i < outlook.size() && nodes.size() < most; i++) {
                take(roadmap, outlook.bendAt(roadmap.graph(), i), radius);
            }
        }
    }

    private boolean take(Roadmap roadmap, int node, double radius) {
        Graph graph = roadmap.graph();
        if (node == Outlook.NONE || graph.clearance(node) < radius) {
            return false;
        }
        if (nodes.contains(node)) {
            return true;
        }
        double distance = Planar.length(graph.x(node) - lead.lastX(), graph.y(node) - lead.lastY());
        boolean inSight = distance + 1.001 * radius < 0.999 * graph.clearance(node)
                || roadmap.band().isClear(lead.lastX(), lead.lastY(), graph.x(node), graph.y(node), radius);
        if (inSight) {
            nodes.add(node);
        }
        return inSight;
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
