package dev.sidestep.avoidance;

import dev.sidestep.portable.OnlyWherePresent;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** Tests every pair, with an agent in each lane and each neighbour broadcast. No step mixes lanes, so any width will do. */
@OnlyWherePresent
final class VectorSieve implements Sieve {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED.length() > Batch.LANES
            ? FloatVector.SPECIES_512
            : FloatVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);

    /** For each half of a row, a word for each lane. */
    private final int[] close = new int[2 * Batch.LANES];

    private final int[] threats = new int[2 * Batch.LANES];

    /** The first use loads hundreds of classes, which would be a spike in a step. */
    static Sieve create() {
        Sieve sieve = new VectorSieve();
        Batch batch = new Batch();
        batch.lanes = 1;
        batch.otherCount = 1;
        sieve.sift(batch, 0);
        return sieve;
    }

    @Override
    public void sift(Batch batch, int from) {
        for (int lane = 0; lane < batch.lanes; lane += FLOATS.length()) {
            for (int half = 0; half < 2; half++) {
                test(batch, lane, from + half * Integer.SIZE, half * Batch.LANES + lane);
            }
        }
        for (int lane = 0; lane < Batch.LANES; lane++) {
            batch.close[lane] = joined(close, lane);
            batch.threats[lane] = joined(threats, lane);
        }
    }

    private static long joined(int[] halves, int lane) {
        return (long) halves[Batch.LANES + lane] << Integer.SIZE | Integer.toUnsignedLong(halves[lane]);
    }

    /** A branch or a call of our own in the loop would make the JIT box the vectors, and masks are slower than sign bits. */
    private void test(Batch batch, int lane, int from, int word) {
        FloatVector x = FloatVector.fromArray(FLOATS, batch.x, lane);
        FloatVector y = FloatVector.fromArray(FLOATS, batch.y, lane);
        FloatVector velocityX = FloatVector.fromArray(FLOATS, batch.velocityX, lane);
        FloatVector velocityY = FloatVector.fromArray(FLOATS, batch.velocityY, lane);
        FloatVector radius = FloatVector.fromArray(FLOATS, batch.radius, lane);
        FloatVector sight = FloatVector.fromArray(FLOATS, batch.sight, lane);
        FloatVector closeGap = FloatVector.fromArray(FLOATS, batch.closeGap, lane);
        IntVector closeBits = IntVector.zero(INTS);
        IntVector threatBits = closeBits;
        float[] others = batch.others;
        int last = Math.min(batch.otherCount, from + Integer.SIZE) - 1;
        for (int at = Batch.OTHER * last; at >= Batch.OTHER * from; at -= Batch.OTHER) {
            FloatVector dx = x.sub(others[at]);
            FloatVector dy = y.sub(others[at + 1]);
            FloatVector vx = velocityX.sub(others[at + 2]);
            FloatVector vy = velocityY.sub(others[at + 3]);
            FloatVector touch = radius.add(others[at + 4]);
            FloatVector square = dx.mul(dx).add(dy.mul(dy));
            FloatVector near = touch.add(closeGap);
            FloatVector far = touch.add(sight);
            FloatVector berth = touch.mul(Force.BERTH);
            FloatVector parting = dx.mul(vx).add(dy.mul(vy));
            FloatVector miss =
                    vx.mul(vx).add(vy.mul(vy)).mul(square.sub(berth.mul(berth))).sub(parting.mul(parting));
            IntVector threat = square.sub(far.mul(far))
                    .reinterpretAsInts()
                    .and(parting.reinterpretAsInts())
                    .and(miss.reinterpretAsInts());
            IntVector isClose = square.sub(near.mul(near)).reinterpretAsInts();
            closeBits = closeBits.add(closeBits).add(isClose.lanewise(VectorOperators.LSHR, 31));
            threatBits = threatBits.add(threatBits).add(threat.lanewise(VectorOperators.LSHR, 31));
        }
        closeBits.intoArray(close, word);
        threatBits.intoArray(threats, word);
    }
}
