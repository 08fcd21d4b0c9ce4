package dev.sidestep.benchmarks;

import dev.sidestep.formats.paths.Query;
import dev.sidestep.path.Path;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.Planner;
import java.util.function.IntToDoubleFunction;

/** What the path suites share. */
final class Trips {
    /** How many queries make one invocation, so that every library answers the same ones equally often. */
    static final int COUNT = 200;

    private Trips() {}

    /** NaN if there is no path. */
    static double length(Planner planner, Query trip) {
        Path path = planner.plan(trip.fromX(), trip.fromY(), trip.toX(), trip.toY(), GridMap.RADIUS);
        return path.status() == PathStatus.FOUND ? path.length() : Double.NaN;
    }

    /** Answers every query, and returns the mean length of the paths, of which so many may be missing. */
    static double answerAll(IntToDoubleFunction lengthOfTrip, int mayMiss) {
        double total = 0;
        int found = 0;
        for (int i = 0; i < COUNT; i++) {
            double length = lengthOfTrip.applyAsDouble(i);
            if (!Double.isNaN(length)) {
                total += length;
                found++;
            }
        }
        Figures.require(found >= COUNT - mayMiss, "paths were not found");
        Figures.note(Figures.PATH_LENGTH, total / found);
        return total / found;
    }
}
