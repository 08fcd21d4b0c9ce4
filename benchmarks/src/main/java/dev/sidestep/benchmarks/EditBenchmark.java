package dev.sidestep.benchmarks;

import dev.sidestep.world.Circle;
import dev.sidestep.world.Grid;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Shape;
import dev.sidestep.world.World;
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
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** What the host's own call costs, before any roadmap is repaired. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class EditBenchmark {
    private static final int MOVERS = 50;

    @Param("Berlin_0_256")
    public String grid;

    private final SplittableRandom random = new SplittableRandom(1);
    private World world;
    private Obstacle tiles;
    private List<Obstacle> discs;
    private List<Obstacle> boxes;
    private int moves;

    @Setup(Level.Trial)
    public void start() {
        GridMap map = new GridMap(grid);
        world = map.world();
        tiles = world.obstacles().get(0);
        discs = scatter(map, new Circle(0, 0, 0.5));
        boxes = scatter(map, Polygon.of(0, 0, 2, 0, 2, 1, 0, 1));
    }

    private List<Obstacle> scatter(GridMap map, Shape shape) {
        return map.trips(MOVERS).stream()
                .map(site -> world.add(shape.translated(site.fromX(), site.fromY())))
                .toList();
    }

    @Benchmark
    @OperationsPerInvocation(2)
    public void flipCell() {
        Grid before = (Grid) tiles.shape();
        int column = random.nextInt(before.columns());
        int row = random.nextInt(before.rows());
        tiles.setCell(column, row, !before.isBlocked(column, row));
        tiles.setCell(column, row, before.isBlocked(column, row));
    }

    @Benchmark
    @OperationsPerInvocation(MOVERS)
    public void moveDisc() {
        move(discs);
    }

    @Benchmark
    @OperationsPerInvocation(MOVERS)
    public void moveBox() {
        move(boxes);
    }

    private void move(List<Obstacle> obstacles) {
        double angle = 0.02 * moves++;
        obstacles.forEach(obstacle -> obstacle.moveBy(0.02 * Math.cos(angle), 0.02 * Math.sin(angle)));
    }

    @TearDown(Level.Trial)
    public void check() {
        Figures.require(world.revision() > 2 * MOVERS + 2, "the world was not edited");
    }
}
