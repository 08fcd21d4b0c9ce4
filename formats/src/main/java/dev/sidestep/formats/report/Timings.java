package dev.sidestep.formats.report;

import dev.sidestep.formats.document.Json;
import java.util.Map;

/** The spread of many durations, in nanoseconds, in fixed memory. Percentiles are right to 0.4%; all are 0 if empty. */
public final class Timings {
    /** Each doubling of the duration is split into two to the power of this many bins. */
    private static final int PRECISION_BITS = 8;

    private final long[] bins = new long[Long.SIZE << PRECISION_BITS];
    private long count;
    private long total;
    private long max;

    public void add(long nanos) {
        long duration = Math.max(0, nanos);
        int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(duration) - PRECISION_BITS - 1);
        bins[(shift << PRECISION_BITS) + (int) (duration >> shift)]++;
        count++;
        total += duration;
        max = Math.max(max, duration);
    }

    public long count() {
        return count;
    }

    public double mean() {
        return count == 0 ? 0 : (double) total / count;
    }

    public double median() {
        return percentile(0.5);
    }

    public double p99() {
        return percentile(0.99);
    }

    public double max() {
        return (double) max;
    }

    /** Median, p99 and max, in milliseconds. */
    public Map<String, Object> millis() {
        return Json.object("median", median() / 1e6, "p99", p99() / 1e6, "max", max() / 1e6);
    }

    /** Mean, median and p99, in microseconds. */
    public Map<String, Object> micros() {
        return Json.object("mean", Math.rint(mean()) / 1e3, "median", median() / 1e3, "p99", p99() / 1e3);
    }

    private double percentile(double share) {
        long remaining = (long) Math.ceil(share * count);
        int bin = 0;
        while (remaining > bins[bin]) {
            remaining -= bins[bin++];
        }
        int shift = Math.max(0, (bin >> PRECISION_BITS) - 1);
        long lowest = (long) (bin - (shift << PRECISION_BITS)) << shift;
        return (double) Math.min(max, lowest + (1L << shift) / 2);
    }
}
