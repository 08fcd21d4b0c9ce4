package dev.sidestep.engine.local;

import dev.sidestep.avoidance.Batch;
import dev.sidestep.avoidance.ForceKernel;
import dev.sidestep.crowd.Control;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.MotionLimits;
import dev.sidestep.engine.state.Neighbourhood;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.PushPool;
import dev.sidestep.engine.state.Request;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;

/**
 * The second parallel phase: right of way, the time-to-collision force, the guard and the move, for
 * one batch at a time. It reads the present state and writes the next. One for each thread.
 */
public final class LocalAvoidance {
    /** Turning every force by this many radians gives all agents one passing side: the right. */
    private static final double TWIST = 0.2;

    /** In a walker's metres per second squared. */
    private static final double MOST_FORCE = 9;

    /** Times are in beats. */
    private static final double RELAXATION = 0.5;

    private static final double QUICK_RELAXATION = 0.12;
    private static final double FRUSTRATION_TIME = 0.4;
    private static final double VEER_TIME = 0.4;

    private final CrowdState crowd;
    private final Bodies bodies;
    private final IntList askers;
    private final Surroundings surroundings;
    private final Batch batch;
    private final IntList neighbours = new IntList();
    private final RightOfWay rightOfWay;
    private final SafetyGuard safety;

    /** The velocity of the agent in hand, as it takes shape. */
    private double velocityX;

    private double velocityY;

    /** Adds to {@code askers} the slot of each agent that asks for something. */
    public LocalAvoidance(
            CrowdState crowd, ForceKernel kernel, Neighbourhood neighbourhood, IntList askers, PushPool pushes) {
        this.crowd = crowd;
        this.askers = askers;
        bodies = crowd.bodies;
        surroundings = new Surroundings(crowd, kernel, neighbourhood);
        batch = surroundings.batch;
        rightOfWay = new RightOfWay(crowd, pushes);
        safety = new SafetyGuard(crowd);
    }

    public void update(int index) {
        int first = crowd.grid.batchStart(index);
        int end = crowd.grid.batchStart(index + 1);
        // Agents that avoid the same layers see the same neighbours, and share a pass of the kernel.
        for (int lanes = (1 << (end - first)) - 1; lanes != 0; ) {
            int avoids = AgentState.ALL_LAYERS;
            int alike = lanes;
            if (crowd.choosy > 0) {
                avoids = bodies.agent[first + Integer.numberOfTrailingZeros(lanes)].avoids;
                for (int slot = first; slot < end; slot++) {
                    alike &= bodies.agent[slot].avoids == avoids ? -1 : ~(1 << (slot - first));
                }
            }
            surroundings.survey(index, avoids);
            for (lanes &= ~alike; alike != 0; alike &= alike - 1) {
                int lane = Integer.numberOfTrailingZeros(alike);
                move(first + lane, lane);
            }
        }
    }

    private void move(int slot, int lane) {
        byte mode = bodies.mode[slot];
        if (mode == Bodies.CRUISING || mode == Bodies.BUSY) {
            surroundings.findNeighbours(lane, slot, neighbours);
            if (mode == Bodies.BUSY || (bodies.isHemmedIn(slot) && rightOfWay.isBlocked(slot, neighbours))) {
                negotiate(bodies.agent[slot], lane);
            } else {
                cruise(slot, lane);
            }
        } else if (mode == Bodies.UNGUARDED) {
            moveUnguarded(bodies.agent[slot]);
        } else {
            Locomotion.stand(bodies, slot);
        }
    }

    /** What most agents do in most steps. It touches no object. */
    private void cruise(int slot, int lane) {
        double beats = crowd.seconds * batch.tempo[lane];
        double frustration = bodies.frustration[slot];
        boolean nearWalls = safety.findWalls(slot);
        velocityX = bodies.velocityX[slot];
        velocityY = bodies.velocityY[slot];
        relax(bodies.wantX[slot], bodies.wantY[slot], nearWalls ? 0.6 : frustration, beats);
        accelerate(slot, lane, beats * (1 - frustration / 2), bodies.maxSpeed[slot]);
        walk(slot, nearWalls, beats);
        remember(slot, 0, beats);
    }

    private void negotiate(AgentState agent, int lane) {
        int slot = agent.slot;
        double beats = crowd.seconds * batch.tempo[lane];
        double frustration = bodies.frustration[slot];
        rightOfWay.resolve(agent, neighbours);
        boolean nearWalls = safety.findWalls(slot);
        velocityX = bodies.velocityX[slot];
        velocityY = bodies.velocityY[slot];
        if (agent.order instanceof Order.Steer order && !agent.isEscaping()) {
            // A behaviour has its own limit on force, so its changes apply at once.
            velocityX += order.changeX;
            velocityY += order.changeY;
        }
        double haste = Planar.greatest(frustration, haste(agent));
        relax(rightOfWay.wantX(), rightOfWay.wantY(), nearWalls ? Planar.greatest(haste, 0.6) : haste, beats);
        accelerate(slot, lane, beats * (haste > frustration ? 1 - haste : 1 - frustration / 2), mostSpeed(agent));
        if (agent.mayCruise()) {
            walk(slot, nearWalls, beats);
        } else {
            drive(agent, nearWalls, beats);
        }
        remember(slot, rightOfWay.opposition(), beats);
        if (bodies.mode[slot] == Bodies.CRUISING && agent.push != null && agent.push.next.pusher != null) {
            bodies.alerting[slot] = 1;
        }
        finish(agent);
    }

    /** From 0 to 1: how far the agent should just do as right of way says, since a force would keep it from its turn. */
    private double haste(AgentState agent) {
        int slot = agent.slot;
        boolean stands = bodies.wantX[slot] == 0 && bodies.wantY[slot] == 0;
        if (agent.isEscaping()
                || (!(agent.order instanceof Order.Steer) && agent.isSteppingAside())
                || (stands && !agent.isSteered())) {
            return 1;
        }
        double homing = Planar.least(1, 1.5 - bodies.left[slot] / (6 * bodies.radius[slot]));
        return Planar.greatest(homing, rightOfWay.hasPrecedence() ? 0.9 : agent.waitingAt != null ? 0.8 : 0);
    }

    /** Nothing may carry an agent past its goal. */
    private double mostSpeed(AgentState agent) {
        int slot = agent.slot;
        double most = bodies.maxSpeed[slot];
        if (agent.passesGoal() || agent.corridor.isEmpty() || agent.isEscaping() || agent.isSteppingAside()) {
            return most;
        }
        most = Planar.least(most, bodies.stoppingSpeed(slot, bodies.left[slot], crowd.seconds));
        return agent.limits == null ? most : Planar.least(most, agent.limits.stoppingSpeed(bodies.left[slot]));
    }

    private void relax(double wantX, double wantY, double haste, double beats) {
        double blend = Planar.least(1, beats / (RELAXATION + (QUICK_RELAXATION - RELAXATION) * haste));
        velocityX += (wantX - velocityX) * blend;
        velocityY += (wantY - velocityY) * blend;
    }

    private void accelerate(int slot, int lane, double beats, double mostSpeed) {
        double forceX = batch.forceX[lane];
        double forceY = batch.forceY[lane];
        double force = forceX * forceX + forceY * forceY;
        double push = Planar.least(beats, QUICK_RELAXATION) * bodies.speed[slot] * (1 / Bodies.WALKING_SPEED);
        if (force > MOST_FORCE * MOST_FORCE) {
            push *= MOST_FORCE / Math.sqrt(force);
        }
        velocityX += (forceX - TWIST * forceY) * push;
        velocityY += (forceY + TWIST * forceX) * push;
        double square = velocityX * velocityX + velocityY * velocityY;
        if (square > mostSpeed * mostSpeed) {
            velocityX *= mostSpeed / Math.sqrt(square);
            velocityY *= mostSpeed / Math.sqrt(square);
        }
    }

    private void walk(int slot, boolean nearWalls, double beats) {
        if (nearWalls || !neighbours.isEmpty()) {
            safety.constrain(slot, neighbours, nearWalls, velocityX, velocityY, null);
            velocityX = safety.x();
            velocityY = safety.y();
        }
        Locomotion.walk(bodies, slot, velocityX, velocityY, crowd.seconds, beats);
    }

    /** Moves an agent that has limits, or that the host moves. */
    private void drive(AgentState agent, boolean nearWalls, double beats) {
        int slot = agent.slot;
        MotionLimits limits = agent.limits;
        boolean stops = rightOfWay.wantX() == 0 && rightOfWay.wantY() == 0 && bodies.isSlow(slot);
        // For a body of the host's, this only alerts the agents that it overlaps.
        safety.constrain(slot, neighbours, nearWalls, stops ? 0 : velocityX, stops ? 0 : velocityY, limits);
        if (agent.control == Control.HOST) {
            Locomotion.advance(bodies, slot, bodies.wantX[slot], bodies.wantY[slot], crowd.seconds, beats);
        } else if (limits == null) {
            Locomotion.walk(bodies, slot, safety.x(), safety.y(), crowd.seconds, beats);
        } else {
            if (limits.areExceededBy(bodies, slot, safety.x(), safety.y(), crowd.seconds)) {
                agent.requests |= Request.REPORT_EXCESS;
            }
            Locomotion.advance(bodies, slot, safety.x(), safety.y(), crowd.seconds, beats);
        }
    }

    private void moveUnguarded(AgentState agent) {
        int slot = agent.slot;
        MotionLimits limits = agent.limits;
        if (limits == null || agent.control == Control.HOST) {
            Locomotion.move(bodies, slot, bodies.wantX[slot], bodies.wantY[slot], crowd.seconds);
        } else {
            limits.apply(bodies, slot, bodies.wantX[slot], bodies.wantY[slot], crowd.seconds);
            Locomotion.move(bodies, slot, limits.x, limits.y, crowd.seconds);
        }
        finish(agent);
    }

    private void finish(AgentState agent) {
        int slot = agent.slot;
        if (agent.control != Control.CROWD) {
            bodies.nextX[slot] = bodies.x[slot];
            bodies.nextY[slot] = bodies.y[slot];
            agent.reported = false;
        }
        if (agent.passesGoal()
                && Planar.length(bodies.nextX[slot] - agent.order.x, bodies.nextY[slot] - agent.order.y)
                        <= bodies.radius[slot]) {
            agent.requests |= Request.REST;
        }
        if (agent.requests != 0) {
            askers.add(slot);
        }
    }

    /** Moves the agent's frustration and veer toward what this step gave it cause for. */
    private void remember(int slot, double opposition, double beats) {
        double wanted = bodies.wantX[slot] * bodies.wantX[slot] + bodies.wantY[slot] * bodies.wantY[slot];
        double got = bodies.wantX[slot] * bodies.nextVelocityX[slot] + bodies.wantY[slot] * bodies.nextVelocityY[slot];
        double frustration = bodies.frustration[slot];
        double denied = wanted > 0 ? Planar.clamp(1 - got / wanted, 0, 1) : frustration;
        double veer = bodies.veer[slot];
        bodies.nextFrustration[slot] =
                flushed(frustration + (denied - frustration) * Planar.least(1, beats * (1 / FRUSTRATION_TIME)));
        bodies.nextVeer[slot] = flushed(veer + (opposition - veer) * Planar.least(1, beats * (1 / VEER_TIME)));
    }

    /** Rounds off what has all but died away: subnormal floats are slow. */
    private static float flushed(double share) {
        return (float) (share + 1) - 1;
    }
}
