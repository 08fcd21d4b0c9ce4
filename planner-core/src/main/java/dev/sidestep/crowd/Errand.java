package dev.sidestep.crowd;

/**
 * A side trip to a place where {@code other} can get by.
 *
 * @param passedAt for a bay ahead of the other, the length of its route once it is past; NaN when
 *     the trip leads back through the other
 */
record Errand(Walker other, double x, double y, double passedAt, double since) {
    Errand transfer(Transfer transfer) {
        return new Errand(transfer.someone(other), transfer.number(x), transfer.number(y), transfer.number(passedAt), transfer.number(since));
    }

    boolean leadsThroughOther() {
        return Double.isNaN(passedAt);
    }
}
