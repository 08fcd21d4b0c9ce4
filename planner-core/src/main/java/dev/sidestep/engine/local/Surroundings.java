package dev.sidestep.engine.local;

import dev.sidestep.avoidance.Batch;
import dev.sidestep.avoidance.Force;
import dev.sidestep.avoidance.Sieve;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Neighbourhood;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;

/** Finds who is close to each agent of a batch, and renews the forces on them when those are due. One for each thread. */
final class Surroundings {
    /** A shortlist is made for a next step that is this much longer, since a host's frames vary. */
    private static final double LEEWAY = 1.25;

    /** The lanes of the batch in hand that have somebody close. */
    int accompanied;

    private final CrowdState crowd;
    private final Bodies bodies;
    private final Sieve sieve;
    private final Shortlists shortlists;
    private final Survey survey;
    private final SeamSight seams;
    private final boolean isPlane;
    private final Batch batch;
    private final Lineup lineup;

    /** Pairs of a lane and a slot: first those that may be close, and then those that are. */
    private final IntList close = IntList.roomy();

    /** Pairs of a lane and an index among the others. */
    private final int[] pairs = new int[Batch.LANES * Batch.ROW + 1];

    private int first;

    Surroundings(CrowdState crowd, Sieve sieve, Neighbourhood neighbourhood, Shortlists shortlists, Lineup lineup) {
        this.lineup = lineup;
        this.crowd = crowd;
        this.sieve = sieve;
        this.shortlists = shortlists;
        bodies = crowd.bodies;
        survey = new Survey(crowd, neighbourhood);
        batch = survey.batch;
        seams = new SeamSight(crowd);
        isPlane = crowd.floors.isPlane();
    }

    /** Takes a batch in hand, for the given lanes of it. */
    void find(int index, int lanes) {
        first = crowd.grid.batchStart(index);
        int end = crowd.grid.batchStart(index + 1);
        boolean isUrgent = lineup.lanes(lineup.urgent, first, end) != 0;
        // Batches take turns, so that all steps cost the same.
        boolean renews = isUrgent || ((index + crowd.steps) & 1) == 0;
        if (renews || (lineup.lanes(lineup.unlisted, first, end) & lanes) != 0) {
            double stride = LEEWAY * crowd.grid.fastest() * crowd.seconds;
            double lead = isUrgent || !renews || stride > bodies.radius[first] ? 0 : 2 * stride;
            survey.load(index, lineup, lead);
            sift(lanes, renews);
            shortlists.keep(index, lanes, lineup, lead, close);
        } else {
            shortlists.recall(index, close);
        }
        keepClose();
    }

    /** Replaces the list's contents by the agents that the guard or the ordered pass must heed. */
    void listNeighbours(int lane, IntList neighbours) {
        neighbours.clear();
        for (int i = 0; (accompanied >>> lane & 1) != 0 && i < close.size(); i++) {
            neighbours.addTimes(Batch.otherOf(close.get(i)), (Batch.laneOf(close.get(i)) ^ lane) - 1 >>> 31);
        }
    }

    /** Whether the agent in a slot takes notice of another at all. Every force and every limit of the guard passes here. */
    private boolean heeds(int slot, int other) {
        return bodies.collides(other)
                && (crowd.choosy == 0 || bodies.agent[slot].avoids(bodies.agent[other]))
                && (isPlane || seams.joins(slot, other));
    }

    private void sift(int lanes, boolean renews) {
        close.clear();
        for (int from = 0; from < batch.otherCount; from += Batch.ROW) {
            sieve.sift(batch, from);
            // Else each would be listed as close to itself.
            for (int lane = Math.max(0, from - survey.own);
                    lane < Math.min(batch.lanes, from + Batch.ROW - survey.own);
                    lane++) {
                batch.close[lane] &= ~(1L << (survey.own + lane - from));
            }
            for (int i = 0, count = unpack(batch.close, lanes, from); i < count; i++) {
                close.add(Batch.pair(Batch.laneOf(pairs[i]), batch.otherSlots[Batch.otherOf(pairs[i])]));
            }
            if (renews) {
                addForces(unpack(batch.threats, lanes, from));
            }
        }
        for (int rest = renews ? lanes : 0; rest != 0; rest &= rest - 1) {
            int lane = Integer.numberOfTrailingZeros(rest);
            bodies.forceX[first + lane] = batch.forceX[lane];
            bodies.forceY[first + lane] = batch.forceY[lane];
        }
    }

    /**
     * Lists the set bits as pairs, each lane's in their order, and returns their number. A lane with more bits queues up
     * again: a loop for each lane would end in a mispredicted branch.
     */
    private int unpack(long[] bits, int lanes, int from) {
        int count = 0;
        for (int lane = 0; lane < Batch.LANES; lane++) {
            pairs[count] = lane;
            count += (int) ((bits[lane] | -bits[lane]) >>> 63) & (lanes >>> lane);
        }
        for (int i = 0; i < count; i++) {
            int lane = Batch.laneOf(pairs[i]);
            long rest = bits[lane];
            pairs[i] = Batch.pair(lane, from + Long.numberOfTrailingZeros(rest));
            rest &= rest - 1;
            bits[lane] = rest;
            pairs[count] = lane;
            count += (int) ((rest | -rest) >>> 63);
        }
        return count;
    }

    private void addForces(int count) {
        boolean hasQuarries = !crowd.quarries.isEmpty();
        for (int i = 0; i < count; i++) {
            int lane = Batch.laneOf(pairs[i]);
            int other = batch.otherSlots[Batch.otherOf(pairs[i])];
            if (heeds(first + lane, other) && !(hasQuarries && isFollowedBy(first + lane, other))) {
                Force.add(batch, lane, Batch.otherOf(pairs[i]));
            }
        }
    }

    /** Followers keep clear of their quarry, and not it of them. */
    private boolean isFollowedBy(int slot, int other) {
        return crowd.quarries.get(slot) && bodies.agent[other].follows(bodies.agent[slot]);
    }

    private void keepClose() {
        int kept = 0;
        int lanes = 0;
        for (int i = 0; i < close.size(); i++) {
            int pair = close.get(i);
            int lane = Batch.laneOf(pair);
            int slot = first + lane;
            int other = Batch.otherOf(pair);
            double dx = bodies.x[other] - bodies.x[slot];
            double dy = bodies.y[other] - bodies.y[slot];
            double near = bodies.radius[slot] + bodies.radius[other] + lineup.closeGaps[slot - lineup.first];
            int isClose = other != slot && heeds(slot, other) ? Planar.negative(dx * dx + dy * dy - near * near) : 0;
            close.set(kept, pair);
            kept += isClose;
            lanes |= isClose << lane;
        }
        close.truncate(kept);
        accompanied = lanes;
    }
}
