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
            "assets/demos/door.json 1500 2dde94870697254b 125977",
            "assets/demos/aisles.json 1500 ae51bb5916a1592e 127495",
            "assets/demos/gather.json 900 e54dc1c4bc74f69a 128938",
            "assets/demos/wander.json 300 520402e1fec3f155 18504",
            "assets/demos/rooms.json 1200 3b72f5dcf605f556 123444",
            "assets/demos/puzzle.json 400 f2bf56d5f142fb84 109766",
            "assets/demos/crossroads.json 900 e2d6d390c9427db7 236494",
            "formats/src/test/resources/every-key.json 300 d7340fa19c8de6d3 140577",
            "formats/src/test/resources/recorded/scenes/jam.yaml 900 8769ec526a1f55a0 9545",
            "formats/src/test/resources/recorded/scenes/link.yaml 300 d666eb380e3553c0 4142",
            "formats/src/test/resources/recorded/scenes/search.yaml 400 fa24ba471e82b333 66097");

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
