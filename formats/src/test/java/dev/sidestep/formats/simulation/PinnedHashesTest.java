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
            "assets/demos/door.json 1500 d318b8b1ddc5c1bc 130779",
            "assets/demos/aisles.json 1500 5b14ad4c48eb5ad5 130451",
            "assets/demos/gather.json 900 92a8bb7587871d32 130741",
            "assets/demos/wander.json 300 520402e1fec3f155 19630",
            "assets/demos/rooms.json 1200 d77d0463e2e548b9 124251",
            "assets/demos/puzzle.json 400 f66c210b54bd5c70 110694",
            "assets/demos/crossroads.json 900 e33f0a1883b92738 244758",
            "formats/src/test/resources/every-key.json 300 37273b5669afaca7 138807",
            "formats/src/test/resources/recorded/scenes/jam.yaml 900 30debc7ff3487ee1 10591",
            "formats/src/test/resources/recorded/scenes/link.yaml 300 14c4ffaf90524df1 4603",
            "formats/src/test/resources/recorded/scenes/search.yaml 400 8ca7ff96603ff28d 71638");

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
