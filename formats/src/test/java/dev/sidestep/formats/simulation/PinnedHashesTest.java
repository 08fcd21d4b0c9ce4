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
            "assets/demos/door.json 1500 e12cd29b8b28e5e8 131137",
            "assets/demos/aisles.json 1500 a01a9b0c5b92ae1f 130238",
            "assets/demos/gather.json 900 baccb37b168c826b 130590",
            "assets/demos/wander.json 300 520402e1fec3f155 19626",
            "assets/demos/rooms.json 1200 d77d0463e2e548b9 124247",
            "assets/demos/puzzle.json 400 f66c210b54bd5c70 110690",
            "assets/demos/crossroads.json 900 e33f0a1883b92738 244754",
            "formats/src/test/resources/every-key.json 300 b61a956ce43293fc 138782",
            "formats/src/test/resources/recorded/scenes/jam.yaml 900 30debc7ff3487ee1 10587",
            "formats/src/test/resources/recorded/scenes/link.yaml 300 14c4ffaf90524df1 4599",
            "formats/src/test/resources/recorded/scenes/search.yaml 400 6f843b033512c0d5 71785");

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
