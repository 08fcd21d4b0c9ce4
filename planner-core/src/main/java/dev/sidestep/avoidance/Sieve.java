package dev.sidestep.avoidance;

import dev.sidestep.portable.Backports;

/**
 * Finds the few pairs of a batch that matter: about one in fifty on open ground. The implementations test a pair by the
 * same float operations in the same order, and so leave the same bits. One for each thread.
 */
public interface Sieve {
    /** Sets the batch's {@code close} and {@code threats} for a row of others, which starts at index {@code from}. */
    void sift(Batch batch, int from);

    /** Whether this JVM was started with the Vector API. */
    static boolean hasVectors() {
        return Backports.hasClass("jdk.incubator.vector.Vector");
    }

    static Sieve scalar() {
        return new ScalarSieve();
    }

    /** Uses vectors whenever they are quicker. Only where {@link #hasVectors}: loading their class needs the module. */
    static Sieve quickest() {
        return new RacingSieve(scalar(), VectorSieve.create(), System::nanoTime);
    }
}
