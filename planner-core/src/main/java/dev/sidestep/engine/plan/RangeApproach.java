package dev.sidestep.engine.plan;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Order;
import dev.sidestep.engine.state.RangeGoal;
import dev.sidestep.engine.state.RangeSeeker;
import dev.sidestep.engine.state.RangeSeeker.Leg;
import dev.sidestep.engine.state.RangeTarget;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.PointList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Takes one agent from leg to leg of its way into a range. From afar it heads straight in if it can, and else for the quickest
 * of the stations round the target, whichever side that is on. Close by it takes a vacant station, or waits for one.
 */
final class RangeApproach {
    /** A route to a moving target that is so much longer than the straight way may lead past a place that is in range. */
    private static final double DETOUR = 1.5;

    private final CrowdState crowd;
    private final Tuning tuning;
    private final Bodies bodies;
    private final StateMachine machine;
    private final StationChoice choice;
    private long workLimit;

    RangeApproach(CrowdState crowd, StateMachine machine) {
        this.crowd = crowd;
        this.machine = machine;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
        choice = new StationChoice(crowd);
    }

    void beginStep(long budget) {
        choice.work = 0;
        workLimit = Math.max(1, budget);
        if (crowd.rangeGoals.all.isEmpty()) {
            choice.claims.forget();
        }
    }

    long work() {
        return choice.work;
    }

    /** @param covers whether it is in range where it stands */
    void review(RangeSeeker seeker, boolean covers) {
        if (!keepsToItsLeg(seeker, covers) && (choice.work < workLimit || seeker.leg != Leg.UNDECIDED)) {
            decide(seeker, covers);
        }
    }

    private boolean keepsToItsLeg(RangeSeeker seeker, boolean covers) {
        AgentState agent = seeker.agent;
        int slot = agent.slot;
        boolean endsShort = agent.status == AgentStatus.UNREACHABLE || (agent.hasPath() && agent.corridor.endsShort);
        return switch (seeker.leg) {
            case UNDECIDED -> false;
            case CHASING -> !endsShort && (mayChase(seeker, 0.5) || (!covers && isOnTheTrail(seeker)));
            case PICKING -> !agent.hasPath() && !agent.isResting();
            case STATIONED -> !endsShort && keepsStation(seeker, covers);
            case WAITING ->
                !choice.hasMoved(seeker, seeker.seenFloor, seeker.seenX, seeker.seenY)
                        && crowd.time - seeker.begunAt
                                < tuning.memory
                                        * bodies.beat(slot)
                                        * (1
                                                + Math.max(
                                                                0,
                                                                seeker.goal.locate(bodies.x[slot], bodies.y[slot])
                                                                        - seeker.goal.target.range())
                                                        / (tuning.homing * bodies.radius[slot]));
            case HEADING_IN, GOING_ROUND ->
                !covers
                        && !(endsShort && seeker.leg == Leg.HEADING_IN)
                        && !isNear(seeker)
                        && !choice.isStale(
                                seeker,
                                seeker.seenFloor,
                                seeker.seenX,
                                seeker.seenY,
                                seeker.seenRevision,
                                seeker.begunAt)
                        && !mayChase(seeker, 0.99);
        };
    }

    private boolean keepsStation(RangeSeeker seeker, boolean covers) {
        AgentState agent = seeker.agent;
        Order order = agent.order;
        if (seeker.isInRange && agent.isResting()) {
            return true;
        }
        boolean isBehindTarget = agent.blocker != null
                && agent.follows(agent.blocker)
                && bodies.frustration[agent.slot] > tuning.blocked;
        if (!covers && (isBehindTarget || (isHeldUp(agent) && isNextToOneThatWaits(seeker)))) {
            // The target makes no room for those who are after it, and pushing through those who wait gains nothing.
            awaitLong(seeker);
            return true;
        }
        if ((covers && (getsNowhere(agent) || isHeldUp(agent)))
                || !seeker.goal.covers(crowd, agent, order.floor, order.x, order.y)
                || choice.isOccupied(seeker, order.floor, order.x, order.y)) {
            return false;
        }
        if (agent.status == AgentStatus.ARRIVED && !covers) {
            // It has stopped a little short of a station at the very edge, so it aims as far beyond.
            double x = 2 * order.x - bodies.x[agent.slot];
            double y = 2 * order.y - bodies.y[agent.slot];
            begin(seeker, Leg.STATIONED, crowd.floorToward(agent.slot, x, y), x, y, null);
            return true;
        }
        RangeSeeker partner = agent.hasPath() ? choice.partnerFor(seeker) : null;
        if (partner != null) {
            begin(seeker, Leg.STATIONED, partner.agent.order.floor, partner.agent.order.x, partner.agent.order.y, null);
            begin(partner, Leg.STATIONED, order.floor, order.x, order.y, null);
        }
        return true;
    }

    private boolean isHeldUp(AgentState agent) {
        return !agent.isResting()
                && bodies.frustration[agent.slot] > tuning.heldUp
                && crowd.time - agent.progressAt > tuning.patience * bodies.beat(agent.slot);
    }

    private boolean getsNowhere(AgentState agent) {
        int slot = agent.slot;
        return agent.hasPath()
                && bodies.left[slot] < tuning.looseEnd * bodies.radius[slot]
                && agent.bestLeft < Double.POSITIVE_INFINITY
                && crowd.time - agent.progressAt > tuning.reviewPeriod * bodies.beat(slot);
    }

    private boolean isOnTheMove(RangeGoal goal) {
        AgentState target = goal.target.agent();
        return target != null && !target.isResting() && !bodies.isSlow(target.slot);
    }

    private boolean isOnTheTrail(RangeSeeker seeker) {
        AgentState agent = seeker.agent;
        return isOnTheMove(seeker.goal)
                && !agent.isResting()
                && (!agent.hasPath()
                        || bodies.left[agent.slot] + seeker.goal.target.range()
                                < DETOUR * bodies.distance(agent.slot, seeker.goal.x, seeker.goal.y));
    }

    /** Whether the target is an agent on the move that this one can walk straight to, with so much of its radius. */
    private boolean mayChase(RangeSeeker seeker, double share) {
        int slot = seeker.agent.slot;
        RangeGoal goal = seeker.goal;
        if (!isOnTheMove(goal)) {
            return false;
        }
        double run = Math.max(0, goal.locate(bodies.x[slot], bodies.y[slot]) - bodies.radius[slot]);
        double x = bodies.x[slot] - run * goal.away[0];
        double y = bodies.y[slot] - run * goal.away[1];
        return crowd.sees(seeker.agent, goal.floorBeside(crowd.floors, x, y), x, y, share * bodies.radius[slot]);
    }

    /** Whether it is near the end of its way in, or at the back of those who wait. */
    private boolean isNear(RangeSeeker seeker) {
        AgentState agent = seeker.agent;
        int slot = agent.slot;
        return agent.status == AgentStatus.ARRIVED
                || (agent.hasPath()
                        && !agent.corridor.endsShort
                        && (bodies.left[slot] < StationChoice.NEAR * bodies.radius[slot]
                                || isNextToOneThatWaits(seeker)));
    }

    private boolean isNextToOneThatWaits(RangeSeeker seeker) {
        int slot = seeker.agent.slot;
        IntList near = crowd.neighbourhood.near(
                bodies.floor[slot], bodies.x[slot], bodies.y[slot], tuning.holdBack * bodies.radius[slot]);
        for (int i = 0; i < near.size(); i++) {
            if (bodies.agent[near.get(i)].order.assignment instanceof RangeSeeker other
                    && other.goal.equals(seeker.goal)
                    && other.leg == Leg.WAITING) {
                return true;
            }
        }
        return false;
    }

    private void decide(RangeSeeker seeker, boolean covers) {
        AgentState agent = seeker.agent;
        int slot = agent.slot;
        RangeGoal goal = seeker.goal;
        double radius = bodies.radius[slot];
        double run = goal.locate(bodies.x[slot], bodies.y[slot]) - goal.target.standOff(radius);
        double aheadX = bodies.x[slot] - Math.max(0, run) * goal.away[0];
        double aheadY = bodies.y[slot] - Math.max(0, run) * goal.away[1];
        int aheadFloor = crowd.floorToward(slot, aheadX, aheadY);
        boolean hasMoved = choice.hasMoved(seeker, seeker.seenFloor, seeker.seenX, seeker.seenY);
        boolean isLost =
                hasMoved || (agent.hasPath() ? agent.corridor.endsShort : agent.status == AgentStatus.UNREACHABLE);
        boolean isOpen = choice.isStraightAhead(agent, aheadFloor, aheadX, aheadY)
                && goal.covers(crowd, agent, aheadFloor, aheadX, aheadY);
        boolean isClose = covers
                || (isOpen && run < StationChoice.NEAR * radius)
                || switch (seeker.leg) {
                    case UNDECIDED, CHASING -> false;
                    case HEADING_IN, GOING_ROUND -> !isLost && isNear(seeker);
                    case PICKING, STATIONED, WAITING -> !hasMoved && !(isLost && seeker.leg == Leg.STATIONED);
                };
        choice.work += 4;
        if (!covers && mayChase(seeker, 0.99) && !(seeker.leg == Leg.CHASING && isLost)) {
            chase(seeker);
        } else if (seeker.leg == Leg.PICKING && isClose) {
            conclude(seeker);
        } else if (isClose && isOpen && choice.isVacant(seeker, aheadFloor, aheadX, aheadY)) {
            begin(seeker, Leg.STATIONED, aheadFloor, aheadX, aheadY, null);
        } else if (covers
                && (isLost || agent.isResting() || getsNowhere(agent))
                && choice.isVacant(seeker, bodies.floor[slot], bodies.x[slot], bodies.y[slot])) {
            begin(seeker, Leg.STATIONED, bodies.floor[slot], bodies.x[slot], bodies.y[slot], null);
        } else if (covers && isHeldUp(agent)) {
            // Whoever had a station here finds it occupied, and takes another.
            begin(seeker, Leg.STATIONED, bodies.floor[slot], bodies.x[slot], bodies.y[slot], null);
        } else if (isClose) {
            pick(seeker);
        } else if (isOpen) {
            begin(seeker, Leg.HEADING_IN, aheadFloor, aheadX, aheadY, null);
        } else if (choice.work < workLimit) {
            goRound(seeker);
        }
    }

    /** A follower is in range up to a diameter beyond its gap. */
    private void chase(RangeSeeker seeker) {
        AgentState agent = seeker.agent;
        RangeTarget target = seeker.goal.target;
        double radius = bodies.radius[agent.slot];
        Order.Follow pursuit = Order.Follow.begin(
                agent, Objects.requireNonNull(target.agent()), target.reach(radius) - 2 * radius, bodies);
        pursuit.assignment = seeker;
        note(seeker, Leg.CHASING);
        machine.redirect(agent, pursuit);
    }

    /** With no station at all, it goes as near the target as it can. */
    private void goRound(RangeSeeker seeker) {
        PointList places = choice.stationsFor(seeker).places;
        boolean isSame = seeker.leg == Leg.GOING_ROUND && PointList.areSame(places, seeker.agent.order.exits());
        if (isSame) {
            note(seeker, Leg.GOING_ROUND);
        } else {
            begin(
                    seeker,
                    Leg.GOING_ROUND,
                    seeker.goal.floor,
                    seeker.goal.x,
                    seeker.goal.y,
                    places.size() == 0 ? null : places);
        }
    }

    private void pick(RangeSeeker seeker) {
        if (choice.work >= workLimit) {
            await(seeker);
            return;
        }
        PointList picks = choice.picks;
        picks.clear();
        if (seeker.passedOver > 0 || !choice.isFull(seeker)) {
            choice.shortlist(seeker);
        }
        if (picks.size() == 1 && choice.isStraightAhead(seeker.agent, picks.floor(0), picks.x(0), picks.y(0))) {
            begin(seeker, Leg.STATIONED, picks.floor(0), picks.x(0), picks.y(0), null);
        } else if (picks.size() > 0) {
            begin(seeker, Leg.PICKING, picks.floor(0), picks.x(0), picks.y(0), picks.copy());
        } else if (choice.stationsFor(seeker).places.size() == 0) {
            note(seeker, Leg.GOING_ROUND);
            if (seeker.agent.isResting()) {
                machine.stopShort(seeker.agent);
            }
        } else if (seeker.passedOver > 0 && choice.takenCount == 0) {
            goRound(seeker);
        } else if (seeker.passedOver > 0) {
            awaitLong(seeker);
        } else {
            await(seeker);
        }
    }

    /** Takes the station that the search has chosen, if there is a way to it and nobody has been quicker. */
    private void conclude(RangeSeeker seeker) {
        AgentState agent = seeker.agent;
        Order order = agent.order;
        if (agent.hasPath() ? agent.corridor.endsShort : agent.status != AgentStatus.ARRIVED) {
            seeker.passedOver += Order.FEW_EXITS - 1;
            await(seeker);
        } else if (choice.isVacant(seeker, order.floor, order.x, order.y)) {
            note(seeker, Leg.STATIONED);
            machine.restate(agent, seeker.moveTo(order.floor, order.x, order.y, null));
            choice.claims.add(agent);
        } else {
            pick(seeker);
        }
    }

    /** For one that has found no way to the stations that are vacant. */
    private void awaitLong(RangeSeeker seeker) {
        await(seeker);
        seeker.begunAt += tuning.retry * bodies.beat(seeker.agent.slot);
        seeker.passedOver = 0;
    }

    private void await(RangeSeeker seeker) {
        AgentState agent = seeker.agent;
        if (seeker.leg != Leg.WAITING) {
            machine.restate(agent, seeker.moveTo(agent.order.floor, agent.order.x, agent.order.y, null));
            machine.standBy(agent);
        }
        note(seeker, Leg.WAITING);
    }

    private void begin(RangeSeeker seeker, Leg leg, int floor, double x, double y, @Nullable PointList exits) {
        Order order = seeker.moveTo(floor, x, y, exits);
        Exits.headForNearest(crowd, seeker.agent, order);
        note(seeker, leg);
        machine.redirect(seeker.agent, order);
        if (leg == Leg.STATIONED) {
            choice.claims.add(seeker.agent);
        }
    }

    private void note(RangeSeeker seeker, Leg leg) {
        seeker.leg = leg;
        seeker.seenFloor = seeker.goal.floor;
        seeker.seenX = seeker.goal.x;
        seeker.seenY = seeker.goal.y;
        seeker.seenRevision = crowd.level.world().revision();
        seeker.begunAt = crowd.time;
        seeker.passedOver = leg == Leg.PICKING || leg == Leg.WAITING ? seeker.passedOver : 0;
    }
}
