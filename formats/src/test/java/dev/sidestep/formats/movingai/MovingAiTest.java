package dev.sidestep.formats.movingai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.paths.Query;
import dev.sidestep.testing.Needs;
import dev.sidestep.world.Grid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovingAiTest {
    private static final String MAP = "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GS@\r\nOTW.";

    @TempDir
    Path folder;

    @Test
    void everyLetterHasItsMeaning() throws IOException {
        Grid grid = MovingAiMapReader.read(write("a.map", MAP));
        StringBuilder cells = new StringBuilder();
        for (int i = 0; i < 8; i++) {
            cells.append(grid.contains(i % 4 + 0.5, i / 4 + 0.5) ? '#' : '.');
        }
        assertThat(cells).hasToString("...####.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "height 2|height 3|a.map:6: the map ends after 2 rows, but its header says height 3",
                "height 2|height 1|a.map:6: the map goes on",
                "height 2|height -2|a.map:2: height is \"-2\"",
                "height 2|height 900000000|the limit is 67,108,864",
                "width 4|width 5|a.map:5: this row has 4 cells, but the header says width 5",
                "OTW|O?W|a.map:6: cell 1 is \"?\"",
                "type|tipe|a.map:1: found \"tipe octile\""
            })
    void aFaultyMapIsRefused(String good, String bad, String message) {
        assertThatThrownBy(() -> MovingAiMapReader.read(write("a.map", MAP.replace(good, bad))))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aScenFindsItsMapBesideItAndGivesCellCentres() throws IOException {
        Path map = write("my map.map", MAP);
        ScenFile scen = ScenFile.read(write("a.scen", "version 1.0\n\n0 old\\place\\my map.map 4 2 0 0 3 1 3.41\n"));
        assertThat(scen.map()).isEqualTo(map);
        assertThat(scen.queries()).containsExactly(new Query(0.5, 0.5, 3.5, 1.5, 3));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0 b.map 4 2 0 0 1 0 1|a.scen:3: this row is for \"b.map\" (4 x 2), but the first is for \"a.map\" (4 x 2)",
                "0 a.map 5 2 0 0 1 0 1|(5 x 2)",
                "0 a.map 4 2 0 2 1 0 1|a.scen:3: start y is 2, outside a map of height 2",
                "0 a.map 4 2 0 0 1|a.scen:3: this row has 7 fields"
            })
    void aFaultyRowIsRefused(String row, String message) {
        assertThatThrownBy(() -> ScenFile.read(write("a.scen", "version 1\n0\ta.map\t4\t2\t0\t0\t1\t0\t1\n" + row)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({
        "'', 0 my 2 map.map 0 0 3 1 3.41",
        "version 0.0, 0 my 2 map.map 0 0 3 1 3.41",
        "'', 0 my 2 map.map 4 2 0 0 3 1 3.41"
    })
    void theOldestScensHaveNoVersionAndNoSize(String version, String row) throws IOException {
        Path map = write("my 2 map.map", MAP);
        ScenFile scen = ScenFile.read(write("a.scen", version + "\n" + row));
        scen.requireFits(scen.map(), MovingAiMapReader.read(map));
        assertThat(scen.queries()).containsExactly(new Query(0.5, 0.5, 3.5, 1.5, 2));
    }

    @Test
    void aRowWithNoSizeMustStillLieOnItsMap() throws IOException {
        Path map = write("a.map", MAP);
        ScenFile scen = ScenFile.read(write("a.scen", "0 a.map 0 0 3 1 3\n0 a.map 0 0 4 1 4\n"));
        assertThatThrownBy(() -> scen.requireFits(map, MovingAiMapReader.read(map)))
                .hasMessageContaining("a.scen:2: this trip has an end outside \"a.map\" (4 x 2)");
    }

    @Test
    void everySampleTripStartsAndEndsOnAFreeCell() throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.list(Needs.shared("maps/grid"))) {
            files = all.filter(ScenFile::isScen).toList();
        }
        assertThat(files).isNotEmpty();
        for (Path file : files) {
            ScenFile scen = ScenFile.read(file);
            Grid grid = MovingAiMapReader.read(scen.map());
            scen.requireFits(scen.map(), grid);
            assertThat(scen.queries())
                    .as(file.toString())
                    .noneMatch(
                            trip -> grid.contains(trip.fromX(), trip.fromY()) || grid.contains(trip.toX(), trip.toY()));
        }
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
