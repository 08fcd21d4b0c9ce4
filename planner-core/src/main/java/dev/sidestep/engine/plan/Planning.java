package dev.sidestep.engine.plan;

import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Chart;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.PathQueue;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.engine.traffic.Admission;

/** Shares what is left of a step's budget: ways out of obstacles first, and then searches and roadmaps by halves. */
public final class Planning {
    /** In units of work: about the least that is worth switching for, and the most by which one side gets ahead. */
    private static final long SLICE = 1000;

    private static final long MOST_LEAD = 20 * SLICE;

    private final CrowdState crowd;
    private final Router router;
    private final Rush rush;
    private final Escapes escapes;
    private final Upkeep upkeep;

    public Planning(
            CrowdState crowd, StateMachine machine, Admission admission, Router router, Rush rush, Escapes escapes) {
        this.rush = rush;
        this.crowd = crowd;
        this.router = router;
        this.escapes = escapes;
        upkeep = new Upkeep(crowd, machine, admission);
    }

    /** The units of work that this step may do. */
    public long budget() {
        if (crowd.workBudget > 0) {
            return crowd.workBudget;
        }
        PathQueue queue = crowd.pathQueue;
        if (queue.pathless.size() > crowd.tuning.rush && queue.behindFor < crowd.tuning.wakingSteps) {
            // Setting so many off is work enough for one step.
            return crowd.tuning.workBudget / 4;
        }
        Bodies bodies = crowd.bodies;
        long load = 0;
        boolean isWanted = router.hasWork();
        for (int slot = 0; slot < bodies.count && isWanted; slot++) {
            // Asleep, cruising and busy are 0, 1 and 2.
            load += Math.min(bodies.mode[slot], Bodies.BUSY);
        }

        // A rush is shared among threads, and comes to a large crowd, whose step takes longer anyway.
        return crowd.tuning.workBudget
                + (queue.isRushed ? Math.min(crowd.tuning.workBudget / 2, bodies.count / 6) : 0)
                + (isWanted ? (long) (crowd.tuning.idleWork * Math.max(0, 1.25 * bodies.count - load)) : 0);
    }

    public void advance(long budget) {

        // However small the budget, each kind of work gets on.
        long left = Math.max(1, budget - escapes.advance(Math.max(1, budget / 2)));
        left = Math.max(1, left - rush.advance(left * (crowd.charts.haveWork() ? 4 : 7) / 8));
        while (left > 0) {
            boolean searches = router.hasWork();
            boolean upkeeps = crowd.charts.haveWork();
            if (!searches && !upkeeps) {
                break;
            }
            Chart chart = upkeeps && (!searches || crowd.upkeepLead <= 0) ? upkeep.next() : null;
            chart = chart != null ? chart : router.awaited();
            long slice = searches && upkeeps ? Math.min(left, SLICE) : left;
            long work = chart != null ? upkeep.advance(chart, slice) : router.advance(slice);
            long lead = crowd.upkeepLead + (chart != null ? work : -work);
            crowd.upkeepLead = searches && upkeeps ? Math.max(-MOST_LEAD, Math.min(MOST_LEAD, lead)) : 0;
            left -= Math.max(1, work);
        }
    }
}
