package dev.sidestep.crowd;

/**
 * A one-lane place that is in use: the line across it from a to b, the unit vector of its present
 * direction, how many agents have been let in, and how many wait.
 */
public record Passage(
        double ax, double ay, double bx, double by, double directionX, double directionY, int inside, int waiting) {}
