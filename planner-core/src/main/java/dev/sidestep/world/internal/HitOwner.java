package dev.sidestep.world.internal;

/** Lets the core's other packages fill in a hit without putting that in the hit's API. */
public abstract class HitOwner {
    final Impact impact = new Impact();

    protected HitOwner() {}
}
