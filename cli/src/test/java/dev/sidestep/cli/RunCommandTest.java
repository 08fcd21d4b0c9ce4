package dev.sidestep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.formats.document.Node;
import dev.sidestep.formats.scenario.Demos;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunCommandTest {
    @TempDir
    Path folder;

    @Test
    void aRunWritesItsTrajectoryReportAndPlot() throws IOException {
        Path csv = folder.resolve("run.csv");
        Path json = folder.resolve("run.json");
        Path svg = folder.resolve("run.svg");
        Outcome run = Outcome.of(
                "run",
                "swap",
                "--headless",
                "--trajectory",
                csv,
                "--report",
                json,
                "--plot",
                svg,
                "--threads",
                3,
                "--kernel",
                "scalar",
                "--nodes",
                77);
        assertThat(run.status()).isZero();
        assertThat(run.out()).startsWith("swap: 2 of 2 agents arrived");
        Node report = Node.read(json);
        assertThat(report.keys()).contains("agents", "arrived", "steps", "time", "hash", "stepMs");
        assertThat(report.get("kernel").text()).isEqualTo("scalar");
        assertThat(report.get("threads").number()).isEqualTo(3);
        assertThat(report.get("roadmap").get("nodes").number()).isBetween(77.0, 100.0);
        List<String> rows = Files.readAllLines(csv);
        assertThat(rows).hasSize(1 + 2 * (1 + (int) report.get("steps").number()));
        assertThat(rows.get(0)).isEqualTo("step,time,agent,x,y,vx,vy,heading,status");
        assertThat(rows.get(1)).startsWith("0,0,0,-5,0,0,0,");
        assertThat(rows.get(rows.size() - 1)).endsWith(",arrived");
        assertThat(svg).content().contains("2 of 2 agents arrived");
    }

    @Test
    void standardOutputHoldsTheResultAloneInAnyLocale() {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            Outcome run = Outcome.of("run", "swap", "--headless", "--steps", 65, "--every", 30, "--trajectory", "-");
            assertThat(run.status()).isZero();
            assertThat(run.out().lines().skip(1).map(row -> row.replaceAll("(,[^,]*){6}$", "")))
                    .containsExactly("0,0,0", "0,0,1", "30,0.5,0", "30,0.5,1", "60,1,0", "60,1,1");
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void aLeaversLastRowIsItsFirstWithinARadiusOfTheGoal() throws IOException {
        Path scene = write(
                "leave.yaml",
                "world: {bounds: [-5, -5, 5, 5]}\nagents: [{start: [-2, 0], goal: [0, 0], onArrival: leave}]");
        List<Double> distances = Outcome.of("run", scene, "--headless", "--steps", 300, "--trajectory", "-")
                .out()
                .lines()
                .skip(1)
                .map(row -> row.split(",", -1))
                .map(row -> Math.hypot(Double.parseDouble(row[3]), Double.parseDouble(row[4])))
                .toList();
        assertThat(distances.get(distances.size() - 1)).isLessThanOrEqualTo(0.25);
        assertThat(distances.get(distances.size() - 2)).isGreaterThan(0.25);
    }

    @Test
    void agentsWhoCannotPassAreNamedWithExitStatusOne() throws IOException {
        Path tube = write(
                "tube.yaml",
                "world: {bounds: [-4, -0.35, 4, 0.35]}\nagents: [{start: [-3, 0], goal: [3, 0]}, {start: [3, 0], goal: [-3, 0], id: bob}]");
        Outcome run = Outcome.of("run", tube, "--headless");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("agent 0 is stuck", "agent 1 (\"bob\") is stuck");
    }

    @Test
    void theFirstRowsOfAScenFileAreOneCrowd() throws IOException {
        write("a.map", "type octile\nheight 2\nwidth 4\nmap\n....\n.@..\n");
        Path scen = write("a.scen", "version 1\n0 a.map 4 2 0 1 3 1 5\n0 a.map 4 2 3 0 0 0 3\n0 a.map 4 2 3 0 1 0 2\n");
        assertThat(Outcome.of("run", scen, "--headless", "--agents", 2, "--radius", 0.2)
                        .out())
                .contains("2 of 2 agents arrived");
        assertThat(Outcome.of("run", scen, "--headless", "--agents", 3).err())
                .contains("a.scen:4: agents[2] starts at (3.5, 0.5), where it overlaps agents[1] (line 3)");
        assertThat(Outcome.of("run", scen, "--headless", "--agents", 4).err()).contains("the file has only 3 rows");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            run swapp --headless|did you mean "swap"?
            run missing.json --headless|missing.json: cannot read it: no such file
            run swap --headless --steps -1|--steps is -1; it must be 0 or more
            run swap --headless --threads 0|--threads is 0
            run swap --headless --every 0|--every is 0
            run swap --headless --nodes 1000001|it must be from 0 to 1,000,000
            run swap --headless --kernel fast|--kernel
            run swap --headless --agents 3|--agents goes only with a .scen file
            run swap --headless --report no/such/r.json|r.json: cannot write it
            run swap --headless --report - --trajectory -|two outputs
            run swap --hedless|--headless
            run|SCENARIO
            rnu swap|did you mean "run"?
            """)
    void misuseGetsExitStatusTwoAndNoStackTrace(String command, String message) {
        Outcome run = Outcome.of((Object[]) command.split(" "));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message).doesNotContain("\tat ", "Exception");
    }

    @Test
    void aSnapshotIsKnownByItsContentAndStepsCountOnFromIt() {
        Path saved = folder.resolve("state.json");
        Outcome.of("run", "swap", "--headless", "--steps", 20, "--save", saved);
        Outcome.of("run", saved, "--headless", "--steps", 20, "--save", saved);

        String rest =
                Outcome.of("run", saved, "--headless", "--trajectory", "-").out();
        String whole =
                Outcome.of("run", "swap", "--headless", "--trajectory", "-").out();

        assertThat(rest.lines().skip(1))
                .containsExactlyElementsOf(whole.lines().skip(1 + 2 * 40).toList());
        assertThat(Outcome.of("run", saved, "--headless", "--seed", 2).err()).contains("takes no --seed");
        assertThat(Outcome.of("rooms", saved).err()).contains("this is a snapshot");
    }

    @Test
    void helpAndCompletionKnowEveryCommand() {
        assertThat(Outcome.of("--help").out()).contains("run", "plan", "rooms", "arena", "replay", "demos");
        assertThat(Outcome.of("completion").out()).contains("--trajectory", "--queries", "--lockstep");
        assertThat(Outcome.of("run", "--help").out()).contains("Usage: sidestep run", "--save", "Examples:");
    }

    @Test
    void anOutputNeverReplacesTheScenario() throws IOException {
        Path scene = write("hall.json", "{\"world\": {\"bounds\": [0, 0, 1, 1]}}");
        assertThat(Outcome.of("run", scene, "--headless", "--report", folder.resolve("./hall.json"))
                        .status())
                .isEqualTo(2);
        assertThat(scene).content().contains("bounds");
    }

    @Test
    void everyDemoIsListedAndRuns() {
        List<String> names = Outcome.of("demos")
                .out()
                .lines()
                .map(line -> line.split(" ", 2)[0])
                .toList();
        assertThat(names)
                .contains(
                        "crossing",
                        "obstacles",
                        "trap",
                        "gather",
                        "swap",
                        "door",
                        "corridor",
                        "circle",
                        "evacuation",
                        "aisles",
                        "swarm",
                        "wander",
                        "dodge",
                        "strafe",
                        "arrive",
                        "flock",
                        "squads",
                        "horde");
        for (String name : names) {
            assertThat(Demos.description(name)).isNotBlank();
            assertThat(Outcome.of("run", name, "--headless", "--steps", 1).status())
                    .as(name)
                    .isZero();
        }
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
