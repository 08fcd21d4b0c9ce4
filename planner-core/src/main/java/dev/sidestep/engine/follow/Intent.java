package dev.sidestep.engine.follow;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Control;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Escape;
import dev.sidestep.engine.state.Neighbourhood;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.PathCorridor;
import dev.sidestep.engine.state.PushPool;
import dev.sidestep.engine.state.Request;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.engine.traffic.Queueing;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;

/** The first parallel phase: the velocity that each agent wants. One for each thread. */
public final class Intent {
    /** Times are in beats, lengths in radii, and speeds in the agent's preferred one. */
    private static final double LOOK_PERIOD = 0.2;

    private static final double STALL = 3;
    private static final double GIVE_UP = 60;
    private static final double HOMING_RADII = 4;
    private static final double SETTLING_RADII = 6;
    private static final double OPEN_RADII = 24;

    private final CrowdState crowd;
    private final Bodies bodies;
    private final IntList askers;
    private final PushPool pushes;
    private final LookAhead lookAhead;
    private final StateMachine machine;

    /** Adds to {@code askers} the slot of each agent that asks for something. */
    public Intent(
            CrowdState crowd, StateMachine machine, Neighbourhood neighbourhood, IntList askers, PushPool pushes) {
        this.pushes = pushes;
        this.crowd = crowd;
        this.askers = askers;
        bodies = crowd.bodies;

        lookAhead = new LookAhead(crowd, neighbourhood);
        this.machine = machine;
    }

    public void update(int batch) {
        int end = crowd.grid.batchStart(batch + 1);
        int lookMask = -1;
        for (int slot = crowd.grid.batchStart(batch); slot < end; slot++) {
            byte mode = bodies.mode[slot];
            if (mode >= Bodies.AIRBORNE || (mode == Bodies.ASLEEP && bodies.alerted[slot] == 0)) {
                continue;
            }
            if (lookMask < 0) {
                // A batch's agents are of about one size; the period is a power of two steps.
                lookMask = Integer.highestOneBit(
                                (int) Planar.clamp(1.4 * LOOK_PERIOD * bodies.beat(slot) / crowd.seconds, 1, 64))
                        - 1;
            }
            int phase = (int) crowd.steps + bodies.id[slot];
            boolean looks = (phase & lookMask) == 0 && ((phase & (4 * lookMask + 3)) == 0 || !isCarefree(slot));
            if (mode != Bodies.CRUISING || looks || bodies.alerted[slot] != 0 || !cruise(slot)) {
                attend(bodies.agent[slot], looks);
            }
        }
    }

    /** On its last leg, far from walls and unhindered, it need look only a quarter as often. */
    private boolean isCarefree(int slot) {
        return bodies.mode[slot] == Bodies.CRUISING
                && bodies.beyond[slot] == 0
                && bodies.wallRoom[slot] > OPEN_RADII * bodies.radius[slot]
                && bodies.frustration[slot] < Bodies.HELD_UP_IN_THE_OPEN;
    }

    private boolean cruise(int slot) {
        double dx = bodies.aimX[slot] - bodies.x[slot];
        double dy = bodies.aimY[slot] - bodies.y[slot];
        double distance = Planar.length(dx, dy);
        double left = distance + bodies.beyond[slot];
        if (!isFar(slot, distance, left)) {
            return false;
        }
        double scale = bodies.speed[slot] / distance;
        bodies.wantX[slot] = dx * scale;
        bodies.wantY[slot] = dy * scale;
        bodies.left[slot] = (float) left;
        return true;
    }

    private boolean isFar(int slot, double distance, double left) {
        double strides = 2 * bodies.maxSpeed[slot] * crowd.seconds;
        return distance > 0.5 * bodies.radius[slot] + strides
                && left > (HOMING_RADII + 1) * bodies.radius[slot] + strides;
    }

    private void attend(AgentState agent, boolean looks) {
        int slot = agent.slot;
        if (agent.push != null) {
            agent.push.publish(crowd.time);
            pushes.reclaim(agent);
        }
        agent.byAWall = bodies.wallRoom[slot] < 2 * bodies.radius[slot];
        bodies.mode[slot] = agent.guarded ? Bodies.BUSY : Bodies.UNGUARDED;
        if (agent.control == Control.HOST) {
            coast(agent);
        } else if (agent.escape != null && agent.isEscaping()) {
            escape(agent, agent.escape, looks);
        } else if (agent.order instanceof Order.Steer order) {
            BehaviorRunner.adopt(bodies, slot, order);
        } else if (agent.order instanceof Order.MoveAt course) {
            double speed = Planar.length(course.velocityX, course.velocityY);
            double scale = speed > bodies.maxSpeed[slot] ? bodies.maxSpeed[slot] / speed : 1;
            want(slot, scale * course.velocityX, scale * course.velocityY);
            bodies.left[slot] = Float.MAX_VALUE;
        } else if (agent.isResting()) {
            rest(agent);
        } else if (agent.corridor.isEmpty()) {
            want(slot, 0, 0);
            agent.requests |= bodies.isSlow(slot) && !agent.isPushed() ? Request.SLEEP : 0;
        } else {
            travel(agent, looks);
        }
        if (agent.requests != 0) {
            askers.add(slot);
        }
    }

    /** A body that the host moves is taken to go on as it was last reported to. */
    private void coast(AgentState agent) {
        int slot = agent.slot;
        want(slot, agent.reported ? bodies.velocityX[slot] : 0, agent.reported ? bodies.velocityY[slot] : 0);
        bodies.left[slot] = Float.MAX_VALUE;
        agent.requests |= agent.reported ? 0 : Request.SLEEP;
    }

    private void escape(AgentState agent, Escape escape, boolean looks) {
        int slot = agent.slot;
        PointList way = escape.way;
        while (way.size() > 1
                && bodies.distance(slot, way.lastX(), way.lastY())
                        < crowd.tuning.noticeableMove * bodies.radius[slot]) {
            way.truncate(way.size() - 1);
        }
        bodies.aimX[slot] = way.lastX();
        bodies.aimY[slot] = way.lastY();
        double distance = bodies.distance(slot, way.lastX(), way.lastY());
        headFor(slot, distance, Math.min(bodies.speed[slot], distance / crowd.seconds));
        bodies.left[slot] = Float.MAX_VALUE;
        if (crowd.walls(agent).isFree(bodies.x[slot], bodies.y[slot], bodies.radius[slot])
                || (looks && (distance == 0 || bodies.frustration[slot] > 0.8))) {
            agent.requests |= Request.RESUME;
        }
    }

    private void rest(AgentState agent) {
        int slot = agent.slot;
        want(slot, 0, 0);
        boolean slow = bodies.isSlow(slot);
        if (!agent.order.hasPlace() && slow && bodies.alerted[slot] == 0 && agent.wasSlow) {
            agent.order.setPlace(bodies.x[slot], bodies.y[slot]);
        }
        agent.wasSlow = slow;
        boolean keepsPlace =
                agent.status == AgentStatus.ARRIVED || (agent.status == AgentStatus.IDLE && agent.order.hasPlace());
        if (agent.footprint != AgentState.NO_FOOTPRINT) {
            bodies.mode[slot] = Bodies.ASLEEP;
        } else if (keepsPlace
                && (!slow
                        || crowd.distanceToPlace(agent)
                                > agent.tolerance(bodies.radius[slot]) + 0.09 * bodies.radius[slot])) {
            machine.returnToPlace(agent);
        } else if (slow && !agent.isPushed() && bodies.alerted[slot] == 0 && agent.order.hasPlace()) {
            agent.requests |= Request.SLEEP;
        }
    }

    private void travel(AgentState agent, boolean looks) {
        int slot = agent.slot;
        PathCorridor corridor = agent.corridor;
        double radius = bodies.radius[slot];
        double distance = bodies.distance(slot, bodies.aimX[slot], bodies.aimY[slot]);
        boolean atAim =
                distance < 0.5 * radius + 2 * bodies.maxSpeed[slot] * crowd.seconds && corridor.next < corridor.last();
        if (looks || atAim) {
            if (looks && corridor.berth == 0 && corridor.next < corridor.last() && !atAim) {
                lookAhead.widen(agent);
            }
            if (!lookAhead.look(agent)) {
                agent.requests |= Request.PLAN;
            }
            distance = bodies.distance(slot, bodies.aimX[slot], bodies.aimY[slot]);
        }
        double left = distance + bodies.beyond[slot];
        bodies.left[slot] = (float) left;
        if (left <= agent.tolerance(radius)) {
            // It has had its turn: pushed off again, it must not push straight back.
            agent.returningSince = crowd.time;
        }
        if (looks) {
            review(agent, left);
        }
        double speed = Math.min(bodies.speed[slot], distance / crowd.seconds);
        if (!agent.passesGoal() || corridor.endsShort || agent.errand != null) {
            speed = Math.min(speed, bodies.stoppingSpeed(slot, left, crowd.seconds));
            speed = agent.limits == null ? speed : Math.min(speed, agent.limits.stoppingSpeed(left));
        }
        headFor(slot, distance, speed);
        if (agent.waitingAt != null) {
            Queueing.hold(crowd, agent, agent.waitingAt);
        } else if (corridor.isLink(corridor.next) && distance < 0.5 * radius + bodies.frustration[slot] * radius) {
            agent.requests |= Request.LINK;
        } else if (agent.errand == null && isDone(agent, left)) {
            want(slot, 0, 0);
            agent.requests |= bodies.isSlow(slot) && !agent.isSteppingAside() ? Request.REST : 0;
        } else if (agent.mayCruise()
                && agent.errand == null
                && !agent.isPushed()
                && bodies.alerted[slot] == 0
                && isFar(slot, distance, left)) {
            bodies.mode[slot] = Bodies.CRUISING;
        }
    }

    /** Whether it is as near the end of its route as it needs to be, or is likely to get. */
    private boolean isDone(AgentState agent, double left) {
        int slot = agent.slot;
        double radius = bodies.radius[slot];
        boolean blocked = bodies.frustration[slot] > 0.6;
        if (agent.corridor.loose) {
            return left < 0.05 * radius || (blocked && left < 3 * HOMING_RADII * radius);
        }
        if (agent.passesGoal()) {
            return false;
        }
        // One that cannot stop or turn at will would circle the very point.
        return left < (agent.mayCruise() ? 0.05 : 0.4) * radius
                || (left <= agent.tolerance(radius) && (blocked || (agent.gathering != null && agent.returning)));
    }

    private void review(AgentState agent, double left) {
        int slot = agent.slot;
        double beat = bodies.beat(slot);
        if (agent.corridor.firstCrossing < agent.corridor.crossings.size()) {
            agent.requests |= Request.PASSAGE;
        }
        if (agent.errand != null) {
            agent.requests |= Request.BAY;
            return;
        }
        if (!agent.returning && !agent.passesGoal() && left < SETTLING_RADII * bodies.radius[slot]) {
            // From here on it makes room like one that has arrived, so that those bound further in get by.
            agent.returning = true;
            agent.returningSince = crowd.time;
        }
        if (left < agent.bestLeft - 0.5 * bodies.radius[slot] || agent.waitingAt != null) {
            agent.bestLeft = left;
            agent.progressAt = crowd.time;
            agent.stalledAt = crowd.time;
        } else if (crowd.time - agent.progressAt > GIVE_UP * beat) {
            agent.requests |= Request.GIVE_UP;
        } else if (crowd.time - agent.stalledAt > STALL * beat) {
            agent.stalledAt = crowd.time;
            agent.requests |= Request.PLAN;
        }
    }

    private void headFor(int slot, double distance, double speed) {
        double scale = distance > 0 ? speed / distance : 0;
        want(slot, (bodies.aimX[slot] - bodies.x[slot]) * scale, (bodies.aimY[slot] - bodies.y[slot]) * scale);
    }

    private void want(int slot, double x, double y) {
        bodies.wantX[slot] = x;
        bodies.wantY[slot] = y;
    }
}
