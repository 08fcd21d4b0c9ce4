package dev.sidestep.benchmarks;

import dev.sidestep.benchmarks.peers.DetourPaths;
import dev.sidestep.benchmarks.peers.RecastMeshes;
import dev.sidestep.formats.paths.Query;
import dev.sidestep.path.Path;
import dev.sidestep.path.PathQuery;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.Planner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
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
import org.recast4j.detour.FindNearestPolyResult;
import org.recast4j.detour.NavMesh;
import org.recast4j.recast.RecastConstants.PartitionType;

/** A 3D level: from its triangles to being ready for queries, and one query. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(
        value = 1,
        jvmArgsPrepend = {WarmHeap.SIZE, WarmHeap.TOUCHED})
public class LevelBenchmark {
    @Param({"dungeon", "nav_test", "undulating"})
    public String level;

    private MeshLevel mesh;

    /**
     * Each trip's start with each trip's goal, where both libraries find a way: too many for caches to learn. Finding the floors
     * or polygons under the ends is left out of both libraries' times.
     */
    @State(Scope.Benchmark)
    public static class Pairs {
        private record Pair(PathQuery query, FindNearestPolyResult from, FindNearestPolyResult to) {}

        private final List<Pair> all = new ArrayList<>();
        private Planner planner;
        private DetourPaths paths;
        private int taken;

        @Setup(Level.Trial)
        public void build(LevelBenchmark level) {
            planner = level.mesh.planner();
            paths = new DetourPaths(level.recast());
            for (Query start : level.mesh.trips) {
                for (Query goal : level.mesh.trips) {
                    Pair pair = new Pair(
                            MeshLevel.query(planner.world(), start, goal),
                            paths.locate(start.fromX(), start.fromY(), start.fromZ()),
                            paths.locate(goal.toX(), goal.toY(), goal.toZ()));
                    if (planner.isReachable(pair.query()) && !Double.isNaN(paths.length(pair.from(), pair.to()))) {
                        all.add(pair);
                    } else {
                        Figures.require(!start.equals(goal), "a trip has no path");
                    }
                }
            }
            Collections.shuffle(all, new Random(1));
        }

        private Pair next() {
            taken = (taken + 1) % all.size();
            return all.get(taken);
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
        Query trip = mesh.trips.get(0);
        return length(planner.plan(MeshLevel.query(planner.world(), trip, trip)));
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
    public double query(Pairs pairs) {
        return length(pairs.planner.plan(pairs.next().query()));
    }

    @Benchmark
    public double detour(Pairs pairs) {
        Pairs.Pair pair = pairs.next();
        return pairs.paths.length(pair.from(), pair.to());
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
