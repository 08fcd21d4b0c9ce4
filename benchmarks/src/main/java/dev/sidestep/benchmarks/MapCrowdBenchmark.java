package dev.sidestep.benchmarks;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentSpec;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.formats.paths.Query;
import java.util.List;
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
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Each step's time for a crowd with random goals on a game map. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class MapCrowdBenchmark {
    @Param("Aftershock")
    public String grid;

    @Param("10000")
    public int agents;

    @Param("1")
    public int threads;

    /** Whether everyone gets a new goal at the start of each iteration. */
    @Param({"false", "true"})
    public boolean newGoals;

    private GridMap map;
    private Crowd crowd;

    @Setup(Level.Trial)
    public void start() {
        map = new GridMap(grid);
        crowd = Crowd.builder(map.world()).threads(threads).build();
        for (Query trip : map.trips(agents)) {
            crowd.add(AgentSpec.at(trip.fromX(), trip.fromY()).goal(trip.toX(), trip.toY()));
        }
        Crowds.leadIn(crowd);
        Crowds.requireMoving(Crowds.movingShare(crowd), 0.7);
    }

    @Setup(Level.Iteration)
    public void sendElsewhere() {
        if (newGoals) {
            List<Query> trips = map.trips(agents);
            for (Agent agent : crowd.agents()) {
                agent.moveTo(trips.get(agent.id()).toX(), trips.get(agent.id()).toY());
            }
        }
    }

    @Benchmark
    public void step() {
        crowd.step(Crowds.TIMESTEP);
    }

    @TearDown(Level.Trial)
    public void check() {
        Crowds.requireMoving(Crowds.movingShare(crowd), newGoals ? 0.02 : 0.5);
        crowd.close();
    }
}
