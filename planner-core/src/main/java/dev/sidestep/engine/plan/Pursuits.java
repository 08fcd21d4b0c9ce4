package dev.sidestep.engine.plan;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Lists;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.PathQueue;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.geometry.Mix;
import dev.sidestep.geometry.Planar;
import java.util.function.Predicate;

/**
 * Keeps followers after their targets. From afar one goes by a route, which is mended or sought again as the target moves.
 * Close to it, one makes straight for where it will be, or for a post beside it if it stands; with no post free, it waits.
 */
public final class Pursuits {
    /** In radii beyond the gap: where a follower on the move comes into range, and where any falls out of it. */
    private static final double INTO_RANGE = 0.35;

    private static final double OUT_OF_RANGE = 1;

    /** A share of a follower's speed. Behind a target that gets away so fast, a queue would only start and stop in waves. */
    private static final double GETTING_AWAY = 0.25;

    private final CrowdState crowd;
    private final Tuning tuning;
    private final Bodies bodies;
    private final StateMachine machine;
    private final Posts posts;
    private final Nudging nudging;
    private final Predicate<Order.Follow> goesOn = this::advance;
    private long workLimit;

    /** Where the follower in hand would meet its target. */
    private int meetFloor;

    private double meetX;

    private double meetY;

    public Pursuits(CrowdState crowd, StateMachine machine) {
        this.crowd = crowd;
        this.machine = machine;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
        posts = new Posts(crowd, machine);
        nudging = new Nudging(crowd);
    }

    /** Returns the units of work that it did in finding posts. */
    public long advance(long budget) {
        posts.forgetWork();
        workLimit = Math.max(1, budget);
        crowd.quarries.clear();
        Lists.retain(crowd.pursuits, goesOn);
        return posts.work();
    }

    private boolean advance(Order.Follow pursuit) {
        if (pursuit.stands() && pursuit.target.isPresent()) {
            keepUp(pursuit);
        } else if (pursuit.stands()) {
            machine.give(pursuit.follower, new Order.Hold(pursuit.floor));
        }
        return pursuit.stands();
    }

    private void keepUp(Order.Follow pursuit) {
        AgentState follower = pursuit.follower;
        int slot = follower.slot;
        int target = pursuit.target.slot;
        double distance = crowd.distance(slot, target);
        boolean looks = crowd.isTimeToLook(follower);
        boolean isFree = !follower.isEscaping() && follower.ride == null && follower.role == null;
        if (isFree && (looks || follower.status == AgentStatus.PLANNING)) {
            judgeCloseness(pursuit, distance);
        }
        judgeRange(pursuit, distance);
        if (pursuit.isClose) {
            crowd.quarries.set(target);
        }
        if (!isFree) {
            pursuit.ahead = null;
        } else if (pursuit.isClose && bodies.isSlow(target)) {
            surround(pursuit, distance, looks);
        } else if (pursuit.isClose) {
            chase(pursuit, distance);
        } else if (!waitsBehind(pursuit) && looks) {
            track(pursuit, distance);
        }
    }

    private double closeRange(Order.Follow pursuit) {
        int slot = pursuit.follower.slot;
        return pursuit.standOff(bodies)
                + tuning.openGround * bodies.radius[slot]
                + crowd.stoppingDistance(pursuit.follower, bodies.speed[slot]);
    }

    private void judgeCloseness(Order.Follow pursuit, double distance) {
        AgentState follower = pursuit.follower;
        int slot = follower.slot;
        int target = pursuit.target.slot;
        boolean wasClose = pursuit.isClose;
        double share = Math.max(0, 1 - pursuit.standOff(bodies) / distance);
        double x = bodies.x[slot] + share * (bodies.x[target] - bodies.x[slot]);
        double y = bodies.y[slot] + share * (bodies.y[target] - bodies.y[slot]);
        pursuit.isClose = distance < (wasClose ? 1 : 0.9) * closeRange(pursuit)
                && pursuit.target.ride == null
                && follower.escape == null
                && crowd.scenery(follower)
                        .isClear(bodies.x[slot], bodies.y[slot], x, y, (wasClose ? 0.8 : 0.99) * bodies.radius[slot])
                && crowd.level.adjoin(
                        follower,
                        crowd.floorToward(slot, x, y),
                        x,
                        y,
                        bodies.floor[target],
                        bodies.x[target],
                        bodies.y[target]);
        if (wasClose && !pursuit.isClose) {
            pursuit.hasPost = false;
            pursuit.look(bodies);
            follower.restartProgress();
            machine.walkOn(follower);
        }
    }

    /** Round a corner it is the way that counts, so one that is not close must have come to the end of its route. */
    private void judgeRange(Order.Follow pursuit, double distance) {
        AgentState follower = pursuit.follower;
        int slot = follower.slot;
        double radius = bodies.radius[slot];
        double beyond = (distance - pursuit.gap - radius - bodies.radius[pursuit.target.slot]) / radius;
        boolean hasWay = pursuit.isClose || (follower.status == AgentStatus.ARRIVED && pursuit.ahead == null);
        boolean isFarRound = !pursuit.isClose
                && (follower.status == AgentStatus.UNREACHABLE
                        || (follower.hasPath() && bodies.left[slot] > tuning.homing * radius));
        boolean isInRange = pursuit.isInRange
                ? beyond <= OUT_OF_RANGE && !isFarRound
                : hasWay && beyond <= (bodies.isSlow(slot) ? 0.9 * OUT_OF_RANGE : INTO_RANGE);
        machine.setInRange(
                pursuit,
                isInRange,
                beyond > tuning.homing
                        || (beyond > 2 * OUT_OF_RANGE && !bodies.isSlow(pursuit.target.slot))
                        || isFarRound);
    }

    /** Has it stand behind a fellow follower for as long as that one does, and tells whether it does. */
    private boolean waitsBehind(Order.Follow pursuit) {
        AgentState follower = pursuit.follower;
        AgentState ahead = pursuit.ahead;
        if (ahead == null) {
            return false;
        } else if (ahead.isPresent()
                && ahead.follows(pursuit.target)
                && ahead.isResting()
                && recedingSpeed(pursuit) < GETTING_AWAY * bodies.speed[follower.slot]
                && (follower.isResting() || isInTheWay(ahead, follower))) {
            if (!follower.isResting()) {
                machine.standBy(follower);
            }
            return true;
        }
        pursuit.ahead = null;
        if (follower.isResting() && !pursuit.isClose) {
            pursuit.look(bodies);
            follower.restartProgress();
            machine.restart(follower);
        }
        return false;
    }

    private boolean isInTheWay(AgentState ahead, AgentState follower) {
        int slot = follower.slot;
        return follower.hasPath()
                && (bodies.x[ahead.slot] - bodies.x[slot]) * bodies.wantX[slot]
                                + (bodies.y[ahead.slot] - bodies.y[slot]) * bodies.wantY[slot]
                        > 0;
    }

    /** Keeps the route of one that is not close up to date. On its last leg it leads the target. */
    private void track(Order.Follow pursuit, double distance) {
        AgentState follower = pursuit.follower;
        int slot = follower.slot;
        boolean isLastLeg = follower.hasPath()
                && follower.corridor.next == follower.corridor.last()
                && !follower.corridor.endsShort;
        foresee(pursuit, isLastLeg ? bodies.left[slot] : 0);
        double moved = crowd.floors.apart(meetFloor, meetX, meetY, pursuit.seenFloor, pursuit.seenX, pursuit.seenY);
        double least = tuning.noticeableMove * bodies.radius[slot];
        double way = follower.hasPath() ? bodies.left[slot] : Math.max(0, distance - pursuit.standOff(bodies));
        boolean hasEndedShort = follower.status == AgentStatus.ARRIVED && !pursuit.isInRange;
        if (follower.line == PathQueue.Line.SEARCHING || (moved < least && !hasEndedShort)) {
            return;
        } else if (follower.isQueued()
                || follower.isParked()
                || (isLastLeg
                        && nudging.mendEnd(
                                follower,
                                pursuit.seenX,
                                pursuit.seenY,
                                meetFloor,
                                meetX,
                                meetY,
                                pursuit.standOff(bodies)))) {
            pursuit.see(meetFloor, meetX, meetY);
        } else if (moved > least + tuning.pursuitSlack * way || hasEndedShort || isLastLeg) {
            pursuit.see(meetFloor, meetX, meetY);
            follower.homeAt = Double.NaN;
            follower.restartProgress();
            if (follower.isResting() && follower.status != AgentStatus.UNREACHABLE) {
                machine.restart(follower);
            } else {
                crowd.pathQueue.require(follower);
            }
        }
    }

    /** Finds where the target will be once the follower has made up this much ground, short of walls and of its own goal. */
    private void foresee(Order.Follow pursuit, double way) {
        int slot = pursuit.follower.slot;
        int target = pursuit.target.slot;
        double speed = Planar.length(bodies.velocityX[target], bodies.velocityY[target]);
        meetFloor = bodies.floor[target];
        meetX = bodies.x[target];
        meetY = bodies.y[target];
        if (way <= 0 || bodies.isSlow(target) || pursuit.target.ride != null) {
            return;
        }
        double ground = Math.max(0, bodies.distance(slot, meetX, meetY) - pursuit.standOff(bodies));
        double gaining = Math.max(bodies.speed[slot] - recedingSpeed(pursuit), bodies.speed[slot] / 2);
        double lead = Math.min(
                speed * ground / gaining, pursuit.target.hasPath() ? bodies.left[target] : Double.POSITIVE_INFINITY);
        double alongX = bodies.velocityX[target] / speed;
        double alongY = bodies.velocityY[target] / speed;
        lead = crowd.scenery(pursuit.target)
                .freeRun(meetX, meetY, alongX, alongY, Math.min(lead, ground), bodies.radius[target]);
        meetX += lead * alongX;
        meetY += lead * alongY;
        meetFloor = crowd.floorToward(target, meetX, meetY);
    }

    private double recedingSpeed(Order.Follow pursuit) {
        int slot = pursuit.follower.slot;
        int target = pursuit.target.slot;
        double dx = bodies.x[target] - bodies.x[slot];
        double dy = bodies.y[target] - bodies.y[slot];
        return (dx * bodies.velocityX[target] + dy * bodies.velocityY[target])
                / Math.max(Planar.length(dx, dy), Double.MIN_NORMAL);
    }

    /** It aims so far beyond its range that it would be slowing to the target's own speed there, and so keeps pace. */
    private void chase(Order.Follow pursuit, double distance) {
        AgentState follower = pursuit.follower;
        int slot = follower.slot;
        int target = pursuit.target.slot;
        pursuit.hasPost = false;
        pursuit.nextClaim = 0;
        double ground = distance - pursuit.standOff(bodies);
        double run =
                ground + crowd.stoppingDistance(follower, Planar.clamp(recedingSpeed(pursuit), 0, bodies.speed[slot]));
        if (waitsBehind(pursuit)
                || run < (follower.isResting() ? INTO_RANGE : 0) * bodies.radius[slot]
                || distance == 0) {
            if (!follower.isResting()) {
                machine.standBy(follower);
            }
            return;
        }
        foresee(pursuit, ground);
        double scale = run / Math.max(bodies.distance(slot, meetX, meetY), bodies.radius[slot]);
        if (!crowd.scenery(follower)
                .isClear(
                        bodies.x[slot],
                        bodies.y[slot],
                        bodies.x[slot] + scale * (meetX - bodies.x[slot]),
                        bodies.y[slot] + scale * (meetY - bodies.y[slot]),
                        0.8 * bodies.radius[slot])) {
            meetX = bodies.x[target];
            meetY = bodies.y[target];
            scale = run / distance;
        }
        follower.restartProgress();
        closeIn(pursuit, meetX, meetY, scale);
    }

    /** Has the follower go a share of the straight way to a point. */
    private void closeIn(Order.Follow pursuit, double towardX, double towardY, double share) {
        int slot = pursuit.follower.slot;
        double x = bodies.x[slot] + share * (towardX - bodies.x[slot]);
        double y = bodies.y[slot] + share * (towardY - bodies.y[slot]);
        pursuit.setPlace(crowd.floorToward(slot, x, y), x, y);
        machine.closeIn(pursuit.follower, pursuit.floor, x, y, 0);
    }

    private void surround(Order.Follow pursuit, double distance, boolean looks) {
        AgentState follower = pursuit.follower;
        int slot = follower.slot;
        int target = pursuit.target.slot;
        double radius = bodies.radius[slot];
        double standOff = pursuit.standOff(bodies);
        double waitingRing = standOff + tuning.holdBack * radius;
        boolean getsNowhere = !follower.isResting()
                && follower.bestLeft < Double.POSITIVE_INFINITY
                && crowd.time - follower.progressAt > tuning.reviewPeriod * bodies.beat(slot);
        if (pursuit.hasPost
                && (getsNowhere
                        || crowd.distance(target, pursuit.floor, pursuit.x, pursuit.y)
                                > standOff + INTO_RANGE * radius)) {
            pursuit.hasPost = false;
            pursuit.nextClaim = getsNowhere ? crowd.time + tuning.patience * bodies.beat(slot) : 0;
        }
        boolean isNext = pursuit.ahead == null || distance < waitingRing + tuning.holdBack * radius;
        if (!pursuit.hasPost
                && isNext
                && crowd.time >= pursuit.nextClaim
                && posts.work() < workLimit
                && !posts.claim(pursuit, closeRange(pursuit))) {
            pursuit.nextClaim =
                    crowd.time + (1 + Mix.unit(crowd.seed, follower.id)) * tuning.memory * bodies.beat(slot);
        }
        if (pursuit.hasPost) {
            pursuit.ahead = null;
            if (follower.isResting()
                    ? !pursuit.isInRange || !crowd.mayRest(follower)
                    : looks
                            || follower.bestLeft == Double.POSITIVE_INFINITY
                            || !follower.hasPath()
                            || bodies.beyond[slot] > 0) {
                posts.lead(pursuit);
            }
        } else if (waitsBehind(pursuit)
                || distance < waitingRing + (follower.isResting() ? 2 : tuning.noticeableMove) * radius) {
            if (!follower.isResting()) {
                machine.standBy(follower);
            }
        } else if (follower.status != AgentStatus.STUCK && (looks || !follower.hasPath())) {
            closeIn(pursuit, bodies.x[target], bodies.y[target], 1 - waitingRing / distance);
        }
    }
}
