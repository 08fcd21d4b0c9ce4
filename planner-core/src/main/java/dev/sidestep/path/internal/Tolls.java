package dev.sidestep.path.internal;

/** What it costs a search, beyond the ground's own cost, to walk straight from a to b: at a door with a queue, say. */
public interface Tolls {
    Tolls NONE = (floor, ax, ay, bx, by) -> 0;

    /** The same for as long as a search lasts. A way that ends on a toll and one that starts there pay once together. */
    double along(int floor, double ax, double ay, double bx, double by);
}
