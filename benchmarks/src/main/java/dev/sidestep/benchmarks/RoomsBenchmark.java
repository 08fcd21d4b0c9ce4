package dev.sidestep.benchmarks;

import dev.sidestep.formats.maps.MapFiles;
import dev.sidestep.formats.maps.MapOptions;
import dev.sidestep.rooms.RoomMap;
import dev.sidestep.world.World;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Finding the rooms of a floor plan that is already loaded. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class RoomsBenchmark {
    @Param("office_b")
    public String floor;

    private World world;

    /** The folder of floor plans is beside that of the grids. */
    public static Path file(String floor) {
        return GridMap.file(floor).resolveSibling("../floors/" + floor + ".png").normalize();
    }

    static World open(String floor) {
        return MapFiles.open(file(floor), MapOptions.DEFAULT).toWorld();
    }

    @Setup
    public void load() {
        world = open(floor);
    }

    @Benchmark
    public RoomMap find() {
        RoomMap map = RoomMap.find(world, GridMap.RADIUS);
        Figures.require(!map.doorways().isEmpty(), "no doorway was found");
        return map;
    }
}
