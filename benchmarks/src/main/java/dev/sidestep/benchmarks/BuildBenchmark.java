package dev.sidestep.benchmarks;

import dev.sidestep.benchmarks.peers.RecastMeshes;
import dev.sidestep.formats.paths.Query;
import dev.sidestep.path.Planner;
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
import org.recast4j.detour.NavMesh;

/** From a map's cells to being ready for queries. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
@Fork(
        value = 1,
        jvmArgsPrepend = {WarmHeap.SIZE, WarmHeap.TOUCHED})
public class BuildBenchmark {
    @Param({"den520d", "brc202d"})
    public String grid;

    private GridMap map;
    private Query trip;

    @Setup(Level.Trial)
    public void load() {
        map = new GridMap(grid);
        trip = map.trips(1).get(0);
    }

    /** The world, its roadmap and a first query, so that work that is put off until then counts. */
    @Benchmark
    @Fork(value = 1, jvmArgsAppend = "-Xmx1g")
    public Planner sidestep() {
        Planner planner = Planner.builder(map.world()).build();
        planner.prepare(GridMap.RADIUS);
        Figures.require(!Double.isNaN(Trips.length(planner, trip)), "the roadmap has no path");
        return planner;
    }

    /** One build takes seconds, which is time enough to warm up. */
    @Benchmark
    @Warmup(iterations = 0)
    @Measurement(iterations = 1, time = 1)
    public NavMesh recast() {
        NavMesh mesh = RecastMeshes.of(map.grid());
        Figures.require(mesh.getTile(0).data.header.polyCount > 0, "the mesh is empty");
        return mesh;
    }
}
