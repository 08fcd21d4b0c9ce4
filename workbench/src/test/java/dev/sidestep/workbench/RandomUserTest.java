package dev.sidestep.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_DELETE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_END;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_HOME;

import dev.sidestep.formats.scenario.ScenarioReader;
import dev.sidestep.formats.simulation.Simulation;
import dev.sidestep.renderer.Frame;
import dev.sidestep.renderer.Sketch;
import dev.sidestep.workbench.desk.Highlights;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Spot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Seeded, aimless use of every tool and key, on a scene with all that a scenario can hold. */
class RandomUserTest {
    private static final String SCENE =
            """
            {"roadmap": {"nodes": 60}, "world": {"bounds": [-10, -8, 10, 8], "obstacles": [
               {"circle": [0, 4], "radius": 1.5, "id": "pillar"}, {"wall": [[0, -8], [0, -2]], "id": "gate"}]},
             "agents": [
               {"id": "robot", "start": [-8, 0]},
               {"start": [8, 0], "goal": [7, 0], "onArrival": "leave"},
               {"start": [8, 6], "behavior": {"type": "pursue", "target": "robot"}},
               {"count": 6, "startArea": [-8, -7, -3, -2], "goalArea": [3, -7, 8, -2]}],
             "events": [
               {"at": 0, "agent": "robot", "trip": [8, 3]}, {"at": 0.5, "remove": "gate"},
               {"at": 1, "add": {"circle": [3, 0], "radius": 1}}, {"at": 2, "agent": 3, "goal": [-8, 6]}]}
            """;
    private static final String STOREYS =
            """
        {"roadmap": {"nodes": 60}, "world": {"floors": [
           {"id": "low", "rectangle": [-10, -8, 10, 8]}, {"id": "high", "rectangle": [-10, -8, 2, 8], "height": 4},
           {"id": "ramp", "rectangle": [2, 2, 10, 5], "slope": [[2, 2, 4], [10, 2, 0]]}],
          "seams": [["high", "ramp"]], "links": [{"from": [8, -5, 0], "to": [0, -5, 4]}],
          "obstacles": [{"circle": [-4, 0], "radius": 2, "floor": "high"}, {"circle": [-4, 0], "radius": 2, "floor": "low"}]},
         "agents": [{"count": 8, "startArea": [-9, -7, 1, 7, 4], "goalArea": [-9, -7, 1, 7, 0], "radius": 0.5}]}
        """;
    private static final int[] KEYS = {
        GLFW_KEY_DELETE, GLFW_KEY_ESCAPE, GLFW_KEY_HOME, GLFW_KEY_END, GLFW_KEY_ENTER, ',', 'N', 'R', 'X', 'M', 'S', 'L'
    };

    @TempDir
    Path folder;

    @Test
    void whateverIsDoneTheRunCanBeRebuiltExactlyAndWhatIsSavedStarts() throws IOException {
        for (int seed = 0; seed < Integer.getInteger("seeds", 10); seed++) {
            play(seed);
        }
    }

    void play(int seed) throws IOException {
        Random random = new Random(seed);
        try (Hand hand = new Hand(Hand.read(folder, seed % 2 == 0 ? SCENE : STOREYS))) {
            hand.mouse.brush().groupSize = 5;
            for (int action = 0; action < 60; action++) {
                act(hand, random);
                Highlights.sketch(hand.desk, new Sketch());
            }
            hand.key(GLFW_KEY_END);
            hand.steps(1);
            long hash = hand.crowd().hash();
            double time = hand.run().time();
            hand.steps(5);
            hand.run().seek(time);
            hand.key(GLFW_KEY_ENTER);
            assertThat(hand.crowd().hash()).as("seed %d", seed).isEqualTo(hash);

            hand.run().checkpoints().clear();
            hand.steps(5);
            hand.run().seek(time);
            hand.key(GLFW_KEY_ENTER);
            assertThat(hand.crowd().hash()).as("seed %d, from the start", seed).isEqualTo(hash);

            hand.run().save(folder.resolve("saved.json"));
            hand.key('R');
            try (Simulation saved = Hand.start(ScenarioReader.read(folder.resolve("saved.json")))) {
                assertThat(saved.crowd().size())
                        .as("seed %d", seed)
                        .isEqualTo(hand.crowd().size());
                assertThat(saved.world().obstacles().stream().map(Obstacle::floor))
                        .as("seed %d", seed)
                        .isEqualTo(hand.crowd().world().obstacles().stream()
                                .map(Obstacle::floor)
                                .toList());
                assertThat(saved.world().links())
                        .as("seed %d", seed)
                        .hasSameSizeAs(hand.crowd().world().links());
            }
        }
    }

    private static void act(Hand hand, Random random) {
        Bounds floor = hand.crowd().world().bounds();
        double x = floor.minX() + floor.width() * (1.1 * random.nextDouble() - 0.05);
        double y = floor.minY() + floor.height() * (1.1 * random.nextDouble() - 0.05);
        hand.height = hand.crowd().world().hasFloors() ? 4 * random.nextInt(2) : 0;
        Frame frame = hand.run().scene().frame();
        if (frame.size() > 0 && random.nextInt(4) == 0) {
            int i = random.nextInt(frame.size());
            Spot aim = frame.hasGoal(i) && random.nextBoolean() ? frame.goal(i) : frame.spot(i);
            x = aim.x();
            y = aim.y();
            hand.height = hand.crowd().world().heightAt(aim);
        }
        switch (random.nextInt(10)) {
            case 0, 1 -> hand.key(random.nextBoolean() ? '1' : '0' + random.nextInt(10));
            case 2, 3 -> hand.drag(x, y, x + 2 * random.nextGaussian(), y + 2 * random.nextGaussian());
            case 4, 5 -> hand.click(random.nextInt(2), x, y);
            case 6 -> hand.control("ZZYA".charAt(random.nextInt(4)));
            case 7 -> hand.key(KEYS[random.nextInt(KEYS.length)]);
            default -> {
                hand.steps(random.nextInt(30));
                long steps = hand.crowd().steps();
                hand.steps(1);
                if (hand.crowd().steps() > steps && random.nextInt(3) == 0) {
                    hand.run().checkpoints().keep(hand.run().stage());
                }
            }
        }
    }
}
