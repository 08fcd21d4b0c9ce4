package dev.sidestep.formats.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sidestep.crowd.AgentSpec;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.crowd.Kernel;
import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.scenario.Demos;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.scenario.ScenarioReader;
import dev.sidestep.formats.scenario.ScenarioWriter;
import dev.sidestep.path.Sampler;
import dev.sidestep.testing.Needs;
import dev.sidestep.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SnapshotsTest {
    private static final Path SAMPLES = Needs.projectRoot().resolve("formats/src/test/resources");

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(Sampler.class)
    void eventsSourcesAndLinesGoOnBitForBitFromAnyStep(Sampler sampler) throws IOException {
        assertSavingChangesNothing(
                ScenarioReader.read(SAMPLES.resolve("every-key.json")).withSampler(sampler), 600, 15);
    }

    @Test
    void ordersAndChangesOfTraitsGoOnBitForBitFromAnyStep() throws IOException {
        assertSavingChangesNothing(ScenarioReader.read(OrderOutcomesTest.EVERY_ORDER), 300, 13);
    }

    @Test
    void tripsThroughRoomsGoOnBitForBit() throws IOException {
        assertSavingChangesNothing(Demos.open("rooms"), 1200, 120);
    }

    @Test
    void aSnapshotNeedsNeitherItsScenarioNorItsMap() throws IOException {
        Path map = Files.writeString(
                folder.resolve("a.map"), "type octile\nheight 3\nwidth 5\nmap\n.....\n.@@@.\n.....\n");
        Path saved;
        long hash;
        try (Simulation run =
                Runs.start(folder, "world: {map: a.map}\nagents: [{start: [0.5, 1.5], goal: [4.5, 1.5]}]")) {
            Runs.advance(run, 30);
            saved = save(Snapshots.write(run));
            hash = Runs.finish(run).crowd().hash();
        }
        Files.delete(map);
        Files.delete(folder.resolve("run.yaml"));

        try (Simulation restored = read(saved)) {
            assertThat(Runs.finish(restored).crowd().hash()).isEqualTo(hash);
            assertThat(restored.scenario().world().yDown()).isTrue();
        }
    }

    @Test
    void aCrowdThatAProgramSavedIsPlayedToo() throws IOException {
        try (Crowd crowd = Crowd.builder(
                        World.builder().bounds(-5, -5, 5, 5).circle(0, 0, 1).build())
                .threads(1)
                .build()) {
            crowd.add(AgentSpec.at(-4, 0).goal(4, 0));
            crowd.step(Scenario.DEFAULT_TIMESTEP);
            try (Simulation run = read(save(crowd.snapshot()));
                    Simulation savedAgain = read(save(Snapshots.write(run)))) {
                assertThat(Runs.finish(savedAgain).arrivedCount()).isEqualTo(1);
                while (crowd.steps() < savedAgain.steps()) {
                    crowd.step(Scenario.DEFAULT_TIMESTEP);
                }
                assertThat(savedAgain.crowd().hash()).isEqualTo(crowd.hash());
            }
        }
    }

    @Test
    void theSampleOfVersionOneStillOpensAndRunsOn() {
        try (Simulation run = read(SAMPLES.resolve("every-key.snapshot"))) {
            assertThat(run.steps()).isEqualTo(50);
            assertThat(run.agentCount()).isEqualTo(12);
            assertThat(run.describe(run.crowd().agents().get(0)).id()).isEqualTo("scout");
            assertThat(run.world().obstacles()).hasSize(3);

            Runs.finish(run);

            assertThat(run.agentCount()).isEqualTo(19);
            assertThat(run.world().obstacles()).hasSize(4);
            assertThat(run.counts().get(0).count()).isPositive();
        }
    }

    @Test
    void aDamagedTruncatedOrNewerFileIsRefusedWithTheCause() throws IOException {
        byte[] good = Files.readAllBytes(SAMPLES.resolve("every-key.snapshot"));
        byte[] flipped = good.clone();
        flipped[good.length / 2] ^= 1;
        byte[] newer = good.clone();
        newer["SIDESTEP-RUN".length() + 3] = 3;

        assertRefused(flipped, "checksum does not match");
        assertRefused(newer, "version 3, which is newer");
        assertRefused(Arrays.copyOf(good, good.length - 1), "cut short");
        assertRefused(Arrays.copyOf(good, 14), "cut short");
        assertRefused(Arrays.copyOf(good, good.length + 1), "length does not match");
    }

    private void assertRefused(byte[] bytes, String cause) throws IOException {
        Path file = save(bytes);
        assertThat(Snapshots.isSnapshot(file)).isTrue();
        assertThatThrownBy(() -> read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(file + ": ")
                .hasMessageContaining(cause);
    }

    /** One run is left alone, while the other is saved and restored again and again. */
    private void assertSavingChangesNothing(Scenario scenario, int steps, int between) throws IOException {
        Simulation relay = Simulation.start(scenario, 1, Kernel.SCALAR);
        try (Simulation straight = Simulation.start(scenario, 1, Kernel.SCALAR)) {
            while (straight.steps() < steps) {
                Path file = save(Snapshots.write(relay));
                relay.close();
                relay = read(file);
                Runs.advance(straight, between);
                Runs.advance(relay, between);
                assertThat(state(relay)).as("step %d", straight.steps()).isEqualTo(state(straight));
            }
        } finally {
            relay.close();
        }
    }

    private List<Object> state(Simulation run) throws IOException {
        Path captured = folder.resolve("captured.json");
        ScenarioWriter.write(run.capture(), captured);
        return List.of(
                run.crowd().hash(),
                run.time(),
                run.progress(),
                run.counts(),
                run.failures(),
                run.isOver(),
                Files.readString(captured));
    }

    private Path save(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("state.json"), bytes);
    }

    private static Simulation read(Path file) {
        return Snapshots.read(file, 1, Kernel.SCALAR);
    }
}
