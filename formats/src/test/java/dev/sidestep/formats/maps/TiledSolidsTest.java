package dev.sidestep.formats.maps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.world.Bounds;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Grid;
import dev.sidestep.world.Wall;
import dev.sidestep.world.World;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is solid in a Tiled map, and where. */
class TiledSolidsTest extends EditorFiles {
    /** Tile 1 has a bar along the left half of its top. */
    private static final String BAR = "<tile id='0'><objectgroup><object width='8' height='4'/></objectgroup></tile>";

    private static String tile(int id, String property, String value, String shapes) {
        return "<tile id='" + id + "'><properties><property name='" + property + "' value='" + value
                + "'/></properties>" + shapes + "</tile>";
    }

    private LoadedMap objects(String objects) {
        return open(tmx(tileset(BAR) + "<objectgroup name='Collision'>" + objects + "</objectgroup>"));
    }

    @Test
    void shapesWinOverPropertiesAndNamesReplaceBoth() {
        String leftHalf = "<objectgroup><object width='8' height='16'/></objectgroup>";
        Path map = tmx(tileset(tile(0, "collides", "true", leftHalf)
                        + tile(1, "solid", "true", "")
                        + tile(2, "solid", "false", "")
                        + tile(3, "water", "true", ""))
                + layer("ground", "1,2,3,4,0,0")
                + layer("OBSTACLES", "0,0,0,0,0,1"));
        assertThat(picture(open(map), 8)).isEqualTo("#.##.. #.##.. ....## ....##");
        assertThat(picture(open(map, "Water"), 8)).isEqualTo("...... ...... ##.... ##....");
        assertThat(picture(open(map, "collides"), 8)).isEqualTo("#..... #..... ....#. ....#.");
        assertThat(picture(open(map, "ground"), 16)).isEqualTo("### #..");
    }

    @Test
    void wholeCellsOfAllLayersMakeOneGrid() {
        String full = "<tile id='0'><objectgroup><object width='16' height='16'/></objectgroup></tile>";
        LoadedMap map = open(tmx(tileset(full) + layer("a", "1,0,0,0,0,0") + layer("walls", "0,2,0,0,0,0")));
        assertThat(map.shapes()).singleElement().isInstanceOf(Grid.class);
        assertThat(picture(map, 16)).isEqualTo("##. ...");
    }

    @ParameterizedTest
    @CsvSource({
        "00000001, 0, 0, 8, 4",
        "80000001, 8, 0, 16, 4",
        "40000001, 0, 12, 8, 16",
        "C0000001, 8, 12, 16, 16",
        "20000001, 0, 0, 4, 8",
        "A0000001, 12, 0, 16, 8",
        "60000001, 0, 8, 4, 16",
        "E0000001, 12, 8, 16, 16",
        "10000001, 0, 0, 8, 4"
    })
    void shapesFlipWithTheirTile(String gid, double minX, double minY, double maxX, double maxY) {
        LoadedMap map = open(tmx(tileset(BAR) + layer("a", Long.parseLong(gid, 16) + ",0,0,0,0,0")));
        assertThat(map.shapes().get(0).bounds()).isEqualTo(new Bounds(minX, minY, maxX, maxY));
    }

    @Test
    void aTallTileStandsOnItsCellAndMovesWithItsTilesetsOffset() {
        String tall = "<tileset firstgid='1' tilewidth='16' tileheight='32' %s><tileoffset x='2' y='0'/>" + BAR
                + "</tileset>" + layer("a", "0,0,0,0,1,0");
        assertThat(open(tmx(tall.formatted(""))).shapes().get(0).bounds()).isEqualTo(new Bounds(18, 0, 26, 4));
        assertThat(open(tmx(tall.formatted("tilerendersize='grid' fillmode='preserve-aspect-fit'")))
                        .shapes()
                        .get(0)
                        .bounds())
                .isEqualTo(new Bounds(21, 16, 25, 18));
    }

    @Test
    void groupsHandDownTheirNamesAndOffsetsEvenIfHidden() {
        Path map = tmx(tileset("") + "<group name='Walls' offsetx='16' visible='0'><group name='inner' offsety='16'>"
                + layer("a", "1,0,0,0,0,0") + "<objectgroup offsetx='16'><object y='-16' width='16' height='16'/>"
                + "</objectgroup></group></group>");
        assertThat(picture(open(map), 16)).isEqualTo("..# .#.");
    }

    @Test
    void cellsNeedNotBeSquare() {
        LoadedMap map = open(tmx(
                "width='3' height='2' tilewidth='16' tileheight='8'",
                "<tileset firstgid='1' tilewidth='16' tileheight='8'/>" + layer("walls", "1,1,0,1,1,1")));
        assertThat(picture(map, 8)).isEqualTo("####.. ######");
        assertThat(map.defaultRadius()).isEqualTo(2);
    }

    @Test
    void objectsKeepTheirFormAndTurnClockwiseAboutTheirPosition() {
        LoadedMap map = objects("<object x='20' y='4' width='10' height='2' rotation='90'/>"
                + "<object x='4' y='4' width='8' height='8'><ellipse/></object>"
                + "<object x='30' y='30' rotation='-90'><polyline points='0,0 10,0 10,5'/></object>"
                + "<object x='1' y='1'><point/></object><object x='2' y='2'/>");
        assertThat(map.shapes()).hasSize(3).endsWith(new Circle(8, 8, 4), Wall.of(30, 30, 30, 20, 35, 20));
        assertThat(map.shapes().get(0).bounds()).isEqualTo(new Bounds(18, 4, 20, 14));
    }

    @Test
    void curvesAreCoveredClosely() {
        LoadedMap ellipse = objects("<object width='40' height='20'><ellipse/></object>");
        LoadedMap capsule = objects("<object width='40' height='20'><capsule/></object>");
        for (double angle = 0.01; angle < 2 * Math.PI; angle += 0.05) {
            for (double scale : new double[] {0.999, 1.01}) {
                double cos = scale * Math.cos(angle);
                double sin = scale * Math.sin(angle);
                assertThat(isSolid(ellipse, 20 + 20 * cos, 10 + 10 * sin)).isEqualTo(scale < 1);
                assertThat(isSolid(capsule, 20 + 10 * Math.signum(cos) + 10 * cos, 10 + 10 * sin))
                        .isEqualTo(scale < 1);
            }
        }
    }

    @Test
    void aPolygonMayCrossItselfOrBeFlat() {
        LoadedMap map = objects("<object><polygon points='0,0 48,32 48,0 0,32'/></object>");
        assertThat(picture(map, 16)).isEqualTo("#.# #.#");
        assertThat(objects("<object><polygon points='0,0 8,0 4,0'/></object>").shapes())
                .containsExactly(Wall.of(0, 0, 8, 0, 4, 0));
    }

    @Test
    void aTileObjectIsScaledFlippedAndAlignedWithItsShapes() {
        String object = "<objectgroup><object gid='2147483649' x='8' y='32' width='32' height='32'/></objectgroup>";
        assertThat(open(tmx(tileset(BAR) + object)).shapes().get(0).bounds()).isEqualTo(new Bounds(24, 0, 40, 8));
        String centred = tileset(BAR).replace("firstgid", "objectalignment='center' firstgid");
        assertThat(open(tmx(centred + object)).shapes().get(0).bounds()).isEqualTo(new Bounds(8, 16, 24, 24));
    }

    @Test
    void anIsometricTilesetsShapesLieOnTheCellAtThePicturesFoot() {
        LoadedMap map = open(tmx(
                "orientation='isometric' width='3' height='2' tilewidth='32' tileheight='16'",
                "<tileset firstgid='1' tilewidth='32' tileheight='48'>"
                        + "<grid orientation='Isometric' width='32' height='16'/>" + BAR + "</tileset>"
                        + layer("a", "1,0,0,0,0,0")));
        assertThat(map.shapes().get(0).bounds()).isEqualTo(new Bounds(28, 0, 40, 6));
    }

    @Test
    void anIsometricMapIsTheDiamondThatTheEditorShows() {
        LoadedMap map = open(tmx(
                "orientation='isometric' width='3' height='2' tilewidth='32' tileheight='16'",
                "<tileset firstgid='1' tilewidth='32' tileheight='48'/>" + layer("walls", "0,1,0,0,0,0")
                        + "<objectgroup name='walls'><object x='32' y='16' width='16' height='16'/></objectgroup>"));
        assertThat(map.bounds()).isEqualTo(new Bounds(0, 0, 80, 40));
        World world = map.toWorld();
        StringBuilder cells = new StringBuilder();
        for (int row = 0; row < 2; row++) {
            for (int column = 0; column < 3; column++) {
                cells.append(world.isFree(32 + 16 * (column - row), 8 * (column + row + 1), 7) ? '.' : '#');
            }
        }
        assertThat(cells).hasToString(".#...#");
        assertThat(isSolid(map, 4, 4) && isSolid(map, 76, 4) && isSolid(map, 4, 36) && isSolid(map, 76, 36))
                .isTrue();
    }
}
