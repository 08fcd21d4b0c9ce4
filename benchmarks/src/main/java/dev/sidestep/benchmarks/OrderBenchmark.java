package dev.sidestep.benchmarks;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentSpec;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.formats.paths.Query;
import java.util.BitSet;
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

/** The first three seconds after a crowd at rest is given its orders all at once, on two threads and by the wall clock. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4)
@Measurement(iterations = 3)
@Fork(1)
public class OrderBenchmark {
    public static final String ALL_MOVE = "stepsUntilAllMove";
    public static final String MOST_MOVE = "stepsUntil99PercentMove";
    public static final String ORDERING = "orderingMs";

    private static final int STEPS = 180;

    @Param("Aftershock")
    public String grid;

    @Param("10000")
    public int agents;

    @Param({"true", "false"})
    public boolean oneGoal;

    private GridMap map;
    private Crowd crowd;
    private List<Query> trips;

    /** Each iteration draws other starts and goals. */
    @Setup(Level.Trial)
    public void readMap() {
        map = new GridMap(grid);
    }

    @Setup(Level.Iteration)
    public void start() {
        crowd = Crowd.builder(map.world()).threads(2).build();
        trips = map.trips(agents);
        trips.forEach(trip -> crowd.add(AgentSpec.at(trip.fromX(), trip.fromY())));
        for (int step = 0; step < 10; step++) {
            crowd.step(Crowds.TIMESTEP);
        }
        // The garbage of the build is not the order's.
        System.gc();
    }

    @Benchmark
    public void steps() {
        List<Agent> all = crowd.agents();
        long start = System.nanoTime();
        for (Agent agent : all) {
            Query trip = trips.get(oneGoal ? 0 : agent.id());
            agent.moveTo(trip.toX(), trip.toY());
        }
        Figures.note(ORDERING, (System.nanoTime() - start) / 1e6);
        double[] millis = new double[STEPS];
        int[] standing = new int[STEPS];
        int[] planning = new int[STEPS];
        BitSet moved = new BitSet();
        for (int step = 0; step < STEPS; step++) {
            start = System.nanoTime();
            crowd.step(Crowds.TIMESTEP);
            millis[step] = (System.nanoTime() - start) / 1e6;
            for (Agent agent : all) {
                if (agent.velocityX() != 0 || agent.velocityY() != 0 || agent.hasArrived()) {
                    moved.set(agent.id());
                }
                planning[step] += agent.status() == AgentStatus.PLANNING ? 1 : 0;
            }
            standing[step] = agents - moved.cardinality();
        }
        Figures.note(ALL_MOVE, stepsUntil(standing, 0));
        Figures.note(MOST_MOVE, stepsUntil(standing, agents / 100));
        Figures.note(Figures.PLANNING_STEPS, stepsUntil(planning, agents / 100));
        Figures.noteSteps(millis);
    }

    private static double stepsUntil(int[] counts, int most) {
        int step = 0;
        while (step < counts.length && counts[step] > most) {
            step++;
        }
        Figures.require(step < counts.length, "some agents never set off");
        return step + 1.0;
    }

    @TearDown(Level.Iteration)
    public void check() {
        Crowds.requireMoving(Crowds.movingShare(crowd), 0.7);
        crowd.close();
    }
}
