package dev.sidestep.path.internal;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.MinHeap;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.roadmap.Graph;
import dev.sidestep.roadmap.Landmarks;
import dev.sidestep.roadmap.Roadmap;
import dev.sidestep.world.internal.CostField;
import dev.sidestep.world.internal.Terrain;
import java.util.Arrays;

/** A* between two anchors, which can stop at a budget and go on. Its buffers are stamped, not cleared. */
final class AStar {
    private static final int START = -1;
    private static final int MARKS = Landmarks.COUNT;

    /** Leaning a little on the estimate breaks the many near-ties, and costs at most this share. */
    private static final double GREED = 1.003;

    final IntList expanded = new IntList();

    private final MinHeap open = new MinHeap();
    private final CostField.Scratch scratch = new CostField.Scratch();
    private final Tolls tolls;
    private final float[] goalLow = new float[MARKS];
    private final float[] goalHigh = new float[MARKS];
    private double[] costs = new double[0];
    private float[] estimates = new float[0];
    private int[] parents = new int[0];

    /** Equal to {@code stamp} once a node is seen, and one more once it is expanded. */
    private int[] stamps = new int[0];

    private int[] goalStamps = new int[0];
    private int stamp;
    private double goalX;
    private double goalY;
    private double leastRate;
    private float width;
    private double best;
    private int last;

    AStar(Tolls tolls) {
        this.tolls = tolls;
    }

    /** Starts a search for a way that costs less than {@code bound}. */
    void start(Roadmap roadmap, Anchor from, Anchor to, float agentWidth, double bound) {
        Graph graph = roadmap.graph();
        if (stamps.length < graph.limit() || stamp > Integer.MAX_VALUE - 4) {
            stamps = new int[graph.limit() + graph.limit() / 8];
            goalStamps = new int[stamps.length];
            parents = new int[stamps.length];
            costs = new double[stamps.length];
            estimates = new float[stamps.length];
            stamp = 0;
        }
        stamp += 2;
        open.clear();
        expanded.clear();
        width = agentWidth;
        best = bound;
        last = START;
        aimAt(roadmap, to);
        for (int i = 0; i < from.nodes.size(); i++) {
            int node = from.nodes.get(i);
            reach(
                    roadmap,
                    node,
                    START,
                    walk(roadmap.band().terrain(), from.lead.lastX(), from.lead.lastY(), graph.x(node), graph.y(node)));
        }
    }

    private void aimAt(Roadmap roadmap, Anchor to) {
        goalX = to.lead.lastX();
        goalY = to.lead.lastY();
        double groundRate = roadmap.band().terrain().costs().least();
        leastRate = Math.min(groundRate, roadmap.jumps().leastRate());
        Arrays.fill(goalLow, Float.MAX_VALUE);
        Arrays.fill(goalHigh, -Float.MAX_VALUE);
        float[] distances = roadmap.landmarks().distances();
        for (int i = 0; i < to.nodes.size(); i++) {
            int node = to.nodes.get(i);
            goalStamps[node] = stamp;
            float rest = (float) (groundRate
                    * Planar.length(
                            roadmap.graph().x(node) - goalX, roadmap.graph().y(node) - goalY));
            for (int mark = 0; mark < MARKS && distances.length > 0; mark++) {
                goalLow[mark] = Math.min(goalLow[mark], distances[MARKS * node + mark] + rest);
                goalHigh[mark] = Math.max(goalHigh[mark], distances[MARKS * node + mark] - rest);
            }
        }
    }

    /** The cost of a straight walk, tolls included. */
    double walk(Terrain terrain, double ax, double ay, double bx, double by) {
        return terrain.costs().along(ax, ay, bx, by, scratch) + tolls.along(ax, ay, bx, by);
    }

    boolean isDone() {
        return open.isEmpty() || open.leastKey() >= best;
    }

    /** Whether it found a way under the bound. */
    boolean hasWay() {
        return last != START;
    }

    /** Expands up to {@code budget} nodes, and returns how many it did. */
    int advance(Roadmap roadmap, int budget) {
        Graph graph = roadmap.graph();
        int done = 0;
        while (done < budget && !isDone()) {
            int node = open.pop();
            if (stamps[node] == stamp) {
                stamps[node]++;
                expanded.add(node);
                expand(roadmap, graph, node);
                done++;
            }
        }
        return done;
    }

    private void expand(Roadmap roadmap, Graph graph, int node) {
        double here = costs[node];
        if (goalStamps[node] == stamp) {
            double total = here + walk(roadmap.band().terrain(), graph.x(node), graph.y(node), goalX, goalY);
            if (total < best) {
                best = total;
                last = node;
            }
        }
        int[] edges = graph.edges(node);
        boolean tolled = tolls.size() > 0;
        for (int at = 0, end = graph.edgesEnd(node); at < end; at += Graph.EDGE) {
            int next = edges[at];
            if (stamps[next] <= stamp && Graph.width(edges, at) >= width) {
                double toll = tolled ? tolls.along(graph.x(node), graph.y(node), graph.x(next), graph.y(next)) : 0;
                reach(roadmap, next, node, here + Graph.cost(edges, at) + toll);
            }
        }
        int[] jump = roadmap.jumps().at(node);
        if (jump.length > 0
                && jump[3] == 1
                && stamps[jump[0]] <= stamp
                && graph.clearance(jump[0]) >= width * roadmap.band().radius()) {
            reach(roadmap, jump[0], byJump(node), here + Graph.cost(jump, 0));
        }
    }

    /** Codes a parent that is left by its jump, and decodes it again. */
    private static int byJump(int node) {
        return START - 1 - node;
    }

    private void reach(Roadmap roadmap, int node, int parent, double cost) {
        if (stamps[node] != stamp) {
            stamps[node] = stamp;
            estimates[node] = (float) (GREED * estimate(roadmap, node));
        } else if (cost >= costs[node]) {
            return;
        }
        costs[node] = cost;
        parents[node] = parent;
        open.add(cost + estimates[node], node);
    }

    private float estimate(Roadmap roadmap, int node) {
        float most = (float) (leastRate
                * Planar.length(roadmap.graph().x(node) - goalX, roadmap.graph().y(node) - goalY));
        float[] distances = roadmap.landmarks().distances();
        if (distances.length > 0) {
            for (int mark = 0; mark < MARKS; mark++) {
                float distance = distances[MARKS * node + mark];
                most = Math.max(most, Math.max(distance - goalHigh[mark], goalLow[mark] - distance));
            }
        }
        return most;
    }

    /** Appends the way's nodes; one that is left by a link has the link's number as its tag. */
    void appendWay(Roadmap roadmap, PointList path, IntList reversed) {
        reversed.clear();
        for (int code = last; code != START; code = parents[code < START ? byJump(code) : code]) {
            reversed.add(code);
        }
        while (!reversed.isEmpty()) {
            int code = reversed.pop();
            int node = code < START ? byJump(code) : code;
            path.add(
                    roadmap.graph().x(node),
                    roadmap.graph().y(node),
                    code < START ? roadmap.jumps().at(node)[2] : PointList.NO_TAG);
        }
    }
}
