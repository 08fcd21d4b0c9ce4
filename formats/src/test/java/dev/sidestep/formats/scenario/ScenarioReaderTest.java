package dev.sidestep.formats.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sidestep.crowd.OnArrival;
import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Limits;
import dev.sidestep.world.Polygon;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioReaderTest {
    private static final String HALL =
            """
            {"version": 1, "description": "Café", "seed": 9007199254740993,
             "world": {"bounds": [-9, -5, 9, 5], "obstacles": [
               {"polygon": [[-1, -1], [1, -1], [1, 1]], "id": "gate"}]},
             "agents": [
               {"start": [-8, 0], "goal": [8, 0], "radius": 0.4, "id": "scout"},
               {"count": 3, "startArea": [6, -4, 8, 4], "exits": [[-8, 4]], "radius": 0.4}],
             "events": [
               {"at": 3, "remove": "gate"},
               {"at": 1, "agent": "scout", "goal": [0, 4]}]}
            """;

    @TempDir
    Path folder;

    @Test
    void valuesAndDefaultsAreAsDocumented() throws IOException {
        Scenario hall = read("hall.json", HALL);
        assertThat(hall.seed()).isEqualTo(9007199254740993L);
        assertThat(hall.duration()).isEqualTo(120);
        assertThat(hall.timestep()).isEqualTo(1.0 / 60);
        assertThat(hall.nodes()).isEqualTo(500);
        assertThat(hall.world().obstacles())
                .containsExactly(new ObstacleEntry("gate", Polygon.of(-1, -1, 1, -1, 1, 1)));
        assertThat(hall.agents().get(0))
                .isEqualTo(new AgentEntry(
                        "scout", 5, new Start.Point(-8, 0), new Goal.Point(8, 0), Traits.DEFAULT.withRadius(0.4)));
        assertThat(hall.agents().get(1).traits().onArrival()).isEqualTo(OnArrival.LEAVE);
        assertThat(hall.events())
                .containsExactly(new Event.Send(1, 0, 1, new Goal.Point(0, 4)), new Event.Remove(3, "gate"));
    }

    @Test
    void yamlWithAnchorsGivesTheSameScenario() throws IOException {
        String yaml =
                """
                description: Café  # a comment
                seed: 9007199254740993
                timestep: 1/60
                world:
                  bounds: [-9, -5, 9, 5]
                  obstacles:
                    - {id: gate, polygon: [[-1, -1], [1, -1], [1, 1]]}
                  areas:
                agents:
                  - <<: &large {radius: 4e-1}
                    id: scout
                    start: [-8, 0]
                    goal: [8, 0]
                  - {<<: *large, count: 3, startArea: [6, -4, 8, 4], exits: [[-8, 4]]}
                events:
                  - {at: 1, agent: 0, goal: [0, 4]}
                  - {at: 3, remove: gate}
                """;
        assertThat(saved(read("pasted.yaml", yaml.replace(": ", ":\u00a0").replace("\n  ", "\n\u00a0\u00a0"))))
                .isEqualTo(saved(read("hall.json", HALL)));
        assertThat(saved(read("hall.YML", yaml))).isEqualTo(saved(read("hall.json", HALL)));
    }

    @Test
    void handWrittenJsonGivesTheSameScenario() throws IOException {
        String loose = "// by hand\r\n"
                + HALL.replace("\n", "\r\n")
                        .replace("[1, 1]]", "[1, 1], [1, 1], /* closed */ [-1, -1],]")
                        .replace("0.4", "\"0.4\"");
        Path file = Files.writeString(folder.resolve("by hand.JSON"), loose, StandardCharsets.UTF_16);
        assertThat(saved(ScenarioReader.read(file))).isEqualTo(saved(read("hall.json", HALL)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            "obstacles"|"obstacels"|:2: unknown key "obstacels" in world; did you mean "obstacles"?
            0.4, "id"|-0.3, "id"|:5: agents[0].radius is -0.3; it must be above 0
            0.4, "id"|NaN, "id"|:5: agents[0].radius is NaN; it must be a finite number
            0.4, "id"|., "id"|:5: agents[0].radius is "."; it must be a number
            0.4, "id"|1e999, "id"|:5: agents[0].radius is Infinity
            0.4, "id"|[0.4, 0.2], "id"|:5: agents[0].radius has its larger number first
            0.4, "id"|0.4 "id"|:5: broken JSON at column
            0.4, "id"|0.4, "radius": 1, "id"|:5: the key "radius" was already given on line 5
            0.4, "id"|0.4, "maxSpeed": 1, "speed": 1.4, "id"|:5: agents[0].maxSpeed is 1; it must be at least the speed, which is 1.4
            0.4, "id"|0.4, "onArrival": "leav", "id"|did you mean "leave"?
            0.4, "id"|0.4, "behavior": "wander", "id"|:5: agents[0] has both "goal" and "behavior"
            [-8, 0]|[-8]|:5: agents[0].start is a list of 1; it must be a list of 2 numbers
            "count": 3|"count": 2.5|:6: agents[1].count is 2.5; it must be a whole number
            "count": 3|"count": 1000000|:6: agents[1] passes the limit of 1,000,000 agents
            "version": 1|"version": 2, "later": 1|:1: version is 2, but this Sidestep reads version 1
            [-9, -5, 9, 5]|[9, -5, -9, 5]|:2: world.bounds has its corners in the wrong order
            [-9, -5, 9, 5]|[0, -5, 0, 5]|:2: world.bounds has no area
            "bounds": [-9, -5, 9, 5]|"map": "gone.map"|:2: world.map names a file that is missing
            [1, 1]]|[-1, 1], [1, 1]]|:3: world.obstacles[0].polygon cannot be used: the polygon is not simple
            "remove": "gate"|"remove": "gaet"|:8: events[0].remove is "gaet", but nothing has that id at that time; did you mean "gate"?
            "agent": "scout", "goal": [0, 4]|"remove": "gate"|:8: events[0].remove is "gate", which an earlier event has removed
            "remove": "gate"|"close": "gate"|this event does not apply to that obstacle
            "agent": "scout"|"agent": 4|:9: events[1].agent is 4; it must be a whole number from 0 to 3
            [0, 4]}]}|[0, 4]}]} {}|:9: more follows the end of the document
            """)
    void aFaultIsNamedWithItsPlaceAndCause(String good, String bad, String message) {
        assertThat(HALL).contains(good);
        assertThatThrownBy(() -> read("hall.json", HALL.replace(good, bad)))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(folder.resolve("hall.json").toString())
                .hasMessageContaining(message);
    }

    @Test
    void aLowTopSpeedGivenAloneIsTheSpeedToo() throws IOException {
        Scenario hall = read("hall.json", HALL.replace("0.4, \"id\"", "0.4, \"maxSpeed\": 1, \"id\""));
        assertThat(hall.agents().get(0).traits().speed()).isEqualTo(Range.of(1));
    }

    @Test
    void aNumberAsAnIdIsRefusedOnlyWhereItCouldMeanTwoAgents() throws IOException {
        String numbered = HALL.replace("\"id\": \"scout\"", "\"id\": 2");
        assertThat(read("hall.json", numbered.replace("\"scout\"", "\"2\"")).events())
                .contains(new Event.Send(1, 0, 1, new Goal.Point(0, 4)));
        assertThatThrownBy(() -> read("hall.json", numbered.replace("\"scout\"", "2")))
                .hasMessageContaining("could be a place in the file or the id of agent 0");
    }

    @Test
    void documentsBuiltToExhaustTheReaderAreRefused() {
        StringBuilder aliases = new StringBuilder("a0: &a0 [1, 1]\n");
        for (int i = 1; i < 40; i++) {
            aliases.append("a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1));
        }
        assertThatThrownBy(() -> read("a.yaml", aliases.toString()))
                .hasMessageContaining("the aliases stand for more than");
        assertThatThrownBy(() -> read("b.yaml", "a: &a [*a]")).hasMessageContaining("no anchor named \"a\"");
        assertThatThrownBy(() -> read("c.yaml", "[".repeat(100_000))).hasMessageContaining("nested more than 64 deep");
        assertThatThrownBy(() -> read("d.json", "[".repeat(100_000))).isInstanceOf(BadInputException.class);
    }

    @Test
    void aWallPastTheLimitIsRefused() {
        String wall = "{\"world\": {\"obstacles\": [{\"wall\": [" + "[0,0],".repeat(Limits.WALL_SEGMENTS + 2) + "]}]}}";
        assertThatThrownBy(() -> read("long.json", wall))
                .hasMessageEndingWith("the file passes the limit of 2,000,000 wall segments");
    }

    private Scenario read(String name, String text) throws IOException {
        return ScenarioReader.read(Files.writeString(folder.resolve(name), text));
    }

    private String saved(Scenario scenario) throws IOException {
        ScenarioWriter.write(scenario, folder.resolve("saved.json"));
        return Files.readString(folder.resolve("saved.json"));
    }
}
