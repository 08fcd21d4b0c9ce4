package dev.sidestep.benchmarks;

import dev.sidestep.benchmarks.peers.DetourPaths;
import dev.sidestep.benchmarks.peers.GdxGridPaths;
import dev.sidestep.benchmarks.peers.RecastMeshes;
import dev.sidestep.formats.paths.Query;
import dev.sidestep.path.Planner;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.IntToDoubleFunction;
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
import org.recast4j.detour.FindNearestPolyResult;

/** One path between random free cells: ours with smoothing, Detour's with its funnel, and gdx-ai's on the grid. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
        value = 1,
        jvmArgsPrepend = {WarmHeap.SIZE, WarmHeap.TOUCHED})
public class QueryBenchmark {
    public enum Library {
        SIDESTEP,
        DETOUR,
        GDX_AI
    }

    @Param({"den520d", "brc202d"})
    public String grid;

    @Param
    public Library library;

    private Trips answers;

    @Setup(Level.Trial)
    public void build() {
        GridMap map = new GridMap(grid);
        List<Query> trips = map.pairs(Trips.COUNT);
        answers = switch (library) {
            case SIDESTEP -> new Trips(sidestep(map, trips));
            case DETOUR -> new Trips(detour(map, trips));
            case GDX_AI -> new Trips(gdx(map, trips));
        };
    }

    @Benchmark
    @OperationsPerInvocation(Trips.BATCH)
    public double query() {
        return answers.answerBatch();
    }

    private static IntToDoubleFunction sidestep(GridMap map, List<Query> trips) {
        Planner planner = Planner.builder(map.world()).build();
        planner.prepare(GridMap.RADIUS);
        return i -> Trips.length(planner, trips.get(i));
    }

    /** Finding the polygons under the ends is left out of Detour's time. */
    private static IntToDoubleFunction detour(GridMap map, List<Query> trips) {
        DetourPaths paths = new DetourPaths(RecastMeshes.of(map.grid()));
        List<FindNearestPolyResult> from = trips.stream()
                .map(trip -> paths.locate(trip.fromX(), trip.fromY()))
                .toList();
        List<FindNearestPolyResult> to =
                trips.stream().map(trip -> paths.locate(trip.toX(), trip.toY())).toList();
        return i -> paths.length(from.get(i), to.get(i));
    }

    private static IntToDoubleFunction gdx(GridMap map, List<Query> trips) {
        GdxGridPaths paths = new GdxGridPaths(map.grid());
        return i -> paths.length(
                trips.get(i).fromX(),
                trips.get(i).fromY(),
                trips.get(i).toX(),
                trips.get(i).toY());
    }
}
