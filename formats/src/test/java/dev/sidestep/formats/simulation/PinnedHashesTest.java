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
            "assets/demos/door.json 1500 994806d272dc64d4 133187",
            "assets/demos/aisles.json 1500 906eb1d64cbf1d17 137420",
            "assets/demos/gather.json 900 dff44de062727c44 139309",
            "assets/demos/wander.json 300 520402e1fec3f155 20538",
            "assets/demos/rooms.json 1200 d77d0463e2e548b9 124827",
            "assets/demos/puzzle.json 400 f66c210b54bd5c70 110918",
            "assets/demos/crossroads.json 900 e33f0a1883b92738 253246",
            "assets/demos/concourse.json 600 626b158970be6587 146234",
            "assets/demos/bridge.json 600 1c7cdee6dec862a3 153060",
            "formats/src/test/resources/every-key.json 300 2d96cd3a124d23c0 159338",
            "formats/src/test/resources/recorded/scenes/jam.yaml 900 5351bd3c275a48c4 11325",
            "formats/src/test/resources/recorded/scenes/link.yaml 300 14c4ffaf90524df1 5101",
            "formats/src/test/resources/recorded/scenes/search.yaml 400 0f0aa9d86be9813b 72178");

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
