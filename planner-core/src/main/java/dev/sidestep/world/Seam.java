package dev.sidestep.world;

import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.Planar;

/** A stretch of edge that two floors share, by their numbers. Agents walk across it, and see walls and each other through it. */
public record Seam(int first, int second, double ax, double ay, double bx, double by) {
    /** @throws IllegalArgumentException if a number is not finite, the two ends are one point, or the floors are one */
    public Seam {
        Checks.point(ax, ay);
        Checks.point(bx, by);
        Checks.positive("the seam's length", Planar.length(bx - ax, by - ay));
        if (first == second) {
            throw new IllegalArgumentException("a seam joins floor " + first + " to itself; it needs two floors");
        }
    }
}
