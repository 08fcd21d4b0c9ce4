package dev.sidestep.engine.plan;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.PathCorridor;
import dev.sidestep.engine.state.Walls;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;

/** Mends the end of a route whose goal has moved a little. */
public final class Nudging {
    private final CrowdState crowd;
    private final Bodies bodies;

    public Nudging(CrowdState crowd) {
        this.crowd = crowd;
        bodies = crowd.bodies;
    }

    /**
     * Tells whether it has. A route whose goal has drifted too far, beside the way left, may no longer be the best.
     *
     * @param oldX where the goal was
     * @param standOff how far short of the goal the route ends
     */
    public boolean mendEnd(AgentState agent, double oldX, double oldY, int floor, double x, double y, double standOff) {
        int slot = agent.slot;
        PathCorridor corridor = agent.corridor;
        double driftX = corridor.driftX + x - oldX;
        double driftY = corridor.driftY + y - oldY;
        double most = crowd.tuning.pursuitSlack * bodies.left[slot];
        if (!agent.hasPath() || agent.role != null || corridor.endsShort || Planar.length(driftX, driftY) > most) {
            return false;
        }
        PointList points = corridor.points;
        int last = corridor.last();
        int fromFloor = corridor.next == last ? bodies.floor[slot] : points.floor(last - 1);
        double fromX = corridor.next == last ? bodies.x[slot] : points.x(last - 1);
        double fromY = corridor.next == last ? bodies.y[slot] : points.y(last - 1);
        if (corridor.isLink(last - 1)
                || !endAt(agent, fromFloor, fromX, fromY, floor, x, y, standOff, /* adds= */ false)) {
            // A leg that is added is walked whichever way it leads, so it counts in full.
            driftX = Planar.length(corridor.driftX, corridor.driftY) + Planar.length(x - oldX, y - oldY);
            driftY = 0;
            if (driftX > most
                    || !endAt(
                            agent,
                            points.floor(last),
                            points.x(last),
                            points.y(last),
                            floor,
                            x,
                            y,
                            standOff,
                            /* adds= */ true)) {
                return false;
            }
        }
        corridor.driftX = (float) driftX;
        corridor.driftY = (float) driftY;
        return true;
    }

    private boolean endAt(
            AgentState agent,
            int fromFloor,
            double fromX,
            double fromY,
            int floor,
            double x,
            double y,
            double standOff,
            boolean adds) {
        double share = 1 - standOff / Planar.length(x - fromX, y - fromY);
        double endX = standOff == 0 ? x : fromX + share * (x - fromX);
        double endY = standOff == 0 ? y : fromY + share * (y - fromY);
        Walls walls = crowd.scenery(agent).on(fromFloor);
        int endFloor = standOff == 0 ? floor : walls.trace(fromX, fromY, endX, endY);
        if (!(share > 0)
                || !walls.leadsTo(fromX, fromY, endFloor, endX, endY, 0.9999 * bodies.radius[agent.slot])
                || (standOff > 0 && !walls.on(endFloor).leadsTo(endX, endY, floor, x, y, 0))) {
            return false;
        }
        double gain = agent.corridor.moveEnd(bodies, agent.slot, endFloor, endX, endY, adds);
        agent.passageEnd += gain;
        agent.bestLeft += gain;
        agent.order.setPlace(endFloor, endX, endY);
        bodies.wake(agent.slot);
        return true;
    }
}
