package dev.sidestep.engine.coordinate;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Neighbourhood;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.MinHeap;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.geometry.PointTree;
import dev.sidestep.path.internal.Tolls;
import dev.sidestep.roadmap.Graph;
import dev.sidestep.roadmap.Roadmap;
import java.util.BitSet;

/** Finds places where two agents that meet in a one-lane passage can pass each other. */
public final class Bays {
    /** How far to look along a route, in steps of the yielding agent's radius. */
    private static final int MOST_SAMPLES = 600;

    private static final int MOST_NODES = 4000;

    private final CrowdState crowd;
    private final Bodies bodies;
    private final Neighbourhood neighbourhood;
    private final PointList way = new PointList();
    private final MinHeap open = new MinHeap();
    private final IntList nodes = new IntList();
    private final BitSet visited = new BitSet();
    private final PointTree.Walk walk = new PointTree.Walk();
    private final Tolls barrier = new Tolls();
    private double x;
    private double y;
    private double passedAt;

    public Bays(CrowdState crowd, Neighbourhood neighbourhood) {
        this.crowd = crowd;
        this.neighbourhood = neighbourhood;
        bodies = crowd.bodies;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    /** For a bay ahead: the length of the traveller's route once it is past. */
    public double passedAt() {
        return passedAt;
    }

    /** Looks for a place beside the traveller's route, from the agent on, where the agent is out of its way. */
    public boolean findAhead(AgentState agent, AgentState traveller) {
        traveller.corridor.copyRest(bodies, traveller.slot, way);
        double radius = bodies.radius[agent.slot];
        double touch = radius + bodies.radius[traveller.slot];
        double start = bodies.distance(agent.slot, way.x(0), way.y(0));
        double walked = 0;
        double along = start;
        boolean found = false;
        int samples = 0;
        for (int leg = 0; leg < way.size() - 1 && way.tag(leg) == PointList.NO_TAG; walked += way.legLength(leg++)) {
            double length = way.legLength(leg);
            double alongX = (way.x(leg + 1) - way.x(leg)) / length;
            double alongY = (way.y(leg + 1) - way.y(leg)) / length;
            for (; along < walked + length && samples++ < MOST_SAMPLES; along += 0.5 * radius) {
                double px = way.x(leg) + alongX * (along - walked);
                double py = way.y(leg) + alongY * (along - walked);
                if (findBeside(agent, touch, px, py, alongX, alongY)) {
                    found = true;
                    passedAt = bodies.left[traveller.slot] - along - touch;
                    if (neighbourhood.isVacant(bodies.floor[agent.slot], x, y, radius, agent.slot)) {
                        return true;
                    }
                }
            }
        }
        return found;
    }

    private boolean findBeside(AgentState agent, double touch, double px, double py, double alongX, double alongY) {
        double radius = bodies.radius[agent.slot];
        double left = crowd.walls(agent).freeRun(px, py, -alongY, alongX, 1.5 * touch, radius);
        double right = crowd.walls(agent).freeRun(px, py, alongY, -alongX, 1.5 * touch, radius);
        if (left + right < 1.25 * touch) {
            return false;
        }
        double offset = 0.97 * (left >= right ? left : -right);
        double bayX = px - alongY * offset;
        double bayY = py + alongX * offset;
        for (int leg = 0; leg < way.size() - 1; leg++) {
            if (Planar.pointToSegment(bayX, bayY, way.x(leg), way.y(leg), way.x(leg + 1), way.y(leg + 1))
                    < 0.8 * Math.abs(offset)) {
                return false;
            }
        }
        if (!crowd.walls(agent).isFree(bayX, bayY, radius)) {
            return false;
        }
        x = bayX;
        y = bayY;
        return true;
    }

    /**
     * Looks beyond the other agent for a place with room for both, and picks a point a little past it.
     * By walking there the agent drives the other out of the passage, and lets it in first.
     */
    public boolean findBeyond(AgentState agent, AgentState other) {
        int slot = agent.slot;
        Roadmap roadmap = crowd.roadmapOf(agent);
        Graph graph = roadmap.graph();
        double radius = bodies.radius[slot];
        double touch = radius + bodies.radius[other.slot];
        float width = (float) (radius / roadmap.band().radius());
        setBarrier(slot, other.slot, touch);
        seed(roadmap, other.slot, radius);
        double roomAt = Double.POSITIVE_INFINITY;
        while (!open.isEmpty() && nodes.size() < MOST_NODES) {
            double distance = open.leastKey();
            int entry = open.pop();
            int node = entry >> 1;
            if (visited.get(node)) {
                continue;
            }
            visited.set(node);
            nodes.add(node);
            boolean pastRoom = (entry & 1) != 0 || graph.clearance(node) >= touch;
            if (pastRoom) {
                roomAt = Math.min(roomAt, distance);
                x = graph.x(node);
                y = graph.y(node);
                if (distance > roomAt + 2.5 * touch) {
                    break;
                }
            }
            int[] edges = graph.edges(node);
            for (int at = 0; at < graph.edgesEnd(node); at += Graph.EDGE) {
                int next = edges[at];
                if (Graph.width(edges, at) >= width
                        && barrier.along(graph.x(node), graph.y(node), graph.x(next), graph.y(next)) == 0) {
                    open.add(distance + graph.distance(node, next), next << 1 | (pastRoom ? 1 : 0));
                }
            }
        }
        while (!nodes.isEmpty()) {
            visited.clear(nodes.pop());
        }
        return roomAt < Double.POSITIVE_INFINITY;
    }

    /** A line through the agent, square to the other's direction, which the search does not cross. */
    private void setBarrier(int slot, int other, double touch) {
        double scale = 2 * touch / bodies.distance(slot, bodies.x[other], bodies.y[other]);
        double halfX = (bodies.y[slot] - bodies.y[other]) * scale;
        double halfY = (bodies.x[other] - bodies.x[slot]) * scale;
        barrier.clear();
        barrier.add(
                bodies.x[slot] - halfX, bodies.y[slot] - halfY, bodies.x[slot] + halfX, bodies.y[slot] + halfY, 1, 1);
    }

    private void seed(Roadmap roadmap, int from, double radius) {
        Graph graph = roadmap.graph();
        double fromX = bodies.x[from];
        double fromY = bodies.y[from];
        double thin = 0.99 * Math.min(radius, bodies.radius[from]);
        open.clear();
        walk.start(fromX, fromY);
        for (int seen = 0, node = walk.next(graph.tree());
                node >= 0 && seen < 96;
                node = walk.next(graph.tree()), seen++) {
            if (graph.clearance(node) >= radius
                    && barrier.along(fromX, fromY, graph.x(node), graph.y(node)) == 0
                    && roadmap.band().isClear(fromX, fromY, graph.x(node), graph.y(node), thin)) {
                open.add(bodies.distance(from, graph.x(node), graph.y(node)), node << 1);
            }
        }
    }
}
