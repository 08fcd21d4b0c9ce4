package dev.sidestep.roadmap;

import dev.sidestep.geometry.Nearby;
import dev.sidestep.geometry.Planar;
import java.util.Arrays;

/**
 * The nodes round a place that are worth trying to join: in each sector the two nearest, and the two
 * nearest corners that a taut path from the place could bend round. For one thread.
 */
public final class Outlook {
    public static final int SECTORS = 8;
    public static final int NONE = -1;

    private static final double TAN_HALF_SECTOR = Math.sqrt(2) - 1;
    private static final int EMPTY = Integer.MAX_VALUE;
    private static final int INDEX = Nearby.MOST - 1;

    private final Nearby nearby = new Nearby();

    /** Four for each sector. A key is a squared distance's float bits, with an index in place of the lowest. */
    private final int[] keys = new int[4 * SECTORS];

    private boolean sawAll;

    /** Looks round a point that is no node, at {@code fewest} nodes or more. */
    public void survey(Graph graph, int floor, double x, double y, int fewest) {
        survey(graph, floor, x, y, NONE, fewest, true);
    }

    /** Looks round a node; for corners too only if asked, which takes longer. */
    void survey(Graph graph, int node, int fewest, boolean forCorners) {
        survey(graph, graph.floor(node), graph.x(node), graph.y(node), node, fewest, forCorners);
    }

    private void survey(Graph graph, int floor, double x, double y, int self, int fewest, boolean forCorners) {
        boolean fromCorner = self != NONE && graph.bends(self) == 1;
        double axisX = fromCorner ? graph.axisX(self) : 0;
        double axisY = fromCorner ? graph.axisY(self) : 0;
        gather(graph, floor, x, y, fewest);
        Arrays.fill(keys, EMPTY);
        double unit = 1 / (nearby.reach() * nearby.reach());
        for (int i = 0; i < nearby.size(); i++) {
            int node = nearby.point(i);
            if (node == self) {
                continue;
            }
            double dx = nearby.dx(i);
            double dy = nearby.dy(i);
            double square = dx * dx + dy * dy;
            int key = Float.floatToRawIntBits((float) (square * unit)) & ~INDEX | i;
            int at = 4 * sectorOf(dx, dy);
            offer(at, key);
            if (forCorners) {
                double here = dx * axisX + dy * axisY;
                double there = dx * graph.axisX(node) + dy * graph.axisY(node);
                int taut = Planar.negative(here * here - square)
                        & Planar.negative(there * there - square)
                        & graph.bends(node);
                offer(at + 2, key | (taut - 1) >>> 1);
            }
        }
    }

    /** The nodes of other storeys do not count, so among those it looks at more. */
    private void gather(Graph graph, int floor, double x, double y, int fewest) {
        for (int wanted = fewest; ; wanted *= 3) {
            nearby.gather(graph.tree(), x, y, wanted);
            sawAll = nearby.size() == graph.nodeCount();
            if (!graph.hasFloors()) {
                return;
            }
            int kept = 0;
            for (int i = 0; i < nearby.size(); i++) {
                if (graph.isLevelWith(nearby.point(i), floor, x, y)) {
                    nearby.move(i, kept++);
                }
            }
            nearby.truncate(kept);
            if (2 * kept >= fewest || sawAll || 3 * wanted > Nearby.MOST) {
                return;
            }
        }
    }

    /** Sectors are centred on the axes, along which walls tend to run. */
    private static int sectorOf(double dx, double dy) {
        double u = dx - TAN_HALF_SECTOR * dy;
        double v = dy + TAN_HALF_SECTOR * dx;
        int below = Planar.negative(v);
        int second = below ^ Planar.negative(u);
        return 4 * below + 2 * second + (second ^ Planar.negative(Math.abs(u) - Math.abs(v)));
    }

    private void offer(int at, int key) {
        keys[at + 1] = Math.min(keys[at + 1], Math.max(keys[at], key));
        keys[at] = Math.min(keys[at], key);
    }

    /** The sector's nearest node, for rank 0, or its next, for rank 1; or {@link #NONE}. */
    public int nearest(int sector, int rank) {
        return node(keys[4 * sector + rank]);
    }

    /** As {@link #nearest}, among the corners that a taut path could bend round. */
    public int bend(int sector, int rank) {
        return node(keys[4 * sector + 2 + rank]);
    }

    /** How many nodes it looked at. */
    public int size() {
        return nearby.size();
    }

    /** One of the nodes that it looked at, if a taut path from a point could bend round it; else {@link #NONE}. */
    public int bendAt(Graph graph, int index) {
        int node = nearby.point(index);
        double outward = nearby.dx(index) * graph.axisX(node) + nearby.dy(index) * graph.axisY(node);
        return graph.bends(node) == 1 && Math.abs(outward) < Planar.length(nearby.dx(index), nearby.dy(index))
                ? node
                : NONE;
    }

    /** One of the nodes that it looked at, if it is within {@code range}; else {@link #NONE}. */
    int within(int index, double range) {
        return Planar.length(nearby.dx(index), nearby.dy(index)) < range ? nearby.point(index) : NONE;
    }

    /** How far it looked; infinite if it saw every node. */
    double reach() {
        return sawAll ? Double.MAX_VALUE : nearby.reach();
    }

    private int node(int key) {
        return key == EMPTY ? NONE : nearby.point(key & INDEX);
    }
}
