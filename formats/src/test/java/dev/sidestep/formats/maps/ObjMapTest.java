package dev.sidestep.formats.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.crowd.Kernel;
import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.OutputFile;
import dev.sidestep.formats.scenario.ScenarioReader;
import dev.sidestep.formats.simulation.Simulation;
import dev.sidestep.formats.simulation.Snapshots;
import dev.sidestep.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ObjMapTest {
    /** An L, whose first corner does not see all of it. */
    private static final String CORNERS = "v 10 1 4\nv 10 1 0\nv 0 1 0\nv 0 1 10\nv 4 1 10\nv 4 1 4\n";

    @TempDir
    Path folder;

    private Path write(String text) {
        Path file = folder.resolve("level.obj");
        OutputFile.write(file, text);
        return file;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "f 1 2 3 4 5 6",
                "f -6 -5 -4 -3 -2 -1 # backwards\r\n",
                "mtllib none.mtl\no room\ng a b\nusemtl stone\ns off\nvt 0 0\nvn 0 1 0\nl 1 2\nf 1/1/1 2/1/1 3/1/1 4/1/1 5/1/1 6/1/1",
                "f 1//1 2//1 3//1 6//1\ng rest\nf\t3/1 4/1\\\n 5/1 6/1"
            })
    void facesAreReadHoweverTheyAreWritten(String faces) {
        World world = MapFiles.open(write(CORNERS + faces), MapOptions.DEFAULT).toWorld();
        assertThat(world.heightAt(world.spot(8, 2))).isEqualTo(1);
        assertThat(world.isFree(2, 8, 1.9)).isTrue();
        assertThat(world.floor(0).contains(5, 5)).isFalse();
    }

    @Test
    void aLevelFarFromTheOriginKeepsItsShape() {
        String far = "v 50000000.1 0 0\nv 50000000.1 0 9\nv 50000009.1 0 9\nv 50000009.1 0 0\nf 1 2 3 4";
        assertThat(MapFiles.open(write(far), MapOptions.DEFAULT).bounds().minX())
                .isCloseTo(50000000.1, within(0.03));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            f 1 2 9       | level.obj:7: a face names vertex 9, and the file has only 6
            f 1 2 -9      | level.obj:7: "f 1 2 -9" names a vertex before the first
            f 1 2         | level.obj:7: "f 1 2" is not a face
            f 1 2 x       | is not a face
            v 1,5 2 3     | level.obj:7: "v 1,5 2 3" is not a vertex
            v 1 2         | is not a vertex
            v 1 NaN 2     | is not a vertex
            g empty       | has no faces
            f 6 5 4 3 2 1 | wound the other way
            """)
    void aFaultIsNamedWithItsLine(String last, String message) {
        assertThatThrownBy(() -> MapFiles.open(write(CORNERS + last), MapOptions.DEFAULT))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aScenarioGivesWhatIsWalkableAndASnapshotKeepsTheLevel() throws IOException {
        Path level = write(CORNERS + "f 1 2 3 4 5 6\nv 0 2.5 0\nv 0 2.5 4\nv 4 2.5 4\nv 4 2.5 0\nf 7 8 9 10");
        Path file = Files.writeString(
                folder.resolve("low.yaml"),
                "world: {map: level.obj, height: 1, climb: 0.3}\nagents: [{start: [8, 2], goal: [2, 8, 1]}]");
        Path saved = folder.resolve("saved");
        try (Simulation run = Simulation.start(ScenarioReader.read(file), 1, Kernel.SCALAR)) {
            Files.write(saved, Snapshots.write(run));
        }
        Files.delete(level);
        try (Simulation run = Snapshots.read(saved, 1, Kernel.SCALAR)) {
            while (!run.isOver()) {
                run.step();
            }
            assertThat(run.arrivedCount()).isOne();
            assertThat(run.scenario().world().build().floors()).hasSize(2);
            assertThat(run.scenario().world().map().options().mesh()).isEqualTo(new MeshOptions(1, 0.3, 45, null));
        }
    }
}
