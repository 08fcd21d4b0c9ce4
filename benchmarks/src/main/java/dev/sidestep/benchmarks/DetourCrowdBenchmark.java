package dev.sidestep.benchmarks;

import dev.sidestep.benchmarks.peers.DetourCrowd;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.crowd.Kernel;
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

/** recast4j's {@code Crowd.update} on the layout of {@link StepBenchmark}. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
        value = 1,
        jvmArgsPrepend = {WarmHeap.SIZE, WarmHeap.TOUCHED})
public class DetourCrowdBenchmark {
    private static final int LEAD_IN_STEPS = 10;

    @Param("10000")
    public int agents;

    private DetourCrowd crowd;

    @Setup(Level.Trial)
    public void start() {
        try (Crowd layout = Layout.OPEN.crowd(agents, 1, Kernel.SCALAR)) {
            crowd = new DetourCrowd(layout.world().bounds(), layout.agents());
        }
        for (int i = 0; i < LEAD_IN_STEPS; i++) {
            step();
        }
    }

    @Benchmark
    public void step() {
        crowd.step(Crowds.TIMESTEP);
    }

    @TearDown(Level.Trial)
    public void check() {
        Crowds.requireMoving(crowd.movingShare(), 0.5);
    }
}
