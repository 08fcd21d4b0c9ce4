package dev.sidestep.benchmarks;

import dev.sidestep.rooms.Move;
import dev.sidestep.rooms.Navigator;
import dev.sidestep.rooms.NavigatorStatus;
import dev.sidestep.rooms.Room;
import dev.sidestep.rooms.RoomMap;
import dev.sidestep.rooms.RoomPlanner;
import dev.sidestep.rooms.RoomRoute;
import java.util.concurrent.TimeUnit;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;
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

/**
 * The mean move of a trip from one end of a floor to the other. The first move plans the route, and is
 * not timed; the short searches that turn the route into steps and turns are.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class NavigatorBenchmark {
    private static final int MOVES = 400;
    private static final double STEP = GridMap.RADIUS / 2;
    private static final double TURN = Math.toRadians(10);

    @Param("office_b")
    public String floor;

    @Param({"false", "true"})
    public boolean actions;

    private final Vector2d start = new Vector2d();
    private final Vector2d goal = new Vector2d();
    private final Vector2d at = new Vector2d();
    private Navigator navigator;
    private @Nullable RoomRoute route;
    private double heading;

    @Setup(Level.Trial)
    public void build() {
        RoomMap map = RoomMap.find(RoomsBenchmark.open(floor), GridMap.RADIUS);
        Room first = map.rooms().get(0);
        Room last = map.rooms().get(map.rooms().size() - 1);
        map.world().nearestFreePoint(first.labelX(), first.labelY(), 2 * GridMap.RADIUS, start);
        map.world().nearestFreePoint(last.labelX(), last.labelY(), 2 * GridMap.RADIUS, goal);
        Navigator.Builder builder = Navigator.builder(RoomPlanner.builder(map).build());
        navigator = (actions ? builder.actions(STEP, TURN) : builder).build();
    }

    @Setup(Level.Invocation)
    public void setOut() {
        at.set(start);
        heading = 0;
        navigator.start(goal.x, goal.y);
        move();
        route = navigator.route();
    }

    @Benchmark
    @OperationsPerInvocation(MOVES)
    public double next() {
        for (int i = 0; i < MOVES; i++) {
            move();
        }
        Figures.require(navigator.status() == NavigatorStatus.MOVING, "the trip ended early");
        Figures.require(navigator.route() == route, "the route was planned again");
        return at.x;
    }

    private void move() {
        Move move = navigator.next(at.x, at.y, heading);
        switch (move.kind()) {
            case TURN_LEFT -> heading += TURN;
            case TURN_RIGHT -> heading -= TURN;
            default -> {
                double share = Math.min(1, STEP / at.distance(move.x(), move.y()));
                at.add(share * (move.x() - at.x), share * (move.y() - at.y));
            }
        }
    }
}
