package dev.sidestep.benchmarks;

import dev.sidestep.benchmarks.peers.DetourPaths;
import dev.sidestep.benchmarks.peers.RecastMeshes;
import dev.sidestep.path.Path;
import dev.sidestep.path.PathQuery;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.Planner;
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
import org.recast4j.detour.FindNearestPolyResult;
import org.recast4j.detour.NavMesh;
import org.recast4j.recast.RecastConstants.PartitionType;

/** A 3D level: from its triangles to being ready for queries, and one query. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 2, time = 1)
@Fork(1)
public class LevelBenchmark {
    private static final int TRIPS = 100;

    @Param({"dungeon", "nav_test", "undulating"})
    public String level;

    private MeshLevel mesh;

    /** Finding the floors or polygons under the ends is left out of both libraries' times. */
    @State(Scope.Benchmark)
    public static class Ours {
        private Planner planner;
        private List<PathQuery> queries;

        @Setup(Level.Trial)
        public void build(LevelBenchmark level) {
            planner = level.mesh.planner();
            queries = level.mesh.trips.stream()
                    .map(trip -> MeshLevel.query(planner.world(), trip))
                    .toList();
        }
    }

    /** See {@link Ours}. */
    @State(Scope.Benchmark)
    public static class Theirs {
        private DetourPaths paths;
        private List<FindNearestPolyResult> from;
        private List<FindNearestPolyResult> to;

        @Setup(Level.Trial)
        public void build(LevelBenchmark level) {
            paths = new DetourPaths(level.recast());
            from = level.mesh.trips.stream()
                    .map(trip -> paths.locate(trip.fromX(), trip.fromY(), trip.fromZ()))
                    .toList();
            to = level.mesh.trips.stream()
                    .map(trip -> paths.locate(trip.toX(), trip.toY(), trip.toZ()))
                    .toList();
        }
    }

    @Setup(Level.Trial)
    public void load() {
        mesh = new MeshLevel(level);
    }

    /** With a first query, so that work that is put off until then counts. */
    @Benchmark
    public double sidestep() {
        Planner planner = mesh.planner();
        return length(planner.plan(MeshLevel.query(planner.world(), mesh.trips.get(0))));
    }

    @Benchmark
    public NavMesh recast() {
        return build(PartitionType.WATERSHED);
    }

    /** Its quickest way to build, which gives long thin polygons. */
    @Benchmark
    public NavMesh monotone() {
        return build(PartitionType.MONOTONE);
    }

    @Benchmark
    @OperationsPerInvocation(TRIPS)
    public double query(Ours ours) {
        double total = 0;
        for (int trip = 0; trip < TRIPS; trip++) {
            total += length(ours.planner.plan(ours.queries.get(trip)));
        }
        return total;
    }

    @Benchmark
    @OperationsPerInvocation(TRIPS)
    public double detour(Theirs theirs) {
        double total = 0;
        for (int trip = 0; trip < TRIPS; trip++) {
            total += theirs.paths.length(theirs.from.get(trip), theirs.to.get(trip));
        }
        Figures.require(!Double.isNaN(total), "Detour found no path");
        return total;
    }

    private NavMesh build(PartitionType partition) {
        NavMesh built = RecastMeshes.of(mesh.vertices, mesh.triangles, MeshLevel.RADIUS, partition);
        Figures.require(built.getTile(0).data.header.polyCount > 0, "the mesh is empty");
        return built;
    }

    private static double length(Path path) {
        Figures.require(path.status() == PathStatus.FOUND, "the roadmap has no path");
        return path.length();
    }
}
