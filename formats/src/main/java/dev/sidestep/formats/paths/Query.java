package dev.sidestep.formats.paths;

import dev.sidestep.formats.Heights;

/** A start and a goal, and the line of the file that gave them, or 0. Each may have a {@linkplain Heights height}. */
public record Query(double fromX, double fromY, double toX, double toY, int line, double fromZ, double toZ) {
    /** With no heights. */
    public Query(double fromX, double fromY, double toX, double toY, int line) {
        this(fromX, fromY, toX, toY, line, Heights.NONE, Heights.NONE);
    }

    public Query(double fromX, double fromY, double toX, double toY) {
        this(fromX, fromY, toX, toY, 0);
    }
}
