package dev.sidestep.path.internal;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.roadmap.Graph;
import dev.sidestep.roadmap.Landmarks;
import dev.sidestep.roadmap.Roadmap;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.internal.CostField;
import dev.sidestep.world.internal.TerrainView;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A* between two anchors, which can stop at a budget and go on. It clears only the nodes that it has touched. */
final class AStar {
    private static final int START = -1;
    private static final double EXPANDED = -1;
    private static final int MARKS = Landmarks.COUNT;

    /** Leaning a little on the estimate breaks the many near-ties, and costs at most this share. */
    private static final double GREED = 1.02;

    private static final double HASTY_GREED = 1.5;

    final IntList expanded = new IntList();

    @Nullable
    GoalTree guide;

    boolean isHasty;

    /** By how much the guide's costs may be above those to this search's goal. */
    private float guideExcess;

    private final OpenList open = new OpenList();
    private final IntList touched = new IntList();
    private int[] improved = new int[32];
    private final CostField.Scratch scratch;
    private final Tolls tolls;

    /** For each landmark: the goal's distance from it, and by how much the goal's nodes leave that in doubt. */
    private final float[] goalMarks = new float[2 * MARKS];

    /** Infinite until a node is seen, and {@link #EXPANDED} once it is done with. */
    private double[] costs = new double[0];

    private int[] parents = new int[0];
    private boolean[] seesGoal = new boolean[0];
    private final Anchor from;
    private final Anchor to;
    private double goalX;
    private double goalY;
    private double leastRate;
    private float width;
    private double best;
    private int last;

    AStar(Tolls tolls, Anchor from, Anchor to, CostField.Scratch scratch) {
        this.scratch = scratch;
        this.from = from;
        this.to = to;
        this.tolls = tolls;
    }

    /** Starts a search for a way that costs less than {@code bound}. */
    void start(Roadmap roadmap, float agentWidth, double bound) {
        Graph graph = roadmap.graph();
        clear(graph);
        width = agentWidth;
        best = bound;
        last = START;
        aimAt(roadmap);
        for (int i = 0; i < from.nodes.size(); i++) {
            int node = from.nodes.get(i);
            reach(roadmap, node, START, costBy(roadmap, from, i));
        }
    }

    private void clear(Graph graph) {
        if (costs.length < graph.limit()) {
            costs = new double[graph.limit() + graph.limit() / 8];
            parents = new int[costs.length];
            seesGoal = new boolean[costs.length];
            Arrays.fill(costs, Double.POSITIVE_INFINITY);
        }
        for (int i = 0; i < touched.size(); i++) {
            costs[touched.get(i)] = Double.POSITIVE_INFINITY;
            seesGoal[touched.get(i)] = false;
        }
        touched.clear();
        open.clear();
        expanded.clear();
    }

    /** The cost between an anchor and the node at one place in its list. */
    private double costBy(Roadmap roadmap, Anchor anchor, int index) {
        int node = anchor.nodes.get(index);
        int way = anchor.ways.get(index);
        double x = roadmap.graph().x(node);
        double y = roadmap.graph().y(node);
        TerrainView terrain = roadmap.band().terrain();
        return doorstepCost(terrain, anchor, way)
                + (anchor.equals(from)
                        ? walk(terrain.on(anchor.floor(way)), anchor.x(way), anchor.y(way), x, y)
                        : walk(terrain.on(roadmap.graph().floor(node)), x, y, anchor.x(way), anchor.y(way)));
    }

    double doorstepCost(TerrainView terrain, Anchor anchor, int way) {
        return way == Anchor.DIRECT
                ? 0
                : walk(
                        terrain.on(anchor.lead.lastFloor()),
                        anchor.lead.lastX(),
                        anchor.lead.lastY(),
                        anchor.x(way),
                        anchor.y(way));
    }

    /** The place in an anchor's list at which a node is joined to it most cheaply. */
    private int cheapest(Roadmap roadmap, Anchor anchor, int node) {
        int found = -1;
        for (int i = 0; i < anchor.nodes.size(); i++) {
            if (anchor.nodes.get(i) == node
                    && (found < 0 || costBy(roadmap, anchor, i) < costBy(roadmap, anchor, found))) {
                found = i;
            }
        }
        return found;
    }

    private void aimAt(Roadmap roadmap) {
        goalX = to.lead.lastX();
        goalY = to.lead.lastY();
        double groundRate = roadmap.band().terrain().costs().least();
        leastRate = Math.min(groundRate, roadmap.jumps().leastRate());
        Arrays.fill(goalMarks, Float.MAX_VALUE);
        guideExcess = Float.NEGATIVE_INFINITY;
        float[] distances = roadmap.landmarks().distances();
        for (int i = 0; i < to.nodes.size(); i++) {
            int node = to.nodes.get(i);
            seesGoal[node] = true;
            touched.add(node);
            float rest = (float) (groundRate
                    * Planar.length(
                            roadmap.graph().x(node) - goalX, roadmap.graph().y(node) - goalY));
            if (guide != null && guide.costOf(roadmap.graph(), node) != GoalTree.UNKNOWN) {
                guideExcess = Math.max(guideExcess, guide.costOf(roadmap.graph(), node) - rest);
            }
            for (int mark = 0; mark < MARKS && distances.length > 0; mark++) {
                goalMarks[2 * mark] = Math.min(goalMarks[2 * mark], rest + distances[MARKS * node + mark]);
                goalMarks[2 * mark + 1] = Math.min(goalMarks[2 * mark + 1], rest - distances[MARKS * node + mark]);
            }
        }
        for (int mark = 0; mark < MARKS; mark++) {
            float low = goalMarks[2 * mark] / 2;
            float high = -goalMarks[2 * mark + 1] / 2;
            goalMarks[2 * mark] = high + low;
            goalMarks[2 * mark + 1] = high - low;
        }
    }

    /** The cost of a straight walk, tolls included. */
    double walk(TerrainView terrain, double ax, double ay, double bx, double by) {
        return terrain.costs().along(ax, ay, bx, by, scratch)
                + (isHasty ? 0 : tolls.along(terrain.floor(), ax, ay, bx, by));
    }

    boolean isDone() {
        return !open.hasBelow(best);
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
            if (costs[node] != EXPANDED) {
                expanded.add(node);
                expand(roadmap, graph, node);
                done++;
            }
        }
        return done;
    }

    private void expand(Roadmap roadmap, Graph graph, int node) {
        double here = costs[node];
        costs[node] = EXPANDED;
        if (seesGoal[node]) {
            double total = here + costBy(roadmap, to, cheapest(roadmap, to, node));
            if (total < best) {
                best = total;
                last = node;
            }
        }
        int[] edges = graph.edges(node);
        int count = findImproved(edges, graph.edgesEnd(node), here);
        for (int i = 0; i < count; i++) {
            int next = edges[improved[i]];
            double cost = here + Graph.cost(edges, improved[i]);
            if (tolls != Tolls.NONE && !isHasty) {
                cost += tolls.along(graph.floor(node), graph.x(node), graph.y(node), graph.x(next), graph.y(next));
            }
            reach(roadmap, next, node, cost);
        }
        int[] jump = roadmap.jumps().at(node);
        if (jump.length > 0
                && jump[3] == 1
                && graph.clearance(jump[0]) >= width * roadmap.band().radius()) {
            reach(roadmap, jump[0], byJump(node), here + Graph.cost(jump, 0));
        }
    }

    /** Lists the edges that fit and lead somewhere for less, with no branch on either. */
    private int findImproved(int[] edges, int end, double here) {
        if (improved.length < end) {
            improved = new int[2 * end];
        }
        int count = 0;
        for (int at = 0; at < end; at += Graph.EDGE) {
            improved[count] = at;
            count += Planar.negative(here + Graph.cost(edges, at) - costs[edges[at]])
                    & ~Graph.narrowerThan(edges, at, width);
        }
        return count;
    }

    /** Codes a parent that is left by its jump, and decodes it again. */
    private static int byJump(int node) {
        return START - 1 - node;
    }

    private void reach(Roadmap roadmap, int node, int parent, double cost) {
        if (cost < costs[node]) {
            costs[node] = cost;
            parents[node] = parent;
            touched.add(node);
            open.add((float) (cost + (isHasty ? HASTY_GREED : GREED) * estimate(roadmap, node)), node);
        }
    }

    private float estimate(Roadmap roadmap, int node) {
        double straight =
                Planar.length(roadmap.graph().x(node) - goalX, roadmap.graph().y(node) - goalY);
        // Floats that are not negative are in the order of their bits, and the greater of two ints takes no branch.
        int most = Float.floatToRawIntBits((float) (leastRate * straight));
        float guided = guide == null ? GoalTree.UNKNOWN : guide.costOf(roadmap.graph(), node);
        if (guided != GoalTree.UNKNOWN && guideExcess > Float.NEGATIVE_INFINITY) {
            most = Math.max(most, Float.floatToRawIntBits(guided - guideExcess));
            if (isHasty) {
                return Float.intBitsToFloat(most);
            }
        }
        float[] distances = roadmap.landmarks().distances();
        if (distances.length > 0) {
            for (int mark = 0; mark < MARKS; mark++) {
                float apart = Math.abs(distances[MARKS * node + mark] - goalMarks[2 * mark]);
                most = Math.max(most, Float.floatToRawIntBits(apart - goalMarks[2 * mark + 1]));
            }
        }
        return Float.intBitsToFloat(most);
    }

    /** Appends the way's nodes; one that is left by a link has the link's number as its tag. */
    void appendWay(Roadmap roadmap, PointList path, IntList reversed) {
        reversed.clear();
        for (int code = last; code != START; code = parents[code < START ? byJump(code) : code]) {
            reversed.add(code);
        }
        int first = reversed.get(reversed.size() - 1);
        from.appendDoorstep(from.ways.get(cheapest(roadmap, from, first < START ? byJump(first) : first)), path);
        while (!reversed.isEmpty()) {
            int code = reversed.pop();
            int node = code < START ? byJump(code) : code;
            path.addOn(
                    roadmap.graph().floor(node),
                    roadmap.graph().x(node),
                    roadmap.graph().y(node),
                    code < START ? roadmap.jumps().at(node)[2] : PointList.NO_TAG);
        }
        to.appendDoorstep(to.ways.get(cheapest(roadmap, to, last)), path);
    }

    void write(Encoder out) {
        out.writeFloat(width);
        out.writeDouble(best);
        out.writeInt(last);
        out.writeDouble(leastRate);
        out.writeFloat(guideExcess);
        out.writeFloats(goalMarks, goalMarks.length);
        touched.write(out);
        for (int node : touched.toArray()) {
            out.writeDouble(costs[node]);
            out.writeInt(costs[node] == Double.POSITIVE_INFINITY ? START : parents[node]);
        }
        open.write(out);
    }

    /** Call once the anchors have been restored. */
    void read(Decoder in, Roadmap roadmap) {
        int limit = roadmap.graph().limit();
        clear(roadmap.graph());
        aimAt(roadmap);
        width = in.readFloat();
        best = in.readDouble();
        last = in.readInt(START, limit - 1);
        leastRate = in.readFinite();
        guideExcess = in.readFloat();
        float[] marks = in.readFloats();
        in.require(marks.length == goalMarks.length, "a search has lost its landmarks");
        System.arraycopy(marks, 0, goalMarks, 0, marks.length);
        touched.read(in, limit);
        for (int node : touched.toArray()) {
            costs[node] = in.readDouble();
            parents[node] = in.readInt(byJump(limit - 1), limit - 1);
        }
        open.read(in, limit);
    }
}
