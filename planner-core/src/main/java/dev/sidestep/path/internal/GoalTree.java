package dev.sidestep.path.internal;

import dev.sidestep.geometry.MinHeap;
import dev.sidestep.geometry.Planar;
import dev.sidestep.roadmap.Graph;
import dev.sidestep.roadmap.Roadmap;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.internal.CostField;
import java.util.Arrays;

/**
 * One search backwards from a set of goals, which gives each node its cost to the nearest, tolls included. It serves as the
 * estimate of other searches, which then go almost straight down it. So an edit does not spoil it: those searches still use
 * only the edges that there are, and a node that it does not know has the usual estimate.
 */
public final class GoalTree {
    public static final int NO_GOAL = -1;
    static final float UNKNOWN = -1;

    private final Anchor anchor = new Anchor();
    private final MinHeap open = new MinHeap();
    private final CostField.Scratch scratch = new CostField.Scratch();
    private float[] costs = {};
    private int[] goals = {};

    /** A digest of each node's place, since a repair gives the numbers of old nodes to new ones. 0 until it is reached. */
    private int[] marks = {};

    /** As shares of the band's radius: the width that it is for, the widest edge that was too narrow, and the narrowest taken. */
    private float width;

    private float widestRefused;
    private float narrowestTaken;

    /** Forgets all, for agents of this radius; with 0, it takes every edge. */
    public void start(Roadmap roadmap, double radius) {
        open.clear();
        Arrays.fill(marks, 0);
        width = Search.widthOf(roadmap, radius);
        widestRefused = 0;
        narrowestTaken = 1;
    }

    /** Whether it would be the same for an agent of this radius. */
    public boolean fits(Roadmap roadmap, double radius) {
        float other = Search.widthOf(roadmap, radius);
        return other > widestRefused && other <= narrowestTaken;
    }

    /** Adds a goal, which costs so much besides the way there, and returns the work done. One inside an obstacle is left out. */
    public int plant(Roadmap roadmap, int goal, int floor, double x, double y, double radius, double cost) {
        makeRoom(roadmap.graph());
        attach(roadmap, floor, x, y, radius);
        for (int i = 0; i < anchor.nodes.size(); i++) {
            reach(roadmap.graph(), anchor.nodes.get(i), cost + walkTo(roadmap, anchor.nodes.get(i)), goal);
        }
        return Search.ATTACH_WORK + scratch.takeWork();
    }

    private void attach(Roadmap roadmap, int floor, double x, double y, double radius) {
        anchor.place(floor, x, y);
        if (roadmap.band().terrain().on(floor).isInside(x, y, roadmap.band().team())) {
            return;
        }
        double room = Planar.clamp(0.999 * roadmap.band().on(floor).clearance(x, y), 0, radius);
        anchor.attach(roadmap, room, Integer.MAX_VALUE);
        if (anchor.nodes.isEmpty() && roadmap.isComplete()) {
            anchor.climb(roadmap);
            anchor.attach(roadmap, room, Integer.MAX_VALUE);
        }
    }

    private double walkTo(Roadmap roadmap, int node) {
        return roadmap.band()
                .terrain()
                .on(anchor.lead.floor(0))
                .costs()
                .along(
                        anchor.lead.x(0),
                        anchor.lead.y(0),
                        roadmap.graph().x(node),
                        roadmap.graph().y(node),
                        scratch);
    }

    public boolean isGrown() {
        return open.isEmpty();
    }

    /** Expands up to so many nodes of a roadmap that is whole, and returns how many. */
    public int grow(Roadmap roadmap, Tolls tolls, int budget) {
        Graph graph = roadmap.graph();
        makeRoom(graph);
        int done = 0;
        while (done < budget && !open.isEmpty()) {
            float cost = (float) open.leastKey();
            int node = open.pop();
            if (graph.exists(node) && cost == costOf(graph, node)) {
                expand(roadmap, tolls, node);
                done++;
            }
        }
        return done;
    }

    private void expand(Roadmap roadmap, Tolls tolls, int node) {
        Graph graph = roadmap.graph();
        int[] edges = graph.edges(node);
        for (int at = 0; at < graph.edgesEnd(node); at += Graph.EDGE) {
            int from = edges[at];
            float cost = costs[node] + Graph.cost(edges, at);
            if (improves(from, cost) && takes(Graph.width(edges, at))) {
                reach(
                        graph,
                        from,
                        cost
                                + tolls.along(
                                        graph.floor(from), graph.x(from), graph.y(from), graph.x(node), graph.y(node)),
                        goals[node]);
            }
        }
        int[] jump = roadmap.jumps().at(node);
        if (jump.length > 0
                && roadmap.jumps().at(jump[0])[3] == 1
                && takes((float) (graph.clearance(node) / roadmap.band().radius()))) {
            reach(graph, jump[0], costs[node] + Graph.cost(jump, 0), goals[node]);
        }
    }

    private boolean takes(float room) {
        widestRefused = room < width ? Math.max(widestRefused, room) : widestRefused;
        narrowestTaken = room < width ? narrowestTaken : Math.min(narrowestTaken, room);
        return room >= width;
    }

    private boolean improves(int node, float cost) {
        return marks[node] == 0 || cost < costs[node];
    }

    private void reach(Graph graph, int node, double cost, int goal) {
        if (improves(node, (float) cost)) {
            costs[node] = (float) cost;
            goals[node] = goal;
            marks[node] = markOf(graph, node);
            open.add(costs[node], node);
        }
    }

    private void makeRoom(Graph graph) {
        if (costs.length < graph.limit()) {
            costs = Arrays.copyOf(costs, graph.limit());
            goals = Arrays.copyOf(goals, costs.length);
            marks = Arrays.copyOf(marks, costs.length);
        }
    }

    private static int markOf(Graph graph, int node) {
        return (31 * Double.hashCode(graph.x(node)) + Double.hashCode(graph.y(node)) + 2 * graph.floor(node)) | 1;
    }

    /** The node's cost, or {@link #UNKNOWN}. */
    float costOf(Graph graph, int node) {
        return node < marks.length && marks[node] == markOf(graph, node) ? costs[node] : UNKNOWN;
    }

    /** The goal that is cheapest from a point, or {@link #NO_GOAL}. */
    public int nearestGoal(Roadmap roadmap, int floor, double x, double y, double radius) {
        attach(roadmap, floor, x, y, radius);
        int nearest = NO_GOAL;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < anchor.nodes.size(); i++) {
            int node = anchor.nodes.get(i);
            if (costOf(roadmap.graph(), node) != UNKNOWN && costs[node] + walkTo(roadmap, node) < least) {
                least = costs[node] + walkTo(roadmap, node);
                nearest = goals[node];
            }
        }
        scratch.takeWork();
        return nearest;
    }

    public void write(Encoder out) {
        int count = marks.length;
        while (count > 0 && marks[count - 1] == 0) {
            count--;
        }
        out.writeInt(count);
        for (int node = 0; node < count; node++) {
            out.writeInt(marks[node]);
            if (marks[node] != 0) {
                out.writeFloat(costs[node]);
                out.writeInt(goals[node]);
            }
        }
        open.write(out);
        out.writeFloats(new float[] {width, widestRefused, narrowestTaken}, 3);
    }

    public void read(Decoder in, Graph graph, int goalCount) {
        makeRoom(graph);
        for (int node = 0, count = in.readInt(0, graph.limit()); node < count; node++) {
            marks[node] = in.readInt();
            if (marks[node] != 0) {
                costs[node] = Math.abs(in.readFloat());
                goals[node] = in.readInt(0, goalCount - 1);
            }
        }
        open.read(in, graph.limit());
        float[] widths = in.readFloats();
        in.require(widths.length == 3, "a shared search has no width");
        width = widths[0];
        widestRefused = widths[1];
        narrowestTaken = widths[2];
    }
}
