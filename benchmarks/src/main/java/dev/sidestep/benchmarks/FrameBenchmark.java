package dev.sidestep.benchmarks;

import dev.sidestep.formats.scenario.AgentEntry;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.formats.scenario.ObstacleEntry;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.scenario.Start;
import dev.sidestep.formats.scenario.Traits;
import dev.sidestep.formats.scenario.WorldSpec;
import dev.sidestep.formats.simulation.Simulation;
import dev.sidestep.renderer.Camera;
import dev.sidestep.renderer.Layer;
import dev.sidestep.renderer.Offscreen;
import dev.sidestep.renderer.Renderer;
import dev.sidestep.renderer.Scene;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Circle;
import java.util.ArrayList;
import java.util.Arrays;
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

/** A whole frame at 1280 × 720 with no display: a step, its recording, and its picture with the 500-node roadmap. */
// An OpenGL context belongs to one thread.
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class FrameBenchmark {
    private static final double SQUARE_METRES_EACH = 2;
    private static final int STEPS_BEFORE_RESTART = 300;

    @Param("1000")
    public int agents;

    /** A moving camera has the floor, the obstacles and the roadmap drawn anew in every frame. */
    @Param("false")
    public boolean panning;

    private final Camera camera = new Camera();
    private Offscreen offscreen;
    private Renderer renderer;
    private Simulation run;
    private Scene scene;

    @Setup(Level.Trial)
    public void open() {
        offscreen = Offscreen.open(1280, 720);
        renderer = new Renderer();
        run = Simulation.start(pillars());
        scene = sceneOf(run);
        camera.fit(run.world().bounds());
    }

    @Setup(Level.Iteration)
    public void restartIfStale() {
        if (run.steps() > STEPS_BEFORE_RESTART) {
            run.close();
            run = Simulation.start(pillars());
            scene = sceneOf(run);
        }
    }

    @Benchmark
    public void frame() {
        run.step();
        scene.record(run.crowd());
        if (panning && run.steps() > 1) {
            camera.panBy(run.steps() % 2 == 0 ? 1 : -1, 0);
        }
        renderer.draw(scene, camera);
        offscreen.finish();
    }

    @TearDown(Level.Trial)
    public void check() {
        Figures.require(renderer.agentsDrawn() == agents, "not every agent was drawn");
        Figures.require(Arrays.stream(offscreen.pixels()).distinct().count() > 100, "the picture is blank");
        Figures.require(run.crowd().arrivedCount() < agents / 2, "most of the crowd was at rest");
        run.close();
        renderer.close();
        offscreen.close();
    }

    private static Scene sceneOf(Simulation started) {
        Scene shown = new Scene();
        shown.layers().add(Layer.ROADMAP);
        shown.setRoadmap(started.planner().roadmap(started.roadmapRadius()));
        return shown;
    }

    private Scenario pillars() {
        double height = Math.sqrt(SQUARE_METRES_EACH * agents * 9 / 16);
        Bounds floor = new Bounds(0, 0, height * 16 / 9, height);
        List<ObstacleEntry> pillars = new ArrayList<>();
        for (int column = 1; column <= 5; column++) {
            for (int row = 1; row <= 3; row++) {
                pillars.add(
                        new ObstacleEntry(null, new Circle(floor.width() * column / 6, height * row / 4, height / 30)));
            }
        }
        AgentEntry crowd =
                new AgentEntry(null, 0, new Start.Group(agents, floor), new Goal.Area(floor), Traits.DEFAULT);
        return Scenario.of("pillars", WorldSpec.of(floor).withObstacles(pillars))
                .withAgents(List.of(crowd));
    }
}
