package dev.sidestep.engine.local;

import dev.sidestep.avoidance.Batch;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Neighbourhood;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;

/** Fills a {@link Batch} with its agents and all those around them. One for each thread. */
final class Survey {
    final Batch batch = new Batch();

    /** Where among the others the batch's own agents start. */
    int own;

    private final CrowdState crowd;
    private final Bodies bodies;
    private final Neighbourhood neighbourhood;
    private final IntList runs = new IntList();
    private double originX;
    private double originY;

    Survey(CrowdState crowd, Neighbourhood neighbourhood) {
        this.crowd = crowd;
        this.neighbourhood = neighbourhood;
        bodies = crowd.bodies;
    }

    /** @param lead how much further it is to look for those who may soon be close */
    void load(int index, Lineup lineup, double lead) {
        int first = crowd.grid.batchStart(index);
        loadLanes(first, crowd.grid.batchStart(index + 1), lineup, lead);
        neighbourhood.runsAround(
                originX + batch.left, originY + batch.bottom, originX + batch.right, originY + batch.top, runs);
        batch.batches = crowd.grid.batchCount();
        batch.otherCount = 0;
        for (int run = 0; run < runs.size(); run += 2) {
            loadOthers(runs.get(run), runs.get(run + 1), first);
        }
    }

    private void loadLanes(int first, int end, Lineup lineup, double lead) {
        originX = bodies.x[(first + end) >>> 1];
        originY = bodies.y[(first + end) >>> 1];
        int left = 0;
        int bottom = 0;
        int right = 0;
        int top = 0;
        for (int slot = first, lane = 0; slot < end; slot++, lane++) {
            float x = (float) (bodies.x[slot] - originX);
            float y = (float) (bodies.y[slot] - originY);
            double radius = bodies.radius[slot];
            double gap = lineup.closeGaps[slot - lineup.first];
            // The slack covers the rounding to floats.
            float closeGap = (float) (gap + lead + 0.01 * radius) + 1e-6f * (Math.abs(x) + Math.abs(y));
            float sight = (float) Planar.greatest(crowd.tuning.sight * radius, gap);
            float pace = (float) Bodies.WALKING_SPEED / (float) bodies.speed[slot];
            batch.x[lane] = x;
            batch.y[lane] = y;
            batch.velocityX[lane] = (float) bodies.velocityX[slot];
            batch.velocityY[lane] = (float) bodies.velocityY[slot];
            batch.radius[lane] = (float) radius;
            batch.sight[lane] = sight;
            batch.closeGap[lane] = closeGap;
            batch.pace[lane] = pace;
            batch.tempo[lane] = 0.25f / ((float) radius * pace);
            batch.forceX[lane] = 0;
            batch.forceY[lane] = 0;
            // Positive floats are in the order of their bits, and the greater of two ints needs no branch.
            float reach = 1.001f * ((sight > closeGap ? sight : closeGap) + (float) radius);
            left = Math.max(left, Float.floatToRawIntBits(reach - x));
            right = Math.max(right, Float.floatToRawIntBits(reach + x));
            bottom = Math.max(bottom, Float.floatToRawIntBits(reach - y));
            top = Math.max(top, Float.floatToRawIntBits(reach + y));
        }
        batch.left = -Float.intBitsToFloat(left);
        batch.bottom = -Float.intBitsToFloat(bottom);
        batch.right = Float.intBitsToFloat(right);
        batch.top = Float.intBitsToFloat(top);
        batch.lanes = end - first;
    }

    private void loadOthers(int from, int to, int first) {
        batch.reserve(to - from);
        float middleX = (batch.left + batch.right) / 2;
        float middleY = (batch.bottom + batch.top) / 2;
        float halfWidth = (batch.right - batch.left) / 2;
        float halfHeight = (batch.top - batch.bottom) / 2;
        int[] slots = batch.otherSlots;
        float[] others = batch.others;
        int count = batch.otherCount;
        for (int slot = from; slot < to; slot++) {
            float x = (float) (bodies.x[slot] - originX);
            float y = (float) (bodies.y[slot] - originY);
            float radius = (float) bodies.radius[slot];
            int at = Batch.OTHER * count;
            slots[count] = slot;
            others[at] = x;
            others[at + 1] = y;
            others[at + 2] = (float) bodies.velocityX[slot];
            others[at + 3] = (float) bodies.velocityY[slot];
            others[at + 4] = radius;
            // Kept or overwritten by sign bits: a branch here would be mispredicted half of the time.
            count += (Float.floatToRawIntBits(Math.abs(x - middleX) - halfWidth - radius)
                            & Float.floatToRawIntBits(Math.abs(y - middleY) - halfHeight - radius))
                    >>> 31;
        }
        if (from <= first && first < to) {
            own = batch.otherCount;
            while (slots[own] != first) {
                own++;
            }
        }
        batch.otherCount = count;
    }
}
