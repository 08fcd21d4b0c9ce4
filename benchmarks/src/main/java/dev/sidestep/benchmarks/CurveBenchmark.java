package dev.sidestep.benchmarks;

import dev.sidestep.path.PathStatus;
import dev.sidestep.path.Planner;
import dev.sidestep.world.World;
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
import org.openjdk.jmh.annotations.Warmup;

/** Building the roadmap round one polygon of many corners. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class CurveBenchmark {
    @Param({"1000", "10000"})
    public int corners;

    private World world;

    @Setup(Level.Trial)
    public void draw() {
        double[] xy = new double[2 * corners];
        for (int i = 0; i < corners; i++) {
            xy[2 * i] = 20 * Math.cos(2 * Math.PI * i / corners);
            xy[2 * i + 1] = 20 * Math.sin(2 * Math.PI * i / corners);
        }
        world = World.builder().bounds(-50, -50, 50, 50).polygon(xy).build();
    }

    @Benchmark
    public Planner build() {
        Planner planner = Planner.builder(world).build();
        Figures.require(
                planner.plan(-30, 0, 30, 0, GridMap.RADIUS).status() == PathStatus.FOUND, "there is no way round");
        return planner;
    }
}
