package dev.sidestep.crowd;

import dev.sidestep.world.Link;

/** An agent's trip along a link. */
final class Ride {
    final Walker walker;
    final Link link;
    final double fromX;
    final double fromY;
    final double toX;
    final double toY;
    double duration;
    double elapsed;

    /** It is at the far end, and walks on from the next step. */
    boolean landed;

    Ride(Walker walker, Link link, double fromX, double fromY, double toX, double toY) {
        this.walker = walker;
        this.link = link;
        this.fromX = fromX;
        this.fromY = fromY;
        this.toX = toX;
        this.toY = toY;
    }
}
