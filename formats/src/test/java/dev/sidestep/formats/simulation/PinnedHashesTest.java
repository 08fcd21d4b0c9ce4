package dev.sidestep.formats.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.crowd.Kernel;
import dev.sidestep.formats.scenario.ScenarioReader;
import dev.sidestep.store.Sections;
import dev.sidestep.testing.Needs;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/**
 * Every machine and JDK must give these bits. A change that is meant to alter how agents move or are saved pins new
 * ones, which changes the engine's revision; any other change leaves them alone.
 */
class PinnedHashesTest {
    /** A scene, its steps, and then its hash and the length of its snapshot. */
    static final List<String> PINS = List.of(
            "assets/demos/door.json 1500 3f8a5a5f51d738d5 126944",
            "assets/demos/aisles.json 1500 c6b7816f199f69de 127625",
            "assets/demos/gather.json 900 dd480085dd6477e7 128714",
            "assets/demos/wander.json 300 520402e1fec3f155 18824",
            "assets/demos/rooms.json 1200 3b72f5dcf605f556 123468",
            "assets/demos/puzzle.json 400 f2bf56d5f142fb84 109798",
            "assets/demos/crossroads.json 900 04ab17ba3b705e3f 239134",
            "formats/src/test/resources/every-key.json 300 ba74f2d052a70753 140729",
            "formats/src/test/resources/recorded/scenes/jam.yaml 900 e26d07a6f2a7c0e2 9665",
            "formats/src/test/resources/recorded/scenes/link.yaml 300 93092358aaa07504 4174",
            "formats/src/test/resources/recorded/scenes/search.yaml 400 fa24ba471e82b333 66417");

    @Test
    void theEnginesRevisionIsADigestOfThePins() {
        assertThat("0x%08xL".formatted(Sections.ENGINE_REVISION)).isEqualTo("0x%08xL".formatted(PINS.hashCode()));
    }

    @ParameterizedTest
    @FieldSource("PINS")
    void aSceneEndsInItsPinnedState(String pin) {
        String scene = pin.split(" ")[0];
        int steps = Integer.parseInt(pin.split(" ")[1]);
        try (Simulation run =
                Simulation.start(ScenarioReader.read(Needs.projectRoot().resolve(scene)), 2, Kernel.best())) {
            Runs.advance(run, steps);
            assertThat("%s %d %016x %d"
                            .formatted(
                                    scene,
                                    steps,
                                    run.crowd().hash(),
                                    run.crowd().snapshot().length))
                    .isEqualTo(pin);
        }
    }
}
