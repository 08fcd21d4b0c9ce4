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
        "assets/demos/door.json, 1500, 2b2ad603de2f972c",
        "assets/demos/aisles.json, 1500, d75b0157c4df60e8",
        "assets/demos/gather.json, 900, 09f1dfdcf17991c1",
        "assets/demos/wander.json, 300, 520402e1fec3f155",
        "assets/demos/rooms.json, 1200, 554479e48113d81c",
        "formats/src/test/resources/every-key.json, 300, 3aad02d208646fff",
        "formats/src/test/resources/recorded/scenes/jam.yaml, 900, 771e87670209fdae",
        "formats/src/test/resources/recorded/scenes/link.yaml, 300, 3566128351bfa799",
        "formats/src/test/resources/recorded/scenes/search.yaml, 400, 2bb6fe5c79ff81fc"
    })
    void aSceneEndsInItsPinnedState(String scene, int steps, String hash) {
        try (Simulation run =
                Simulation.start(ScenarioReader.read(Needs.projectRoot().resolve(scene)), 2, Kernel.best())) {
            Runs.advance(run, steps);
            assertThat("%016x".formatted(run.crowd().hash())).isEqualTo(hash);
        }
    }
}
