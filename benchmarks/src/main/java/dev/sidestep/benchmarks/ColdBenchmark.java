package dev.sidestep.benchmarks;

import dev.sidestep.crowd.Crowd;
import dev.sidestep.crowd.Kernel;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The first five seconds on open ground in a new JVM, step by step. Each figure is the worst of three JVMs. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@Fork(3)
public class ColdBenchmark {
    private static final int STEPS = 300;

    @Param("10000")
    public int agents;

    @Param("SIMD")
    public Kernel kernel;

    @Benchmark
    public void steps() {
        double[] millis = new double[STEPS];
        try (Crowd crowd = Layout.OPEN.crowd(agents, 1, kernel)) {
            for (int step = 0; step < STEPS; step++) {
                long start = System.nanoTime();
                crowd.step(Crowds.TIMESTEP);
                millis[step] = (System.nanoTime() - start) / 1e6;
            }
            Crowds.requireMoving(Crowds.movingShare(crowd), 0.7);
        }
        Figures.noteSteps(millis);
    }

    /** With the quick compiler alone, as IDEs often have it. */
    @Benchmark
    @Fork(value = 3, jvmArgsAppend = "-XX:TieredStopAtLevel=1")
    public void stepsUnderC1() {
        steps();
    }
}
