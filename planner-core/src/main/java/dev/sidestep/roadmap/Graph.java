package dev.sidestep.roadmap;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointTree;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.internal.Floors;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;

/** Nodes and two-way edges in flat arrays. Each edge knows its cost and how wide an agent it takes. */
public final class Graph {
    /** An edge takes three ints: the node it leads to, and the float bits of its cost and of its width. */
    public static final int EDGE = 3;

    private static final int[] NO_EDGES = {};
    private static final NodeKind[] KINDS = NodeKind.values();
    private static final int BENDING = 1 << NodeKind.CORNER.ordinal() | 1 << NodeKind.AREA_CORNER.ordinal();

    private final Floors levels;
    private final PointTree tree;
    private final IntList spare = new IntList();
    private byte[] kinds = new byte[64];
    private short[] floors = new short[64];
    private double[] clearances = new double[64];
    private double[] axes = new double[128];
    private double[] reaches = new double[64];
    private int[][] edges = new int[64][];
    private int[] edgeEnds = new int[64];
    private int limit;
    private int edgeCount;
    private int gapCount;

    /** The nodes that have gained or lost an edge since the set was last cleared. */
    final BitSet changed = new BitSet();

    /** How many ways have ever been tried, as a measure of work. */
    long trials;

    private final EditReach influence = new EditReach();

    Graph(Floors levels) {
        this.levels = levels;
        Bounds bounds = levels.bounds();
        tree = new PointTree(
                bounds.minX() + bounds.width() / 2,
                bounds.minY() + bounds.height() / 2,
                Math.max(bounds.width(), bounds.height()) / 2);
    }

    public PointTree tree() {
        return tree;
    }

    /** One more than the highest node number in use. */
    public int limit() {
        return limit;
    }

    public int nodeCount() {
        return limit - spare.size();
    }

    public int edgeCount() {
        return edgeCount;
    }

    public boolean hasGaps() {
        return gapCount > 0;
    }

    public boolean exists(int node) {
        return kind(node) != NodeKind.NONE;
    }

    public NodeKind kind(int node) {
        return KINDS[kinds[node]];
    }

    public double x(int node) {
        return tree.x(node);
    }

    public double y(int node) {
        return tree.y(node);
    }

    public int floor(int node) {
        return floors[node];
    }

    /** See {@link Floors#areLevel}. */
    public boolean isLevelWith(int node, int floor, double x, double y) {
        return levels.isPlane() || levels.areLevel(floor, x, y, floors[node], x(node), y(node));
    }

    /** Replaces the list's contents by the nodes within range of a place that are level with it. */
    public void collectLevel(int floor, double x, double y, double range, IntList found) {
        tree.collect(x, y, x, y, range, found);
        int kept = 0;
        for (int i = 0; i < found.size(); i++) {
            if (isLevelWith(found.get(i), floor, x, y)) {
                found.set(kept++, found.get(i));
            }
        }
        found.truncate(kept);
    }

    public boolean hasFloors() {
        return !levels.isPlane();
    }

    public double distance(int a, int b) {
        return Planar.length(x(a) - x(b), y(a) - y(b));
    }

    /** The node's distance from the nearest outline: for a gap, half its width. */
    public double clearance(int node) {
        return clearances[node];
    }

    /**
     * For a gap, the x of the unit vector from its middle to one of its two sides. For a corner, of the
     * outward vector, so long that a taut path's unit direction has a dot product of at most 1 with it.
     */
    public double axisX(int node) {
        return axes[2 * node];
    }

    public double axisY(int node) {
        return axes[2 * node + 1];
    }

    /** 1 if shortest paths bend at the node, else 0. */
    int bends(int node) {
        return BENDING >> kinds[node] & 1;
    }

    /** The node's edges, up to {@link #edgesEnd}. */
    public int[] edges(int node) {
        return edges[node];
    }

    public int edgesEnd(int node) {
        return edgeEnds[node];
    }

    public static float cost(int[] edges, int at) {
        return Float.intBitsToFloat(edges[at + 1]);
    }

    /** The widest agent's radius, as a share of the band's, and at most 1. */
    public static float width(int[] edges, int at) {
        return Float.intBitsToFloat(edges[at + 2]);
    }

    /** 1 if the edge is narrower than the width, else 0. */
    public static int narrowerThan(int[] edges, int at, float width) {
        return (edges[at + 2] - Float.floatToRawIntBits(width)) >>> 31;
    }

    /** How far from the node an edit can matter to its edges, or to those that it might gain. */
    double reach(int node) {
        return reaches[node];
    }

    void extendReach(int node, double distance) {
        reaches[node] = Planar.greatest(reaches[node], distance);
    }

    void setClearance(int node, double clearance) {
        clearances[node] = clearance;
    }

    void setAxis(int node, double x, double y) {
        axes[2 * node] = x;
        axes[2 * node + 1] = y;
    }

    int add(NodeKind kind, int floor, double x, double y, double clearance) {
        int node = spare.isEmpty() ? limit++ : spare.pop();
        makeRoomFor(node);
        kinds[node] = (byte) kind.ordinal();
        floors[node] = (short) floor;
        setAxis(node, 0, 0);
        gapCount += kind == NodeKind.GAP ? 1 : 0;
        clearances[node] = clearance;
        reaches[node] = 0;
        edges[node] = NO_EDGES;
        tree.add(node, x, y);
        return node;
    }

    private void makeRoomFor(int node) {
        if (node >= kinds.length) {
            kinds = Arrays.copyOf(kinds, 2 * node);
            floors = Arrays.copyOf(floors, 2 * node);
            clearances = Arrays.copyOf(clearances, 2 * node);
            axes = Arrays.copyOf(axes, 4 * node);
            reaches = Arrays.copyOf(reaches, 2 * node);
            edges = Arrays.copyOf(edges, 2 * node);
            edgeEnds = Arrays.copyOf(edgeEnds, 2 * node);
        }
    }

    void remove(int node) {
        while (edgeEnds[node] > 0) {
            unjoin(node, edges[node][0]);
        }
        tree.remove(node);
        gapCount -= kind(node) == NodeKind.GAP ? 1 : 0;
        kinds[node] = (byte) NodeKind.NONE.ordinal();
        spare.add(node);
    }

    /** Where in a's edges the one to b is, or -1. */
    int find(int a, int b) {
        int[] list = edges[a];
        for (int at = 0; at < edgeEnds[a]; at += EDGE) {
            if (list[at] == b) {
                return at;
            }
        }
        return -1;
    }

    void join(int a, int b, double length, float cost, float width) {
        append(a, b, cost, width);
        append(b, a, cost, width);
        // One end that notices an edit is enough to review an edge, but a way up must be noticed by its lower end.
        double reach = kind(a).isSkeleton() && kind(b).isSkeleton() ? length : length / 2;
        extendReach(a, reach);
        extendReach(b, reach);
        edgeCount++;
        note(a, b);
    }

    void unjoin(int a, int b) {
        drop(a, b);
        drop(b, a);
        edgeCount--;
        note(a, b);
    }

    private void note(int a, int b) {
        changed.set(a);
        changed.set(b);
    }

    /** Takes note of how far edits can matter to a node, once its edges and clearance have been settled. */
    void settle(int node) {
        if (exists(node)) {
            double reach = reaches[node] + Repair.TOUCH * clearances[node];
            influence.cover(node, x(node) - reach, y(node) - reach, x(node) + reach, y(node) + reach);
        }
    }

    /** Visits at least the nodes that the edits can matter to, and unused numbers too. */
    void visitAffected(Repair edits, IntConsumer visitor) {
        influence.visit(edits, limit, visitor);
    }

    private void append(int from, int to, float cost, float width) {
        int end = edgeEnds[from];
        if (end == edges[from].length) {
            edges[from] = Arrays.copyOf(edges[from], end + Math.max(12 * EDGE, end / (2 * EDGE) * EDGE));
        }
        edges[from][end] = to;
        edges[from][end + 1] = Float.floatToRawIntBits(cost);
        edges[from][end + 2] = Float.floatToRawIntBits(width);
        edgeEnds[from] = end + EDGE;
    }

    private void drop(int from, int to) {
        int at = find(from, to);
        edgeEnds[from] -= EDGE;
        System.arraycopy(edges[from], edgeEnds[from], edges[from], at, EDGE);
    }

    void write(Encoder out) {
        out.writeInt(limit);
        tree.write(out);
        spare.write(out);
        for (int node = 0; node < limit; node++) {
            out.writeEnum(kind(node));
            if (kind(node) == NodeKind.GAP || kind(node) == NodeKind.CORNER) {
                out.writeDouble(axisX(node));
                out.writeDouble(axisY(node));
            }
            if (kind(node) != NodeKind.NONE) {
                if (hasFloors()) {
                    out.writeInt(floors[node]);
                }
                out.writeDouble(clearances[node]);
                out.writeDouble(reaches[node]);
                out.writeInts(edges[node], edgeEnds[node]);
            }
        }
    }

    /** Fills a new graph with saved state. */
    void read(Decoder in) {
        limit = in.readCount(Integer.BYTES);
        makeRoomFor(limit / 2);
        makeRoomFor(limit);
        BitSet placed = tree.read(in, limit);
        spare.read(in, limit);
        for (int node = 0; node < limit; node++) {
            kinds[node] = (byte) in.readEnum(KINDS).ordinal();
            edges[node] = NO_EDGES;
            in.require(placed.get(node) == (kind(node) != NodeKind.NONE), "a node has no place");
            gapCount += kind(node) == NodeKind.GAP ? 1 : 0;
            if (kind(node) == NodeKind.GAP || kind(node) == NodeKind.CORNER) {
                setAxis(node, in.readFinite(), in.readFinite());
            }
            if (kind(node) != NodeKind.NONE) {
                floors[node] = (short) (hasFloors() ? in.readInt(0, levels.count() - 1) : Floors.FIRST);
                clearances[node] = in.readFinite();
                reaches[node] = in.readDouble();
                edges[node] = in.readInts();
                edgeEnds[node] = edges[node].length;
                in.require(edgeEnds[node] % EDGE == 0, "an edge is not whole");
            }
        }
        for (int node = 0; node < limit; node++) {
            checkEdges(node, in);
            settle(node);
        }
        for (int i = 0; i < spare.size(); i++) {
            in.require(!placed.get(spare.get(i)), "a node number is used twice");
            placed.set(spare.get(i));
        }
    }

    private void checkEdges(int node, Decoder in) {
        int[] list = edges[node];
        for (int at = 0; at < edgeEnds[node]; at += EDGE) {
            int other = list[at];
            in.require(
                    other >= 0 && other < limit && other != node && find(other, node) >= 0 && find(node, other) == at,
                    "an edge leads nowhere");
            in.require(cost(list, at) >= 0 && width(list, at) > 0 && width(list, at) <= 1, "an edge makes no sense");
            edgeCount += other < node ? 1 : 0;
        }
    }
}
