package dev.sidestep.formats.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.crowd.Kernel;
import dev.sidestep.formats.scenario.ScenarioReader;
import dev.sidestep.testing.Needs;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Every machine and JDK must give these bits. A change that is meant to alter how agents move pins new ones, and raises
 * the engine's revision; any other change leaves them alone.
 */
class PinnedHashesTest {
    @ParameterizedTest
    @CsvSource({
        "assets/demos/door.json, 1500, 57c7fd8a7a01cf83",
        "assets/demos/aisles.json, 1500, d0819075eadd9b50",
        "assets/demos/gather.json, 900, 0b297df332018cc9",
        "assets/demos/wander.json, 300, 6210b5329246ea3a",
        "assets/demos/rooms.json, 1200, 5d7448babfb467a3",
        "formats/src/test/resources/every-key.json, 300, 2cd78d55a2f575f3",
        "formats/src/test/resources/recorded/scenes/jam.yaml, 900, 4a5df8b37885bbbe",
        "formats/src/test/resources/recorded/scenes/link.yaml, 300, cd214883c71ebabd",
        "formats/src/test/resources/recorded/scenes/search.yaml, 400, b3a04314f9bbaeb9"
    })
    void aSceneEndsInItsPinnedState(String scene, int steps, String hash) {
        try (Simulation run =
                Simulation.start(ScenarioReader.read(Needs.projectRoot().resolve(scene)), 2, Kernel.best())) {
            Runs.advance(run, steps);
            assertThat("%016x".formatted(run.crowd().hash())).isEqualTo(hash);
        }
    }
}
