package dev.sidestep.engine.traffic;

import dev.sidestep.engine.state.Crossing;
import dev.sidestep.engine.state.Gate;
import dev.sidestep.engine.state.Route;
import dev.sidestep.engine.state.Scene;
import dev.sidestep.engine.state.Transfer;
import dev.sidestep.engine.state.Walker;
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
public final class Gates {
    /** Half widths, in radii. Two agents need 2 to pass at all, and more to do it in their stride. */
    public static final double ONE_LANE = 2.6;

    private static final double WIDEST = 7;

    /** Between two one-lane places that are fewer radii apart, there is no room to wait. */
    private static final double SHORTEST_ROOM = 7;

    /** A longer passage ends at its next junction: holding the whole of a maze would keep everyone else out. */
    private static final double LONG_PASSAGE = 30;

    private final Scene scene;
    private final PointTree places;
    private final List<Gate> all = new ArrayList<>();
    private final IntList unused = new IntList();
    private final List<Crossing> pool = new ArrayList<>();
    private final IntList nodes = new IntList();
    private final IntList found = new IntList();

    public Gates(Scene scene) {
        this.scene = scene;
        Bounds bounds = scene.terrain.bounds();
        places = new PointTree(bounds.minX(), bounds.minY(), Math.max(bounds.width(), bounds.height()));
    }

    /** Every gate, unused ones too. */
    public List<Gate> all() {
        return all;
    }

    public void transfer(Transfer transfer) {
        for (int index = 0, count = transfer.count(all.size()); index < count; index++) {
            if (transfer.isLoading()) {
                all.add(new Gate());
            }
            all.get(index).transfer(transfer, index);
        }
        for (int i = 0, count = transfer.count(unused.size()); i < count; i++) {
            if (transfer.isLoading()) {
                unused.add(0);
            }
            unused.set(i, transfer.whole(unused.get(i), 0, all.size() - 1));
        }
    }

    /** Transfers an agent's crossings. Loading them makes the gates count it again. */
    public void transferCrossings(Transfer transfer, Walker walker) {
        List<Crossing> crossings = walker.route.crossings;
        for (int i = 0, count = transfer.count(crossings.size()); i < count; i++) {
            int index = transfer.whole(transfer.isLoading() ? 0 : crossings.get(i).gate.index, 0, all.size() - 1);
            if (transfer.isLoading()) {
                Crossing crossing = new Crossing();
                crossing.walker = walker;
                crossing.gate = all.get(index);
                crossings.add(crossing);
                if (crossing.gate.routes++ == 0) {
                    places.add(index, crossing.gate.x, crossing.gate.y);
                }
            }
            crossings.get(i).transfer(transfer);
        }
        walker.route.firstCrossing = transfer.whole(walker.route.firstCrossing, 0, crossings.size());
        int waitingAt = transfer.whole(crossings.indexOf(walker.waitingAt), -1, crossings.size() - 1);
        walker.waitingAt = waitingAt < 0 ? null : crossings.get(waitingAt);
    }

    /** Adds a path's crossings to an empty list, in order. */
    public void survey(Walker walker, Graph graph, PointList path, List<Crossing> crossings) {
        double radius = scene.bodies.radius[walker.slot];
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
                    cross(walker, graph, nodes.get(i), path, leg, left, crossings);
                }
            }
        }
    }

    private void cross(
            Walker walker, Graph graph, int gap, PointList path, int leg, double left, List<Crossing> crossings) {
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
        crossing.walker = walker;
        crossing.gate = gateAt(graph, gap);
        crossing.gate.routes++;
        crossing.direction = (by - ay) * crossing.gate.axisX > (bx - ax) * crossing.gate.axisY ? 1 : -1;
        crossing.left = left - share * path.legLength(leg);
        crossing.oneLane = graph.clearance(gap) < ONE_LANE * scene.bodies.radius[walker.slot];
        crossing.runsOn = false;
        crossing.atJunction = false;
        crossing.passed = false;
        int at = crossings.size();
        while (at > 0 && crossings.get(at - 1).left < crossing.left) {
            at--;
        }
        crossings.add(at, crossing);
    }

    private Gate gateAt(Graph graph, int gap) {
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
            all.add(new Gate());
        }
        int index = unused.pop();
        Gate gate = all.get(index);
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
    public boolean joinPassages(Walker walker) {
        Route route = walker.route;
        double room = SHORTEST_ROOM * scene.bodies.radius[walker.slot];
        Crossing previous = null;
        boolean startsInside = false;
        double passageStart = route.after(0);
        for (int i = 0; i < route.crossings.size(); i++) {
            Crossing crossing = route.crossings.get(i);
            if (crossing.oneLane) {
                if (previous == null) {
                    startsInside = isNarrowBetween(walker, route.after(0), crossing.left);
                } else {
                    boolean cramped = previous.left - crossing.left < room;
                    boolean isLong = passageStart - crossing.left > LONG_PASSAGE * scene.bodies.radius[walker.slot];
                    previous.runsOn = (cramped && !isLong) || isNarrowBetween(walker, previous.left, crossing.left);
                    crossing.atJunction = cramped && !previous.runsOn;
                }
                passageStart = previous != null && previous.runsOn ? passageStart : crossing.left;
                previous = crossing;
            }
        }
        if (previous != null) {
            previous.runsOn = isNarrowBetween(walker, previous.left, 0);
        }
        return startsInside;
    }

    private boolean isNarrowBetween(Walker walker, double fromLeft, double toLeft) {
        for (int quarter = 0; quarter <= 4; quarter++) {
            if (!isNarrowAt(walker, fromLeft + (toLeft - fromLeft) * (0.02 + 0.24 * quarter))) {
                return false;
            }
        }
        return true;
    }

    private boolean isNarrowAt(Walker walker, double left) {
        Route route = walker.route;
        PointList points = route.points;
        int leg = route.legAt(left);
        double length = points.legLength(leg);
        if (length == 0 || route.isLink(leg)) {
            return false;
        }
        double alongX = (points.x(leg + 1) - points.x(leg)) / length;
        double alongY = (points.y(leg + 1) - points.y(leg)) / length;
        double x = points.x(leg) + alongX * (route.after(leg) - left);
        double y = points.y(leg) + alongY * (route.after(leg) - left);
        double radius = scene.bodies.radius[walker.slot];
        double needed = 2 * (ONE_LANE - 1) * radius;
        return scene.freeRun(x, y, -alongY, alongX, needed, radius, walker.teamBit())
                        + scene.freeRun(x, y, alongY, -alongX, needed, radius, walker.teamBit())
                < needed;
    }
}
