package dev.sidestep.avoidance;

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

    /** Until the JIT has compiled them, vector calls are a hundred times slower than scalar code. */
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
        for (int lane = 0; lane < batch.lanes; lane += SPECIES.length()) {
            addForces(batch, lane);
        }
    }

    private static void addForces(Batch batch, int lane) {
        FloatVector x = FloatVector.fromArray(SPECIES, batch.x, lane);
        FloatVector y = FloatVector.fromArray(SPECIES, batch.y, lane);
        FloatVector velocityX = FloatVector.fromArray(SPECIES, batch.velocityX, lane);
        FloatVector velocityY = FloatVector.fromArray(SPECIES, batch.velocityY, lane);
        FloatVector radius = FloatVector.fromArray(SPECIES, batch.radius, lane);
        FloatVector sight = FloatVector.fromArray(SPECIES, batch.sight, lane);
        FloatVector closeGap = FloatVector.fromArray(SPECIES, batch.closeGap, lane);
        FloatVector tempo = FloatVector.fromArray(SPECIES, batch.tempo, lane);
        FloatVector pace = FloatVector.fromArray(SPECIES, batch.pace, lane);
        FloatVector zero = FloatVector.zero(SPECIES);
        FloatVector one = FloatVector.broadcast(SPECIES, 1f);
        FloatVector forceX = zero;
        FloatVector forceY = zero;
        FloatVector close = zero;
        float[] others = batch.others;
        for (int at = 0, end = Batch.OTHER * batch.otherCount; at < end; at += Batch.OTHER) {
            FloatVector dx = x.sub(others[at]);
            FloatVector dy = y.sub(others[at + 1]);
            FloatVector touch = radius.add(others[at + 4]);
            FloatVector square = dx.mul(dx).add(dy.mul(dy));
            FloatVector far = touch.add(sight);
            FloatVector near = touch.add(closeGap);
            close = close.add(zero.blend(one, square.lt(near.mul(near))));
            FloatVector vx = velocityX.sub(others[at + 2]);
            FloatVector vy = velocityY.sub(others[at + 3]);
            FloatVector parting = dx.mul(vx).add(dy.mul(vy));
            FloatVector berth = touch.mul(BERTH);
            FloatVector room = square.sub(berth.mul(berth)).max(square.mul(LEAST_ROOM));
            FloatVector discriminant =
                    parting.mul(parting).sub(vx.mul(vx).add(vy.mul(vy)).mul(room));
            VectorMask<Float> collides =
                    square.lt(far.mul(far)).and(parting.lt(zero)).and(zero.lt(discriminant));
            FloatVector root = discriminant.sqrt();
            FloatVector seconds = room.div(root.sub(parting));
            FloatVector time = seconds.mul(tempo);
            FloatVector fade = time.mul(-PER_CUTOFF).add(one).max(zero);
            FloatVector closing = root.mul(pace).max(berth.mul(LEAST_CLOSING));
            FloatVector divisor = time.mul(time).mul(time).mul(closing).max(berth.mul(LEAST_DIVISOR));
            FloatVector strength = fade.mul(fade)
                    .mul(fade)
                    .mul(time.mul(STRENGTH * PER_HORIZON).add(2 * STRENGTH))
                    .div(divisor);
            forceX = forceX.add(zero.blend(vx.mul(seconds).add(dx).mul(strength), collides));
            forceY = forceY.add(zero.blend(vy.mul(seconds).add(dy).mul(strength), collides));
        }
        forceX.intoArray(batch.forceX, lane);
        forceY.intoArray(batch.forceY, lane);
        close.intoArray(batch.close, lane);
    }
}
