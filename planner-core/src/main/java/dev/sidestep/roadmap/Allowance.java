package dev.sidestep.roadmap;

/** The work that an {@link Atlas} may still take before it is given up, in steps of about one edge of a search. */
final class Allowance {
    private long left;

    Allowance(long steps) {
        left = steps;
    }

    /** Tells whether there is any left afterwards. */
    boolean spend(long steps) {
        left -= steps;
        return isLeft();
    }

    boolean isLeft() {
        return left > 0;
    }
}
