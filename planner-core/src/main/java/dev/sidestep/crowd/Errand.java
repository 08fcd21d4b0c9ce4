package dev.sidestep.crowd;

/** A side trip to a place where another agent can get by. */
final class Errand {
    final Walker other;
    final double x;
    final double y;

    /** For a bay ahead of the other, the length of its route once it is past; NaN when the trip leads back through it. */
    final double passedAt;

    final double since;

    /** The least way that was left: first its own to the place, then the other's. */
    double bestLeft = Double.POSITIVE_INFINITY;

    Errand(Walker other, double x, double y, double passedAt, double since) {
        this.other = other;
        this.x = x;
        this.y = y;
        this.passedAt = passedAt;
        this.since = since;
    }

    Errand transfer(Transfer transfer) {
        Errand copy = new Errand(
                transfer.someone(other),
                transfer.number(x),
                transfer.number(y),
                transfer.number(passedAt),
                transfer.number(since));
        copy.bestLeft = transfer.number(bestLeft);
        return copy;
    }

    boolean leadsThroughOther() {
        return Double.isNaN(passedAt);
    }
}
