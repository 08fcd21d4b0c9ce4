package dev.sidestep.engine.local;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Crossing;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.PathCorridor;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.engine.state.Walls;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;

/** Keeps an agent to the right half of a street that others are planned through the other way. */
final class LaneKeeping {
    /** The sine below which a wall is ahead or behind, and on neither side. */
    private static final double ABEAM = 0.1;

    private final CrowdState crowd;
    private final Tuning tuning;
    private final Bodies bodies;
    private final IntList walls = new IntList();
    private final double[] away = new double[2];

    /** The unit vector to the street's other side, and the most speed along it. */
    double towardX;

    double towardY;
    double mostSpeed;

    LaneKeeping(CrowdState crowd) {
        this.crowd = crowd;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
    }

    /** Finds the agent's limit, and tells whether it has one. */
    boolean find(AgentState agent, double headway) {
        int slot = agent.slot;
        double radius = bodies.radius[slot];
        double wanted = Planar.length(bodies.wantX[slot], bodies.wantY[slot]);
        // Nobody comes out of a passage in which it is its turn.
        boolean hasTurn = bodies.left[slot] > agent.passageEnd && !agent.isAgainstFlow;
        double half = hasTurn || agent.role != null || wanted == 0 || bodies.left[slot] < tuning.homing * radius
                ? 0
                : halfWidthAhead(agent);
        if (half == 0) {
            return false;
        }
        Walls all = crowd.walls(agent);
        double reach = 2 * half;
        all.collect(bodies.x[slot], bodies.y[slot], reach, walls);
        double toLeft = reach;
        double toRight = reach;
        for (int i = 0; i < walls.size(); i++) {
            double distance = all.shapes().away(walls.get(i), bodies.x[slot], bodies.y[slot], away, 0);
            double leftward = (away[0] * bodies.wantY[slot] - away[1] * bodies.wantX[slot]) / wanted;
            if (leftward > ABEAM && distance < toLeft) {
                toLeft = distance;
                towardX = -away[0];
                towardY = -away[1];
            } else if (leftward < -ABEAM && distance < toRight) {
                toRight = distance;
            }
        }
        double width = toLeft + toRight;
        if (toLeft == reach || width < 2 * tuning.oneLane * radius) {
            return false;
        }
        double keepOff = Math.min(Math.min(half, width / 2) + tuning.median * radius, width - radius);
        mostSpeed = Planar.greatest(-tuning.laneReturn * bodies.speed[slot], (toLeft - keepOff) / headway);
        return true;
    }

    /** Half the width of the next two-way bottleneck, if that is one of the next two; or 0. */
    private double halfWidthAhead(AgentState agent) {
        PathCorridor corridor = agent.corridor;
        for (int i = corridor.firstCrossing; i < Math.min(corridor.crossings.size(), corridor.firstCrossing + 2); i++) {
            Crossing crossing = corridor.crossings.get(i);
            if (crossing.place.demand(-crossing.direction) > 0
                    && crossing.place.halfWidth > 2 * bodies.radius[agent.slot]
                    && crossing.state != Crossing.State.ADMITTED) {
                return crossing.place.halfWidth;
            }
        }
        return 0;
    }
}
