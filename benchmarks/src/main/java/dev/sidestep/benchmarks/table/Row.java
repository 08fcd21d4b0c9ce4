package dev.sidestep.benchmarks.table;

import dev.sidestep.formats.Numbers;
import java.util.function.ToDoubleFunction;

/** One figure of the table, and the range in which it should lie. */
record Row(String label, String unit, ToDoubleFunction<Results> figure, double least, double most) {
    static Row of(String label, String unit, ToDoubleFunction<Results> figure) {
        return new Row(label, unit, figure, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    static Row millis(String label, Trial trial) {
        return of(label, "ms", results -> results.millis(trial));
    }

    static Row micros(String label, Trial trial) {
        return of(label, "us", results -> 1000 * results.millis(trial));
    }

    /** The first trial's time over the second's. */
    static Row ratio(String label, Trial numerator, Trial denominator) {
        return of(label, "x", results -> results.millis(numerator) / results.millis(denominator));
    }

    /** How many times as fast a trial is today as on the last release's libraries. */
    static Row overRelease(String label, Trial trial) {
        return ratio(label + ": speed over the release's", trial.released(), trial);
    }

    Row atLeast(double bound) {
        return new Row(label, unit, figure, bound, most);
    }

    Row atMost(double bound) {
        return new Row(label, unit, figure, least, bound);
    }

    boolean isMetBy(double value) {
        return value >= least && value <= most;
    }

    /** Empty if the figure is only reported. */
    String target() {
        if (Double.isFinite(least)) {
            return ">= " + Numbers.text(least);
        }
        return Double.isFinite(most) ? "<= " + Numbers.text(most) : "";
    }
}
