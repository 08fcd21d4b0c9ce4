package dev.sidestep.path.internal;

import dev.sidestep.geometry.MinHeap;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.path.Narrows;
import dev.sidestep.roadmap.Graph;
import dev.sidestep.roadmap.NodeKind;
import dev.sidestep.world.Spot;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the widest disc that makes a trip, and the place that keeps a wider one out. */
final class WidestWay {
    /** As a share of the radius asked about: a narrower opening counts as none. */
    private static final double NARROWEST = 1e-3;

    private static final double PRECISION = 1 + 1e-4;
    /** A roadmap finds every way that has 2% to spare, so none takes a disc this much wider than the widest found. */
    private static final double TOO_WIDE = 1.025;

    private static final MathContext SHORT_OF = new MathContext(4, RoundingMode.DOWN);

    private WidestWay() {}

    /** The largest radius up to this one that succeeds, or 0. Each doubling that is tried costs two roadmaps. */
    static double radius(Trial trial, double most) {
        if (trial.succeeds(most)) {
            return shortened(trial, most);
        }
        double fails = most;
        // Most gaps are nearly wide enough, and for those this needs no further roadmap.
        double fits = Math.nextUp(trial.roadmap(most).band().least());
        if (!trial.succeeds(fits)) {
            fails = fits;
            fits = NARROWEST * most;
            if (!trial.succeeds(fits)) {
                return 0;
            }
        }
        while (fails > PRECISION * fits) {
            double middle = Math.max(Math.sqrt(fits * fails), fails / 2);
            if (trial.succeeds(middle)) {
                fits = middle;
            } else {
                fails = middle;
            }
        }
        return shortened(trial, fits);
    }

    /** With few digits, so that the radius that a message names is one that has been tried. */
    private static double shortened(Trial trial, double radius) {
        double shorter = new BigDecimal(radius / PRECISION, SHORT_OF).doubleValue();
        return trial.succeeds(shorter) ? shorter : radius;
    }

    /** For the largest radius: the first gap or link on its way beyond which a wider disc does not get, or else the last place that is as tight. */
    static @Nullable Narrows narrows(Trial trial, double radius) {
        PointList way = trial.way(radius);
        Graph graph = trial.roadmap(radius).graph();
        int[] tight = IntStream.range(0, graph.limit())
                .filter(node -> graph.kind(node) == NodeKind.GAP)
                .filter(node -> graph.clearance(node) < TOO_WIDE * radius && TOO_WIDE * graph.clearance(node) > radius)
                .toArray();
        Narrows found = null;
        for (int leg = 0; leg < way.size() - 1; leg++) {
            if (way.tag(leg) != PointList.NO_TAG) {
                if (!trial.reachesNear(way, leg + 1, 0, TOO_WIDE * radius)
                        && trial.reachesNear(way, leg, 0, TOO_WIDE * radius)) {
                    return atLink(trial, way, leg, radius);
                }
                found = found == null ? atLink(trial, way, leg, radius) : found;
                continue;
            }
            MinHeap passed = passed(trial, way, leg, graph, tight, radius);
            while (!passed.isEmpty()) {
                double beyond = passed.leastKey() + radius / Math.max(way.legLength(leg), 1e-9 * radius);
                found = across(graph, passed.pop());
                if (!trial.reachesNear(way, leg, beyond, TOO_WIDE * radius)) {
                    return found;
                }
            }
        }
        return found;
    }

    /** The tighter end of a link, as wide as the widest disc that takes it. */
    private static Narrows atLink(Trial trial, PointList way, int leg, double radius) {
        Spot entry = trial.along(way, leg, 0);
        Spot exit = trial.along(way, leg + 1, 0);
        Spot end = trial.room(entry) <= trial.room(exit) ? entry : exit;
        return new Narrows(end.floor(), end.x() - radius, end.y(), end.x() + radius, end.y());
    }

    /** The nodes that a leg goes through, by the share of it at which it does. */
    private static MinHeap passed(Trial trial, PointList way, int leg, Graph graph, int[] nodes, double radius) {
        MinHeap passed = new MinHeap();
        for (int node : nodes) {
            double share = Planar.nearestShare(
                    graph.x(node) - way.x(leg),
                    graph.y(node) - way.y(leg),
                    way.x(leg + 1) - way.x(leg),
                    way.y(leg + 1) - way.y(leg));
            Spot nearest = trial.along(way, leg, share);
            if (Planar.length(nearest.x() - graph.x(node), nearest.y() - graph.y(node)) < 0.1 * radius
                    && graph.isLevelWith(node, nearest.floor(), nearest.x(), nearest.y())) {
                passed.add(share, node);
            }
        }
        return passed;
    }

    private static Narrows across(Graph graph, int node) {

        double halfX = graph.clearance(node) * graph.axisX(node);
        double halfY = graph.clearance(node) * graph.axisY(node);
        return new Narrows(
                graph.floor(node),
                graph.x(node) - halfX,
                graph.y(node) - halfY,
                graph.x(node) + halfX,
                graph.y(node) + halfY);
    }
}
