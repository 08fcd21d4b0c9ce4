package dev.sidestep.avoidance;

import java.util.function.LongSupplier;

/**
 * Times both sieves on a row now and then, and uses the quicker until the next race. Vector code is slow until the JIT's
 * last tier has compiled it, and on some machines for ever; the races are also what gets it compiled.
 */
final class RacingSieve implements Sieve {
    /** For fewer agents, skipping each one's distant neighbours is quicker. */
    private static final int LEAST_LANES = 4;

    /** Rows between races while vectors lead. They must be few, since the JIT may throw their code away. */
    private static final int LEAD = 64;

    /** Vectors need about this many races to be compiled. Each time that they lose so many, races get half as frequent. */
    private static final int PATIENCE = 512;

    /** A thread that is interrupted in a race would make it seem lost by more. */
    private static final int WORST_DEFEAT = 100;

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
        if (batch.lanes < LEAST_LANES) {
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
        if (vectorTime <= scalarTime) {
            leader = vector;
            defeats = 0;
            rowsToRace = LEAD;
        } else {
            leader = scalar;
            // At first the lost races take half as long as the rows between them.
            rowsToRace = 2 * Math.min(WORST_DEFEAT, vectorTime / scalarTime)
                    << Math.min(MOST_HALVINGS, defeats++ / PATIENCE);
        }
    }
}
