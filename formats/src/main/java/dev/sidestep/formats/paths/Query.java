package dev.sidestep.formats.paths;

/** A start and a goal, and the line of the file that gave them, or 0. */
public record Query(double fromX, double fromY, double toX, double toY, int line) {
    public Query(double fromX, double fromY, double toX, double toY) {
        this(fromX, fromY, toX, toY, 0);
    }
}
