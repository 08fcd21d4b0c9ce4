package dev.sidestep.benchmarks;

import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/** Carries what a benchmark finds besides its time, such as a state hash, out of its JVM and into the results. */
public final class Figures implements InternalProfiler {
    public static final String HASH = "hash";
    public static final String BYTES_PER_AGENT = "bytesPerAgent";
    public static final String MOVING_SHARE = "movingShare";
    public static final String FREE_SPEED_SHARE = "freeSpeedShare";
    public static final String PLANNING_STEPS = "planningSteps";
    public static final String PATH_LENGTH = "pathLength";
    public static final String NODES = "nodes";
    public static final String GARBAGE = "garbage";
    public static final String MEDIAN = "medianMs";
    public static final String ONE_IN_A_THOUSAND = "p99.9Ms";
    public static final String SECOND_WORST = "secondWorstMs";
    public static final String WORST = "worstMs";

    private static final Map<String, Double> NOTED = new ConcurrentSkipListMap<>();

    static void note(String name, double value) {
        NOTED.put(name, value);
    }

    /** Notes the usual and the worst of these times, which it sorts. */
    static void noteSteps(double[] millis) {
        Arrays.sort(millis);
        note(MEDIAN, millis[millis.length / 2]);
        note(ONE_IN_A_THOUSAND, millis[(int) (0.999 * millis.length)]);
        note(SECOND_WORST, millis[millis.length - 2]);
        note(WORST, millis[millis.length - 1]);
    }

    /** Fails the benchmark unless its work was done. */
    static void require(boolean done, String otherwise) {
        if (!done) {
            throw new IllegalStateException("the benchmark did not do its work: " + otherwise);
        }
    }

    @Override
    public String getDescription() {
        return "Figures that a benchmark notes besides its time";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {}

    @Override
    public Collection<ScalarResult> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        return NOTED.entrySet().stream()
                .map(figure -> new ScalarResult(figure.getKey(), figure.getValue(), "", AggregationPolicy.MAX))
                .toList();
    }
}
