package dev.sidestep.engine.local;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;

/** What an agent makes of those ahead of it: whether the force will do, and how far to veer. One for each thread. */
final class Encounters {
    /** The veer sets in over the outer part of the sight, one in this many. */
    private static final double ONSET = 9;

    private final CrowdState crowd;
    private final Tuning tuning;
    private final Bodies bodies;

    Encounters(CrowdState crowd) {

        this.crowd = crowd;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
    }

    /** Whether the agent may need the ordered pass, so that it is worth looking at its neighbours. */
    static boolean isWatchful(CrowdState crowd, int slot) {
        Bodies bodies = crowd.bodies;
        Tuning tuning = crowd.tuning;
        boolean inTheOpen = bodies.wallRoom[slot] >= tuning.openGround * bodies.radius[slot];
        return bodies.mode[slot] == Bodies.BUSY
                || bodies.frustration[slot] > (inTheOpen ? tuning.heldUp : tuning.heldUpByWalls);
    }

    /** Whether it is under way, far from walls. The force serves it better then, so a push does not keep it in the pass. */
    static boolean isFreeInTheOpen(CrowdState crowd, int slot) {
        Bodies bodies = crowd.bodies;
        return bodies.mode[slot] == Bodies.CRUISING
                && bodies.frustration[slot] <= crowd.tuning.blocked
                && bodies.wallRoom[slot] >= crowd.tuning.openGround * bodies.radius[slot];
    }

    boolean needsPass(int slot, IntList neighbours) {
        double radius = bodies.radius[slot];
        double wantX = bodies.wantX[slot];
        double wantY = bodies.wantY[slot];
        double frustration = bodies.frustration[slot];
        double wanted = Planar.length(wantX, wantY);
        if (frustration > tuning.blocked && wanted > 0) {
            return true;
        }
        boolean heldUp = !isFreeInTheOpen(crowd, slot)
                && frustration
                        > (bodies.wallRoom[slot] < tuning.openGround * radius ? tuning.heldUpByWalls : tuning.heldUp);
        double reach = (tuning.margin + tuning.headway * Bodies.RADII_A_BEAT) * radius;
        for (int i = 0; i < neighbours.size(); i++) {
            int other = neighbours.get(i);
            double dx = bodies.x[other] - bodies.x[slot];
            double dy = bodies.y[other] - bodies.y[slot];
            double touch = radius + bodies.radius[other];
            double square = dx * dx + dy * dy;
            boolean inTheWay = dx * wantX + dy * wantY > 0
                    && Math.abs(wantX * dy - wantY * dx) < touch * wanted
                    && square < (touch + reach) * (touch + reach);
            if ((inTheWay && (heldUp || (bodies.wantX[other] == 0 && bodies.wantY[other] == 0)))
                    || square < 0.998 * touch * touch) {
                return true;
            }
        }
        return false;
    }

    /**
     * From -1 to 1: right for those who come the other way, so that lanes form, and away from those who stand. Failing
     * both, one that is held up makes for the emptier side of its stream, so that a crowd uses a corner's width.
     */
    double veer(int slot, IntList neighbours) {
        AgentState agent = bodies.agent[slot];
        double wanted = Planar.length(bodies.wantX[slot], bodies.wantY[slot]);
        if (wanted == 0 || agent.role != null || agent.isEscaping()) {
            return 0;
        }
        double radius = bodies.radius[slot];
        double aheadX = bodies.wantX[slot] / wanted;
        double aheadY = bodies.wantY[slot] / wanted;
        double right = 0;
        double aside = 0;
        double fullerOnLeft = 0;
        for (int i = 0; i < neighbours.size(); i++) {
            int other = neighbours.get(i);
            double dx = bodies.x[other] - bodies.x[slot];
            double dy = bodies.y[other] - bodies.y[slot];
            double along = dx * aheadX + dy * aheadY;
            double left = aheadX * dy - aheadY * dx;
            double touch = radius + bodies.radius[other];
            if (along <= 0
                    || along > bodies.left[slot]
                    || (crowd.quarries.get(slot) && bodies.agent[other].follows(agent))) {
                continue;
            }
            double nearness =
                    Planar.clamp(ONSET * (1 - (Planar.length(dx, dy) - touch) / (tuning.laneSight * radius)), 0, 1);
            double opposed = -(bodies.wantX[other] * aheadX + bodies.wantY[other] * aheadY) / bodies.speed[other];
            fullerOnLeft += opposed < -tuning.sameWay ? nearness * Planar.clamp(left / touch, -1, 1) : 0;
            right = Planar.greatest(
                    right, nearness * Planar.clamp(tuning.oncoming + opposed, 0, 1) * (opposed == 0 ? 0 : 1));
            if (opposed == 0 && Math.abs(left) < touch && !agent.sharesGoalWith(bodies.agent[other])) {
                double need = nearness * (1 - Math.abs(left) / touch);
                aside = need > Math.abs(aside) ? Math.copySign(need, left + 0.05 * touch) : aside;
            }
        }
        if (aside == 0 && right == 0 && agent.waitingAt == null) {
            aside = Planar.clamp(fullerOnLeft, -1, 1) * bodies.frustration[slot];
        }
        return (right > Math.abs(aside) ? right : aside)
                * Planar.least(1, bodies.left[slot] / (tuning.crowdRange * radius));
    }
}
