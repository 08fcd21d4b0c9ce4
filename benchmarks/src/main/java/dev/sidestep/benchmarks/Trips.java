package dev.sidestep.benchmarks;

import dev.sidestep.formats.paths.Query;
import dev.sidestep.path.Path;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.Planner;
import java.util.function.IntToDoubleFunction;

/** A long list of different queries, answered a batch at a time, so that neither caches nor branch predictors learn them. */
final class Trips {
    static final int COUNT = 50_000;

    /** How many make one invocation. */
    static final int BATCH = 200;

    private final IntToDoubleFunction lengthOfTrip;
    private int next;

    /** Answers the first batch, whose mean length compares libraries. */
    Trips(IntToDoubleFunction lengthOfTrip) {
        this.lengthOfTrip = lengthOfTrip;
        Figures.note(Figures.PATH_LENGTH, answerBatch());
    }

    /** NaN if there is no path. */
    static double length(Planner planner, Query trip) {
        Path path = planner.plan(trip.fromX(), trip.fromY(), trip.toX(), trip.toY(), GridMap.RADIUS);
        return path.status() == PathStatus.FOUND ? path.length() : Double.NaN;
    }

    /** Returns the mean length of the paths. */
    double answerBatch() {
        double total = 0;
        for (int i = 0; i < BATCH; i++) {
            total += lengthOfTrip.applyAsDouble(next + i);
        }
        next = (next + BATCH) % COUNT;
        Figures.require(!Double.isNaN(total), "paths were not found");
        return total / BATCH;
    }
}
