package dev.sidestep.renderer;

import dev.sidestep.world.OutlineVisitor;
import dev.sidestep.world.Seam;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Tells the walls of a floor's outline from its seams. */
final class Edges {
    /** As a share of an edge's length: how far off it a seam's end may be, and still lie on it. */
    private static final double SLACK = 1e-5;

    private Edges() {}

    /** Visits the parts of the outline that no seam lies on. */
    static void walls(Levels levels, int floor, OutlineVisitor visitor) {
        List<Seam> seams = levels.seams.stream()
                .filter(seam -> seam.first() == floor || seam.second() == floor)
                .toList();
        for (double[] ring : levels.rings(floor)) {
            for (int at = 0; at < ring.length; at += 2) {
                int next = (at + 2) % ring.length;
                between(ring[at], ring[at + 1], ring[next] - ring[at], ring[next + 1] - ring[at + 1], seams, visitor);
            }
        }
    }

    private static void between(double x, double y, double dx, double dy, List<Seam> seams, OutlineVisitor visitor) {
        double square = dx * dx + dy * dy;
        NavigableMap<Double, Double> openings = new TreeMap<>(Map.of(1.0, 1.0));
        for (Seam seam : seams) {
            if (Math.abs((seam.ax() - x) * dy - (seam.ay() - y) * dx)
                            + Math.abs((seam.bx() - x) * dy - (seam.by() - y) * dx)
                    < SLACK * square) {
                double a = ((seam.ax() - x) * dx + (seam.ay() - y) * dy) / square;
                double b = ((seam.bx() - x) * dx + (seam.by() - y) * dy) / square;
                openings.merge(Math.min(1, Math.min(a, b)), Math.max(a, b), Math::max);
            }
        }
        double from = 0;
        for (Map.Entry<Double, Double> opening : openings.entrySet()) {
            double to = opening.getKey();
            if (to > from + SLACK) {
                visitor.visit(x + from * dx, y + from * dy, x + to * dx, y + to * dy, 0);
            }
            from = Math.max(from, opening.getValue());
        }
    }
}
