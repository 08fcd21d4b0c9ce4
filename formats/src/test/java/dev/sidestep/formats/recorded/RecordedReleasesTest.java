package dev.sidestep.formats.recorded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.crowd.Kernel;
import dev.sidestep.formats.simulation.Simulation;
import dev.sidestep.formats.simulation.Snapshots;
import dev.sidestep.path.Planner;
import dev.sidestep.testing.Needs;
import dev.sidestep.testing.Stored;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What each release stored with its own code, by {@code .ci/record}, opens whole. */
class RecordedReleasesTest {
    private static final Path RECORDED = Needs.projectRoot().resolve("formats/src/test/resources/recorded");

    static List<Path> releases() throws IOException {
        try (Stream<Path> folders = Files.list(RECORDED)) {
            return folders.filter(folder -> !folder.endsWith("scenes")).sorted().toList();
        }
    }

    static Stream<Path> moments() throws IOException {
        return releases().stream()
                .flatMap(release -> Recorder.MOMENTS.stream().map(moment -> release.resolve(moment.name())));
    }

    private static Path file(Path moment, String extension) {
        return moment.resolveSibling(moment.getFileName() + extension);
    }

    private static Crowd.Builder restoring(Path moment) throws IOException {
        return Crowd.restoring(Files.readAllBytes(file(moment, ".snapshot"))).threads(1);
    }

    @ParameterizedTest
    @MethodSource("moments")
    void aSnapshotHasAllItsShapesAgentsOrdersAndClock(Path moment) throws IOException {
        Crowd crowd = restoring(moment).build();
        assertThat(Inventory.of(crowd)).isEqualTo(Files.readAllLines(file(moment, ".txt")));

        Crowd savedAgain = Crowd.restoring(crowd.snapshot()).threads(1).build();
        for (int step = 0; step < 200; step++) {
            crowd.step(0.02);
            savedAgain.step(0.02);
        }
        assertThat(savedAgain.hash()).isEqualTo(crowd.hash());
    }

    @ParameterizedTest
    @MethodSource("moments")
    void aRunOpensWholeAndFinishes(Path moment) throws IOException {
        try (Simulation run = Snapshots.read(file(moment, ".run"), 1, Kernel.SCALAR)) {
            assertThat(Inventory.of(run.crowd())).isEqualTo(Files.readAllLines(file(moment, ".txt")));
            while (!run.isOver()) {
                run.step();
            }
            assertThat(run.failures()).isEmpty();
            assertThat(run.crowd().isSettled()).isTrue();
        }
    }

    @ParameterizedTest
    @MethodSource("moments")
    void aRunSavedTodayWillOpenInALaterEngine(Path moment, @TempDir Path folder) throws IOException {
        try (Simulation today = Snapshots.read(file(moment, ".run"), 1, Kernel.SCALAR)) {
            today.step();
            Path saved = Files.write(folder.resolve("run"), Stored.fromAnotherRevision(Snapshots.write(today)));
            try (Simulation later = Snapshots.read(saved, 1, Kernel.SCALAR)) {
                assertThat(Inventory.of(later.crowd())).isEqualTo(Inventory.of(today.crowd()));
                Planner.load(
                        later.world(),
                        Stored.fromAnotherRevision(today.planner().save()));
                while (!later.isOver()) {
                    later.step();
                }
                assertThat(later.failures()).isEmpty();
            }
        }
    }

    @ParameterizedTest
    @MethodSource("releases")
    void damageUnderAMatchingChecksumNeverGetsOutAsAnotherError(Path release) throws IOException {
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 1000; i++) {
            byte[] bytes = Files.readAllBytes(release.resolve(
                    Recorder.MOMENTS.get(i % Recorder.MOMENTS.size()).name() + ".snapshot"));
            bytes[random.nextInt(25, bytes.length - 4)] = (byte) random.nextInt(256);
            CRC32C crc = new CRC32C();
            crc.update(bytes, 0, bytes.length - 4);
            ByteBuffer.wrap(bytes).putInt(bytes.length - 4, (int) crc.getValue());
            try {
                Crowd.restoring(bytes).threads(1).build();
            } catch (IllegalArgumentException refusal) {
                assertThat(refusal).hasMessageStartingWith("the snapshot ");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(30);
    }

    @ParameterizedTest
    @MethodSource("moments")
    void aRoadmapLoadsIntoItsWorldWithItsSettings(Path moment) throws IOException {
        try (Simulation run = Snapshots.read(file(moment, ".run"), 1, Kernel.SCALAR)) {
            Planner loaded = Planner.load(run.world(), Files.readAllBytes(file(moment, ".roadmap")));
            int nodes = run.scenario().planner(run.world()).roadmap(0.25).nodeCount();
            assertThat(loaded.roadmap(0.25).nodeCount()).isCloseTo(nodes, within(nodes / 4));
        }
    }

    @ParameterizedTest
    @MethodSource("releases")
    void waypointsGapsAndVelocitiesAreKept(Path release) throws IOException {
        Crowd crowd = restoring(release.resolve("pursuit")).build();
        while (!crowd.isSettled()) {
            crowd.step(0.02);
            assertThat(crowd.time()).isLessThan(40);
        }
        Agent leader = crowd.agent(0);
        Agent follower = crowd.agent(1);
        assertThat(Math.hypot(leader.x() - follower.x(), leader.y() - follower.y()))
                .isCloseTo(1, within(0.25));
        assertThat(Math.hypot(crowd.agent(3).x() - 7, crowd.agent(3).y() - 3)).isLessThan(0.25);
        assertThat(crowd.agent(4).velocityX()).isCloseTo(0.05, within(0.001));
    }

    @ParameterizedTest
    @MethodSource("releases")
    void theProgramsOwnCodeIsAskedFor(Path release) throws IOException {
        Crowd.Builder builder = restoring(release.resolve("own-code"));
        assertThatIllegalArgumentException().isThrownBy(builder::build).withMessageContaining("agent 1");
        Crowd crowd = builder.behaviors(id -> Recorder.OWN_CODE).build();
        crowd.step(0.02);
        assertThat(crowd.agent(1).behavior()).isSameAs(Recorder.OWN_CODE);
        assertThat(crowd.agent(0).behavior()).hasToString("wander");
    }
}
