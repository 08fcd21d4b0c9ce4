package dev.sidestep.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.crowd.AgentSpec;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.crowd.Kernel;
import dev.sidestep.formats.document.Node;
import dev.sidestep.formats.simulation.Simulation;
import dev.sidestep.formats.simulation.Snapshots;
import dev.sidestep.testing.Needs;
import dev.sidestep.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands say why. */
class ReasonsTest {
    private static final String WHY = "the widest way is 1 wide at (0, 4), and the body 1.4";

    @TempDir
    Path folder;

    private Path door() throws IOException {
        return Files.writeString(
                folder.resolve("door.json"),
                """
                {"world": {"bounds": [-10, -8, 10, 8], "obstacles": [{"wall": [[0, -8], [0, 3.5]]}, {"wall": [[0, 4.5], [0, 8]]}]},
                 "agents": [{"start": [-3, 0], "goal": [6, 0], "radius": 0.7}]}
                """);
    }

    @Test
    void planNamesTheLargestRadiusAndThatGetsThrough() throws IOException {
        Path out = folder.resolve("path.json");
        Outcome plan = Outcome.of("plan", door(), "--from", "-3,0", "--to", "6,0", "--radius", 0.7, "--out", out);
        assertThat(plan.status()).isEqualTo(1);
        assertThat(plan.err()).contains(WHY);
        assertThat(Node.read(out).get("reason").get("cause").text()).isEqualTo("gap");
        double largest = Node.read(out).get("largestRadius").number();
        assertThat(Outcome.of("plan", door(), "--from", "-3,0", "--to", "6,0", "--radius", largest)
                        .status())
                .isZero();
        assertThat(Outcome.of("plan", door(), "--from", "-3,0", "--to", "6,0", "--radius", 1.03 * largest)
                        .status())
                .isEqualTo(1);
    }

    @Test
    void runSaysItInItsMessageAndItsReport() throws IOException {
        Path report = folder.resolve("report.json");
        assertThat(Outcome.of("run", door(), "--headless", "--report", report).err())
                .contains("is unreachable: " + WHY);
        assertThat(Node.read(report)
                        .get("reasons")
                        .items()
                        .get(0)
                        .get("largestRadius")
                        .number())
                .isCloseTo(0.5, within(0.001));
    }

    @Test
    void anAgentWhoseBehaviourIsAbsentStandsAndTheRestGoOn() throws IOException {
        Path file = folder.resolve("game.bin");
        try (Crowd game = Crowd.builder(World.builder().bounds(-9, -9, 9, 9).build())
                .threads(1)
                .build()) {
            game.add(AgentSpec.at(0, 5)).setBehavior((situation, wanted) -> wanted.set(1, 0) != null);
            game.add(AgentSpec.at(-3, 0).goal(3, 0));
            game.step(0.01);
            Files.write(file, game.snapshot());
        }
        Outcome run = Outcome.of("run", file, "--headless", "--save", folder.resolve("end"));
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.err()).contains("warning: ", "agent 0 stands still");
        try (Simulation end = Snapshots.read(folder.resolve("end"), 1, Kernel.SCALAR)) {
            assertThat(end.crowd().agent(0).x()).isLessThan(0.3);
            assertThat(end.crowd().agent(1).hasArrived()).isTrue();
        }
    }

    @Test
    void aFloorThatIsNotThereIsRefusedWithThoseThatAre() {
        Outcome run = Outcome.of(
                "run",
                "storeys",
                "--headless",
                "--steps",
                0,
                "--floor",
                "attic",
                "--screenshot",
                folder.resolve("a.png"));
        Needs.that(!run.err().contains("OpenGL"), "OpenGL");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("attic", "ground, first, second");
    }
}
