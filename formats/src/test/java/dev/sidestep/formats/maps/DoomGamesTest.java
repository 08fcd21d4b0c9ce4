package dev.sidestep.formats.maps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.formats.maps.LevelDraft.Layout;
import dev.sidestep.formats.maps.LevelDraft.Trigger;
import java.io.IOException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What differs between the games of Doom's engine, and what only the later layouts can say. */
class DoomGamesTest extends LevelFiles {
    @ParameterizedTest
    @CsvSource({
        "Doom, 105, both, 0",
        "ZDoomTranslated, 1, both, 0",
        "Heretic, 1, both, 0",
        "heretic, 100, both, 0",
        "Heretic, 99, none, 0",
        "Heretic, 11, none, 1",
        "Heretic, 105, none, 1",
        "Strife, 144, both, 0",
        "Hexen, 11, both, 0",
        "Hexen, 74, none, 1",
        "Hexen, 75, none, 1",
        "ZDoom, 1, none, 0"
    })
    void theNamespaceSaysWhatASpecialsNumberMeans(String namespace, int special, String ways, int exits)
            throws IOException {
        LevelDraft level = across(16, 0, 0, 0);
        level.namespace = namespace;
        level.before(1).special(special, special, 2);
        assertThat(ways(level, Layout.UDMF)).isEqualTo(ways);
        assertThat(open(level, Layout.UDMF).landmarks().isEmpty()).isEqualTo(exits == 0);
    }

    /** Type 30 is Doom's pillar, 47 Heretic's and 88 Hexen's log. */
    @ParameterizedTest
    @CsvSource({
        "UDMF, Doom, FLOOR03, 16 16 16",
        "UDMF, Heretic, FLAT1, 0 14 0",
        "UDMF, Hexen, FLAT1, 0 0 20",
        "UDMF, Strife, FLAT1, 0 10 0",
        "UDMF, ZDoom, FLOOR0_3, 16 16 16",
        "UDMF, ZDoom, FLAT502, 0 14 0",
        "DOOM, , FLAT5_2, 16 16 16",
        "DOOM, , FLOOR03, 0 14 0",
        "HEXEN, , FLAT1, 16 16 16",
        "HEXEN, , F_033, 0 0 20"
    })
    void theNamespaceOrElseTheFloorsSayWhichThingsAreSolid(Layout layout, String namespace, String floor, String sizes)
            throws IOException {
        LevelDraft level = new LevelDraft().sector(1000, 0, 256);
        level.namespace = namespace;
        level.floorTexture = floor;
        level.thing(200, 64, 30, false).thing(400, 64, 47, false).thing(600, 64, 88, false);
        LoadedMap map = open(level, layout);
        assertThat(IntStream.of(200, 400, 600).mapToObj(x -> "" + halfWidthAt(map, x)))
                .containsExactly(sizes.split(" "));
    }

    @ParameterizedTest
    @CsvSource({
        "Heretic, 40, 124, 0",
        "Heretic, 40, 123, 12",
        "Hexen, 52, 130, 0",
        "Hexen, 52, 129, 8",
        "Doom, 53, 999, 16"
    })
    void whatHangsHighEnoughIsPassedUnderExceptInDoom(String namespace, int type, int ceiling, int size)
            throws IOException {
        LevelDraft level = new LevelDraft().sector(400, 0, ceiling).thing(200, 64, type, false);
        level.namespace = namespace;
        assertThat(halfWidthAt(open(level, Layout.UDMF), 200)).isEqualTo(size);
    }

    @ParameterizedTest
    @CsvSource({"63, none", "64, both"})
    void hexensPlayerIsTaller(int ceiling, String ways) throws IOException {
        LevelDraft level = across(64, 0, ceiling, 0);
        level.namespace = "Hexen";
        assertThat(ways(level, Layout.UDMF)).isEqualTo(ways);
    }

    @ParameterizedTest
    @EnumSource
    void aThingOfNoSkillNeverAppears(Layout layout) throws IOException {
        LevelDraft level = new LevelDraft().sector(400, 0, 256).thing(200, 64, 30, false);
        level.skills = 0;
        assertThat(halfWidthAt(open(level, layout), 200)).isZero();
        level.skills = 4;
        assertThat(halfWidthAt(open(level, layout), 200)).isEqualTo(16);
    }

    @ParameterizedTest
    @EnumSource(names = {"HEXEN", "UDMF"})
    void aNewGameStartsAtEntranceZero(Layout layout) throws IOException {
        LevelDraft level = across(64, 0, 256, 0).start(30, 2).start(60, 0).start(250, 1);
        assertThat(open(level, layout).landmarks()).containsExactly(new Landmark(Landmark.Kind.START, 60, 64));
    }

    @ParameterizedTest
    @EnumSource(names = {"HEXEN", "UDMF"})
    void whatOnlyMonstersSetOffDoesNothingForAPlayer(Layout layout) throws IOException {
        LevelDraft door = across(16, 0, 0, 0);
        door.before(1).special(0, 12, 0);
        door.before(1).trigger = Trigger.MONSTERCROSS;
        assertThat(ways(door, layout)).isEqualTo("none");

        LevelDraft pad = across(64, 0, 256, 0).thing(32, 32, 14, false);
        pad.before(1).special(0, 70, 1);
        assertThat(ways(pad, layout)).isEqualTo("west");
        pad.before(1).trigger = Trigger.MONSTERCROSS;
        assertThat(ways(pad, layout)).isEqualTo("both");
    }

    @ParameterizedTest
    @EnumSource(names = {"HEXEN", "UDMF"})
    void aSwitchTeleportsFromAWallAndBarsNoWay(Layout layout) throws IOException {
        LevelDraft walled = across(64, 0, 0, 0).thing(250, 64, 14, false);
        walled.before(1).special(0, 70, 3);
        assertThat(ways(walled, layout)).isEqualTo("none");
        walled.before(1).trigger = Trigger.PLAYERUSE;
        assertThat(ways(walled, layout)).isEqualTo("east");

        LevelDraft open = across(64, 0, 256, 0).thing(32, 32, 14, false);
        open.before(1).special(0, 70, 1);
        open.before(1).trigger = Trigger.PLAYERUSE;
        assertThat(ways(open, layout)).isEqualTo("both");
    }

    /** The middle sector has this floor and ceiling, and the special's arguments after the tag are as given. */
    @ParameterizedTest
    @CsvSource({
        "41, 0, 0, 8 56, both",
        "41, 0, 0, 8 55, none",
        "69, 0, 0, 8 7 0, both",
        "69, 0, 0, 8 7 1, none",
        "252, 0, 0, 8, both",
        "201, 0, 0, 8 0 1 8, both",
        "201, 0, 0, 8 0 1 0, none",
        "202, 0, 0, 8 1, both",
        "202, 0, 0, 8 3, none",
        "30, 64, 64, 8 0 0, both",
        "66, 96, 256, 0 9, both",
        "66, 96, 256, 0 8, none",
        "68, 96, 256, 8 2 1, both",
        "200, 96, 256, 8 0 2, both",
        "203, 96, 256, 8 0 1, both",
        "203, 96, 256, 8 0 0 4, none",
        "96, -100, -20, 8 100, both",
        "245, -100, -20, 8, both",
        "23, -100, -20, 8 100, none"
    })
    void hexensSpecialsMoveFloorsAndCeilings(int special, int floor, int ceiling, String arguments, String ways)
            throws IOException {
        LevelDraft level = across(64, floor, ceiling, 0);
        level.before(0).special(0, special, 2);
        level.before(0).later = arguments;
        assertThat(ways(level, Layout.HEXEN)).isEqualTo(ways);
        assertThat(ways(level, Layout.UDMF)).isEqualTo(ways);
    }

    @ParameterizedTest
    @CsvSource({"27, both", "26, west"})
    void hexensStairsFollowTwoMarksInTurn(int secondMark, String ways) throws IOException {
        LevelDraft level = new LevelDraft()
                .sector(128, 0, 256)
                .sector(64, 0, 256)
                .sector(64, 0, 256)
                .sector(128, 60, 256);
        level.sectorSpecials.put(1, 26);
        level.sectorSpecials.put(2, secondMark);
        level.before(0).special(0, 27, 2);
        level.before(0).later = "8 20";
        assertThat(ways(level, Layout.HEXEN)).isEqualTo(ways);
    }

    @Test
    void aSectorAnswersToAllOfItsTags() throws IOException {
        LevelDraft level = across(16, 0, 0, 0);
        level.before(0).special(0, 11, 64);
        assertThat(ways(level, Layout.UDMF)).isEqualTo("none");
        level.edit = text -> text.replace("id = 2;", "id = 2; moreids = \"9 64 700\";");
        assertThat(ways(level, Layout.UDMF)).isEqualTo("both");
    }

    @ParameterizedTest
    @CsvSource({"0x38, both", "0X37, none", "070, both", "067, none"})
    void wholeNumbersMayBeHexadecimalOrOctal(String ceiling, String ways) throws IOException {
        LevelDraft level = across(64, 0, 99, 0);
        level.edit = text -> text.replace("= 99;", "= " + ceiling + ";");
        assertThat(ways(level, Layout.UDMF)).isEqualTo(ways);
    }

    private static long halfWidthAt(LoadedMap map, int x) {
        return IntStream.range(0, 60)
                .filter(away -> EditorFiles.isSolid(map, x + away + 0.5, 64))
                .count();
    }
}
