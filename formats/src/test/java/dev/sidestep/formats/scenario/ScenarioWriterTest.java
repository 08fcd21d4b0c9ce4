package dev.sidestep.formats.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.formats.maps.MapOptions;
import dev.sidestep.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioWriterTest {
    static final Path EVERY_KEY = Needs.projectRoot().resolve("formats/src/test/resources/every-key.json");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"saved.json", "saved.yaml"})
    void everyKeySurvivesReadingAndWriting(String name) {
        Path saved = folder.resolve(name);
        ScenarioWriter.write(ScenarioReader.read(EVERY_KEY), saved);
        ScenarioWriter.write(ScenarioReader.read(saved), saved);
        assertThat(saved).hasSameTextualContentAs(EVERY_KEY);
    }

    @Test
    void theMapIsFoundFromWhereTheScenarioIsSaved() throws IOException {
        Path map = Files.writeString(folder.resolve("a.map"), "height 1\nwidth 2\nmap\n.@");
        Path saved = Files.createDirectory(folder.resolve("elsewhere")).resolve("saved.json");
        ScenarioWriter.write(Scenario.ofMap(map, MapOptions.DEFAULT), saved);
        assertThat(saved).content().contains("\"map\": \"../a.map\"");
        assertThat(ScenarioReader.read(saved).world().build().isFree(1.5, 0.5, 0.1))
                .isFalse();
    }
}
