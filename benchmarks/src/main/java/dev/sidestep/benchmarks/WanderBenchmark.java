package dev.sidestep.benchmarks;

import dev.sidestep.benchmarks.peers.GdxWanderers;
import dev.sidestep.crowd.AgentSpec;
import dev.sidestep.crowd.Avoidance;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.steering.Behavior;
import dev.sidestep.steering.Behaviors;
import dev.sidestep.steering.Setting;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.DoubleStream;
import org.joml.Vector2d;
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
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** A whole step of wanderers in a park: one agent to 2 square metres, and one obstacle to 25. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(
        value = 1,
        jvmArgsPrepend = {WarmHeap.SIZE, WarmHeap.TOUCHED})
public class WanderBenchmark {
    /** The shares of agents that overlap an obstacle, and another agent, after the lead-in. */
    public static final String IN_WALLS = "inWalls";

    public static final String OVERLAPPING = "overlapping";

    private static final double RADIUS = 0.25;
    private static final double BRISK = 0.6 * 1.4;
    private static final int LEAD_IN_STEPS = 300;

    @Benchmark
    public void sidestep(Ours ours) {
        ours.crowd.step(Crowds.TIMESTEP);
    }

    @Benchmark
    public void gdxAi(Theirs theirs) {
        theirs.wanderers.step((float) Crowds.TIMESTEP);
    }

    /** The same world and starts for both. */
    @State(Scope.Benchmark)
    public static class Park {
        @Param("10000")
        public int agents;

        World world;
        double[] starts;

        @Setup
        public void lay() {
            Random random = new Random(1);
            double side = Math.sqrt(2.0 * agents);
            World.Builder park = World.builder().bounds(0, 0, side, side);
            for (int i = 0; i < side * side / 25; i++) {
                double x = side * random.nextDouble();
                double y = side * random.nextDouble();
                switch (i % 3) {
                    case 0 -> park.circle(x, y, 0.5 + 0.7 * random.nextDouble());
                    case 1 -> park.circle(x, y, 0.05);
                    default -> park.wall(x, y, x + 4 * random.nextDouble() - 2, y + 1);
                }
            }
            world = park.build();
            starts = new double[2 * agents];
            double spacing = side / Math.ceil(Math.sqrt(1.5 * agents));
            List<double[]> places = new ArrayList<>();
            for (double y = spacing / 2; y < side; y += spacing) {
                for (double x = spacing / 2; x < side; x += spacing) {
                    if (world.isFree(x, y, RADIUS)) {
                        places.add(new double[] {x, y});
                    }
                }
            }
            for (int i = 0; i < agents; i++) {
                System.arraycopy(places.get((int) ((long) i * places.size() / agents)), 0, starts, 2 * i, 2);
            }
        }

        void noteFaults(double[] xy) {
            int inWalls = 0;
            BitSet overlapping = new BitSet();
            for (int i = 0; i < xy.length; i += 2) {
                inWalls += world.isFree(xy[i], xy[i + 1], 0.999 * RADIUS) ? 0 : 1;
                for (int j = 0; j < i; j += 2) {
                    if (Vector2d.distanceSquared(xy[i], xy[i + 1], xy[j], xy[j + 1]) < 3.99 * RADIUS * RADIUS) {
                        overlapping.set(i);
                        overlapping.set(j);
                    }
                }
            }
            Figures.note(IN_WALLS, (double) inWalls / agents);
            Figures.note(OVERLAPPING, (double) overlapping.cardinality() / agents);
        }
    }

    /** Context steering with 16 slots and no guard. */
    @State(Scope.Benchmark)
    public static class Ours {
        @Param("2")
        public int threads;

        Crowd crowd;

        @Setup
        public void start(Park park) {
            crowd = Crowd.builder(park.world).threads(threads).build();
            Behavior wander = Behaviors.wander().with(Setting.SLOTS, 16);
            for (int i = 0; i < park.starts.length; i += 2) {
                crowd.add(AgentSpec.at(park.starts[i], park.starts[i + 1])
                        .heading(i)
                        .behavior(wander)
                        .avoidance(Avoidance.NONE));
            }
            for (int step = 0; step < LEAD_IN_STEPS; step++) {
                crowd.step(Crowds.TIMESTEP);
            }
            park.noteFaults(crowd.agents().stream()
                    .flatMapToDouble(agent -> DoubleStream.of(agent.x(), agent.y()))
                    .toArray());
            Crowds.noteGarbage(crowd);
        }

        @TearDown
        public void check() {
            double speed = crowd.agents().stream()
                    .mapToDouble(agent -> Math.hypot(agent.velocityX(), agent.velocityY()))
                    .average()
                    .orElse(0);
            crowd.close();
            Figures.require(speed > BRISK, "the wanderers' mean speed was " + speed);
        }
    }

    /** The peer. */
    @State(Scope.Benchmark)
    public static class Theirs {
        GdxWanderers wanderers;

        @Setup
        public void start(Park park) {
            wanderers = new GdxWanderers(park.world, park.starts);
            for (int step = 0; step < LEAD_IN_STEPS; step++) {
                wanderers.step((float) Crowds.TIMESTEP);
            }
            park.noteFaults(wanderers.positions());
        }

        @TearDown
        public void check() {
            Figures.require(wanderers.meanSpeed() > BRISK, "the peer's mean speed was " + wanderers.meanSpeed());
        }
    }
}
