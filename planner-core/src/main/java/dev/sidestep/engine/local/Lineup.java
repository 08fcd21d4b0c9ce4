package dev.sidestep.engine.local;

import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.geometry.Planar;

/** Sorts up to 64 slots in a row by what they need in this step. A set has a bit for each. One for each thread. */
final class Lineup {
    /** The first slot, and the one after the last. */
    int first;

    int end;

    /** Those whom the force and the guard apply to. */
    long steered;

    /** Of those, the ones that cruise, and have nothing to heed unless somebody is close. */
    long carefree;

    /** Those whose force cannot serve a second step. */
    long urgent;

    /** Those that may have somebody close who is not on a shortlist. */
    long unlisted;

    /** The gap within which the guard or the ordered pass must heed a neighbour. */
    final double[] closeGaps = new double[Long.SIZE];

    private final CrowdState crowd;
    private final Tuning tuning;
    private final Bodies bodies;
    private final Shortlists shortlists;

    Lineup(CrowdState crowd, Shortlists shortlists) {
        this.crowd = crowd;
        this.shortlists = shortlists;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
    }

    void take(int from, int to) {
        first = from;
        end = to;
        double briefest = 2 * crowd.seconds / (tuning.forceLife * Bodies.RADII_A_BEAT);
        long unsteered = 0;
        long troubled = 0;
        urgent = 0;
        unlisted = 0;
        for (int slot = from; slot < to; slot++) {
            double radius = bodies.radius[slot];
            double gap = 2.01 * bodies.maxSpeed[slot] * crowd.seconds + 0.01 * radius;
            byte mode = bodies.mode[slot];
            if (mode != Bodies.CRUISING && mode != Bodies.BUSY) {
                unsteered |= 1L << (slot - from);
                gap = 0;
            } else if (bodies.contention[slot] > 0) {
                troubled |= 1L << (slot - from);
                gap = Planar.greatest(gap, tuning.laneSight * radius);
            } else if (Encounters.isWatchful(crowd, slot)) {
                troubled |= 1L << (slot - from);
                gap = Planar.greatest(gap, (tuning.margin + tuning.headway * Bodies.RADII_A_BEAT) * radius);
            } else if (bodies.agreed[slot] || bodies.wallRoom[slot] <= SafetyGuard.wallSight(crowd, slot)) {
                troubled |= 1L << (slot - from);
            }
            closeGaps[slot - from] = gap;
            if (mode == Bodies.BUSY || radius < briefest * bodies.speed[slot]) {
                urgent |= 1L << (slot - from);
            }
            if (!shortlists.covers(slot, gap)) {
                unlisted |= 1L << (slot - from);
            }
        }
        steered = all() & ~unsteered;
        carefree = crowd.level.isFlat() ? steered & ~troubled : 0;
    }

    long all() {
        return -1L >>> (Long.SIZE - (end - first));
    }

    /** The members of a set among these slots, as a bit for each lane. */
    int lanes(long set, int from, int to) {
        return (int) (set >>> (from - first)) & ((1 << (to - from)) - 1);
    }
}
