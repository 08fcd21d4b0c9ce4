package dev.sidestep.engine.local;

import dev.sidestep.avoidance.Batch;
import dev.sidestep.avoidance.ForceKernel;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Neighbourhood;
import dev.sidestep.engine.state.Tuning;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import org.jspecify.annotations.Nullable;

/** Gathers a batch of agents and all those around them, and runs the kernel on it. One for each thread. */
public final class Surroundings {

    public final Batch batch = new Batch();

    private final CrowdState crowd;
    private final Tuning tuning;
    private final Bodies bodies;
    private final ForceKernel kernel;
    private final Neighbourhood neighbourhood;
    private final IntList runs = new IntList();
    /** The last survey found the forces too, and not only who is close. */
    boolean hasForces;

    private double originX;
    private double originY;
    private double minX;
    private double minY;
    private double maxX;
    private double maxY;

    public Surroundings(CrowdState crowd, ForceKernel kernel, Neighbourhood neighbourhood) {
        this.neighbourhood = neighbourhood;
        this.crowd = crowd;
        this.kernel = kernel;
        tuning = crowd.tuning;
        bodies = crowd.bodies;
    }

    /** Finds the forces on the agents of a batch from those in the given layers, unless none of them needs it. */
    public void survey(int index, int avoids, @Nullable AgentState quarry) {
        int first = crowd.grid.batchStart(index);
        int end = crowd.grid.batchStart(index + 1);
        boolean needed = false;
        // Batches take turns, so that all steps cost the same.
        hasForces = ((index + crowd.steps) & 1) == 0;
        double briefest = 2 * crowd.seconds / (tuning.forceLife * Bodies.RADII_A_BEAT);
        for (int slot = first; slot < end && !(needed && hasForces); slot++) {
            needed |= bodies.mode[slot] == Bodies.CRUISING || bodies.mode[slot] == Bodies.BUSY;
            hasForces |= bodies.mode[slot] == Bodies.BUSY || bodies.radius[slot] < briefest * bodies.speed[slot];
        }
        if (!needed) {
            return;
        }
        loadLanes(first, end);
        neighbourhood.runsAround(index, originX + minX, originY + minY, originX + maxX, originY + maxY, runs);
        batch.otherCount = 0;
        for (int run = 0; run < runs.size(); run += 2) {
            loadOthers(runs.get(run), runs.get(run + 1));
        }
        if (avoids != AgentState.ALL_LAYERS) {
            keepLayers(avoids);
        }
        if (quarry != null) {
            disregardFollowers(quarry);
        }
        if (hasForces) {
            kernel.addForces(batch);
        } else {
            kernel.findClose(batch);
        }
    }

    /** Replaces the list's contents by the agents that the guard or the ordered pass must heed. */
    public void findNeighbours(int lane, int slot, IntList neighbours) {
        neighbours.clear();
        for (int base = 0, at = lane; base < batch.otherCount; base += Batch.WORD, at += Batch.LANES) {
            for (int bits = (int) batch.close[at]; bits != 0; bits &= bits - 1) {
                int other = batch.otherSlots[base + Integer.numberOfTrailingZeros(bits)];
                if (other != slot) {
                    neighbours.add(other);
                }
            }
        }
    }

    private void loadLanes(int first, int end) {
        originX = bodies.x[(first + end) >>> 1];
        originY = bodies.y[(first + end) >>> 1];
        double left = 0;
        double bottom = 0;
        double right = 0;
        double top = 0;
        for (int slot = first, lane = 0; slot < end; slot++, lane++) {
            double x = bodies.x[slot] - originX;
            double y = bodies.y[slot] - originY;
            double radius = bodies.radius[slot];
            // The slack covers the rounding to floats.
            double guardGap = 2.01 * bodies.maxSpeed[slot] * crowd.seconds + 0.01 * radius + 1e-6 * Math.abs(x);

            double closeGap = bodies.contention[slot] > 0
                    ? Planar.greatest(guardGap, tuning.laneSight * radius)
                    : Encounters.isWatchful(crowd, slot)
                            ? Planar.greatest(guardGap, (tuning.margin + tuning.headway * Bodies.RADII_A_BEAT) * radius)
                            : guardGap;
            double sight = hasForces ? Planar.greatest(tuning.sight * radius, guardGap) : closeGap;
            float pace = (float) Bodies.WALKING_SPEED / (float) bodies.speed[slot];
            batch.x[lane] = (float) x;
            batch.y[lane] = (float) y;
            batch.velocityX[lane] = (float) bodies.velocityX[slot];
            batch.velocityY[lane] = (float) bodies.velocityY[slot];
            batch.radius[lane] = (float) radius;
            batch.sight[lane] = (float) sight;
            batch.closeGap[lane] = (float) closeGap;
            batch.pace[lane] = pace;
            batch.tempo[lane] = 0.25f / ((float) radius * pace);
            left = Planar.least(left, x - sight - radius);
            right = Planar.greatest(right, x + sight + radius);
            bottom = Planar.least(bottom, y - sight - radius);
            top = Planar.greatest(top, y + sight + radius);
        }
        minX = left;
        minY = bottom;
        maxX = right;
        maxY = top;
        batch.lanes = end - first;
    }

    private void loadOthers(int from, int to) {
        batch.reserve(to - from);
        double middleX = originX + (minX + maxX) / 2;
        double middleY = originY + (minY + maxY) / 2;
        double halfWidth = (maxX - minX) / 2;
        double halfHeight = (maxY - minY) / 2;
        int[] slots = batch.otherSlots;
        int count = batch.otherCount;
        for (int slot = from; slot < to; slot++) {
            slots[count] = slot;
            // Kept or overwritten by sign bits: a branch here would be mispredicted half of the time.
            long inside = Double.doubleToRawLongBits(
                            Math.abs(bodies.x[slot] - middleX) - halfWidth - bodies.radius[slot])
                    & Double.doubleToRawLongBits(Math.abs(bodies.y[slot] - middleY) - halfHeight - bodies.radius[slot]);
            count += (int) ((inside & (bodies.mode[slot] - Bodies.AIRBORNE)) >>> 63);
        }
        float[] others = batch.others;
        for (int i = batch.otherCount, at = Batch.OTHER * i; i < count; i++, at += Batch.OTHER) {
            int slot = slots[i];
            others[at] = (float) (bodies.x[slot] - originX);
            others[at + 1] = (float) (bodies.y[slot] - originY);
            others[at + 2] = (float) bodies.velocityX[slot];
            others[at + 3] = (float) bodies.velocityY[slot];
            others[at + 4] = (float) bodies.radius[slot];
        }
        batch.otherCount = count;
    }

    private void keepLayers(int avoids) {
        int kept = 0;
        for (int i = 0; i < batch.otherCount; i++) {
            if (((avoids >>> bodies.agent[batch.otherSlots[i]].layer) & 1) != 0) {
                System.arraycopy(batch.others, Batch.OTHER * i, batch.others, Batch.OTHER * kept, Batch.OTHER);
                batch.otherSlots[kept++] = batch.otherSlots[i];
            }
        }
        batch.otherCount = kept;
    }

    /** They keep clear of it, and not it of them. One that goes just as it does exerts no force. */
    private void disregardFollowers(AgentState quarry) {
        for (int i = 0; i < batch.otherCount; i++) {
            if (bodies.agent[batch.otherSlots[i]].follows(quarry)) {
                batch.others[Batch.OTHER * i + 2] = (float) bodies.velocityX[quarry.slot];
                batch.others[Batch.OTHER * i + 3] = (float) bodies.velocityY[quarry.slot];
            }
        }
    }
}
