package dev.sidestep.formats.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.OutputFile;
import dev.sidestep.world.World;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WktMapTest {
    private static final String HALL = "((0 0, 10 0, 10 10, 0 10, 0 0), (4 4, 6 4, 6 6, 4 6, 4 4))";
    private static final String WING = "((10 0, 20 0, 20 3, 10 3, 10 0))";

    @TempDir
    Path folder;

    private LoadedMap read(String text) {
        Path file = folder.resolve("plan.wkt");
        OutputFile.write(file, text);
        return MapFiles.open(file, MapOptions.DEFAULT);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "MULTIPOLYGON (" + HALL + ", " + WING + ")",
                "geometrycollection(polygon" + HALL + ",POLYGON EMPTY,GEOMETRYCOLLECTION(MULTIPOLYGON(" + WING + ")))",
                "\uFEFF# The hall (west\r\nPOLYGON " + HALL + "\r\nPOINT EMPTY\r\n\"SRID=25832;POLYGON " + WING
                        + "\";\r\n",
                "POLYGON " + HALL + " POLYGON Z ((8 0 1, 20 0 1, 20 3 1, 8 3 1, 8 0 1))"
            })
    void thePolygonsTogetherAreTheGround(String text) {
        World world = read(text).toWorld();
        assertThat(world.clearance(10, 1.5)).as("where they meet").isEqualTo(1.5);
        assertThat(world.clearance(3, 5)).as("beside the hole").isEqualTo(1);
        assertThat(world.clearance(5, 5)).as("in the hole").isZero();
        assertThat(world.clearance(15, 7)).as("outside").isZero();
    }

    @Test
    void anIslandInAHoleIsGround() {
        World world = read("MULTIPOLYGON (" + HALL + ", ((4.5 4.5, 5.5 4.5, 5.5 5.5, 4.5 5.5, 4.5 4.5)))")
                .toWorld();
        assertThat(world.clearance(5, 5)).isEqualTo(0.5);
    }

    @Test
    void linesAreLeftOutWithAWarning() {
        assertThat(read("POLYGON " + HALL + "\nLINESTRING (1 1, 2 2)").warnings())
                .singleElement()
                .asString()
                .contains("plan.wkt:2", "lines are left out");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "''|:1: the geometry is empty",
                "~POLYGON EMPTY|:2: the geometry is empty",
                "POINT (1 2)|:1: the geometry has only points or lines",
                "~~POLYGON ((0 0, 2 2, 2 0, 0 2, 0 0))|:3: polygon 1 is invalid: self-intersection at (1, 1)",
                "POLYGON ((0 0, 2 0, 2 2, 0 0), (5 5, 6 5, 6 6, 5 5))|hole lies outside shell at (5, 5)",
                "POLYGON ((0 0, 2 0, 2 2, 0 2))|a ring does not end at the point where it starts",
                "~POLYGON ((0 0,~2 x, 2 2, 0 0))|:3: this is not valid WKT",
                "POLYGON ((0 0, 2 0, 2 2, 0 0)|:1: this is not valid WKT",
                "POLYGON ((0 0, 2 0, 2 2, 0 0))~rubbish|:2: this is not valid WKT",
                "POLYGON ((0 0, 2e30 0, 2 2, 0 0))|within 1e9 of 0",
                "POLYGON ((0 0, NaN 0, 2 2, 0 0))|within 1e9 of 0"
            })
    void aFaultIsNamedWithItsPlace(String text, String message) {
        assertThatThrownBy(() -> read(text.replace('~', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void endlessNestingIsRefused() {
        assertThatThrownBy(() -> read("GEOMETRYCOLLECTION (".repeat(50_000))).hasMessageContaining("nested");
    }
}
