package dev.sidestep.world;

/** Receives pieces of obstacle outlines. */
@FunctionalInterface
public interface OutlineVisitor {
    /** A straight piece from a to b, with radius 0, or a circle round a, which then equals b. */
    void visit(double ax, double ay, double bx, double by, double radius);
}
