package dev.sidestep.engine.state;

import dev.sidestep.crowd.AgentStatus;

/** One agent's way into the range of a {@link RangeGoal}. */
public final class RangeSeeker extends Assignment {
    /** What its present order is for. */
    public enum Leg {
        UNDECIDED,
        /** It follows a target that is on the move, as long as the way there is fairly straight. */
        CHASING,
        /** It heads for the point in range that lies straight ahead. */
        HEADING_IN,
        /** It heads for the quickest of all the stations. */
        GOING_ROUND,
        /** It seeks the quickest of a few that are vacant. */
        PICKING,
        /** The place of its order is its station, which no other may take. */
        STATIONED,
        WAITING
    }

    public final RangeGoal goal;
    public Leg leg = Leg.UNDECIDED;
    public boolean isInRange;

    /** Where the target was, and the world's revision and the time, when it set off on this leg. */
    public double seenX;

    public double seenY;
    public int seenFloor;
    public long seenRevision;
    public double begunAt;

    /** How many of the nearest vacant stations it has found no way to. */
    public int passedOver;

    RangeSeeker(AgentState agent, RangeGoal goal) {
        super(agent);
        this.goal = goal;
    }

    /** Goes on as one for a goal that has only been nudged. */
    public void succeed(RangeSeeker old) {
        leg = old.leg;
        isInRange = old.isInRange;
        seenX = old.seenX;
        seenY = old.seenY;
        seenFloor = old.seenFloor;
        seenRevision = old.seenRevision;
        begunAt = old.begunAt;
        passedOver = old.passedOver;
    }

    @Override
    public boolean defersArrival() {
        return true;
    }

    @Override
    public boolean hasAlternatives() {
        return leg != Leg.GOING_ROUND;
    }

    AgentStatus shownStatus(AgentStatus ofItsLeg) {
        if (isInRange) {
            return AgentStatus.ARRIVED;
        }
        boolean isBetweenLegs =
                ofItsLeg == AgentStatus.ARRIVED || (ofItsLeg == AgentStatus.UNREACHABLE && hasAlternatives());
        return !isBetweenLegs
                ? ofItsLeg
                : leg == Leg.WAITING && passedOver == 0 ? AgentStatus.WAITING : AgentStatus.MOVING;
    }

    @Override
    void startOver() {
        leg = Leg.UNDECIDED;
        isInRange = false;
    }
}
