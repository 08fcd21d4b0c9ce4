package dev.sidestep.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.formats.OutputFile;
import dev.sidestep.formats.scenario.Demos;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.simulation.Simulation;
import dev.sidestep.formats.trajectory.TrajectoryWriter;
import dev.sidestep.renderer.Frame;
import dev.sidestep.renderer.GraphicsUnavailableException;
import dev.sidestep.renderer.Layer;
import dev.sidestep.renderer.Offscreen;
import dev.sidestep.renderer.Renderer;
import dev.sidestep.renderer.Scene;
import dev.sidestep.testing.Needs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rewinds and pictures show what the live view did. */
class PastTest {
    private static final int WIDTH = 240;
    private static final int HEIGHT = 160;
    /** Two who swap ends of a dead end, a group with one goal, one who is too wide, and a wanderer. */
    private static final String SCENE =
            """
            {"roadmap": {"nodes": 60}, "world": {"bounds": [-10, -6, 10, 6], "obstacles": [
              {"wall": [[0, -6], [0, -0.4]]}, {"wall": [[0, 0.4], [0, 6]]},
              {"wall": [[3, 4], [6, 4], [6, 3.3], [6.7, 3.3], [6.7, 4], [9, 4], [9, 4.7], [3, 4.7], [3, 4]]}]},
             "agents": [{"start": [-9, -2], "goal": [6, -3]}, {"start": [-8, 5], "goal": [8, 0], "radius": 0.6, "speed": 0.2},
              {"start": [3.4, 4.35], "goal": [4.8, 4.35]}, {"start": [4.1, 4.35], "goal": [4.1, 4.35]}, {"start": [4.8, 4.35], "goal": [3.4, 4.35]},
              {"count": 30, "startArea": [-9, -5, -3, 3], "goal": [6, -3], "speed": 0.7}, {"start": [8, -5], "behavior": "wander"}]}
            """;

    private static final Set<Layer> ALWAYS = Set.of(Layer.WORLD);

    @TempDir
    Path folder;

    private static Offscreen offscreen() {
        try {
            return Offscreen.open(WIDTH, HEIGHT);
        } catch (GraphicsUnavailableException e) {
            Needs.that(false, "OpenGL: " + e.getMessage());
            throw e;
        }
    }

    @Test
    void aLayerThatWasOffShowsInThePastAsItWouldHaveThen() throws IOException {
        try (Offscreen offscreen = offscreen();
                Renderer renderer = new Renderer();
                Hand hand = new Hand(Hand.read(folder, SCENE))) {
            Scene scene = hand.run().scene();
            Function<Layer, int[]> picture = layer -> {
                scene.layers().retainAll(ALWAYS);
                scene.layers().add(layer);
                hand.desk.selection().addAgent(0);
                hand.recall();
                renderer.draw(scene, hand.desk.camera());
                scene.layers().retainAll(ALWAYS);
                return offscreen.pixels();
            };
            Set<Layer> unseen = EnumSet.of(
                    Layer.ROADMAP,
                    Layer.SEARCH,
                    Layer.PATHS,
                    Layer.PASSAGES,
                    Layer.SENSES,
                    Layer.TRAFFIC,
                    Layer.JOINT_PLANS,
                    Layer.TREES,
                    Layer.REASONS);
            Map<Layer, Double> times = new EnumMap<>(Layer.class);
            Map<Layer, int[]> pictures = new EnumMap<>(Layer.class);
            while (!unseen.isEmpty() && hand.run().time() < 20) {
                hand.steps(15);
                int[] bare = picture.apply(Layer.WORLD);
                for (Layer layer : unseen) {
                    times.put(layer, hand.run().time());
                    pictures.put(layer, picture.apply(layer));
                }
                unseen.removeIf(layer -> !Arrays.equals(pictures.get(layer), bare));
            }
            assertThat(unseen).isEmpty();

            hand.steps(10);
            hand.key('4');
            hand.drag(-2, 0, -1, 0);
            hand.steps(10);
            long hash = hand.crowd().hash();
            times.forEach((layer, time) -> {
                hand.run().seek(time);
                assertThat(Arrays.equals(picture.apply(layer), pictures.get(layer)))
                        .as(layer.key())
                        .isTrue();
            });
            assertThat(hand.crowd().hash()).isEqualTo(hash);
        }
    }

    @Test
    void theFirstPartOfAGifHasEveryLayerThatWasAskedFor() throws IOException {
        offscreen().close();
        Scenario scenario = Hand.read(folder, SCENE);
        Set<Integer> different = new HashSet<>();
        List<Layer> layers = List.of(
                Layer.WORLD, Layer.PATHS, Layer.SEARCH, Layer.SENSES, Layer.TRAFFIC, Layer.REASONS, Layer.REACH);
        for (Layer layer : layers) {
            try (Simulation run = Hand.start(scenario)) {
                IntStream.range(0, 20).forEach(step -> run.step());
                Capture capture = Capture.of(run, new View(Set.of(layer), WIDTH, HEIGHT, true, false), true);
                IntStream.range(0, 9).forEach(step -> run.step());
                capture.writeGif(folder.resolve("run.gif"));
            }
            int[] first = ImageIO.read(folder.resolve("run.gif").toFile()).getRGB(0, 0, WIDTH, HEIGHT, null, 0, WIDTH);
            assertThat(different.add(Arrays.hashCode(first))).as(layer.key()).isTrue();
        }
    }

    @Test
    void aReplayHasEachAgentOnItsFloorAtItsHeight() throws IOException {
        Scenario scenario = Demos.open("bridge");
        Path file = folder.resolve("run.csv");
        try (Simulation run = Hand.start(scenario);
                OutputFile out = OutputFile.open(file)) {
            run.observe(new TrajectoryWriter(out, 100, true));
            IntStream.range(0, 400).forEach(step -> run.step());
            out.commit();
            Frame last = Recording.read(scenario, file).history().last();
            assertThat(run.crowd().agents()).anyMatch(agent -> agent.z() > 1).allSatisfy(agent -> {
                int i = last.indexOf(agent.id());
                assertThat(last.floor(i)).isEqualTo(agent.floor());
                assertThat(last.z(i)).isCloseTo(agent.z(), within(1e-5));
                assertThat(last.goal(i).floor()).isEqualTo(agent.goal().floor());
            });
        }
    }
}
