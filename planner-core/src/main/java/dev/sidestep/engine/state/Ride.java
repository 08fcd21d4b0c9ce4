package dev.sidestep.engine.state;

/** An agent's trip along a link. */
public final class Ride {
    public final Walker walker;
    public int link;
    public double fromX;
    public double fromY;
    public double toX;
    public double toY;
    public double duration;
    public double elapsed;

    /** It is at the far end, and walks on from the next step. */
    public boolean landed;

    public Ride(Walker walker) {
        this.walker = walker;
    }

    public void transfer(Transfer transfer) {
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
