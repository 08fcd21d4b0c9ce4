package dev.sidestep.engine.follow;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Control;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Proximity;
import dev.sidestep.engine.state.PushPool;
import dev.sidestep.engine.state.Route;
import dev.sidestep.engine.state.Scene;
import dev.sidestep.engine.state.Walker;
import dev.sidestep.engine.traffic.Queueing;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.world.internal.Terrain;

/** The first parallel phase: the velocity that each agent wants. One for each thread. */
public final class Intent {
    /** Times are in beats, lengths in radii, and speeds in the agent's preferred one. */
    private static final double LOOK_PERIOD = 0.2;

    private static final double STALL = 3;
    private static final double GIVE_UP = 60;
    private static final double HOMING_RADII = 4;
    private static final double SETTLING_RADII = 6;
    private static final double OPEN_RADII = 24;

    private final Scene scene;
    private final Bodies bodies;
    private final IntList askers;
    private final PushPool pushes;
    private final Sighting sighting;
    private final Steering steering;

    /** Adds to {@code askers} the slot of each agent that asks for something. */
    public Intent(Scene scene, IntList askers, PushPool pushes) {
        this.pushes = pushes;
        this.scene = scene;
        this.askers = askers;
        bodies = scene.bodies;
        Proximity proximity = new Proximity(scene);
        sighting = new Sighting(scene, proximity);
        steering = new Steering(scene, proximity);
    }

    public void update(int batch) {
        int end = scene.strips.batchStart(batch + 1);
        int lookMask = -1;
        for (int slot = scene.strips.batchStart(batch); slot < end; slot++) {
            byte mode = bodies.mode[slot];
            if (mode >= Bodies.AIRBORNE || (mode == Bodies.ASLEEP && bodies.alerted[slot] == 0)) {
                continue;
            }
            if (lookMask < 0) {
                // A batch's agents are of about one size; the period is a power of two steps.
                lookMask = Integer.highestOneBit(
                                (int) Planar.clamp(1.4 * LOOK_PERIOD * bodies.beat(slot) / scene.seconds, 1, 64))
                        - 1;
            }
            int phase = (int) scene.steps + bodies.id[slot];
            boolean looks = (phase & lookMask) == 0 && ((phase & (4 * lookMask + 3)) == 0 || !isCarefree(slot));
            if (mode != Bodies.CRUISING || looks || bodies.alerted[slot] != 0 || !cruise(slot)) {
                attend(bodies.walker[slot], looks);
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
        double strides = 2 * bodies.maxSpeed[slot] * scene.seconds;
        return distance > 0.5 * bodies.radius[slot] + strides
                && left > (HOMING_RADII + 1) * bodies.radius[slot] + strides;
    }

    private void attend(Walker walker, boolean looks) {
        int slot = walker.slot;
        if (walker.push != null) {
            walker.push.publish(scene.time);
            pushes.reclaim(walker);
        }
        walker.byAWall = bodies.wallRoom[slot] < 2 * bodies.radius[slot];
        bodies.mode[slot] = walker.guarded ? Bodies.BUSY : Bodies.UNGUARDED;
        if (walker.control == Control.HOST) {
            coast(walker);
        } else if (walker.escaping) {
            escape(walker, looks);
        } else if (walker.helm != null) {
            steering.steer(walker, walker.helm);
        } else if (walker.course != null) {
            want(slot, walker.course[0], walker.course[1]);
            bodies.left[slot] = Float.MAX_VALUE;
        } else if (walker.isResting()) {
            rest(walker);
        } else if (walker.route.isEmpty()) {
            want(slot, 0, 0);
            walker.asks |= bodies.isSlow(slot) && !walker.isPushed() ? Walker.ASK_SLEEP : 0;
        } else {
            travel(walker, looks);
        }
        if (walker.asks != 0) {
            askers.add(slot);
        }
    }

    /** A body that the host moves is taken to go on as it was last reported to. */
    private void coast(Walker walker) {
        int slot = walker.slot;
        want(slot, walker.reported ? bodies.velocityX[slot] : 0, walker.reported ? bodies.velocityY[slot] : 0);
        bodies.left[slot] = Float.MAX_VALUE;
        walker.asks |= walker.reported ? 0 : Walker.ASK_SLEEP;
    }

    private void escape(Walker walker, boolean looks) {
        int slot = walker.slot;
        double distance = bodies.distance(slot, bodies.aimX[slot], bodies.aimY[slot]);
        headFor(slot, distance, Math.min(bodies.speed[slot], distance / scene.seconds));
        bodies.left[slot] = Float.MAX_VALUE;
        long inside = walker.crossesWalls ? Terrain.OBSTACLES : walker.teamBit();
        if (scene.terrain.isFree(bodies.x[slot], bodies.y[slot], bodies.radius[slot], inside)) {
            walker.crossesWalls = false;
            walker.asks |= Walker.ASK_RESUME;
        } else if (looks && (distance == 0 || bodies.frustration[slot] > 0.8)) {
            walker.asks |= Walker.ASK_RESUME;
        }
    }

    private void rest(Walker walker) {
        int slot = walker.slot;
        want(slot, 0, 0);
        boolean slow = bodies.isSlow(slot);
        if (Double.isNaN(walker.goalX) && slow && bodies.alerted[slot] == 0 && walker.wasSlow) {
            walker.goalX = bodies.x[slot];
            walker.goalY = bodies.y[slot];
        }
        walker.wasSlow = slow;
        boolean keepsPlace = walker.status == AgentStatus.ARRIVED
                || (walker.status == AgentStatus.IDLE && !Double.isNaN(walker.goalX));
        if (walker.footprint != Terrain.NONE) {
            bodies.mode[slot] = Bodies.ASLEEP;
        } else if (keepsPlace
                && (!slow
                        || bodies.distance(slot, walker.goalX, walker.goalY)
                                > walker.tolerance(bodies.radius[slot]) + 0.09 * bodies.radius[slot])) {
            walker.status = AgentStatus.MOVING;
            walker.returning = true;
            walker.returningSince = scene.time;
            walker.route.setStraight(bodies.x[slot], bodies.y[slot], walker.goalX, walker.goalY);
            walker.route.loose = walker.pursuit != null;
            walker.route.aimAtNext(bodies, slot);
            walker.restartProgress(scene.time);
        } else if (slow && !walker.isPushed() && bodies.alerted[slot] == 0 && !Double.isNaN(walker.goalX)) {
            walker.asks |= Walker.ASK_SLEEP;
        }
    }

    private void travel(Walker walker, boolean looks) {
        int slot = walker.slot;
        Route route = walker.route;
        double radius = bodies.radius[slot];
        double distance = bodies.distance(slot, bodies.aimX[slot], bodies.aimY[slot]);
        boolean atAim =
                distance < 0.5 * radius + 2 * bodies.maxSpeed[slot] * scene.seconds && route.next < route.last();
        if (looks || atAim) {
            if (looks && route.berth == 0 && route.next < route.last() && !atAim) {
                sighting.widen(walker);
            }
            if (!sighting.look(walker)) {
                walker.asks |= Walker.ASK_PLAN;
            }
            distance = bodies.distance(slot, bodies.aimX[slot], bodies.aimY[slot]);
        }
        double left = distance + bodies.beyond[slot];
        bodies.left[slot] = (float) left;
        if (left <= walker.tolerance(radius)) {
            // It has had its turn: pushed off again, it must not push straight back.
            walker.returningSince = scene.time;
        }
        if (looks) {
            review(walker, left);
        }
        double speed = Math.min(bodies.speed[slot], distance / scene.seconds);
        if (!walker.leaves || route.endsShort || walker.errand != null || !walker.hasGoal) {
            speed = Math.min(speed, bodies.stoppingSpeed(slot, left, scene.seconds));
            speed = walker.limits == null ? speed : Math.min(speed, walker.limits.stoppingSpeed(left));
        }
        headFor(slot, distance, speed);
        if (walker.waitingAt != null) {
            Queueing.hold(scene, walker, walker.waitingAt);
        } else if (route.isLink(route.next) && distance < 0.5 * radius + bodies.frustration[slot] * radius) {
            walker.asks |= Walker.ASK_LINK;
        } else if (walker.errand == null && isDone(walker, left)) {
            want(slot, 0, 0);
            walker.asks |= bodies.isSlow(slot) && !walker.isSteppingAside() ? Walker.ASK_REST : 0;
        } else if (walker.mayCruise()
                && walker.errand == null
                && !walker.isPushed()
                && bodies.alerted[slot] == 0
                && isFar(slot, distance, left)) {
            bodies.mode[slot] = Bodies.CRUISING;
        }
    }

    /** Whether it is as near the end of its route as it needs to be, or is likely to get. */
    private boolean isDone(Walker walker, double left) {
        int slot = walker.slot;
        double radius = bodies.radius[slot];
        boolean blocked = bodies.frustration[slot] > 0.6;
        if (walker.route.loose) {
            return left < 0.05 * radius || (blocked && left < 3 * HOMING_RADII * radius);
        }
        if (walker.leaves && walker.hasGoal) {
            return false;
        }
        // One that cannot stop or turn at will would circle the very point.
        return left < (walker.mayCruise() ? 0.05 : 0.4) * radius
                || (left <= walker.tolerance(radius) && (blocked || (walker.gathering != null && walker.returning)));
    }

    private void review(Walker walker, double left) {
        int slot = walker.slot;
        double beat = bodies.beat(slot);
        if (walker.route.firstCrossing < walker.route.crossings.size()) {
            walker.asks |= Walker.ASK_PASSAGE;
        }
        if (walker.errand != null) {
            walker.asks |= Walker.ASK_BAY;
            return;
        }
        if (!walker.returning && !walker.leaves && left < SETTLING_RADII * bodies.radius[slot]) {
            // From here on it makes room like one that has arrived, so that those bound further in get by.
            walker.returning = true;
            walker.returningSince = scene.time;
        }
        if (left < walker.bestLeft - 0.5 * bodies.radius[slot] || walker.waitingAt != null) {
            walker.bestLeft = left;
            walker.progressAt = scene.time;
            walker.stalledAt = scene.time;
        } else if (scene.time - walker.progressAt > GIVE_UP * beat) {
            walker.asks |= Walker.ASK_GIVE_UP;
        } else if (scene.time - walker.stalledAt > STALL * beat) {
            walker.stalledAt = scene.time;
            walker.asks |= Walker.ASK_PLAN;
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
