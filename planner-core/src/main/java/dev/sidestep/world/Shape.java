package dev.sidestep.world;

/** An immutable figure in the plane. */
public sealed interface Shape permits Circle, Polygon, Wall, Grid {
    Bounds bounds();

    /** Whether the point is in the shape's interior. A point on the outline may go either way. */
    boolean contains(double x, double y);

    Shape translated(double dx, double dy);
}
