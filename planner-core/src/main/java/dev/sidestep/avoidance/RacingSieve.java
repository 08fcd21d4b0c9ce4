package dev.sidestep.avoidance;

import java.util.function.LongSupplier;

/**
 * Times both sieves on a row now and then, and uses the quicker until the next race. Vector code is slow until the JIT's
 * last tier has compiled it, and on some machines for ever; the races are also what gets it compiled.
 */
final class RacingSieve implements Sieve {
    /** For fewer agents, skipping each one's distant neighbours is quicker. */
    private static final int LEAST_LANES = 4;

    /** A smaller crowd would take long to get vectors compiled, and gain microseconds. */
    private static final int LEAST_BATCHES = 32;

    /** Rows between races while vectors lead. They must be few, since the JIT may throw their code away. */
    private static final int LEAD = 128;

    /** Rows between the first races, at most. A smaller crowd has as many races in a step as this gives 8,000 agents. */
    private static final int FIRST_WAIT = 16;

    /** Races get half as frequent whenever vectors have lost this many. It takes about three times as many to get them compiled. */
    private static final int PATIENCE = 256;

    private static final int MOST_HALVINGS = 32;

    private final Sieve scalar;
    private final Sieve vector;
    private final LongSupplier clock;
    private Sieve leader;
    private long rowsToRace;
    private int defeats;

    RacingSieve(Sieve scalar, Sieve vector, LongSupplier clock) {
        this.scalar = scalar;
        this.vector = vector;
        this.clock = clock;
        leader = scalar;
    }

    @Override
    public void sift(Batch batch, int from) {
        if (batch.lanes < LEAST_LANES || batch.batches < LEAST_BATCHES) {
            scalar.sift(batch, from);
        } else if (rowsToRace-- > 0) {
            leader.sift(batch, from);
        } else {
            race(batch, from);
        }
    }

    private void race(Batch batch, int from) {
        long start = clock.getAsLong();
        vector.sift(batch, from);
        long between = clock.getAsLong();
        scalar.sift(batch, from);
        long vectorTime = between - start;
        // The second has the warmer cache, so a near thing goes to the first.
        boolean vectorsWin = 2 * vectorTime <= 3 * (clock.getAsLong() - between);
        leader = vectorsWin ? vector : scalar;
        defeats = vectorsWin ? 0 : defeats + 1;
        long wait = Math.min(FIRST_WAIT, batch.batches / LEAST_BATCHES);
        rowsToRace = vectorsWin ? LEAD : wait << Math.min(MOST_HALVINGS, defeats / PATIENCE);
    }
}
