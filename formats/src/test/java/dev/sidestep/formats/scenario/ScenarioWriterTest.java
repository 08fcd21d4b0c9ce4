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
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioWriterTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"every-key.json, saved.json", "every-key.json, saved.yaml", "every-order.json, saved.json"})
    void everyKeySurvivesReadingAndWriting(String sample, String name) {
        Path original =
                Needs.projectRoot().resolve("formats/src/test/resources").resolve(sample);
        Path saved = folder.resolve(name);
        ScenarioWriter.write(ScenarioReader.read(original), saved);
        ScenarioWriter.write(ScenarioReader.read(saved), saved);
        assertThat(saved).hasSameTextualContentAs(original);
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
