package dev.sidestep.formats.simulation;

import java.util.SplittableRandom;

/** A generator for each group and each source, so that editing one does not change what the others draw. */
final class Streams {
    private Streams() {}

    static SplittableRandom group(long seed, int number) {
        return stream(seed, 2L * number);
    }

    static SplittableRandom source(long seed, int number) {
        return stream(seed, 2L * number + 1);
    }

    static SplittableRandom delay(long seed, int agent) {
        return stream(seed, -1L - agent);
    }

    private static SplittableRandom stream(long seed, long purpose) {
        return new SplittableRandom(new SplittableRandom(new SplittableRandom(seed).nextLong() + purpose).nextLong());
    }
}
