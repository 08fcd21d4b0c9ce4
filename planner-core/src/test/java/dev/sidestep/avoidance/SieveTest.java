package dev.sidestep.avoidance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SieveTest {
    private static final int ROWS = 100_000;

    private long now;

    /** A sieve that takes a set time on the test's clock. */
    private final class Runner implements Sieve {
        long cost;
        int rows;

        Runner(long cost) {
            this.cost = cost;
        }

        @Override
        public void sift(Batch batch, int from) {
            now += cost;
            rows++;
        }
    }

    @Test
    void bothSievesLeaveTheSamePairsAtAnyScaleAndMissNoForce() {
        SplittableRandom random = new SplittableRandom(1);
        Sieve scalar = Sieve.scalar();
        Sieve vector = VectorSieve.create();
        int forces = 0;
        for (int round = 0; round < 200; round++) {
            Batch batch = randomBatch(random, Math.scalb(1f, random.nextInt(-12, 12)));
            for (int from = 0; from < batch.otherCount; from += Batch.ROW) {
                vector.sift(batch, from);
                long[] close = batch.close.clone();
                long[] threats = batch.threats.clone();
                scalar.sift(batch, from);
                for (int lane = 0; lane < batch.lanes; lane++) {
                    assertThat(batch.close[lane]).isEqualTo(close[lane]);
                    assertThat(batch.threats[lane]).isEqualTo(threats[lane]);
                    long pushing = pushing(batch, lane, from);
                    assertThat(pushing & ~threats[lane]).isZero();
                    forces += Long.bitCount(pushing);
                }
            }
        }
        assertThat(forces).isGreaterThan(1000);
    }

    @Test
    void vectorsThatAreNeverCompiledCostLittle() {
        Runner scalar = new Runner(1);
        Runner vector = new Runner(50);
        Sieve racing = new RacingSieve(scalar, vector, () -> now);
        run(racing);
        now = 0;
        run(racing);
        assertThat(now).isLessThan(ROWS * 5 / 4);
    }

    @Test
    void vectorsAreUsedOnceTheyAreQuickerAndLeftWhenTheyAreNot() {
        Runner scalar = new Runner(10);
        Runner vector = new Runner(500);
        Sieve racing = new RacingSieve(scalar, vector, () -> now);
        run(racing);
        vector.cost = 4;
        scalar.rows = 0;
        run(racing);
        assertThat(scalar.rows).isLessThan(ROWS / 50);
        vector.cost = 500;
        vector.rows = 0;
        run(racing);
        assertThat(vector.rows).isLessThan(ROWS / 50);
    }

    private static void run(Sieve sieve) {
        Batch batch = new Batch();
        batch.lanes = Batch.LANES;
        batch.batches = 600;
        for (int row = 0; row < ROWS; row++) {
            sieve.sift(batch, 0);
        }
    }

    /** Those of a row who are well within sight, and exert a force. */
    private static long pushing(Batch batch, int lane, int from) {
        long bits = 0;
        for (int other = from; other < Math.min(batch.otherCount, from + Batch.ROW); other++) {
            int at = Batch.OTHER * other;
            double apart = Math.hypot(batch.x[lane] - batch.others[at], batch.y[lane] - batch.others[at + 1]);
            batch.forceX[lane] = 0;
            Force.add(batch, lane, other);
            if (batch.forceX[lane] != 0
                    && apart < 0.999 * (batch.radius[lane] + batch.others[at + 4] + batch.sight[lane])) {
                bits |= 1L << (other - from);
            }
        }
        return bits;
    }

    /** The others are of mixed sizes, and some stand outside the batch's rectangle. */
    private static Batch randomBatch(SplittableRandom random, float unit) {
        Batch batch = new Batch();
        batch.lanes = random.nextInt(1, Batch.LANES + 1);
        batch.otherCount = random.nextInt(1, 3 * Batch.ROW);
        batch.left = -8 * unit;
        batch.right = 8 * unit;
        batch.bottom = -5 * unit;
        batch.top = 5 * unit;
        for (int lane = 0; lane < batch.lanes; lane++) {
            batch.x[lane] = unit * random.nextFloat(-5, 5);
            batch.y[lane] = unit * random.nextFloat(-2, 2);
            batch.velocityX[lane] = unit * random.nextFloat(-1, 1);
            batch.velocityY[lane] = unit * random.nextFloat(-1, 1);
            batch.radius[lane] = unit * random.nextFloat(0.1f, 0.4f);
            batch.sight[lane] = 7 * batch.radius[lane];
            batch.closeGap[lane] = random.nextFloat() * batch.sight[lane];
            batch.tempo[lane] = 1;
            batch.pace[lane] = 1 / unit;
        }
        for (int at = 0; at < Batch.OTHER * batch.otherCount; at += Batch.OTHER) {
            batch.others[at] = unit * random.nextFloat(-10, 10);
            batch.others[at + 1] = unit * random.nextFloat(-7, 7);
            batch.others[at + 2] = unit * random.nextFloat(-1, 1);
            batch.others[at + 3] = unit * random.nextFloat(-1, 1);
            batch.others[at + 4] = unit * (random.nextInt(100) == 0 ? 5 : random.nextFloat(0.1f, 0.4f));
        }
        return batch;
    }
}
