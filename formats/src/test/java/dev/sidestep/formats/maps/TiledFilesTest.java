package dev.sidestep.formats.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sidestep.world.Bounds;
import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Base64;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways in which Tiled stores a map, and what goes wrong with them. */
class TiledFilesTest extends EditorFiles {
    private static final String JSON_TILESET = "'tilesets': [{'firstgid': 1, 'tilewidth': 16, 'tileheight': 16}]";

    private static String packed(String compression, int... gids) throws IOException {
        ByteBuffer cells = ByteBuffer.allocate(4 * gids.length).order(ByteOrder.LITTLE_ENDIAN);
        cells.asIntBuffer().put(gids);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out =
                switch (compression) {
                    case "zlib" -> new DeflaterOutputStream(bytes);
                    case "gzip" -> new GZIPOutputStream(bytes);
                    case "zstd" -> new ZstdOutputStream(bytes);
                    default -> bytes;
                }) {
            out.write(cells.array());
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    private Path walls(String size, String compression, String base64) {
        return tmx(tileset("") + "<layer name='Walls' " + size + "><data encoding='base64' compression='" + compression
                + "'>\n   " + base64 + "\n</data></layer>");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "zlib", "gzip", "zstd"})
    void base64IsReadWithEveryCompression(String compression) throws IOException {
        String data = packed(compression, 1, 0, 0, 0, 0x8000_0002, 300);
        assertThat(picture(open(walls("width='3' height='2'", compression, data)), 16))
                .isEqualTo("#.. .##");
        Path json = tmj(JSON_TILESET + ", 'layers': [{'type': 'tilelayer', 'name': 'walls', 'width': 3, 'height': 2,"
                + " 'encoding': 'base64', 'compression': '" + compression + "', 'data': '" + data + "'}]");
        assertThat(picture(open(json), 16)).isEqualTo("#.. .##");
    }

    @Test
    void cellsMayBeListed() {
        LoadedMap csv = open(tmx(tileset("") + layer("walls", "\n1,0,0,\n0,2147483650,300\n")));
        assertThat(picture(csv, 16)).isEqualTo("#.. .##");
        assertThat(csv.defaultRadius()).isEqualTo(4);
        assertThat(csv.yDown()).isTrue();
        assertThat(open(tmx(tileset("") + "<layer name='walls' width='3' height='2'><data>"
                        + "<tile gid='1'/><tile/><tile gid='0'/><tile/><tile gid='2'/><tile gid='3'/></data></layer>")))
                .isEqualTo(csv);
        assertThat(open(tmj(JSON_TILESET + ", 'layers': [{'type': 'tilelayer', 'name': 'walls', 'width': 3,"
                        + " 'height': 2, 'data': [1, 0, 0, 0, 2147483650, 300]}]")))
                .isEqualTo(csv);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "zlib", "gzip", "zstd"})
    void packedCellsKeepToTheirStatedSizeAndTheLimit(String compression) throws IOException {
        String size = "width='3' height='2'";
        assertRefused(walls(size, compression, packed(compression, new int[100_000])), "map.tmx:3", "has more");
        assertRefused(walls(size, compression, packed(compression, 1, 2)), "3 x 2 cells, but has 2");
        assertRefused(walls("width='9000' height='9000'", compression, packed(compression, 1)), "limit is 67,108,864");
        assertRefused(
                walls(size, compression, packed(compression, 1, 2, 3, 4, 5, 6).substring(0, 16)), "map.tmx:3");
        assertRefused(walls(size, compression, "?"), "damaged base64");
    }

    @Test
    void manyLayersCannotGetRoundTheLimit() {
        assertRefused(tmx("<layer width='8192' height='8192'><data/></layer>".repeat(9)), "layers together");
    }

    @Test
    void anInfiniteMapSpansItsChunks() {
        LoadedMap xml = open(tmx(
                "width='30' height='20' tilewidth='16' tileheight='16' infinite='1'",
                tileset("") + "<layer name='empty' width='30' height='20'><data encoding='csv'/></layer>"
                        + "<layer name='walls'><data encoding='csv'>"
                        + "<chunk x='-2' y='-1' width='2' height='1'>1,0</chunk>"
                        + "<chunk x='0' y='0' width='2' height='1'>0,1</chunk></data></layer>"));
        assertThat(xml.bounds()).isEqualTo(new Bounds(-32, -16, 32, 16));
        assertThat(picture(xml, 16)).isEqualTo("#... ...#");
        assertThat(open(tmj(JSON_TILESET + ", 'infinite': true, 'layers': [{'type': 'tilelayer', 'name': 'walls',"
                        + " 'startx': -2, 'starty': -1, 'chunks': ["
                        + "{'x': -2, 'y': -1, 'width': 2, 'height': 1, 'data': [1, 0]},"
                        + "{'x': 0, 'y': 0, 'width': 2, 'height': 1, 'data': [0, 1]}]}]")))
                .isEqualTo(xml);
    }

    @Test
    void anInfiniteMapsLayerNeedNotBeInChunks() {
        String infinite = "width='3' height='2' tilewidth='16' tileheight='16' infinite='1'";
        assertThat(picture(open(tmx(infinite, tileset("") + layer("walls", "1,0,0,0,0,1"))), 16))
                .isEqualTo("#.. ..#");
    }

    @Test
    void tilesetsMayBeInFilesOfEitherFormatAndAnyAge() {
        write(
                "sets/a.tsx",
                "<tileset tilewidth='16' tileheight='16'><tile id='1'><properties>"
                        + "<property name='Collides' type='bool' value='true'/></properties></tile></tileset>");
        write(
                "sets/b.tsj",
                "{'type': 'tileset', 'tilewidth': 16, 'tileheight': 16,"
                        + " 'tiles': [{'id': 0, 'properties': [{'name': 'solid', 'value': true}]}]}");
        write("old.json", "{'tilewidth': 16, 'tileheight': 16, 'tileproperties': {'1': {'collides': 'true'}}}");
        Path map = tmx("<tileset firstgid='1' source='sets/a.tsx'/><tileset firstgid='11' source='sets\\b.tsj'/>"
                + "<tileset firstgid='21' source='old.json'/>" + layer("ground", "1,2,11,12,21,22"));
        assertThat(picture(open(map), 16)).isEqualTo(".## ..#");
    }

    @Test
    void aTemplateGivesWhatItsInstanceLeavesOutAndHasItsOwnTileset() {
        write(
                "sets/a.tsx",
                "<tileset tilewidth='16' tileheight='16'><tile id='0'><properties>"
                        + "<property name='solid' value='true'/></properties></tile></tileset>");
        write(
                "parts/crate.tx",
                "<template><tileset firstgid='1' source='../sets/a.tsx'/>"
                        + "<object gid='1' width='16' height='16'/></template>");
        write("parts/box.tj", "{'type': 'template', 'object': {'width': 16, 'height': 16}}");
        Path map = tmx(tileset("") + "<objectgroup name='things'><object template='parts/crate.tx' x='0' y='16'/>"
                + "<object template='parts/crate.tx' x='16' y='16'>"
                + "<properties><property name='solid' value='false'/></properties></object></objectgroup>"
                + "<objectgroup name='walls'><object template='parts/box.tj' x='32' y='0'/>"
                + "<object template='parts/box.tj' x='0' y='16' width='32' height='16'/></objectgroup>");
        assertThat(picture(open(map), 16)).isEqualTo("#.# ##.");
    }

    @Test
    void aDoctypeIsAllowedButNothingOutsideIsLoaded() {
        String map = "<map width='3' height='2' tilewidth='16' tileheight='16'>" + tileset("") + "%s</map>";
        String brokenDtd = write("map.dtd", "not a DTD").toUri().toString();
        Path old = write(
                "old.tmx", "<!DOCTYPE map SYSTEM '" + brokenDtd + "'>" + map.formatted(layer("walls", "1,0,0,0,0,0")));
        assertThat(picture(open(old), 16)).isEqualTo("#.. ...");

        String cells = write("cells.txt", "1,0,0,0,0,0").toUri().toString();
        String entity = "<!DOCTYPE map [<!ENTITY cells SYSTEM '" + cells + "'>]>";
        assertRefused(write("entity.tmx", entity + map.formatted(layer("walls", "&cells;"))), "is not loaded");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hexagonal", "staggered"})
    void otherGridsAreRefusedWithTheLayers(String orientation) {
        assertRefused(tmx("orientation='" + orientation + "'", layer("Sea", "")), orientation, "layers are \"Sea\"");
    }

    @Test
    void aMapWithNothingSolidListsItsLayers() {
        Path map = tmx(tileset("") + layer("Ground", "1,1,1,1,1,1") + layer("Trees", "0,0,0,0,0,1"));
        assertRefused(map, "nothing solid", "--solid", "\"Ground\", \"Trees\"");
        assertThatThrownBy(() -> open(map, "Trees", "Rocks")).hasMessageContainingAll("\"Rocks\"", "\"Ground\"");
    }

    @Test
    void faultsNameTheFileTheLineAndTheCause() {
        assertRefused(tmx("<layer>"), "map.tmx:2: broken XML");
        assertRefused(tmx("<tileset firstgid='1' source='gone.tsx'/>"), "map.tmx:2", "missing", "gone.tsx");
        assertRefused(tmx(tileset("") + layer("walls", "1,x,0,0,0,0")), "map.tmx:3", "\"x\"");
        assertRefused(tmx(tileset("") + layer("walls", "1,0")), "map.tmx:3", "but has 2");
        assertRefused(tmx(layer("walls", "1,0,0,0,0,0")), "map.tmx:2", "in no tileset");
        assertRefused(tmx(layer("walls", "1,0,0,0,0,0").replace("csv", "cvs")), "map.tmx:2", "did you mean \"csv\"");
        assertRefused(write("set.json", "{'type': 'tileset', 'tilewidth': 16}"), "is not a Tiled map");
    }

    @Test
    void jsonIsKnownByItsContent() {
        assertThat(MapFiles.isMap(tmj("'layers': []"))).isTrue();
        assertThat(MapFiles.isMap(write("a.json", "{'description': '\\'tilewidth\\': 16', 'world': {}}")))
                .isFalse();
    }
}
