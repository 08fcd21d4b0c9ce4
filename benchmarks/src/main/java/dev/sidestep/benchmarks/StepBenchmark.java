package dev.sidestep.benchmarks;

import dev.sidestep.crowd.Crowd;
import dev.sidestep.crowd.Kernel;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** A whole step on open ground. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 6, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 8, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Fork(1)
public class StepBenchmark {
    /** Over time the agents gather in the middle and then arrive, so the crowd is started anew. */
    private static final int STEPS_BEFORE_RESTART = 100;

    /** A larger crowd takes too long to start once more. */
    private static final int MOST_FOR_GARBAGE = 10_000;

    @Param("10000")
    public int agents;

    @Param("1")
    public int threads;

    @Param("SIMD")
    public Kernel kernel;

    @Param("OPEN")
    public Layout layout;

    /** Off for the gc profiler, which would count the making of each new crowd. */
    @Param("true")
    public boolean restart;

    private Crowd crowd;
    private long leadInSteps;
    private long leadInHash;

    @Setup(Level.Trial)
    public void start() {
        long before = liveBytes();
        crowd = fresh();
        Figures.note(Figures.BYTES_PER_AGENT, (double) (liveBytes() - before) / agents);
        leadInSteps = crowd.steps();
        leadInHash = crowd.hash();
        // A double holds these bits exactly.
        Figures.note(Figures.HASH, (double) (leadInHash >>> 16));
        if (layout != Layout.RESTING && layout != Layout.IDLE) {
            Crowds.requireMoving(Crowds.movingShare(crowd), layout == Layout.DENSE ? 0.5 : 0.8);
            Figures.note(Figures.FREE_SPEED_SHARE, Crowds.freeSpeedShare(crowd));
        }
    }

    @Setup(Level.Iteration)
    public void restartIfStale() {
        if (restart && crowd.steps() - leadInSteps > STEPS_BEFORE_RESTART) {
            crowd.close();
            crowd = fresh();
            Figures.require(crowd.hash() == leadInHash, "the same start led to another state");
        }
    }

    @Benchmark
    public void step() {
        crowd.step(Crowds.TIMESTEP);
    }

    @TearDown(Level.Trial)
    public void check() {
        if (layout == Layout.IDLE) {
            Figures.require(crowd.size() == agents && crowd.isSettled(), "not everyone was idle");
        } else if (layout == Layout.RESTING) {
            Figures.require(crowd.arrivedCount() == crowd.size(), "not everyone was at rest");
        } else {
            Figures.require(crowd.hash() != leadInHash, "nobody moved");
            Crowds.requireMoving(Crowds.movingShare(crowd), restart && layout != Layout.DENSE ? 0.7 : 0.1);
        }
        crowd.close();
        if (restart && agents <= MOST_FOR_GARBAGE) {
            try (Crowd warm = fresh()) {
                Crowds.noteGarbage(warm);
            }
        }
    }

    private Crowd fresh() {
        Crowd started = layout.crowd(agents, threads, kernel);
        Figures.require(started.kernel() == kernel, "this JVM lacks the kernel " + kernel);
        Crowds.leadIn(started);
        return started;
    }

    private static long liveBytes() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
