package dev.sidestep.engine.traffic;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bottleneck;
import dev.sidestep.engine.state.Crossing;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.PathCorridor;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.engine.state.Walls;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.roadmap.Graph;
import dev.sidestep.roadmap.NodeKind;
import java.util.List;

/** Finds the narrow places on a route, from the roadmap's gaps, and joins those with one lane into passages. */
final class Bottlenecks {
    private final CrowdState crowd;
    private final Tuning tuning;
    private final IntList nodes = new IntList();

    Bottlenecks(CrowdState crowd) {
        this.crowd = crowd;
        tuning = crowd.tuning;
    }

    /** Adds the crossings of the agent's route to its empty list, in order. */
    void survey(AgentState agent) {
        Graph graph = crowd.roadmapOf(agent).graph();
        PointList path = agent.corridor.points;
        List<Crossing> crossings = agent.corridor.crossings;
        double radius = crowd.bodies.radius[agent.slot];
        double left = agent.corridor.after(0);
        int legs = agent.corridor.surveyedLegs(crowd.tuning.roughSurvey * radius);
        for (int leg = 0; leg < legs && graph.hasGaps(); left -= path.legLength(leg++)) {
            if (path.tag(leg) != PointList.NO_TAG) {
                continue;
            }
            graph.tree()
                    .collect(
                            path.x(leg),
                            path.y(leg),
                            path.x(leg + 1),
                            path.y(leg + 1),
                            tuning.widestBottleneck * radius,
                            nodes);
            for (int i = 0; i < nodes.size(); i++) {
                if (graph.kind(nodes.get(i)) == NodeKind.GAP
                        && graph.clearance(nodes.get(i)) < tuning.widestBottleneck * radius) {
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
                || Planar.length(ax + share * (bx - ax), ay + share * (by - ay)) > graph.clearance(gap)
                || !crowd.floors.passes(
                        path.floor(leg),
                        path.x(leg),
                        path.y(leg),
                        path.x(leg + 1),
                        path.y(leg + 1),
                        graph.floor(gap),
                        graph.x(gap),
                        graph.y(gap))) {
            return;
        }
        Bottleneck place = crowd.traffic.at(
                graph.floor(gap), graph.x(gap), graph.y(gap), graph.axisX(gap), graph.axisY(gap), graph.clearance(gap));
        double radius = crowd.bodies.radius[agent.slot];
        Crossing crossing = crowd.traffic.plan(
                agent,
                place,
                (by - ay) * place.axisX > (bx - ax) * place.axisY ? 1 : -1,
                place.halfWidth < tuning.oneLane * radius ? radius : 0);
        crossing.left = left - share * path.legLength(leg);
        crossing.oneLane = hasOneLane(crossing);

        int at = crossings.size();
        while (at > 0 && crossings.get(at - 1).left < crossing.left) {
            at--;
        }
        crossings.add(at, crossing);
    }

    /** Whether the agent could not pass the widest of those to come, itself included, in its stride. */
    boolean hasOneLane(Crossing crossing) {
        return crossing.place.halfWidth < tuning.oneLane * meanRadius(crossing);
    }

    /** The wider one counts double, since one that has its turn keeps to no side. */
    private double meanRadius(Crossing crossing) {
        double radius = crowd.bodies.radius[crossing.agent.slot];
        return radius + Math.max(0, crossing.place.widestUser - radius) * 2 / 3;
    }

    /** Joins the route's one-lane crossings into passages, and tells whether it starts inside the first. */
    boolean joinPassages(AgentState agent) {
        PathCorridor corridor = agent.corridor;
        double radius = crowd.bodies.radius[agent.slot];
        boolean hasJunction = false;
        Crossing previous = null;
        boolean startsInside = false;
        double passageStart = corridor.after(0);
        for (int i = 0; i < corridor.crossings.size(); i++) {
            Crossing crossing = corridor.crossings.get(i);
            if (crossing.oneLane) {
                if (previous == null) {
                    startsInside = isNarrowBetween(crossing, corridor.after(0), crossing.left);
                } else {

                    boolean cramped = previous.left - crossing.left < tuning.waitingRoom * radius;
                    boolean isLong = hasJunction && passageStart - crossing.left > tuning.longPassage * radius;
                    boolean isLane = isNarrowBetween(crossing, previous.left, crossing.left);
                    previous.runsOn = isLane || (cramped && !isLong);
                    crossing.atJunction = cramped && !previous.runsOn;
                    hasJunction = previous.runsOn && (hasJunction || !isLane);
                }
                passageStart = previous != null && previous.runsOn ? passageStart : crossing.left;
                previous = crossing;
            }
        }
        if (previous != null) {
            previous.runsOn = isNarrowBetween(previous, previous.left, 0);
        }
        return startsInside;
    }

    private boolean isNarrowBetween(Crossing beside, double fromLeft, double toLeft) {
        for (int quarter = 0; quarter <= 4; quarter++) {
            if (!isNarrowAt(
                    beside.agent, meanRadius(beside), fromLeft + (toLeft - fromLeft) * (0.02 + 0.24 * quarter))) {
                return false;
            }
        }
        return true;
    }

    private boolean isNarrowAt(AgentState agent, double meanRadius, double left) {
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
        double needed = 2 * (tuning.oneLane * meanRadius - radius);
        Walls walls = crowd.scenery(agent).on(points.floor(leg)).toward(points.x(leg), points.y(leg), x, y);
        return walls.freeRun(x, y, -alongY, alongX, needed, radius)
                        + walls.freeRun(x, y, alongY, -alongX, needed, radius)
                < needed;
    }
}
