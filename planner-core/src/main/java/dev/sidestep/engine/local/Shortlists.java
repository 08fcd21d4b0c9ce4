package dev.sidestep.engine.local;

import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.geometry.IntList;
import java.util.Arrays;

/**
 * For each batch, the pairs that were close or nearly so at its last survey. A list serves only while it is sure to hold
 * all who are close now, so it saves time and changes no result.
 */
public final class Shortlists {
    private static final int MOST_PAIRS = 23;
    private static final int STRIDE = 1 + MOST_PAIRS;

    private static final double ROUNDED_DOWN = 1 - 1e-6;

    private final CrowdState crowd;

    /** For each batch: the number of its pairs, and those. */
    private int[] pairs = {};

    /** By slot: the gap within which everyone was listed, plus the approach by then. */
    private float[] covered = {};

    private long sorts = -1;

    /** How much nearer two bodies can have come since the last sort. */
    private double approach;

    public Shortlists(CrowdState crowd) {
        this.crowd = crowd;
    }

    /** Call before the parallel phase. */
    public void beginStep() {
        approach = 2 * crowd.grid.travel();
        if (sorts == crowd.grid.sorts()) {
            return;
        }
        sorts = crowd.grid.sorts();
        int batches = crowd.grid.batchCount();
        if (pairs.length < STRIDE * batches) {
            pairs = new int[STRIDE * (batches + batches / 8 + 16)];
        }
        if (covered.length < crowd.bodies.count) {
            covered = new float[crowd.bodies.x.length];
        }
        Arrays.fill(covered, -1);
    }

    /** Keeps the pairs of a lane and a slot that the given lanes of a batch have found, within their gaps and a lead. */
    void keep(int index, int lanes, Lineup lineup, double lead, IntList found) {
        int first = crowd.grid.batchStart(index);
        int end = crowd.grid.batchStart(index + 1);
        boolean fits = lead > 0 && found.size() <= MOST_PAIRS;
        if (fits) {
            pairs[STRIDE * index] = found.size();
            found.copyTo(pairs, STRIDE * index + 1);
        }
        for (int slot = first, rest = fits ? lanes : 0; slot < end; slot++, rest >>= 1) {
            double gap = lineup.closeGaps[slot - lineup.first] + lead;
            covered[slot] = (rest & 1) == 0 ? -1 : (float) (ROUNDED_DOWN * (gap + approach));
        }
    }

    /** Whether its batch's list still holds all within this gap of the agent. */
    boolean covers(int slot, double gap) {
        return gap + approach <= covered[slot];
    }

    void recall(int index, IntList found) {
        found.copyFrom(pairs, STRIDE * index + 1, pairs[STRIDE * index]);
    }
}
