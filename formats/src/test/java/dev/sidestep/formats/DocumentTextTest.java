package dev.sidestep.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sidestep.formats.document.Json;
import dev.sidestep.formats.document.Node;
import dev.sidestep.formats.maps.MapFiles;
import dev.sidestep.formats.maps.MapOptions;
import dev.sidestep.formats.paths.QueryFiles;
import dev.sidestep.formats.scenario.ScenarioFiles;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** JSON and YAML as tools and people write them, and files that are neither. In the texts, ~ is a no-break space. */
class DocumentTextTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name:\ta/b\nat: [1,\t2]\t# note\n",
                "name: \"a\\/b\"\t\n\t\nat:\t\n  -\t1\n  - 2\t\n",
                "%YAML:1.0\n---\nname: \"a/b\"\nat: [ 1., 2. ]\n",
                "%YAML:1.0\r\nname: a/b\r\nat: [1, 2]\r\n",
                "\ufeff%YAML 1.1\n---\nname: 'a/b'\nat: !!python/tuple\n- 1\n- 2\n...\n",
                "%YAML 1.2\n--- !map\n{\n\t\"name\":\"a/b\",\n\t\"at\":[1,2]\n}\n---\n",
                "? name\n: >-\n  a/b\nat: [1.0e+00, +2]"
            })
    void yamlOfEveryWriterGivesTheSameValues(String text) throws IOException {
        assertThat(read("a.yaml", text)).isEqualTo("{\"name\": \"a/b\", \"at\": [1, 2]}");
    }

    @Test
    void aNumberThatIsTaggedAsTextStaysText() throws IOException {
        assertThat(read("a.yaml", "id: !!str 007")).isEqualTo("{\"id\": \"007\"}");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            a.json|{~"a,~b":~"c:~d -~e",^~~"f": [~"\\"~,~",~1]}|{"a,~b": "c:~d -~e", "f": ["\\"~,~", 1]}
            a.json|{a:~'x,~y', /* "~ */ ~b:~2}|{"a": "x,~y", "b": 2}
            a.yaml|a:~"c:~d"^b:^~~-~x,~y^~~-~'-~z'|{"a": "c:~d", "b": ["x,~y", "-~z"]}
            a.yaml|a: \uD83D\uDE00\uD83D\uDE00\uD83D\uDE00^b: "-~"^c:~1|{"a": "\uD83D\uDE00\uD83D\uDE00\uD83D\uDE00", "b": "-~", "c": 1}
            a.yaml|a:~>-^~~one,~two^~~three|{"a": "one,~two three"}
            a.yaml|a: note:~one|{"a": "note:~one"}
            a.yaml|a: >-^  ~one^  two|{"a": "~one two"}
            """)
    void pastedSpacesAreGapsOutsideStringsAndStayInThem(String name, String text, String expected) throws IOException {
        assertThat(read(name, text.replace('^', '\n'))).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "UTF-16LE", "UTF-16BE", "windows-1252"})
    void anAccentSurvivesHoweverLateItComes(String charset) throws IOException {
        String text = "# The hall and the stairs that lead to the station\n".repeat(25_000) + "name: caf\u00e9";
        Path file = Files.writeString(folder.resolve("a.yaml"), text, Charset.forName(charset));
        assertThat(Node.read(file).get("name").text()).isEqualTo("caf\u00e9");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\u00a35", "20\u00b0", "Gr\u00f6\u00dfe"})
    void westernTextIsNotTakenForAnotherScript(String word) throws IOException {
        String text = ("- {id: " + word + "}\n").repeat(50);
        Path file = Files.writeString(folder.resolve("a.yaml"), text, Charset.forName("windows-1252"));
        assertThat(Node.read(file).items().get(0).get("id").text()).isEqualTo(word);
    }

    @Test
    void aLongTextOfWideCharactersIsReadWhole() throws IOException {
        String text = "x\uD83D\uDE00".repeat(70_000);
        assertThat(read("a.yaml", "a: " + text)).isEqualTo("{\"a\": \"" + text + "\"}");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            hall.dxf|0^SECTION^2^ENTITIES|this is a DXF drawing, which is not read
            hall.json|999^by hand^  0^SECTION^|a DXF drawing
            hall.svg|<svg/>|this is an SVG drawing, which is not read
            hall.tmx|<?xml version="1.0"?>^<svg width="1"/>|an SVG drawing
            hall.png|%PDF-1.7|a PDF document
            hall.yaml|version https://git-lfs.github.com/spec/v1^size 9|a Git LFS pointer
            hall.gltf|{"asset": {"version": "2.0"}}|a glTF model
            hall.json|{"type": "FeatureCollection", "features": []}|GeoJSON
            hall.wad|WAD3 and so on|texture WAD
            hall.map|// Game: Quake^{^"classname" "worldspawn"^}|a Quake or Source level
            hall.toml|[world]^bounds = [0, 0, 1, 1]|TOML
            hall.txt|world:^  bounds: [0, 0, 1, 1]|YAML in a file named .yaml
            hall.xyz|1 2 3|no kind of file that is read
            """)
    void aFormatThatIsNotReadIsNamed(String name, String text, String message) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text.replace('^', '\n'));
        assertThatThrownBy(() -> ScenarioFiles.open(file.toString(), MapOptions.DEFAULT))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(name, message)
                .hasMessageNotContaining("broken");
    }

    @Test
    void soItIsAsAMapAPictureOrQueries() throws IOException {
        Path drawing = Files.writeString(folder.resolve("a.dwg"), "");
        Files.writeString(folder.resolve("a.png"), "RIFF\0\0\0\0WEBPVP8 ", ISO_8859_1);
        Path ros = Files.writeString(
                folder.resolve("a.yaml"), "{image: a.png, resolution: 1, origin: [0, 0, 0], mode: raw}");
        Path sheet = Files.writeString(folder.resolve("a.xlsx"), "PK\3\4");
        assertThatThrownBy(() -> MapFiles.open(drawing, MapOptions.DEFAULT)).hasMessageContaining("a DWG drawing");
        assertThatThrownBy(() -> MapFiles.open(ros, MapOptions.DEFAULT)).hasMessageContaining("a.png: this is a WebP");
        assertThatThrownBy(() -> QueryFiles.readCsv(sheet)).hasMessageContaining("a spreadsheet");
    }

    @Test
    void jsonOfAnyNameIsReadAndItsFaultsAreItsOwn() throws IOException {
        assertThat(read("a.sdf", "// note\n{a: 1}")).isEqualTo("{\"a\": 1}");
        assertThatThrownBy(() -> read("a.sdf", "// note\n{a: 1")).hasMessageContaining("a.sdf:2: broken JSON");
    }

    private String read(String name, String text) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text.replace('~', '\u00a0'));
        return Json.line(Node.read(file)).replace('\u00a0', '~');
    }
}
