package dev.sidestep.world.internal;

import dev.sidestep.geometry.PointList;
import dev.sidestep.world.Bounds;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Tells whether a point is within one floor's outline, with no garbage. */
final class Ground {
    private static final int EDGES_A_ROW = 3;

    /** So that long edges, which are in every row, cannot take more than a fixed multiple of their own memory. */
    private static final int MOST_ROWS = 256;

    final Bounds box;
    private final double scale;

    /** For each strip of the box, the two ends of each edge that enters it. */
    private final double[][] rows;

    Ground(List<Edge> edges, Bounds box) {
        this.box = box;
        rows = new double[Math.min(MOST_ROWS, 1 + edges.size() / EDGES_A_ROW)][];
        scale = rows.length / box.height();
        PointList[] ends = Stream.generate(PointList::new).limit(rows.length).toArray(PointList[]::new);
        for (Edge edge : edges) {
            for (int row = row(Math.min(edge.ay(), edge.by())); row <= row(Math.max(edge.ay(), edge.by())); row++) {
                // Lower end first, so that the two sides of a seam round alike, and just one holds a point on it.
                Edge rising = edge.ay() < edge.by() ? edge : edge.reversed();
                ends[row].add(rising.ax(), rising.ay());
                ends[row].add(rising.bx(), rising.by());
            }
        }
        Arrays.setAll(rows, row -> ends[row].toArray());
    }

    private int row(double y) {
        return Math.max(0, Math.min(rows.length - 1, (int) ((y - box.minY()) * scale)));
    }

    boolean contains(double x, double y) {
        double[] ends = rows[row(y)];
        boolean inside = false;
        for (int at = 0; at < ends.length; at += 4) {
            double ay = ends[at + 1] - y;
            double by = ends[at + 3] - y;
            inside ^= ay <= 0 && by > 0 && (ends[at] - x) * by > (ends[at + 2] - x) * ay;
        }
        return inside;
    }
}
