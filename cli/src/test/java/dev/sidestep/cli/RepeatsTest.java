package dev.sidestep.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.formats.document.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RepeatsTest {
    private static final String DRILL =
            """
            world: {bounds: [-5, -3, 5, 3]}
            agents: [{count: 12, startArea: [-4, -2, -1, 2], exits: [[4, 0]], preset: pedestrian, delay: [0, 2]}]
            lines: [{id: gate, from: [1, -3], to: [1, 3]}, {id: unused, from: [4.9, 2], to: [4.9, 3]}]
            measurements: [{id: middle, rectangle: [0, -2, 2, 2]}]
            """;

    @TempDir
    Path folder;

    private Path scenario;

    @BeforeEach
    void writeScenario() throws IOException {
        scenario = Files.writeString(folder.resolve("drill.yaml"), DRILL);
    }

    @Test
    void theFiguresAreTheMeanAndSpreadOfWhatEachSeedGivesAlone() {
        Path report = folder.resolve("report.json");
        double[] times = new double[2];
        for (int run = 0; run < times.length; run++) {
            Outcome.of("run", scenario, "--headless", "--seed", 7 + run, "--report", report);
            times[run] = Node.read(report).get("left").get("time95").number();
        }
        Outcome both = Outcome.of("run", scenario, "--seed", 7, "--runs", 2, "--threads", 2, "--report", report);
        assertThat(both.status()).as(both.err()).isZero();
        assertThat(both.out())
                .contains("seeds 7 to 8", "left time95: ", "lines gate flow: ", "lines unused first: none");
        Node all = Node.read(report);
        assertThat(all.get("left").get("time95").get("mean").number()).isEqualTo((times[0] + times[1]) / 2);
        assertThat(all.get("left").get("time95").get("sd").number())
                .isPositive()
                .isCloseTo(Math.abs(times[0] - times[1]) / Math.sqrt(2), within(1e-9));
        assertThat(all.items("each").get(1).get("left").get("time95").number()).isEqualTo(times[1]);
        assertThat(all.items("each").get(1).items("measurements").get(0).items("series"))
                .isNotEmpty();
    }

    @Test
    void thePlotsShowEveryRun() throws IOException {
        Path egress = folder.resolve("egress.svg");
        Path density = folder.resolve("density.svg");
        Outcome.of("run", scenario, "--runs", 3, "--plot-egress", egress, "--plot-density", density);
        assertThat(Files.readString(egress).split("stroke=\"#0072b2\"", -1)).hasSize(4);
        assertThat(Files.readString(density)).contains("Speed against density", ">middle<");
    }

    @Test
    void aFailureNamesItsSeed() throws IOException {
        Files.writeString(scenario, DRILL + "duration: 1");
        Outcome outcome = Outcome.of("run", scenario, "--runs", 2);
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("seed 1: agent 0", "seed 2: agent 0");
    }

    @Test
    void whatCannotBeDoneIsRefused() {
        assertThat(Outcome.of("run", scenario, "--runs", 0).status()).isEqualTo(2);
        assertThat(Outcome.of("run", scenario, "--runs", 2, "--save", folder.resolve("a"))
                        .err())
                .contains("--runs takes no");
        assertThat(Outcome.of("run", "door", "--headless", "--plot-density", folder.resolve("a.svg"))
                        .err())
                .contains("needs an area");
    }
}
