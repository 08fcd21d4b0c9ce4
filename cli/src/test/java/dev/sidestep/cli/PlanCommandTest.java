package dev.sidestep.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.formats.document.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The plan and rooms commands, on three rooms in a row of which the last is walled off. */
class PlanCommandTest {
    @TempDir
    Path folder;

    private Path world;

    @BeforeEach
    void writeWorld() throws IOException {
        world = Files.writeString(
                folder.resolve("flat.yaml"),
                """
                world:
                  bounds: [-6, 0, 12, 6]
                  obstacles: [{wall: [[0, 0], [0, 4]]}, {wall: [[0, 5], [0, 6]]}, {wall: [[6, 0], [6, 6]]}]
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"roadmap", "rooms"})
    void everyQueryGetsItsLineInOrder(String via) throws IOException {
        Path queries = Files.writeString(
                folder.resolve("queries.csv"),
                "start_x,start_y,goal_x,goal_y\n-3,4.5,3,4.5\n-3,1,9,1\n0,1,3,1\n3,1,6,1\n");
        Path report = folder.resolve("report.json");
        Outcome plan = plan("--queries", queries, "--via", via, "--out", "-", "--report", report);
        assertThat(plan.status()).isZero();
        List<Node> lines = plan.out().lines().map(PlanCommandTest::parse).toList();
        assertThat(lines.stream().map(line -> line.get("status").text()))
                .containsExactly("found", "unreachable", "start-blocked", "goal-blocked");
        assertThat(lines.get(0).get("length").positive()).isCloseTo(6, within(1e-9));
        assertThat(Node.read(report).get("found").integer(0, 4)).isOne();
    }

    @Test
    void aRoomRouteListsWhatItPassesAndObeysClosures() {
        Outcome open = plan("--from", "-3,1", "--to", "3,1", "--via", "rooms", "--no-smoothing", "--out", "-");
        assertThat(open.out().replace(" ", ""))
                .contains("\"path\":[[-3,1],[0,4.5],[3,1]]", "\"rooms\":[0,1]", "\"doorways\":[0]");
        for (String closure : List.of("--close-room=1", "--close-doorway=0")) {
            assertThat(plan("--from", "-3,1", "--to", "3,1", "--via", "rooms", closure)
                            .status())
                    .isOne();
        }
    }

    @Test
    void anAgentTooWideForTheDoorGetsExitStatusOne() {
        Outcome plan = plan("--from", "-3,1", "--to", "3,1", "--radius", "0.6");
        assertThat(plan.status()).isOne();
        assertThat(plan.out()).contains("unreachable");
    }

    @Test
    void thePlotShowsTheRoadmapAndBothFormsOfThePath() {
        assertThat(plan("--from", "-3,1", "--to", "3,1", "--plot", "-").out())
                .contains("<svg", "roadmap", "raw path", "smoothed path")
                .endsWith("</svg>\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--from 1,1 | give either",
                "--from 1 --to 2,2 | --from is \"1\"",
                "--from 1,1 --to NaN,2 | --to is",
                "--from start --to 2,2 | marks none",
                "--from 1,1 --to 2,2 --radius 0 | --radius",
                "--from 1,1 --to 2,2 --weighted | only with --via rooms",
                "--from 1,1 --to 2,2 --via rooms --close-room 3 | --close-room is 3",
                "--queries missing.csv | missing.csv"
            })
    void misuseIsExplained(String options, String cause) {
        Outcome plan = plan((Object[]) options.split(" "));
        assertThat(plan.status()).isEqualTo(2);
        assertThat(plan.err()).contains(cause).doesNotContain("\tat ");
    }

    @Test
    void roomsAreWrittenDrawnAndSummarised() throws IOException {
        Path plot = folder.resolve("rooms.svg");
        Node written =
                parse(Outcome.of("rooms", world, "--out", "-", "--plot", plot).out());
        assertThat(written.get("rooms").items())
                .hasSize(3)
                .allSatisfy(room -> assertThat(room.get("area").positive()).isCloseTo(36, within(0.01)));
        Node doorway = written.get("doorways").items().get(0);
        assertThat(doorway.get("from").point()).containsExactly(0, 4);
        assertThat(doorway.get("to").point()).containsExactly(0, 5);
        assertThat(doorway.get("rooms").numbers(2)).containsExactly(0, 1);
        assertThat(Files.readString(plot)).contains("3 rooms, 1 doorway");
        assertThat(Outcome.of("rooms", world).out()).contains("to room 1 by doorway 0", "no doorway");
    }

    @Test
    void solidNamesWhatBlocksInATiledMap() throws IOException {
        Path map = Files.writeString(
                folder.resolve("river.tmx"),
                """
                <map width="3" height="1" tilewidth="16" tileheight="16">
                 <objectgroup name="Reeds"><object x="16" width="16" height="7"/></objectgroup>
                 <objectgroup name="Deep water"><object x="16" y="14" width="16" height="2"/></objectgroup>
                </map>""");
        Outcome unnamed = Outcome.of("plan", map, "--from", "8,8", "--to", "40,8");
        assertThat(unnamed.status()).isEqualTo(2);
        assertThat(unnamed.err()).contains("nothing solid", "Reeds", "Deep water");
        // The default radius of 4 fits a gap of 9 pixels, but not one of 7.
        assertThat(Outcome.of("plan", map, "--from", "8,8", "--to", "40,8", "--solid", "reeds")
                        .status())
                .isZero();
        assertThat(Outcome.of("plan", map, "--from", "8,8", "--to", "40,8", "--solid", "Reeds,Deep water")
                        .status())
                .isEqualTo(1);
    }

    @Test
    void aDamagedMapGetsExitStatusTwo() throws IOException {
        Outcome rooms = Outcome.of("rooms", Files.writeString(folder.resolve("cut.wad"), "PWAD"));
        assertThat(rooms.status()).isEqualTo(2);
        assertThat(rooms.err()).contains("cut.wad", "truncated");
    }

    private Outcome plan(Object... options) {
        return Outcome.of(
                Stream.concat(Stream.of("plan", world), Stream.of(options)).toArray());
    }

    private static Node parse(String json) {
        return Node.parse("output", json);
    }
}
