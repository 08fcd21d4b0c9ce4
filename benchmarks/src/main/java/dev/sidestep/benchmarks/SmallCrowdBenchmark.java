package dev.sidestep.benchmarks;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentSpec;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.crowd.CrowdEventType;
import dev.sidestep.world.World;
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

/** Twenty agents who walk to and fro: too little work to share among threads. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class SmallCrowdBenchmark {
    @Param({"1", "2"})
    public int threads;

    private Crowd crowd;
    private long trips;

    @Setup(Level.Trial)
    public void start() {
        crowd = Crowd.builder(World.builder().bounds(-14, -9, 14, 9).build())
                .threads(threads)
                .build();
        for (int row = 0; row < 10; row++) {
            crowd.add(AgentSpec.at(-12, row - 4.75).goal(12, row - 4.75));
            crowd.add(AgentSpec.at(10, row - 4.25).goal(-10, row - 4.25));
        }
    }

    @Benchmark
    public void step() {
        crowd.step(Crowds.TIMESTEP);
        for (int i = 0; i < crowd.eventCount(); i++) {
            if (crowd.eventType(i) == CrowdEventType.ARRIVED) {
                Agent agent = crowd.eventAgent(i);
                agent.moveTo(-agent.goalX(), agent.goalY());
                trips++;
            }
        }
    }

    @TearDown(Level.Trial)
    public void check() {
        long minutes = (long) (crowd.time() / 60);
        Figures.require(trips >= minutes * crowd.size(), "the agents made under one trip a minute");
        crowd.close();
    }
}
