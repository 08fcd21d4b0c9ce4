package dev.sidestep.engine.follow;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Gait;
import dev.sidestep.engine.state.Movers;
import dev.sidestep.engine.state.Neighbourhood;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.geometry.Planar;

/**
 * Slows those who keep a time gap, and turns them toward more room. It changes only what an agent wants, so one that keeps its
 * gap is denied nothing, and the later phases see no jam. One for each thread.
 *
 * <p>There are two parallel phases, since the first reads the wishes of others, and the second changes them.
 */
public final class GapKeeping {
    private static final int TURNS_A_SIDE = 3;

    private final CrowdState crowd;
    private final Tuning tuning;
    private final Bodies bodies;
    private final RoomAhead room;

    public GapKeeping(CrowdState crowd, Neighbourhood neighbourhood) {
        this.crowd = crowd;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
        room = new RoomAhead(crowd, neighbourhood);
    }

    /** Renews the gaits of those in these batches whose turn it is. */
    public void look(int from, int to) {
        for (int slot = crowd.grid.batchStart(from), end = crowd.grid.batchStart(to); slot < end; slot++) {
            Gait gait = walks(slot) ? bodies.agent[slot].gait : null;
            if (gait != null) {
                long period = (long) Math.max(1, tuning.glance * gait.timeGap / crowd.seconds);
                if ((crowd.steps + bodies.id[slot]) % period == 0) {
                    renew(bodies.agent[slot], gait, period * crowd.seconds);
                }
            }
        }
    }

    /** Has those in these batches want what their gaits allow. */
    public void apply(int from, int to) {
        for (int slot = crowd.grid.batchStart(from), end = crowd.grid.batchStart(to); slot < end; slot++) {
            Gait gait = walks(slot) ? bodies.agent[slot].gait : null;
            if (gait != null && isFreeToChoose(bodies.agent[slot])) {
                double x = bodies.wantX[slot];
                double y = bodies.wantY[slot];
                double share = Planar.least(1, gait.mostShare * bodies.speed[slot] / Planar.length(x, y));
                double scale = share / Math.sqrt(1 + gait.turn * gait.turn);
                bodies.want(slot, scale * (x - gait.turn * y), scale * (y + gait.turn * x));
            }
        }
    }

    private boolean walks(int slot) {
        return (bodies.mode[slot] == Bodies.CRUISING || bodies.mode[slot] == Bodies.BUSY)
                && Planar.length(bodies.wantX[slot], bodies.wantY[slot]) > 0;
    }

    /** Not so for one whose every move is given, or that is getting out of harm's way. */
    private boolean isFreeToChoose(AgentState agent) {
        return agent.role == null
                && !agent.isDriven()
                && !agent.isUnyielding()
                && !agent.isLed()
                && !(agent.order instanceof Order.Steer)
                && crowd.movers.firstSighting(agent) == Movers.NONE;
    }

    private void renew(AgentState agent, Gait gait, double seconds) {
        int slot = agent.slot;
        double gap = Planar.greatest(gait.timeGap, crowd.seconds);
        // At its own speed, so that slow ground slows a crowd by as much as it does one agent.
        double stride = gap * agent.ownSpeed(bodies);
        room.survey(agent, stride);
        // Near its goal, and in a queue for a passage, there is just one way to go.
        double freedom = agent.waitingAt != null
                ? 0
                : Planar.least(1, bodies.left[slot] / (tuning.crowdRange * bodies.radius[slot]));
        gait.turn +=
                (freedom * bestTurn(agent, stride) - gait.turn) * Planar.least(1, seconds / (tuning.turnLag * gap));
        gait.mostShare = Planar.greatest(
                tuning.shuffle,
                Planar.least(room.meetsOthers ? tuning.passingPace : 1, room.along(gait.turn) / stride));
        gait.lost += (tuning.grudge * gap * (1 - gait.mostShare) - gait.lost)
                * Planar.least(1, seconds / (tuning.grudge * gap));
    }

    /** The heading that gets it on fastest; of two that are as good, the one to the right. */
    private double bestTurn(AgentState agent, double stride) {
        double bestTurn = 0;
        double best = Planar.least(1, room.along(0) / stride);
        for (int i = 2; i < 2 * TURNS_A_SIDE + 2; i++) {
            double turn = (i % 2 == 0 ? -1 : 1) * (i >> 1) * tuning.widestTurn / TURNS_A_SIDE;
            double forward = 1 / Math.sqrt(1 + turn * turn);
            double effort = tuning.turnEffort * Math.abs(turn) + (room.meetsOthers ? tuning.keepRight * turn : 0);
            if (forward - effort <= best) {
                continue;
            }
            double run = Planar.least(stride, room.along(turn));
            if (run / stride * forward - effort > best) {
                double gain = room.beforeWalls(agent, turn, run) / stride * forward - effort;
                bestTurn = gain > best ? turn : bestTurn;
                best = Planar.greatest(best, gain);
            }
        }
        return bestTurn;
    }
}
