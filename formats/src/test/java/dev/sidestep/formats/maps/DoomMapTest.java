package dev.sidestep.formats.maps;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.maps.LevelDraft.Layout;
import dev.sidestep.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DoomMapTest extends LevelFiles {
    @ParameterizedTest
    @EnumSource
    void aStepOf24IsWalkedAndAHigherOneIsOneWay(Layout layout) throws IOException {
        assertThat(ways(across(64, 24, 256, 48), layout)).isEqualTo("both");
        assertThat(ways(across(64, 25, 256, 25), layout)).isEqualTo("west");
        assertThat(ways(across(64, -25, 256, -25), layout)).isEqualTo("east");
        assertThat(ways(across(64, 25, 256, 0), layout)).isEqualTo("none");
    }

    @ParameterizedTest
    @EnumSource
    void aStairOfLedgesTooNarrowToStandOnLeadsDown(Layout layout) throws IOException {
        assertThat(ways(across(8, -32, 256, -64), layout)).isEqualTo("east");
    }

    @ParameterizedTest
    @EnumSource
    void aTrenchNarrowerThanThePlayerIsWalkedOver(Layout layout) throws IOException {
        assertThat(ways(across(30, -100, 256, 0), layout)).isEqualTo("both");
        assertThat(ways(across(30, -100, 256, 25), layout)).isEqualTo("west");
        assertThat(ways(across(34, -100, 256, 0), layout)).isEqualTo("none");
        assertThat(ways(across(30, -100, 50, 0), layout)).isEqualTo("none");
    }

    @ParameterizedTest
    @EnumSource
    void lowCeilingsAndBlockingLinesAreWalls(Layout layout) throws IOException {
        assertThat(ways(across(64, 0, 56, 0), layout)).isEqualTo("both");
        assertThat(ways(across(64, 0, 55, 0), layout)).isEqualTo("none");
        LevelDraft fenced = across(64, 0, 256, 0);
        fenced.before(1).blocking = true;
        assertThat(ways(fenced, layout)).isEqualTo("none");
    }

    @ParameterizedTest
    @EnumSource
    void aShutDoorIsPassableIfSomethingOpensIt(Layout layout) throws IOException {
        LevelDraft level = across(16, 0, 0, 0);
        assertThat(ways(level, layout)).isEqualTo("none");
        level.before(1).special(1, 12, 0);
        assertThat(ways(level, layout)).isEqualTo("both");
        level.before(1).special(0, 0, 0);
        level.before(0).special(103, 11, 2);
        assertThat(ways(level, layout)).isEqualTo("both");
    }

    @ParameterizedTest
    @EnumSource
    void aLiftJoinsTwoFloors(Layout layout) throws IOException {
        LevelDraft level = across(64, 128, 256, 128);
        level.before(1).special(62, 62, 2);
        assertThat(ways(level, layout)).isEqualTo("both");
    }

    @ParameterizedTest
    @EnumSource
    void aTeleporterIsAOneWayLink(Layout layout) throws IOException {
        LevelDraft level = new LevelDraft().sector(128, 0, 256).sector(64, 0, 256);
        level.sector(64, 0, 0).sector(128, 0, 256).thing(320, 64, 14, false);
        level.before(1).special(97, 70, 4);
        assertThat(ways(level, layout)).isEqualTo("east");
    }

    @ParameterizedTest
    @EnumSource
    void solidThingsBlockByTheirRealSize(Layout layout) throws IOException {
        LevelDraft level = new LevelDraft().sector(1000, 0, 256);
        level.thing(100, 64, 54, false).thing(300, 64, 2035, false).thing(500, 64, 30, false);
        level.thing(700, 64, 30, true).thing(900, 64, 3001, false);
        World world = open(level, layout).toWorld();
        assertThat(List.of(100, 300, 500, 700, 900).stream().map(x -> world.clearance(x + 40, 64)))
                .containsExactly(8.0, 30.0, 24.0, 64.0, 60.0);
    }

    @ParameterizedTest
    @EnumSource
    void theStartIsTheLastPlayerAndTheExitHasStandingRoom(Layout layout) throws IOException {
        LevelDraft level = across(64, 0, 256, 0).thing(40, 40, 1, false).thing(250, 60, 1, false);
        level.before(0).special(11, 243, 0);
        LoadedMap map = open(level, layout);
        assertThat(map.defaultRadius()).isEqualTo(16);
        assertThat(map.landmarks())
                .containsExactly(new Landmark(Landmark.Kind.START, 250, 60), new Landmark(Landmark.Kind.EXIT, 17, 64));
        assertThat(map.toWorld().isFree(64, 136, 1)).as("outside the level").isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void anUnknownSpecialIsWarnedOf(Layout layout) throws IOException {
        LevelDraft level = across(64, 0, 256, 0);
        level.before(1).special(255, 255, 0);
        assertThat(open(level, layout).warnings()).singleElement().asString().contains("MAP01", "255");
    }

    @Test
    void aLevelIsChosenByName() throws IOException {
        Path file = write(LevelDraft.wad(List.of(
                across(64, 0, 256, 0).lumps(Layout.UDMF), across(640, 0, 256, 0).lumps(Layout.DOOM))));
        assertThat(MapFiles.levels(file)).containsExactly("MAP01", "MAP02");
        assertThat(MapFiles.open(file, MapOptions.DEFAULT).bounds().width()).isLessThan(640);
        assertThat(MapFiles.open(file, new MapOptions(1, "map02")).bounds().width())
                .isGreaterThan(640);
        assertThatThrownBy(() -> MapFiles.open(file, new MapOptions(1, "E1M1")))
                .hasMessageContaining("has no level E1M1; it has MAP01, MAP02");
    }

    @ParameterizedTest
    @EnumSource
    void aTruncatedFileIsRefused(Layout layout) throws IOException {
        byte[] whole = LevelDraft.wad(List.of(across(64, 0, 256, 0).lumps(layout)));
        for (int length = 0; length < whole.length; length += 37) {
            assertRefused(Arrays.copyOf(whole, length), "truncated");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "LINEDEFS, 0, linedef 0 names vertex 99",
        "LINEDEFS, 10, linedef 0 names sidedef 99",
        "SIDEDEFS, 28, sidedef 0 names sector 99"
    })
    void anIndexOutOfRangeIsNamed(String lump, int at, String cause) throws IOException {
        Map<String, byte[]> lumps = across(64, 0, 256, 0).lumps(Layout.DOOM);
        lumps.get(lump)[at] = 99;
        assertRefused(LevelDraft.wad(List.of(lumps)), cause);
    }

    @ParameterizedTest
    @CsvSource({
        "v1 = 0;, v1 = -5;, linedef 0 names vertex -5",
        "x = 0;, x = NaN;, TEXTMAP line 3",
        "v1 = 0;, '', this linedef has no v1",
        "v1 = 0;, v1 = 0, expected \";\"",
        "256, 20, has no free space"
    })
    void aFaultInTheTextIsNamed(String good, String bad, String cause) throws IOException {
        Map<String, byte[]> lumps = across(64, 0, 256, 0).lumps(Layout.UDMF);
        lumps.compute(
                "TEXTMAP",
                (name, text) -> new String(text, US_ASCII).replace(good, bad).getBytes(US_ASCII));
        assertRefused(LevelDraft.wad(List.of(lumps)), cause);
    }

    private void assertRefused(byte[] wad, String cause) throws IOException {
        Path file = write(wad);
        assertThatThrownBy(() -> MapFiles.open(file, MapOptions.DEFAULT))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("level.wad", cause);
    }
}
