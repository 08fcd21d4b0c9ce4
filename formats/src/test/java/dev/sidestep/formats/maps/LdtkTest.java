package dev.sidestep.formats.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sidestep.world.Bounds;
import dev.sidestep.world.World;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class LdtkTest extends EditorFiles {
    private static final String GROUND = "{'identifier': 'Ground', '__type': 'IntGrid', 'intGridValues': ["
            + "{'value': 2, 'identifier': 'water', 'groupUid': 7}, {'value': 1, 'identifier': null}],"
            + " 'intGridValuesGroups': [{'uid': 7, 'identifier': 'wet'}]}";
    private static final String WALLS = "{'identifier': 'Walls', '__type': 'IntGrid', 'intGridValues': [{'value': 1}]}";

    private static String cells(String layer, String csv) {
        return "{'__identifier': '" + layer + "', '__type': 'IntGrid', '__cWid': 2, '__cHei': 2, '__gridSize': 8,"
                + " 'intGridCsv': [" + csv + "]}";
    }

    /** 16 pixels each way. */
    private static String level(String name, int x, int y, String layers) {
        return "{'identifier': '%s', 'worldX': %d, 'worldY': %d, 'pxWid': 16, 'pxHei': 16, 'layerInstances': [%s]}"
                .formatted(name, x, y, layers);
    }

    private static String world(String layout, String... levels) {
        return "'worldLayout': '" + layout + "', 'levels': [" + String.join(",", levels) + "]";
    }

    private Path project(String definitions, String content) {
        return write("game.ldtk", "{'defs': {'layers': [" + definitions + "]}, " + content + "}");
    }

    private static LoadedMap choose(Path project, String level) {
        return MapFiles.open(project, new MapOptions(1, level));
    }

    private static final String A = level("A", -16, 0, cells("Ground", "1,0,0,0"));
    private static final String B = level("B", 0, 8, cells("Ground", "0,0,0,2"));

    @Test
    void levelsOnAPlaneJoinAndWhatLiesBetweenIsSolid() {
        LoadedMap map = open(project(GROUND, world("Free", A, B)));
        assertThat(map.bounds()).isEqualTo(new Bounds(-16, 0, 16, 24));
        assertThat(picture(map, 8)).isEqualTo("#.## .... ##.#");
        assertThat(map.defaultRadius()).isEqualTo(2);
        assertThat(map.yDown()).isTrue();
        World world = map.toWorld();
        assertThat(world.isClear(-12, 12, 12, 12, 2)).isTrue();
    }

    @Test
    void ofLevelsInARowOneIsChosenAndStartsAtZero() {
        Path project = project(GROUND, world("LinearHorizontal", A, B));
        assertThat(picture(open(project), 8)).isEqualTo("#. ..");
        assertThat(picture(choose(project, "b"), 8)).isEqualTo(".. .#");
        assertThat(choose(project, "b").bounds()).isEqualTo(new Bounds(0, 0, 16, 16));
        assertThatThrownBy(() -> choose(project, "C")).hasMessageContaining("its levels are \"A\", \"B\"");
    }

    @Test
    void eachWorldAndEachDepthIsAPlaneOfItsOwn() {
        Path worlds = project(
                GROUND,
                "'worldLayout': null, 'levels': [], 'worlds': [{'identifier': 'Town', " + world("GridVania", A)
                        + "}, {'identifier': 'Cave', " + world("Free", B) + "}]");
        assertThat(open(worlds).warnings()).singleElement().asString().contains("Cave/B");
        assertThat(choose(worlds, "Cave").bounds()).isEqualTo(new Bounds(0, 8, 16, 24));

        Path storeys = project(GROUND, world("Free", A, B.replace("'pxWid'", "'worldDepth': 1, 'pxWid'")));
        assertThat(picture(open(storeys), 8)).isEqualTo("#. ..");
        assertThat(picture(choose(storeys, "B"), 8)).isEqualTo(".. .#");
    }

    @Test
    void levelsMayHaveFilesOfTheirOwn() {
        Path project = project(
                GROUND, world("Free", level("A", -16, 0, "").replace("[]", "null, 'externalRelPath': 'game/A.ldtkl'")));
        assertRefused(project, "game.ldtk:1", "missing", "A.ldtkl");
        Path level = write("game/A.ldtkl", A);
        assertThat(picture(open(project), 8)).isEqualTo("#. ..");
        assertRefused(level, "open the project");
    }

    @Test
    void layersValuesAndGroupsCanBeNamed() {
        String layers = cells("Ground", "1,2,0,0") + "," + cells("Walls", "0,0,1,0");
        Path project = project(GROUND + "," + WALLS, world("Free", level("A", 0, 0, layers)));
        assertThat(picture(open(project), 8)).isEqualTo(".. #.");
        assertThat(picture(open(project, "ground"), 8)).isEqualTo("## ..");
        assertThat(picture(open(project, "Walls", "water"), 8)).isEqualTo(".# #.");
        assertThat(picture(open(project, "wet"), 8)).isEqualTo(".# ..");
        assertThat(picture(open(project, "1", "2"), 8)).isEqualTo(".# #.");
        assertThatThrownBy(() -> open(project, "lava")).hasMessageContainingAll("\"lava\"", "\"water\"");
    }

    @Test
    void entitiesAndTilesBlockIfTheirLayerIsNamed() {
        String layers = "{'__identifier': 'Props', '__type': 'Entities', '__gridSize': 8, 'entityInstances':"
                + " [{'px': [4, 16], '__pivot': [0.5, 1], 'width': 8, 'height': 8}]},"
                + "{'__identifier': 'Trees', '__type': 'Tiles', '__gridSize': 8, 'gridTiles': [{'px': [8, 0]}]}";
        Path project = project(
                "{'identifier': 'Props', '__type': 'Entities'}, {'identifier': 'Trees', '__type': 'Tiles'}",
                world("Free", level("A", 0, 0, layers)));
        assertThat(picture(open(project, "Props", "Trees"), 8)).isEqualTo(".# #.");
        assertRefused(project, "nothing solid", "\"Props\", \"Trees\"");
    }

    @Test
    void anOffsetLayerStaysWithinItsLevel() {
        String moved = cells("Ground", "1,1,0,0").replace("'__cWid'", "'__pxTotalOffsetX': 8, '__cWid'");
        Path project = project(GROUND, world("Free", level("A", 0, 0, moved), level("B", 16, 0, "")));
        assertThat(picture(open(project), 8)).isEqualTo(".#.. ....");
    }

    @Test
    void aLayerMustHaveItsStatedCells() {
        assertRefused(project(GROUND, world("Free", A.replace("1,0,0,0", "1,0"))), "intGridCsv", "but has 2");
        assertRefused(project(GROUND, world("Free", A.replace("': 2,", "': 9000,"))), "limit");
    }
}
