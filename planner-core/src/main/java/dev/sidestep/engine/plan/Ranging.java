package dev.sidestep.engine.plan;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Assignment;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Lists;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.RangeGoal;
import dev.sidestep.engine.state.RangeSeeker;
import dev.sidestep.engine.state.RangeSeeker.Leg;
import dev.sidestep.engine.state.RangeTarget;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.engine.state.Tuning;
import java.util.List;
import java.util.function.Predicate;

/** Keeps track of the agents that have been sent into the range of a target, and of whether each is there. */
public final class Ranging {

    private final CrowdState crowd;
    private final Tuning tuning;
    private final Bodies bodies;
    private final StateMachine machine;
    private final RangeApproach approach;
    private final Predicate<RangeGoal> goesOn = this::observe;

    public Ranging(CrowdState crowd, StateMachine machine) {
        this.crowd = crowd;
        this.machine = machine;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
        approach = new RangeApproach(crowd, machine);
    }

    /** The same target again changes nothing, and a point that has moved a little leaves the agent on its way. */
    public void send(AgentState agent, RangeTarget target) {
        Order given = agent.givenOrder();
        RangeSeeker old = given.assignment instanceof RangeSeeker seeker ? seeker : null;
        if (old != null && old.goal.target.equals(target)) {
            return;
        }
        RangeGoal goal = crowd.rangeGoals.of(target);
        goal.look(bodies);
        RangeSeeker seeker = goal.enrol(agent);
        if (old != null && isNudge(agent, old.goal.target, target)) {
            seeker.succeed(old);
            seeker.isInRange &= goal.covers(crowd, agent);
            given.assignment = seeker;
        } else {
            machine.give(agent, seeker.moveTo(goal.floor, goal.x, goal.y, null));
            crowd.charts.provide(agent);
        }
    }

    private boolean isNudge(AgentState agent, RangeTarget old, RangeTarget target) {
        return old.isPoint()
                && target.isPoint()
                && old.range() == target.range()
                && old.needsSight() == target.needsSight()
                && crowd.floors.apart(target.floor(), target.x(), target.y(), old.floor(), old.x(), old.y())
                        < bodies.radius[agent.slot]
                                + tuning.pursuitSlack * bodies.distance(agent.slot, old.x(), old.y());
    }

    /** Returns the units of work that it did. */
    public long advance(long budget) {

        Lists.retain(crowd.rangeGoals.all, goesOn);
        approach.beginStep(budget);
        for (int i = 0; i < crowd.rangeGoals.all.size(); i++) {
            List<RangeSeeker> seekers = crowd.rangeGoals.all.get(i).seekers;
            for (int k = 0; k < seekers.size(); k++) {
                direct(seekers.get(k));
            }
        }
        return approach.work();
    }

    private boolean observe(RangeGoal goal) {
        Lists.retain(goal.seekers, Assignment::stands);
        if (goal.seekers.isEmpty() || goal.target.isGone()) {
            goal.seekers.forEach(seeker -> machine.give(seeker.agent, new Order.Hold(seeker.agent.order.floor)));
            crowd.rangeGoals.forget(goal);
            return false;
        }
        goal.look(bodies);

        return true;
    }

    private void direct(RangeSeeker seeker) {
        AgentState agent = seeker.agent;
        int slot = agent.slot;
        if (!seeker.isInCharge()) {
            seeker.isInRange = false;

            return;
        }
        boolean looks = crowd.isTimeToLook(agent);
        boolean covers = seeker.isInRange;
        if (looks || bodies.mode[slot] != Bodies.ASLEEP || !seeker.goal.target.isPoint() || !covers) {
            covers = seeker.goal.covers(crowd, agent);
            judge(seeker, covers);
        }
        if (covers && agent.leavesOnArrival && seeker.goal.target.agent() == null) {
            machine.leaveFromRange(seeker);
        } else if (looks || seeker.leg == Leg.UNDECIDED || seeker.leg == Leg.PICKING) {
            approach.review(seeker, covers);
        }
    }

    /** One that was only jostled out of range has not arrived anew when it is back. */
    private void judge(RangeSeeker seeker, boolean covers) {
        AgentState agent = seeker.agent;
        int slot = agent.slot;
        boolean hasStopped = agent.isResting() || (agent.order instanceof Order.Follow pursuit && pursuit.isInRange);
        boolean isLeftBehind = !covers
                && agent.hasArrived
                && (seeker.leg == Leg.GOING_ROUND
                        || seeker.goal.locate(bodies.x[slot], bodies.y[slot])
                                > seeker.goal.target.reach(bodies.radius[slot]) + 2 * bodies.radius[slot]);
        machine.setInRange(seeker, covers && (seeker.isInRange || hasStopped), isLeftBehind);
    }
}
