package dev.sidestep.benchmarks;

import dev.sidestep.crowd.Crowd;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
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

/**
 * The worst steps of a crowd on one thread while its world changes, each with the host's calls before it. They are timed
 * on the thread's own clock, which leaves out the pauses of the collector and of a shared machine.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1)
@Measurement(iterations = 2)
@Fork(1)
public class TroubleBenchmark {

    private static final int LEAD_IN = 120;

    @Param
    public Trouble trouble;

    private Crowd crowd;
    private IntConsumer host;
    private double[] millis;
    private double mostMoving;

    @Setup(Level.Iteration)
    public void start() {
        GridMap map = new GridMap(trouble.map());
        crowd = Crowd.builder(map.world()).threads(1).build();
        host = trouble.stage(map, crowd);
        millis = new double[trouble.steps()];
        mostMoving = 0;
        for (int step = 0; step < LEAD_IN; step++) {
            crowd.step(Crowds.TIMESTEP);
        }
    }

    @Benchmark
    public void steps() {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        for (int step = 0; step < millis.length; step++) {
            long start = clock.getCurrentThreadCpuTime();
            host.accept(step);
            crowd.step(Crowds.TIMESTEP);
            millis[step] = (clock.getCurrentThreadCpuTime() - start) / 1e6;
            if (step > millis.length / 2 && step % 30 == 0) {
                mostMoving = Math.max(mostMoving, Crowds.movingShare(crowd));
            }
        }
    }

    @TearDown(Level.Iteration)
    public void report() {
        Crowds.requireMoving(mostMoving, 0.25);
        Figures.noteSteps(millis);
        crowd.close();
    }
}
