package dev.sidestep.geometry;

/** Stateless random numbers and hashes: the same arguments give the same bits, in any order of calls. */
public final class Mix {
    private Mix() {}

    /** Folds a value into a hash, with the SplitMix64 finaliser. */
    public static long hash(long state, long value) {
        long z = (state ^ Long.rotateLeft(state, 29)) + (value + 1) * 0x9E3779B97F4A7C15L;
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    public static long hashPair(long state, double x, double y) {
        return hash(hash(state, Double.doubleToLongBits(x + 0.0)), Double.doubleToLongBits(y + 0.0));
    }

    public static long hashBytes(long state, byte[] bytes) {
        for (byte value : bytes) {
            state = hash(state, value);
        }
        return state;
    }

    /** Number {@code index} of the seed's sequence, from 0 up to 1. */
    public static double unit(long seed, long index) {
        return (hash(hash(0, seed), index) >>> 11) * 0x1p-53;
    }
}
