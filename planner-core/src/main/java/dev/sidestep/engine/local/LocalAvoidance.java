package dev.sidestep.engine.local;

import dev.sidestep.avoidance.Batch;
import dev.sidestep.avoidance.Sieve;
import dev.sidestep.crowd.Control;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.MotionLimits;
import dev.sidestep.engine.state.Neighbourhood;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.Request;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;

/**
 * The parallel phase that moves agents, one batch at a time. A free agent is steered by the time-to-collision force, and
 * one in the ordered pass goes as agreed there. Then the guard has the last word. One for each thread.
 */
public final class LocalAvoidance {
    private static final int BATCHES_AT_ONCE = Long.SIZE / Batch.LANES;

    private final CrowdState crowd;
    private final Tuning tuning;
    private final Bodies bodies;
    private final IntList askers;
    private final Surroundings surroundings;
    private final Lineup lineup;
    private final Cruisers cruisers;
    private final Propulsion velocity;
    private final IntList neighbours = IntList.roomy();
    private final Encounters encounters;
    private final SafetyGuard guard;

    /** Adds to {@code askers} the slot of each agent that asks for something. */
    public LocalAvoidance(
            CrowdState crowd, Sieve sieve, Neighbourhood neighbourhood, Shortlists shortlists, IntList askers) {
        this.crowd = crowd;
        this.askers = askers;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
        lineup = new Lineup(crowd, shortlists);
        surroundings = new Surroundings(crowd, sieve, neighbourhood, shortlists, lineup);
        cruisers = new Cruisers(crowd);
        velocity = new Propulsion(crowd);
        encounters = new Encounters(crowd);
        guard = new SafetyGuard(crowd, neighbourhood);
    }

    /** Moves the agents of these batches. */
    public void update(int from, int to) {
        for (int index = from; index < to; index += BATCHES_AT_ONCE) {
            int end = Math.min(to, index + BATCHES_AT_ONCE);
            lineup.take(crowd.grid.batchStart(index), crowd.grid.batchStart(end));
            for (long rest = lineup.all() & ~lineup.steered; rest != 0; rest &= rest - 1) {
                moveAlone(lineup.first + Long.numberOfTrailingZeros(rest));
            }
            long carefree = 0;
            for (int batch = index; batch < end; batch++) {
                carefree |= moveTroubled(batch);
            }
            cruisers.move(lineup.first, lineup.end, carefree);
        }
    }

    private void moveAlone(int slot) {
        if (bodies.mode[slot] == Bodies.UNGUARDED) {
            moveUnguarded(bodies.agent[slot]);
        } else {
            Locomotion.stand(bodies, slot);
        }
        bodies.agreed[slot] = false;
    }

    /** Moves those of a batch who have something to heed, and returns the others as a set of the lineup. */
    private long moveTroubled(int index) {
        int first = crowd.grid.batchStart(index);
        int end = crowd.grid.batchStart(index + 1);
        int lanes = lineup.lanes(lineup.steered, first, end);
        if (lanes == 0) {
            return 0;
        }
        surroundings.find(index, lanes);
        int carefree = lineup.lanes(lineup.carefree, first, end) & ~surroundings.accompanied;
        for (int rest = lanes & ~carefree; rest != 0; rest &= rest - 1) {
            int slot = first + Integer.numberOfTrailingZeros(rest);
            surroundings.listNeighbours(slot - first, neighbours);
            if (bodies.mode[slot] == Bodies.BUSY || bodies.agreed[slot]) {
                attend(bodies.agent[slot]);
            } else {
                cruise(slot);
            }
            bodies.agreed[slot] = false;
        }
        return (long) carefree << (first - lineup.first);
    }

    private void cruise(int slot) {
        double beats = velocity.beats(slot);
        boolean nearWalls = guard.findWalls(slot);
        velocity.cruise(slot, nearWalls ? tuning.heldUp : bodies.frustration[slot], beats);
        walk(slot, nearWalls, beats);
        remember(slot, beats);
    }

    private void attend(AgentState agent) {
        int slot = agent.slot;
        double beats = velocity.beats(slot);
        boolean nearWalls = guard.findWalls(slot);
        velocity.start(slot);
        boolean stops;
        if (agent.isDriven()) {
            obey(agent, nearWalls, beats);
            return;
        } else if (bodies.agreed[slot]) {
            double blend = Planar.least(1, beats / tuning.smoothing);
            stops = bodies.nextVelocityX[slot] == 0 && bodies.nextVelocityY[slot] == 0;
            velocity.x += (bodies.nextVelocityX[slot] - velocity.x) * blend;
            velocity.y += (bodies.nextVelocityY[slot] - velocity.y) * blend;
        } else {
            stops = bodies.wantX[slot] == 0 && bodies.wantY[slot] == 0;
            steer(agent, nearWalls, stops, beats);
        }
        if (agent.mayCruise()) {
            walk(slot, nearWalls, beats);
        } else {
            drive(agent, nearWalls, stops && bodies.isSlow(slot), beats);
        }
        remember(slot, beats);
        finish(agent);
    }

    /** Moves one that is pushed, or directly driven. The latter goes as agreed only while it is told to stand. */
    private void obey(AgentState agent, boolean nearWalls, double beats) {
        int slot = agent.slot;
        boolean isPushed = agent.order instanceof Order.Push;
        boolean makesRoom = bodies.agreed[slot] && bodies.wantX[slot] == 0 && bodies.wantY[slot] == 0;
        velocity.x = makesRoom ? bodies.nextVelocityX[slot] : bodies.wantX[slot];
        velocity.y = makesRoom ? bodies.nextVelocityY[slot] : bodies.wantY[slot];
        if (agent.limits != null && !isPushed) {
            drive(agent, nearWalls, false, beats);
        } else {
            guard.constrain(slot, neighbours, nearWalls, velocity.x, velocity.y, null);
            Locomotion.advance(crowd, slot, guard.x(), guard.y(), isPushed ? 0 : beats);
        }
        bodies.nextFrustration[slot] = 0;
        finish(agent);
    }

    private void steer(AgentState agent, boolean nearWalls, boolean stops, double beats) {
        int slot = agent.slot;
        if (agent.order instanceof Order.Steer order) {
            // A behaviour has its own limit on force, so its changes apply at once.
            velocity.x += order.changeX;
            velocity.y += order.changeY;
        }
        // The force would keep an agent from a goal among others, and from standing still.
        double frustration = bodies.frustration[slot];
        double homing = stops && !agent.isSteered()
                ? 1
                : Planar.least(1, 1.5 - bodies.left[slot] / (tuning.homing * bodies.radius[slot]));
        double haste = Planar.greatest(frustration, homing);
        velocity.relax(slot, nearWalls ? Planar.greatest(haste, tuning.heldUp) : haste, beats);
        // Nothing may carry an agent past its goal.
        double most = agent.passesGoal() || agent.corridor.isEmpty()
                ? bodies.maxSpeed[slot]
                : Planar.least(bodies.maxSpeed[slot], crowd.stoppingSpeed(agent, bodies.left[slot]));
        if (agent.limits != null && !agent.corridor.isEmpty()) {
            // Nor may it lag in braking.
            most = Planar.least(most, Planar.length(bodies.wantX[slot], bodies.wantY[slot]));
        }
        velocity.accelerate(slot, beats * (homing > frustration ? 1 - homing : 1 - frustration / 2), most);
    }

    private void walk(int slot, boolean nearWalls, double beats) {

        if (nearWalls || !neighbours.isEmpty() || bodies.agreed[slot] || !crowd.level.isFlat()) {
            guard.constrain(slot, neighbours, nearWalls, velocity.x, velocity.y, null);
            velocity.x = guard.x();
            velocity.y = guard.y();
        }
        Locomotion.walk(crowd, slot, velocity.x, velocity.y, beats);
    }

    /** Moves an agent that has limits, or that the host moves. */
    private void drive(AgentState agent, boolean nearWalls, boolean stops, double beats) {
        int slot = agent.slot;
        MotionLimits limits = agent.limits;
        if (agent.control == Control.HOST) {
            Locomotion.advance(crowd, slot, bodies.wantX[slot], bodies.wantY[slot], beats);
            return;
        }

        guard.constrain(slot, neighbours, nearWalls, stops ? 0 : velocity.x, stops ? 0 : velocity.y, limits);
        if (limits == null) {
            Locomotion.walk(crowd, slot, guard.x(), guard.y(), beats);
        } else {
            agent.requests |=
                    limits.areExceededBy(bodies, slot, guard.x(), guard.y(), crowd.seconds) ? Request.REPORT_EXCESS : 0;
            Locomotion.advance(crowd, slot, guard.x(), guard.y(), beats);
        }
    }

    private void moveUnguarded(AgentState agent) {
        int slot = agent.slot;
        MotionLimits limits = agent.limits;
        if (limits == null || agent.control == Control.HOST) {
            Locomotion.move(crowd, slot, bodies.wantX[slot], bodies.wantY[slot]);
        } else {
            limits.apply(bodies, slot, bodies.wantX[slot], bodies.wantY[slot], crowd.seconds);
            Locomotion.move(crowd, slot, limits.x, limits.y);
        }
        bodies.contention[slot] = 0;
        finish(agent);
    }

    private void finish(AgentState agent) {
        int slot = agent.slot;
        if (agent.control != Control.CROWD) {
            bodies.nextX[slot] = bodies.x[slot];
            bodies.nextY[slot] = bodies.y[slot];
            agent.reported = false;
        }
        if (crowd.passesGoalOn(agent, bodies.x[slot], bodies.y[slot], bodies.nextX[slot], bodies.nextY[slot])) {
            agent.requests |= Request.REST;
        }
        if (agent.requests != 0) {
            askers.add(slot);
        }
    }

    /** Has it feel the step and veer from those whom it meets, and sees whether it needs the next pass. */
    private void remember(int slot, double beats) {
        Locomotion.feel(crowd, slot, beats);
        if (bodies.contention[slot] > 0) {
            double share = Planar.least(1, beats * (1 / tuning.memory));
            bodies.veer[slot] = Locomotion.flushed(
                    bodies.veer[slot] + (encounters.veer(slot, neighbours) - bodies.veer[slot]) * share);
            bodies.contention[slot] -= (float) beats;
        } else {
            bodies.veer[slot] = 0;
        }
        if (Encounters.isWatchful(crowd, slot) && encounters.needsPass(slot, neighbours)) {
            bodies.contend(slot);
        }
    }
}
