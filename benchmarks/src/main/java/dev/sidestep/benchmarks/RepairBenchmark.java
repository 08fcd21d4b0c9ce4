package dev.sidestep.benchmarks;

import dev.sidestep.formats.paths.Query;
import dev.sidestep.path.Planner;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Obstacle;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Adding or removing a small obstacle, with the next query, so that work that is put off until then counts. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class RepairBenchmark {
    private static final double OBSTACLE_RADIUS = 1;

    @Param("brc202d")
    public String grid;

    private Planner planner;
    private List<Query> trips;
    private List<Query> sites;
    private int next;

    @Setup(Level.Trial)
    public void build() {
        GridMap map = new GridMap(grid);
        planner = Planner.builder(map.world()).build();
        planner.prepare(GridMap.RADIUS);
        trips = map.trips(Trips.BATCH);
        sites = map.trips(Trips.BATCH);
    }

    @Benchmark
    @OperationsPerInvocation(2)
    public double edit() {
        Query site = sites.get(next);
        Query trip = trips.get(next);
        next = (next + 1) % Trips.BATCH;
        Obstacle crate = planner.world().add(new Circle(site.fromX(), site.fromY(), OBSTACLE_RADIUS));
        double roundIt = Trips.length(planner, trip);
        crate.remove();
        double without = Trips.length(planner, trip);
        Figures.require(!Double.isNaN(without), "a path stayed lost after the obstacle was removed");
        return roundIt + without;
    }
}
