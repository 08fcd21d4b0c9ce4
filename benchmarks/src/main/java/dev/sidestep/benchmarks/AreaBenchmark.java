package dev.sidestep.benchmarks;

import dev.sidestep.path.PathStatus;
import dev.sidestep.path.Planner;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.World;
import java.util.SplittableRandom;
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

/** From adding 50 by 50 tiles of 2 metres, each an area with one of four costs, to the first path. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1, time = 1)
@Measurement(iterations = 2, time = 1)
@Fork(1)
public class AreaBenchmark {
    private static final int TILES = 50;
    private static final int PATCH = 5;

    public enum Ground {
        /** Squares of 5 by 5 tiles have one cost. */
        PATCHES,
        /** Each tile has its own, which is the worst case. */
        NOISE
    }

    @Param
    public Ground ground;

    @Benchmark
    public Planner build() {
        int[] costs = new SplittableRandom(1).ints(TILES * TILES, 2, 6).toArray();
        int alike = ground == Ground.PATCHES ? PATCH : 1;
        World world = World.builder().bounds(0, 0, 2 * TILES, 2 * TILES).build();
        for (int row = 0; row < TILES; row++) {
            for (int column = 0; column < TILES; column++) {
                double x = 2 * column;
                double y = 2 * row;
                world.addArea(
                        Polygon.of(x, y, x + 2, y, x + 2, y + 2, x, y + 2),
                        costs[row / alike * TILES + column / alike]);
            }
        }
        Planner planner = Planner.builder(world).build();
        Figures.require(planner.plan(1, 1, 99, 99, GridMap.RADIUS).status() == PathStatus.FOUND, "there is no path");
        return planner;
    }
}
