package dev.sidestep.crowd;

/**
 * A side trip to a place where {@code other} can get by.
 *
 * @param passedAt for a bay ahead of the other, the length of its route once it is past; NaN when
 *     the trip leads back through the other
 */
record Errand(Walker other, double x, double y, double passedAt, double since) {
    boolean leadsThroughOther() {
        return Double.isNaN(passedAt);
    }
}
