package dev.sidestep.benchmarks;

import dev.sidestep.formats.paths.Query;
import dev.sidestep.path.Planner;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The roadmap of 500 samples among 50 discs on 40 by 40 metres. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
        value = 1,
        jvmArgsPrepend = {WarmHeap.SIZE, WarmHeap.TOUCHED})
public class RoadmapBenchmark {
    private static final int DISCS = 50;
    private static final double SIDE = 40;

    private final List<Query> trips = new ArrayList<>();
    private World world;
    private Planner planner;
    private Trips answers;

    @Setup(Level.Trial)
    public void scatter() {
        SplittableRandom random = new SplittableRandom(1);
        World.Builder builder = World.builder().bounds(0, 0, SIDE, SIDE);
        for (int i = 0; i < DISCS; i++) {
            builder.circle(random.nextDouble(SIDE), random.nextDouble(SIDE), random.nextDouble(0.5, 1.5));
        }
        world = builder.build();
        planner = build();
        while (trips.size() < Trips.COUNT) {
            Query trip = new Query(
                    random.nextDouble(SIDE), random.nextDouble(SIDE), random.nextDouble(SIDE), random.nextDouble(SIDE));
            if (world.isFree(trip.fromX(), trip.fromY(), 2 * GridMap.RADIUS)
                    && world.isFree(trip.toX(), trip.toY(), 2 * GridMap.RADIUS)) {
                trips.add(trip);
            }
        }
        answers = new Trips(i -> Trips.length(planner, trips.get(i)));
    }

    @Benchmark
    public Planner build() {
        planner = Planner.builder(world).nodes(500).build();
        planner.prepare(GridMap.RADIUS);
        return planner;
    }

    @Benchmark
    @OperationsPerInvocation(Trips.BATCH)
    public double query() {
        return answers.answerBatch();
    }

    @TearDown(Level.Trial)
    public void check() {
        int nodes = planner.roadmap(GridMap.RADIUS).nodeCount();
        Figures.note(Figures.NODES, nodes);
        Figures.require(nodes >= 500, "the roadmap has only " + nodes + " nodes");
        query();
    }
}
