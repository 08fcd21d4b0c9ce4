package dev.sidestep.engine.traffic;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bottleneck;
import dev.sidestep.engine.state.Crossing;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.PathCorridor;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.geometry.PointTree;
import dev.sidestep.roadmap.Graph;
import dev.sidestep.roadmap.NodeKind;
import dev.sidestep.world.Bounds;
import java.util.ArrayList;
import java.util.List;

/** Finds the narrow places on paths, from the roadmap's gaps, and keeps one gate for each while it is used. */
public final class Bottlenecks {
    /** Half widths, in radii. Two agents need 2 to pass at all, and more to do it in their stride. */
    public static final double ONE_LANE = 2.6;

    private static final double WIDEST = 7;

    /** Between two one-lane places that are fewer radii apart, there is no room to wait. */
    private static final double SHORTEST_ROOM = 7;

    /** A longer passage ends at its next junction: holding the whole of a maze would keep everyone else out. */
    private static final double LONG_PASSAGE = 30;

    private final CrowdState crowd;
    private final PointTree places;
    private final List<Bottleneck> all = new ArrayList<>();
    public final IntList unused = new IntList();
    private final List<Crossing> pool = new ArrayList<>();
    private final IntList nodes = new IntList();
    private final IntList found = new IntList();

    public Bottlenecks(CrowdState crowd) {
        this.crowd = crowd;
        Bounds bounds = crowd.level.bounds();
        places = new PointTree(bounds.minX(), bounds.minY(), Math.max(bounds.width(), bounds.height()));
    }

    /** Every gate, unused ones too. */
    public List<Bottleneck> all() {
        return all;
    }

    public Crossing restoreCrossing(AgentState agent, int index) {
        Crossing crossing = new Crossing();
        crossing.agent = agent;
        crossing.gate = all.get(index);
        if (crossing.gate.routes++ == 0) {
            places.add(index, crossing.gate.x, crossing.gate.y);
        }
        return crossing;
    }

    /** Adds a path's crossings to an empty list, in order. */
    public void survey(AgentState agent, Graph graph, PointList path, List<Crossing> crossings) {
        double radius = crowd.bodies.radius[agent.slot];
        double left = 0;
        for (int leg = 0; leg < path.size() - 1; leg++) {
            left += path.legLength(leg);
        }
        for (int leg = 0; leg < path.size() - 1 && graph.hasGaps(); left -= path.legLength(leg++)) {
            if (path.tag(leg) != PointList.NO_TAG) {
                continue;
            }
            graph.tree().collect(path.x(leg), path.y(leg), path.x(leg + 1), path.y(leg + 1), WIDEST * radius, nodes);
            for (int i = 0; i < nodes.size(); i++) {
                if (graph.kind(nodes.get(i)) == NodeKind.GAP && graph.clearance(nodes.get(i)) < WIDEST * radius) {
                    cross(agent, graph, nodes.get(i), path, leg, left, crossings);
                }
            }
        }
    }

    private void cross(
            AgentState agent, Graph graph, int gap, PointList path, int leg, double left, List<Crossing> crossings) {
        double ax = path.x(leg) - graph.x(gap);
        double ay = path.y(leg) - graph.y(gap);
        double bx = path.x(leg + 1) - graph.x(gap);
        double by = path.y(leg + 1) - graph.y(gap);
        double from = ay * graph.axisX(gap) - ax * graph.axisY(gap);
        double to = by * graph.axisX(gap) - bx * graph.axisY(gap);
        double share = from / (from - to);
        if ((from > 0) == (to > 0)
                || Planar.length(ax + share * (bx - ax), ay + share * (by - ay)) > graph.clearance(gap)) {
            return;
        }
        Crossing crossing = pool.isEmpty() ? new Crossing() : pool.remove(pool.size() - 1);
        crossing.agent = agent;
        crossing.gate = gateAt(graph, gap);
        crossing.gate.routes++;
        crossing.direction = (by - ay) * crossing.gate.axisX > (bx - ax) * crossing.gate.axisY ? 1 : -1;
        crossing.left = left - share * path.legLength(leg);
        crossing.oneLane = graph.clearance(gap) < ONE_LANE * crowd.bodies.radius[agent.slot];
        crossing.runsOn = false;
        crossing.atJunction = false;
        crossing.passed = false;
        int at = crossings.size();
        while (at > 0 && crossings.get(at - 1).left < crossing.left) {
            at--;
        }
        crossings.add(at, crossing);
    }

    private Bottleneck gateAt(Graph graph, int gap) {
        double x = graph.x(gap);
        double y = graph.y(gap);
        places.collect(x, y, x, y, 1e-3 * graph.clearance(gap), found);
        int first = Integer.MAX_VALUE;
        for (int i = 0; i < found.size(); i++) {
            first = Math.min(first, found.get(i));
        }
        if (!found.isEmpty()) {
            return all.get(first);
        }
        if (unused.isEmpty()) {
            unused.add(all.size());
            all.add(new Bottleneck());
        }
        int index = unused.pop();
        Bottleneck gate = all.get(index);
        gate.index = index;
        gate.x = x;
        gate.y = y;
        gate.axisX = graph.axisX(gap);
        gate.axisY = graph.axisY(gap);
        gate.halfWidth = graph.clearance(gap);
        gate.direction = 0;
        places.add(index, x, y);
        return gate;
    }

    /** Gives back crossings, and empties the list. */
    public void release(List<Crossing> crossings) {
        while (!crossings.isEmpty()) {
            Crossing crossing = crossings.remove(crossings.size() - 1);
            crossing.become(Crossing.State.APART);
            if (--crossing.gate.routes == 0) {
                places.remove(crossing.gate.index);
                unused.add(crossing.gate.index);
            }
            pool.add(crossing);
        }
    }

    /** Joins the route's one-lane crossings into passages, and tells whether it starts inside the first. */
    public boolean joinPassages(AgentState agent) {
        PathCorridor corridor = agent.corridor;
        double room = SHORTEST_ROOM * crowd.bodies.radius[agent.slot];
        Crossing previous = null;
        boolean startsInside = false;
        double passageStart = corridor.after(0);
        for (int i = 0; i < corridor.crossings.size(); i++) {
            Crossing crossing = corridor.crossings.get(i);
            if (crossing.oneLane) {
                if (previous == null) {
                    startsInside = isNarrowBetween(agent, corridor.after(0), crossing.left);
                } else {
                    boolean cramped = previous.left - crossing.left < room;
                    boolean isLong = passageStart - crossing.left > LONG_PASSAGE * crowd.bodies.radius[agent.slot];
                    previous.runsOn = (cramped && !isLong) || isNarrowBetween(agent, previous.left, crossing.left);
                    crossing.atJunction = cramped && !previous.runsOn;
                }
                passageStart = previous != null && previous.runsOn ? passageStart : crossing.left;
                previous = crossing;
            }
        }
        if (previous != null) {
            previous.runsOn = isNarrowBetween(agent, previous.left, 0);
        }
        return startsInside;
    }

    private boolean isNarrowBetween(AgentState agent, double fromLeft, double toLeft) {
        for (int quarter = 0; quarter <= 4; quarter++) {
            if (!isNarrowAt(agent, fromLeft + (toLeft - fromLeft) * (0.02 + 0.24 * quarter))) {
                return false;
            }
        }
        return true;
    }

    private boolean isNarrowAt(AgentState agent, double left) {
        PathCorridor corridor = agent.corridor;
        PointList points = corridor.points;
        int leg = corridor.legAt(left);
        double length = points.legLength(leg);
        if (length == 0 || corridor.isLink(leg)) {
            return false;
        }
        double alongX = (points.x(leg + 1) - points.x(leg)) / length;
        double alongY = (points.y(leg + 1) - points.y(leg)) / length;
        double x = points.x(leg) + alongX * (corridor.after(leg) - left);
        double y = points.y(leg) + alongY * (corridor.after(leg) - left);
        double radius = crowd.bodies.radius[agent.slot];
        double needed = 2 * (ONE_LANE - 1) * radius;
        return crowd.walls(agent).freeRun(x, y, -alongY, alongX, needed, radius)
                        + crowd.walls(agent).freeRun(x, y, alongY, -alongX, needed, radius)
                < needed;
    }
}
