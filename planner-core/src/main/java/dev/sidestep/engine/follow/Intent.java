package dev.sidestep.engine.follow;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Control;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Escape;
import dev.sidestep.engine.state.JointPlan;
import dev.sidestep.engine.state.Movers;
import dev.sidestep.engine.state.Neighbourhood;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.RangeSeeker;
import dev.sidestep.engine.state.Request;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;

/** The parallel phase that finds the velocity that each agent wants. One for each thread. */
public final class Intent {
    /** A power of two. */
    private static final int MOST_STEPS_BETWEEN_LOOKS = 64;

    private final CrowdState crowd;
    private final Tuning tuning;
    private final Bodies bodies;
    private final IntList askers;
    private final IntList contenders;
    private final StateMachine machine;
    private final RouteFollower follower;
    private final Dodging dodging;
    private final HeadStart headStart;

    /** Twice the slot of each that needs its objects, and one more if it is to look. */
    private final IntList attended = IntList.roomy();

    @SuppressWarnings("UnusedVariable") // Without it the JIT would drop the reads.
    private double prefetched;

    /** Adds to one list the slot of each agent that asks for something, and to the other those for the ordered pass. */
    public Intent(
            CrowdState crowd, StateMachine machine, Neighbourhood neighbourhood, IntList askers, IntList contenders) {
        this.crowd = crowd;
        this.machine = machine;
        this.askers = askers;
        this.contenders = contenders;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
        follower = new RouteFollower(crowd, neighbourhood);
        dodging = new Dodging(crowd);
        headStart = new HeadStart(crowd);
    }

    /** Takes the agents of these batches. */
    public void update(int from, int to) {
        for (int batch = from; batch < to; batch++) {
            int first = crowd.grid.batchStart(batch);
            int end = crowd.grid.batchStart(batch + 1);
            while (first < end && !isAwake(first)) {
                first++;
            }
            if (first < end) {
                // A batch's agents are of about one size; the period is a power of two steps.
                int lookMask = Integer.highestOneBit((int) Planar.clamp(
                                tuning.lookPeriod * bodies.beat(first) / crowd.seconds, 1, MOST_STEPS_BETWEEN_LOOKS))
                        - 1;
                for (int rest = cruise(first, end, lookMask); rest != 0; rest &= rest - 1) {
                    int slot = first + Integer.numberOfTrailingZeros(rest);
                    boolean looks = looks(slot, lookMask);
                    if (bodies.mode[slot] != Bodies.CRUISING || looks || !follower.cruise(slot)) {
                        attended.add(slot << 1 | (looks ? 1 : 0));
                    } else {
                        contenders.add(slot);
                    }
                }
            }
        }
        prefetch();
        for (int i = 0; i < attended.size(); i++) {
            int slot = attended.get(i) >>> 1;
            attend(bodies.agent[slot], (attended.get(i) & 1) != 0);
            if (bodies.contention[slot] > 0) {
                contenders.add(slot);
            }
        }
        attended.clear();
    }

    /** Serves those who only cruise, in a loop with no call, and returns a bit for each of the others. */
    private int cruise(int first, int end, int lookMask) {
        int others = 0;
        for (int slot = first; slot < end; slot++) {
            if (bodies.mode[slot] != Bodies.CRUISING
                    ? isAwake(slot)
                    : bodies.contention[slot] > 0 || looks(slot, lookMask) || !follower.cruise(slot)) {
                others |= 1 << (slot - first);
            }
        }
        return others;
    }

    /** Their objects lie all over the heap. In a loop this short, the waits for memory overlap. */
    private void prefetch() {
        double sum = 0;
        for (int i = 0; i < attended.size(); i++) {
            AgentState agent = bodies.agent[attended.get(i) >>> 1];
            sum += agent.id
                    + agent.requests
                    + agent.progressAt
                    + agent.order.x
                    + agent.corridor.next
                    + agent.corridor.crossings.size()
                    + (agent.role == null ? 0 : 1)
                    + (agent.waitingAt == null ? 0 : 1);
        }
        prefetched = sum;
    }

    private boolean isAwake(int slot) {
        return bodies.mode[slot] != Bodies.ASLEEP && bodies.collides(slot);
    }

    private boolean looks(int slot, int lookMask) {
        int phase = (int) crowd.steps + bodies.id[slot];
        return (phase & lookMask) == 0 && ((phase & (4 * lookMask + 3)) == 0 || !isCarefree(slot));
    }

    /** On its last leg, in the open and unhindered, it need look only a quarter as often. */
    private boolean isCarefree(int slot) {
        return bodies.mode[slot] == Bodies.CRUISING
                && bodies.beyond[slot] == 0
                && bodies.wallRoom[slot] > tuning.openGround * bodies.radius[slot]
                && bodies.contention[slot] <= 0;
    }

    private void attend(AgentState agent, boolean looks) {
        int slot = agent.slot;
        bodies.mode[slot] = agent.guarded || agent.order instanceof Order.Push ? Bodies.BUSY : Bodies.UNGUARDED;
        if (agent.control == Control.HOST) {
            coast(agent);
        } else if (agent.escape != null && agent.isEscaping()) {
            escape(agent, agent.escape, looks);
        } else if (agent.role != null) {
            playRole(agent, agent.role);
        } else if (agent.order instanceof Order.Steer order) {
            BehaviorRunner.adopt(bodies, slot, order);
        } else if (agent.order instanceof Order.MoveAt course) {
            double speed = Planar.length(course.velocityX, course.velocityY);
            double scale = speed > bodies.maxSpeed[slot] ? bodies.maxSpeed[slot] / speed : 1;
            bodies.want(slot, scale * course.velocityX, scale * course.velocityY);
            bodies.left[slot] = Float.MAX_VALUE;
            if (course.isDirect) {
                bodies.contend(slot);
            }
        } else if (agent.order instanceof Order.Push push) {
            carry(slot, push);
        } else if (agent.isResting()) {
            rest(agent);
        } else if (agent.corridor.isEmpty() && agent.status == AgentStatus.PLANNING && !headStart.isDue(slot)) {
            bodies.want(slot, 0, 0);
        } else if (agent.corridor.isEmpty() && !(agent.status == AgentStatus.PLANNING && headStart.give(agent))) {
            bodies.want(slot, 0, 0);
            agent.requests |= maySleep(slot) ? Request.SLEEP : 0;
        } else {
            follower.travel(agent, looks);
        }
        if (crowd.movers.firstSighting(agent) != Movers.NONE && !agent.isEscaping() && !agent.isDriven()) {
            dodging.dodge(agent);
        }
        if (agent.requests != 0) {
            askers.add(slot);
        }
    }

    /** Its velocity stands before the ordered pass, so those in that heed it, and it presses nobody. */
    private void carry(int slot, Order.Push push) {
        double share = Math.min(1, push.secondsLeft / crowd.seconds);
        bodies.want(
                slot,
                share > 0 ? share * push.velocityX : push.finalX,
                share > 0 ? share * push.velocityY : push.finalY);
        bodies.agree(slot, bodies.wantX[slot], bodies.wantY[slot]);
        bodies.flowing[slot] = true;
        bodies.left[slot] = Float.MAX_VALUE;
    }

    private boolean maySleep(int slot) {
        return bodies.isSlow(slot) && bodies.contention[slot] <= 0;
    }

    /** A body that the host moves is taken to go on as it was last reported to. */
    private void coast(AgentState agent) {
        int slot = agent.slot;
        bodies.want(slot, agent.reported ? bodies.velocityX[slot] : 0, agent.reported ? bodies.velocityY[slot] : 0);
        bodies.left[slot] = Float.MAX_VALUE;
        if (agent.reported) {
            bodies.contend(slot);
        } else {
            agent.requests |= Request.SLEEP;
        }
    }

    private void escape(AgentState agent, Escape escape, boolean looks) {
        int slot = agent.slot;
        PointList way = escape.way;
        while (way.size() > 1
                && bodies.distance(slot, way.lastX(), way.lastY()) < tuning.noticeableMove * bodies.radius[slot]) {
            way.truncate(way.size() - 1);
        }
        double distance = bodies.distance(slot, way.lastX(), way.lastY());
        bodies.headFor(slot, way.lastX(), way.lastY(), Math.min(bodies.speed[slot], distance / crowd.seconds));
        bodies.left[slot] = Float.MAX_VALUE;
        bodies.contend(slot);
        if (crowd.walls(agent).isFree(bodies.x[slot], bodies.y[slot], bodies.radius[slot])
                || (looks && (distance == 0 || bodies.frustration[slot] > tuning.heldUp))) {
            agent.requests |= Request.RESUME;
        }
    }

    /** It slows for a place only if it will have to wait there. */
    private void playRole(AgentState agent, JointPlan.Role role) {
        int slot = agent.slot;
        double x = role.plan.places.x(role.place(role.next));
        double y = role.plan.places.y(role.place(role.next));
        double distance = bodies.distance(slot, x, y);
        double speed = Math.min(bodies.speed[slot], distance / crowd.seconds);
        if (!role.mayGoOn() || agent.limits != null) {
            speed = Math.min(speed, crowd.stoppingSpeed(agent, distance));
        }
        bodies.headFor(slot, x, y, speed);
        bodies.contend(slot);
    }

    private void rest(AgentState agent) {
        int slot = agent.slot;
        bodies.want(slot, 0, 0);
        boolean keepsPlace = (agent.status == AgentStatus.ARRIVED
                        && agent.order instanceof Order.MoveTo
                        && !(agent.order.assignment instanceof RangeSeeker seeker
                                && seeker.leg == RangeSeeker.Leg.WAITING))
                || (agent.status == AgentStatus.IDLE && agent.order.hasPlace());

        if (agent.footprint != AgentState.NO_FOOTPRINT) {
            bodies.mode[slot] = Bodies.ASLEEP;
        } else if (keepsPlace && (!bodies.isSlow(slot) || !crowd.mayRest(agent))) {
            machine.returnToPlace(agent);
        } else if (maySleep(slot)) {
            agent.requests |= Request.SLEEP;
        }
    }
}
