package dev.sidestep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.testing.Needs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No output loses data. In the commands, @ is the folder. */
class OutputsTest {
    private static final String TRIP = " --from 0.5,0.5 --to 1.5,0.5";

    @TempDir
    Path folder;

    @BeforeEach
    void writeInputs() throws IOException {
        Needs.that(folder.getFileSystem().supportedFileAttributeViews().contains("posix"), "POSIX files");
        write("floor.png", "P1 2 1 00");
        write("ros.yaml", "{image: floor.png, resolution: 1, origin: [0, 0, 0], occupied_thresh: 1, free_thresh: 0}");
        write("hall.json", "{world: {map: 'ros.yaml'}, agents: [{start: [0.5, 0.5], goal: [1.5, 0.5]}]}");
        write("trips.csv", "start_x,start_y,goal_x,goal_y\n0.5,0.5,1.5,0.5\n");
        write("run.gif", "step,time,agent,x,y\n0,0,0,0.5,0.5\n");
        write("a.map", "type octile\nheight 1\nwidth 2\nmap\n..\n");
        write("a.scen", "version 1\n0 a.map 2 1 0 0 1 0 1\n");
        write("tiles.tsx", "<tileset tilewidth='1' tileheight='1'/>");
        write(
                "town.tmx",
                "<map orientation='orthogonal' width='3' height='1' tilewidth='1' tileheight='1'>"
                        + "<tileset firstgid='1' source='tiles.tsx'/>"
                        + "<layer name='walls' width='3' height='1'><data encoding='csv'>0,0,1</data></layer></map>");
        Files.createSymbolicLink(folder.resolve("soft"), Path.of("floor.png"));
        Files.createLink(folder.resolve("hard"), folder.resolve("trips.csv"));
        Files.createSymbolicLink(folder.resolve("ahead"), Path.of("new.png"));
        Files.createSymbolicLink(folder.resolve("here"), folder);
    }

    @ParameterizedTest
    @CsvSource({
        "plan @hall.json --queries @trips.csv --out @trips.csv, --out would write over the input",
        "plan @hall.json --queries @trips.csv --report @hard, trips.csv",
        "plan @hall.json --queries @trips.csv --plot @soft, floor.png",
        "plan @a.map --queries @a.scen --out @here/a.scen, over the input",
        "rooms @town.tmx --out @tiles.tsx, over the input",
        "rooms @ros.yaml --plot @ros.yaml, over the input",
        "run @hall.json --headless --report @ros.yaml, over the input",
        "run @hall.json --headless --runs 2 --plot-egress @floor.png, over the input",
        "run @hall.json --headless --save @hall.json, over the input",
        "run @hall.json --headless --screenshot @floor.png, over the input",
        "run @a.scen --headless --agents 1 --trajectory @a.map, over the input",
        "replay @hall.json @run.gif --headless --record @run.gif, over the input",
        "plan @hall.json --queries @trips.csv --out @new.png --plot @here/new.png, two outputs",
        "rooms @hall.json --out @ahead --plot @new.png, two outputs",
        "rooms @hall.json --out - --plot /dev/stdout, two outputs",
        "run @hall.json --headless --report @new.png --screenshot @new.png, two outputs",
        "run @hall.json --headless --report @trips.csv --plot @hard, two outputs",
        "rooms @hall.json --plot @new.png --out @no/such, cannot write it"
    })
    void whatWouldLoseDataIsRefusedAndNothingChanges(String command, String message) throws IOException {
        Map<Path, String> before = contents();
        Outcome outcome = run(command);
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains(message);
        assertThat(contents()).isEqualTo(before);
    }

    @Test
    void aSnapshotMayBeRenewedByItsSaveAlone() {
        assertThat(run("run @hall.json --headless --steps 1 --save @s").status())
                .isZero();
        assertThat(run("run @s --headless --steps 1 --save @here/s").status()).isZero();
        assertThat(run("run @s --headless --steps 1 --report @s").err()).contains("over the input");
        assertThat(run("run @s --headless --steps 1").out()).contains("3 steps");
    }

    @Test
    void aDeviceTakesSeveralOutputsAndAReportMayFollowThePaths() {
        assertThat(run("plan @hall.json --out /dev/null --plot /dev/null" + TRIP)
                        .status())
                .isZero();
        assertThat(run("plan @hall.json --out - --report -" + TRIP).out())
                .containsSubsequence("\"path\"", "\"queryMicros\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/dev/stdout", "/dev/fd/1"})
    void standardOutputByAnotherNameHoldsTheFileAlone(String name) {
        Outcome outcome = run("run @hall.json --headless --report " + name);
        assertThat(outcome.out()).startsWith("{").endsWith("}\n");
        assertThat(outcome.err()).contains("arrived");
    }

    @Timeout(60)
    @ParameterizedTest
    @ValueSource(
            strings = {
                "demos",
                "--help",
                "rooms @hall.json",
                "plan @hall.json" + TRIP,
                "plan @hall.json --out - --report @new.json" + TRIP,
                "run @hall.json --headless --steps 9000000000000 --trajectory - --report @new.json"
            })
    void aFailedWriteToStandardOutputEndsTheCommandWithTwo(String command) throws IOException {
        PrintStream realOut = System.out;
        PrintStream realErr = System.err;
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        System.setOut(new PrintStream(closed));
        System.setErr(new PrintStream(err));
        try {
            assertThat(Main.execute(words(command))).isEqualTo(2);
        } finally {
            System.setOut(realOut);
            System.setErr(realErr);
        }
        assertThat(err.toString()).containsOnlyOnce("standard output: cannot write it");
        assertThat(folder.resolve("new.json")).doesNotExist();
    }

    private Outcome run(String command) {
        return Outcome.of((Object[]) words(command));
    }

    private String[] words(String command) {
        return Arrays.stream(command.split(" "))
                .map(word -> word.replace("@", folder + "/"))
                .toArray(String[]::new);
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    private Map<Path, String> contents() throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.put(file, Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
        return contents;
    }
}
