package dev.sidestep.engine.coordinate;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Errand;
import dev.sidestep.engine.state.Lists;
import dev.sidestep.engine.state.Neighbourhood;
import dev.sidestep.engine.state.Shun;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.geometry.IntList;
import java.util.function.Predicate;

/** Settles what stepping aside cannot: it sends a cornered agent to a bay, or has two agents change places. */
public final class MakingWay {
    /** Times are in beats. */
    private static final double PATIENCE = 4;

    private static final double RETRY = 10;
    private static final double CROWD_RADII = 40;

    private final CrowdState crowd;
    private final Bodies bodies;
    private final StateMachine machine;
    private final Neighbourhood neighbourhood;
    private final Bays bays;
    private final Predicate<AgentState> staysStuck = this::staysStuck;

    public MakingWay(CrowdState crowd, StateMachine machine) {
        this.crowd = crowd;
        this.machine = machine;
        bodies = crowd.bodies;
        neighbourhood = crowd.neighbourhood;
        bays = new Bays(crowd, neighbourhood);
    }

    public void serve(AgentState agent) {
        if (agent.errand != null) {
            review(agent, agent.errand);
            return;
        }
        AgentState traveller = agent.root();
        if (traveller.id == agent.id
                || traveller.corridor.isEmpty()
                || agent.isSteered()
                || agent.isEscaping()
                || Double.isNaN(agent.order.x)
                || agent.status == AgentStatus.STUCK) {
            return;
        }
        if (bays.findAhead(agent, traveller)) {
            send(agent, traveller, bays.passedAt(), false);
        } else if (traveller.errand != null || agent.depth() > 1) {
            return;
        } else if (crowd.time > traveller.shun.until() + RETRY * bodies.beat(traveller.slot)) {
            turnBack(traveller, agent);
        } else if (traveller.queuedForPlan) {
            return;
        } else if (bays.findBeyond(agent, traveller)) {
            changePlaces(agent, traveller);
        } else if (bays.findBeyond(traveller, agent)) {
            changePlaces(traveller, agent);
        } else {
            machine.giveUp(traveller, agent);
            if (agent.hasGoal() && !agent.hasArrived && !agent.isResting()) {
                machine.giveUp(agent, traveller);
            }
        }
    }

    /** Has the traveller look for another way, which it takes if that is not much longer than changing places. */
    private void turnBack(AgentState traveller, AgentState blocker) {
        int slot = traveller.slot;
        double x = (bodies.x[slot] + bodies.x[blocker.slot]) / 2;
        double y = (bodies.y[slot] + bodies.y[blocker.slot]) / 2;
        double halfX = 1.5 * (bodies.y[slot] - bodies.y[blocker.slot]);
        double halfY = 1.5 * (bodies.x[blocker.slot] - bodies.x[slot]);
        traveller.shun = new Shun(
                x - halfX,
                y - halfY,
                x + halfX,
                y + halfY,
                120 * bodies.radius[slot],
                crowd.time + RETRY * bodies.beat(slot));
        crowd.pathQueue.require(traveller);
    }

    /** The agent waits outside until the other is back where they met. */
    private void changePlaces(AgentState agent, AgentState other) {
        send(agent, other, bodies.left[other.slot] + 4 * bodies.radius[other.slot], true);
    }

    private void send(AgentState agent, AgentState other, double passedAt, boolean leadsThroughOther) {
        if (agent.isResting() && agent.status != AgentStatus.UNREACHABLE) {
            agent.returning = true;
            agent.returningSince = crowd.time;
        }
        machine.sendAside(agent, new Errand(other, bays.x(), bays.y(), passedAt, leadsThroughOther, crowd.time));
    }

    /** Ends an errand once the other agent is past, or nobody has got anywhere for a while. */
    private void review(AgentState agent, Errand errand) {
        int slot = agent.slot;
        AgentState other = errand.other;
        boolean there = bodies.left[slot] < 1.5 * bodies.radius[slot];
        boolean over = !other.isPresent() || ((there || !errand.leadsThroughOther) && isPast(agent, other, errand));
        if (!over && (!there || (other.errand == null && !other.corridor.isEmpty()))) {
            double left = there ? bodies.left[other.slot] : bodies.left[slot] + 1e6 * bodies.radius[slot];
            if (left < errand.bestLeft - 0.5 * bodies.radius[slot]) {
                errand.bestLeft = left;
                agent.stalledAt = crowd.time;
            }
        }
        if (over || crowd.time - agent.stalledAt > PATIENCE * bodies.beat(slot)) {
            agent.progressAt += over ? crowd.time - errand.since : 0;
            agent.weighsQueues = true;
            machine.sendAside(agent, null);
        }
    }

    private boolean isPast(AgentState agent, AgentState other, Errand errand) {
        if (other.corridor.isEmpty()) {
            return other.isResting();
        } else if (other.errand == null) {
            return bodies.left[other.slot] < errand.passedAt;
        }
        // The other has come out to let this one in first.
        return other.errand.leadsThroughOther
                && other.errand.other.equals(agent)
                && bodies.left[other.slot] < Math.max(errand.passedAt, 1.5 * bodies.radius[other.slot]);
    }

    /** An agent has long made no progress. It goes on trying if it is only in a crowd that is still moving. */
    public void timeOut(AgentState agent) {
        int slot = agent.slot;
        IntList near = neighbourhood.near(
                bodies.floor[agent.slot], bodies.x[slot], bodies.y[slot], CROWD_RADII * bodies.radius[slot]);
        int active = 0;
        for (int i = 0; i < near.size(); i++) {
            AgentState other = bodies.agent[near.get(i)];
            active += !other.corridor.isEmpty() && crowd.time - other.progressAt < RETRY * bodies.beat(slot) ? 1 : 0;
        }
        if (agent.timeouts++ < active) {
            agent.restartProgress(crowd.time);
        } else {
            machine.giveUp(agent, null);
        }
    }

    public void retryStuck() {
        Lists.retain(crowd.stuck, staysStuck);
    }

    private boolean staysStuck(AgentState agent) {
        if (agent.isPresent() && agent.status == AgentStatus.STUCK && mayRetry(agent)) {
            machine.restart(agent);
        }
        return agent.isPresent() && agent.status == AgentStatus.STUCK;
    }

    private boolean mayRetry(AgentState agent) {
        AgentState blocker = agent.stuckBehind;
        if (blocker == null) {
            return crowd.time - agent.stalledAt > RETRY * bodies.beat(agent.slot);
        }
        return !blocker.isPresent()
                || bodies.distance(agent.slot, bodies.x[blocker.slot], bodies.y[blocker.slot])
                        > 4 * (bodies.radius[agent.slot] + bodies.radius[blocker.slot]);
    }
}
