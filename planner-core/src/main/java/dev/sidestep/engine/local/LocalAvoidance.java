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
    private final double[] carefreeBeats = new double[Long.SIZE];
    private final IntList neighbours = IntList.roomy();
    private final Encounters encounters;
    private final SafetyGuard guard;

    /** The velocity of the agent in hand, as it takes shape. */
    private double velocityX;

    private double velocityY;

    /** Adds to {@code askers} the slot of each agent that asks for something. */
    public LocalAvoidance(
            CrowdState crowd, Sieve sieve, Neighbourhood neighbourhood, Shortlists shortlists, IntList askers) {
        this.crowd = crowd;
        this.askers = askers;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
        lineup = new Lineup(crowd, shortlists);
        surroundings = new Surroundings(crowd, sieve, neighbourhood, shortlists, lineup);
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
            if (carefree != 0) {
                steerCarefree(lineup.first, lineup.end, carefree);
                walkCarefree(lineup.first, lineup.end, carefree);
                turnCarefree(lineup.first, lineup.end, carefree);
            }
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

    /** With the next, what most agents do in most steps. The JIT takes the checks of arrays out of loops as plain as these. */
    private void steerCarefree(int first, int end, long carefree) {
        for (int slot = first; slot < end; slot++) {
            if ((carefree >>> (slot - first) & 1) != 0) {
                double beats = beats(slot);
                carefreeBeats[slot - first] = beats;
                steerCruiser(slot, bodies.frustration[slot], beats);
                Locomotion.temper(crowd, slot, velocityX, velocityY);
                bodies.veer[slot] = 0;
            }
        }
    }

    private void walkCarefree(int first, int end, long carefree) {
        for (int slot = first; slot < end; slot++) {
            if ((carefree >>> (slot - first) & 1) != 0) {
                Locomotion.stride(crowd, slot);
                feel(slot, carefreeBeats[slot - first]);
            }
        }
    }

    private void turnCarefree(int first, int end, long carefree) {
        for (int slot = first; slot < end; slot++) {
            if ((carefree >>> (slot - first) & 1) != 0) {
                Locomotion.turn(crowd, slot, carefreeBeats[slot - first]);
            }
        }
    }

    private void cruise(int slot) {
        double beats = beats(slot);
        boolean nearWalls = guard.findWalls(slot);
        steerCruiser(slot, nearWalls ? tuning.heldUp : bodies.frustration[slot], beats);
        walk(slot, nearWalls, beats);
        remember(slot, beats);
    }

    private void steerCruiser(int slot, double haste, double beats) {
        velocityX = bodies.velocityX[slot];
        velocityY = bodies.velocityY[slot];
        relax(slot, haste, beats);
        accelerate(slot, beats * (1 - bodies.frustration[slot] / 2.0), bodies.maxSpeed[slot]);
    }

    /** How long this step is to the agent. */
    private double beats(int slot) {
        float pace = (float) Bodies.WALKING_SPEED / (float) bodies.speed[slot];
        return crowd.seconds * (0.25f / ((float) bodies.radius[slot] * pace));
    }

    private void attend(AgentState agent) {
        int slot = agent.slot;
        double beats = beats(slot);
        boolean nearWalls = guard.findWalls(slot);
        velocityX = bodies.velocityX[slot];
        velocityY = bodies.velocityY[slot];
        boolean stops;
        if (agent.isDriven()) {
            obey(agent, nearWalls, beats);
            return;
        } else if (bodies.agreed[slot]) {
            double blend = Planar.least(1, beats / tuning.smoothing);
            stops = bodies.nextVelocityX[slot] == 0 && bodies.nextVelocityY[slot] == 0;
            velocityX += (bodies.nextVelocityX[slot] - velocityX) * blend;
            velocityY += (bodies.nextVelocityY[slot] - velocityY) * blend;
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
        velocityX = makesRoom ? bodies.nextVelocityX[slot] : bodies.wantX[slot];
        velocityY = makesRoom ? bodies.nextVelocityY[slot] : bodies.wantY[slot];
        if (agent.limits != null && !isPushed) {
            drive(agent, nearWalls, false, beats);
        } else {
            guard.constrain(slot, neighbours, nearWalls, velocityX, velocityY, null);
            Locomotion.advance(crowd, slot, guard.x(), guard.y(), isPushed ? 0 : beats);
        }
        bodies.nextFrustration[slot] = 0;
        finish(agent);
    }

    private void steer(AgentState agent, boolean nearWalls, boolean stops, double beats) {
        int slot = agent.slot;
        if (agent.order instanceof Order.Steer order) {
            // A behaviour has its own limit on force, so its changes apply at once.
            velocityX += order.changeX;
            velocityY += order.changeY;
        }
        // The force would keep an agent from a goal among others, and from standing still.
        double frustration = bodies.frustration[slot];
        double homing = stops && !agent.isSteered()
                ? 1
                : Planar.least(1, 1.5 - bodies.left[slot] / (tuning.homing * bodies.radius[slot]));
        double haste = Planar.greatest(frustration, homing);
        relax(slot, nearWalls ? Planar.greatest(haste, tuning.heldUp) : haste, beats);
        // Nothing may carry an agent past its goal.
        double most = agent.passesGoal() || agent.corridor.isEmpty()
                ? bodies.maxSpeed[slot]
                : Planar.least(bodies.maxSpeed[slot], crowd.stoppingSpeed(agent, bodies.left[slot]));
        if (agent.limits != null && !agent.corridor.isEmpty()) {
            // Nor may it lag in braking.
            most = Planar.least(most, Planar.length(bodies.wantX[slot], bodies.wantY[slot]));
        }
        accelerate(slot, beats * (homing > frustration ? 1 - homing : 1 - frustration / 2), most);
    }

    private void relax(int slot, double haste, double beats) {
        double blend =
                Planar.least(1, beats / (tuning.relaxation + (tuning.quickRelaxation - tuning.relaxation) * haste));
        velocityX += (bodies.wantX[slot] - velocityX) * blend;
        velocityY += (bodies.wantY[slot] - velocityY) * blend;
    }

    private void accelerate(int slot, double beats, double mostSpeed) {
        double forceX = bodies.forceX[slot];
        double forceY = bodies.forceY[slot];
        double force = forceX * forceX + forceY * forceY;
        double push = Planar.least(beats, tuning.quickRelaxation) * bodies.speed[slot] * (1 / Bodies.WALKING_SPEED);
        if (force > tuning.mostForce * tuning.mostForce) {
            push *= tuning.mostForce / Math.sqrt(force);
        }
        velocityX += (forceX - tuning.twist * forceY) * push;
        velocityY += (forceY + tuning.twist * forceX) * push;
        double square = velocityX * velocityX + velocityY * velocityY;
        if (square > mostSpeed * mostSpeed) {
            velocityX *= mostSpeed / Math.sqrt(square);
            velocityY *= mostSpeed / Math.sqrt(square);
        }
    }

    private void walk(int slot, boolean nearWalls, double beats) {

        if (nearWalls || !neighbours.isEmpty() || bodies.agreed[slot] || !crowd.level.isFlat()) {
            guard.constrain(slot, neighbours, nearWalls, velocityX, velocityY, null);
            velocityX = guard.x();
            velocityY = guard.y();
        }
        Locomotion.walk(crowd, slot, velocityX, velocityY, beats);
    }

    /** Moves an agent that has limits, or that the host moves. */
    private void drive(AgentState agent, boolean nearWalls, boolean stops, double beats) {
        int slot = agent.slot;
        MotionLimits limits = agent.limits;
        if (agent.control == Control.HOST) {
            Locomotion.advance(crowd, slot, bodies.wantX[slot], bodies.wantY[slot], beats);
            return;
        }

        guard.constrain(slot, neighbours, nearWalls, stops ? 0 : velocityX, stops ? 0 : velocityY, limits);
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

    /** Moves the agent's frustration toward what this step gave it cause for. */
    private void feel(int slot, double beats) {
        double wanted = bodies.wantX[slot] * bodies.wantX[slot] + bodies.wantY[slot] * bodies.wantY[slot];
        double got = bodies.wantX[slot] * bodies.nextVelocityX[slot] + bodies.wantY[slot] * bodies.nextVelocityY[slot];
        double frustration = bodies.frustration[slot];
        double denied = wanted > 0 ? Planar.clamp(1 - got / wanted, 0, 1) : frustration;
        double share = Planar.least(1, beats * (1 / tuning.memory));
        bodies.nextFrustration[slot] = flushed(frustration + (denied - frustration) * share);
    }

    /** Has it feel the step and veer from those whom it meets, and sees whether it needs the next pass. */
    private void remember(int slot, double beats) {
        feel(slot, beats);
        if (bodies.contention[slot] > 0) {
            double share = Planar.least(1, beats * (1 / tuning.memory));
            bodies.veer[slot] =
                    flushed(bodies.veer[slot] + (encounters.veer(slot, neighbours) - bodies.veer[slot]) * share);
            bodies.contention[slot] -= (float) beats;
        } else {
            bodies.veer[slot] = 0;
        }
        if (Encounters.isWatchful(crowd, slot) && encounters.needsPass(slot, neighbours)) {
            bodies.contend(slot);
        }
    }

    /** Rounds off what has all but died away: subnormal floats are slow. */
    private static float flushed(double share) {
        return (float) (share + 2) - 2;
    }
}
