package dev.sidestep.formats.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.formats.maps.MapOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolidKeyTest {
    @TempDir
    Path folder;

    private Path scenario;

    @BeforeEach
    void writeAMapWithRocksOnTheLeftAndTreesOnTheRight() throws IOException {
        Files.writeString(
                folder.resolve("park.tmx"),
                """
                <map width="2" height="1" tilewidth="16" tileheight="16">
                 <objectgroup name="Rocks"><object x="0" width="16" height="16"/></objectgroup>
                 <objectgroup name="Trees"><object x="16" width="16" height="16"/></objectgroup>
                </map>""");
        scenario = Files.writeString(folder.resolve("park.yaml"), "world: {map: park.tmx, solid: [Rocks]}");
    }

    @Test
    void theCallersNamesWinOverTheFiles() {
        assertThat(ScenarioReader.read(scenario).world().build().isFree(8, 8, 4))
                .isFalse();
        Scenario trees = ScenarioReader.read(scenario, MapOptions.DEFAULT.withSolid(List.of("Trees")));
        assertThat(trees.world().build().isFree(8, 8, 4)).isTrue();
    }

    @Test
    void theNamesSurviveASnapshotAndSaving() {
        Scenario restored = SavedScenario.read(scenario, SavedScenario.write(ScenarioReader.read(scenario)));
        Path saved = folder.resolve("saved.json");
        ScenarioWriter.write(restored, saved);
        assertThat(ScenarioReader.read(saved).world().map().options().solid()).containsExactly("Rocks");
    }
}
