package dev.sidestep.crowd;

/** An agent's trip along a link. */
final class Ride {
    final Walker walker;
    int link;
    double fromX;
    double fromY;
    double toX;
    double toY;
    double duration;
    double elapsed;

    /** It is at the far end, and walks on from the next step. */
    boolean landed;

    Ride(Walker walker) {
        this.walker = walker;
    }

    void transfer(Transfer transfer) {
        link = transfer.whole(link, 0, Integer.MAX_VALUE);
        fromX = transfer.number(fromX);
        fromY = transfer.number(fromY);
        toX = transfer.number(toX);
        toY = transfer.number(toY);
        duration = transfer.number(duration);
        elapsed = transfer.number(elapsed);
        landed = transfer.flag(landed);
    }
}
