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

    /** Rows before the first race: a crowd's first steps are its dearest. */
    private static final int GRACE = 2048;

    /** Lost races take at most this many times as long as the rows between them. */
    private static final int MOST_OVERHEAD = 8;

    /** A thread that is interrupted in a race would make it seem lost by more. */
    private static final int WORST_DEFEAT = 2048;

    /** So many races get vectors compiled, if they ever will be. Then races get rare, and rarer with each PATIENCE more. */
    private static final int TRAINING = 1024;

    private static final int PATIENCE = 256;
    private static final int MOST_HALVINGS = 32;

    private final Sieve scalar;
    private final Sieve vector;
    private final LongSupplier clock;
    private Sieve leader;
    private long rowsToRace = GRACE;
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
        long scalarTime = Math.max(1, clock.getAsLong() - between);
        // The second has the warmer cache, so a near thing goes to the first.
        boolean vectorsWin = 2 * vectorTime <= 3 * scalarTime;
        leader = vectorsWin ? vector : scalar;
        defeats = vectorsWin ? 0 : defeats + 1;
        long wait = Math.max(
                Math.min(FIRST_WAIT, batch.batches / LEAST_BATCHES),
                Math.min(WORST_DEFEAT, vectorTime / scalarTime) / MOST_OVERHEAD);
        int halvings = defeats < TRAINING ? 0 : Math.min(MOST_HALVINGS, defeats / PATIENCE);
        rowsToRace = vectorsWin ? LEAD : wait << halvings;
    }
}
