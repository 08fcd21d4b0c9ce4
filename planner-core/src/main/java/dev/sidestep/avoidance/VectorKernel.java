package dev.sidestep.avoidance;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/**
 * The force, with an agent in each lane and each neighbour broadcast. No step mixes lanes, and none
 * fuses a multiply with an add, so the bits are those of {@link ScalarKernel} at any width.
 */
final class VectorKernel implements ForceKernel {
    private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED.length() > Batch.LANES
            ? FloatVector.SPECIES_512
            : FloatVector.SPECIES_PREFERRED;

    /** For fewer agents, skipping each one's distant neighbours is quicker. */
    private static final int LEAST_LANES = 4;

    private final ScalarKernel scalar = new ScalarKernel();

    static ForceKernel create() {
        return new VectorKernel();
    }

    @Override
    public void addForces(Batch batch) {
        if (batch.lanes < LEAST_LANES) {
            scalar.addForces(batch);
            return;
        }
        Arrays.fill(batch.forceX, 0);
        Arrays.fill(batch.forceY, 0);
        for (int lane = 0; lane < batch.lanes; lane += SPECIES.length()) {
            for (int row = 0; row * Batch.WORD < batch.otherCount; row++) {
                addForces(batch, lane, row);
            }
        }
    }

    /**
     * Adds the forces of one word of others. A branch or a call of our own in the loop would make the
     * JIT box the vectors, and {@code max} takes seven instructions where a blend takes two.
     */
    private static void addForces(Batch batch, int lane, int row) {
        FloatVector x = FloatVector.fromArray(SPECIES, batch.x, lane);
        FloatVector y = FloatVector.fromArray(SPECIES, batch.y, lane);
        FloatVector velocityX = FloatVector.fromArray(SPECIES, batch.velocityX, lane);
        FloatVector velocityY = FloatVector.fromArray(SPECIES, batch.velocityY, lane);
        FloatVector radius = FloatVector.fromArray(SPECIES, batch.radius, lane);
        FloatVector sight = FloatVector.fromArray(SPECIES, batch.sight, lane);
        FloatVector closeGap = FloatVector.fromArray(SPECIES, batch.closeGap, lane);
        FloatVector tempo = FloatVector.fromArray(SPECIES, batch.tempo, lane);
        FloatVector pace = FloatVector.fromArray(SPECIES, batch.pace, lane);
        FloatVector forceX = FloatVector.fromArray(SPECIES, batch.forceX, lane);
        FloatVector forceY = FloatVector.fromArray(SPECIES, batch.forceY, lane);
        FloatVector zero = FloatVector.zero(SPECIES);
        FloatVector close = zero;
        float[] others = batch.others;
        float bit = 1;
        int end = Batch.OTHER * Math.min(batch.otherCount, (row + 1) * Batch.WORD);
        for (int at = Batch.OTHER * Batch.WORD * row; at < end; at += Batch.OTHER, bit += bit) {
            FloatVector dx = x.sub(others[at]);
            FloatVector dy = y.sub(others[at + 1]);
            FloatVector touch = radius.add(others[at + 4]);
            FloatVector square = dx.mul(dx).add(dy.mul(dy));
            FloatVector far = touch.add(sight);
            FloatVector near = touch.add(closeGap);
            close = close.blend(close.add(bit), square.lt(near.mul(near)));
            FloatVector vx = velocityX.sub(others[at + 2]);
            FloatVector vy = velocityY.sub(others[at + 3]);
            FloatVector parting = dx.mul(vx).add(dy.mul(vy));
            FloatVector berth = touch.mul(BERTH);
            FloatVector room = square.sub(berth.mul(berth));
            FloatVector leastRoom = square.mul(LEAST_ROOM);
            room = room.blend(leastRoom, room.lt(leastRoom));
            FloatVector discriminant =
                    parting.mul(parting).sub(vx.mul(vx).add(vy.mul(vy)).mul(room));
            // One mask serves for three: out of sight, parting, or passing clear.
            discriminant = zero.blend(zero.blend(discriminant, parting.lt(zero)), square.lt(far.mul(far)));
            FloatVector root = discriminant.sqrt();
            FloatVector seconds = room.div(root.sub(parting));
            FloatVector time = seconds.mul(tempo);
            FloatVector fade = time.mul(-PER_CUTOFF).add(1);
            fade = fade.blend(zero, fade.lt(zero));
            FloatVector closing = root.mul(pace);
            FloatVector leastClosing = berth.mul(LEAST_CLOSING);
            FloatVector divisor = time.mul(time).mul(time).mul(closing.blend(leastClosing, closing.lt(leastClosing)));
            FloatVector leastDivisor = berth.mul(LEAST_DIVISOR);
            FloatVector strength = fade.mul(fade)
                    .mul(fade)
                    .mul(time.mul(STRENGTH * PER_HORIZON).add(2 * STRENGTH))
                    .div(divisor.blend(leastDivisor, divisor.lt(leastDivisor)));
            VectorMask<Float> collides = zero.lt(discriminant);
            forceX = forceX.add(zero.blend(vx.mul(seconds).add(dx).mul(strength), collides));
            forceY = forceY.add(zero.blend(vy.mul(seconds).add(dy).mul(strength), collides));
        }
        forceX.intoArray(batch.forceX, lane);
        forceY.intoArray(batch.forceY, lane);
        close.intoArray(batch.close, Batch.LANES * row + lane);
    }

    @Override
    public void findClose(Batch batch) {
        if (batch.lanes < LEAST_LANES) {
            scalar.findClose(batch);
            return;
        }
        for (int lane = 0; lane < batch.lanes; lane += SPECIES.length()) {
            for (int row = 0; row * Batch.WORD < batch.otherCount; row++) {
                findClose(batch, lane, row);
            }
        }
    }

    private static void findClose(Batch batch, int lane, int row) {
        FloatVector x = FloatVector.fromArray(SPECIES, batch.x, lane);
        FloatVector y = FloatVector.fromArray(SPECIES, batch.y, lane);
        FloatVector radius = FloatVector.fromArray(SPECIES, batch.radius, lane);
        FloatVector closeGap = FloatVector.fromArray(SPECIES, batch.closeGap, lane);
        FloatVector close = FloatVector.zero(SPECIES);
        float[] others = batch.others;
        float bit = 1;
        int end = Batch.OTHER * Math.min(batch.otherCount, (row + 1) * Batch.WORD);
        for (int at = Batch.OTHER * Batch.WORD * row; at < end; at += Batch.OTHER, bit += bit) {
            FloatVector dx = x.sub(others[at]);
            FloatVector dy = y.sub(others[at + 1]);
            FloatVector near = radius.add(others[at + 4]).add(closeGap);
            close = close.blend(close.add(bit), dx.mul(dx).add(dy.mul(dy)).lt(near.mul(near)));
        }
        close.intoArray(batch.close, Batch.LANES * row + lane);
    }
}
