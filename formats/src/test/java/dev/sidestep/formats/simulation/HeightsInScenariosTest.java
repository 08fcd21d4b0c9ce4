package dev.sidestep.formats.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.Kernel;
import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.scenario.ScenarioReader;
import dev.sidestep.formats.scenario.ScenarioWriter;
import dev.sidestep.world.Obstacle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every place in a scenario keeps its floor: in a run, in a written file and in a snapshot. */
class HeightsInScenariosTest {
    private static final String HOUSE =
            """
            world:
              floors:
                - {id: hall, rectangle: [0, 0, 10, 8]}
                - {id: stair, rectangle: [10, 0, 14, 2], slope: [[10, 0, 0], [14, 0, 3]], speedFactor: 0.8}
                - id: loft
                  parts: [{polygon: [[14, 0], [16, 0], [16, 8], [0, 8], [0, 3], [14, 3]]}, {rectangle: [0, 0, 2, 2]}]
                  heights: {origin: [0, 0], cellSize: 8, rows: [[3.25, 3]]}
              seams: [[hall, stair], {between: [1, loft], from: [14, 0], to: [14, 2]}]
            """;

    private static final String BUSY = HOUSE
            + """
              obstacles: [{id: crate, circle: [7, 6], radius: 0.5, floor: loft}, {wall: [[3, 3], [3, 4]], z: 0}]
              areas: [{circle: [5, 5], radius: 1, cost: 2, floor: hall}]
              links: [{from: [1, 7, 0], to: [[1, 6.5, 3], [1, 7.5, 3]], cost: 60}]
            agents:
              - {start: [5, 5, 0], goal: [5, 5, 3]}
              - {start: [5, 5, 3], goal: [7, 6, 0]}
              - {start: [1, 1, 0], waypoints: [[9, 4, 3], {point: [9, 4, 0], tolerance: 0.5}]}
              - {start: [2, 5, 3], exits: [[9, 7, 0], [2, 5, 0]], onArrival: stay}
              - {start: [8, 1], goal: [3, 7, 3], range: 1}
              - {count: 3, startArea: [4, 1, 7, 2], goal: [9, 6, 3], formation: line}
              - {count: 2, startArea: [11, 4, 15, 7], goalArea: [4, 6, 6, 7, 0]}
              - {start: [4, 7.5, 0]}
            sources: [{startArea: [2, 3.5, 4, 4.5, 3], rate: 1, count: 2, goalArea: [6, 3.5, 7, 4, 0]}]
            lines: [{from: [9.5, 0, 0], to: [9.5, 8, 0]}, {from: [9.5, 0], to: [9.5, 8]}]
            events:
              - {at: 2, agent: 10, teleport: [4, 7.5, 3]}
              - {at: 2, add: {circle: [1, 4], radius: 0.3, floor: loft}}
              - {at: 3, agent: 10, push: 1, awayFrom: [3.5, 7.5, 0]}
            """;

    @TempDir
    Path folder;

    private static List<Integer> floors(Simulation run) {
        return run.crowd().agents().stream().map(Agent::floor).toList();
    }

    private static void assertEndsOnItsFloors(Simulation run) {
        assertThat(Runs.finish(run).failures()).isEmpty();
        assertThat(floors(run)).containsExactly(2, 0, 0, 0, 2, 2, 2, 2, 0, 0, 2);
        assertThat(run.world().obstacles().stream().map(Obstacle::floor)).containsExactly(2, 0, 2);
        assertThat(run.world().links().get(0).toFloor()).isEqualTo(2);
    }

    @Test
    void ordersAndEventsReachTheirFloors() {
        try (Simulation run = Runs.start(folder, BUSY)) {
            Runs.advance(run, 200);
            assertThat(run.crowd().agent(10).x())
                    .as("not pushed from the storey below")
                    .isCloseTo(4, within(0.1));
            assertEndsOnItsFloors(run);
            assertThat(run.counts().get(0).count()).isEqualTo(12);
            assertThat(run.counts().get(0).backward())
                    .as("only those coming down are westbound in the hall")
                    .isEqualTo(6);
        }
    }

    @Test
    void aWrittenScenarioAndASnapshotGoOnBitForBit() throws IOException {
        Path written = folder.resolve("written.json");
        try (Simulation run = Runs.start(folder, BUSY)) {
            ScenarioWriter.write(run.scenario(), written);
            Runs.advance(run, 60);
            Path saved = Files.write(folder.resolve("saved"), Snapshots.write(run));
            try (Simulation again = Simulation.start(ScenarioReader.read(written), 1, Kernel.SCALAR);
                    Simulation resumed = Snapshots.read(saved, 1, Kernel.SCALAR)) {
                ScenarioWriter.write(resumed.capture(), written);
                assertThat(Runs.finish(again).crowd().hash())
                        .isEqualTo(Runs.finish(run).crowd().hash())
                        .isEqualTo(Runs.finish(resumed).crowd().hash());
            }
        }
        try (Simulation captured = Simulation.start(ScenarioReader.read(written), 1, Kernel.SCALAR)) {
            assertEndsOnItsFloors(captured);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            agents: [{start: [12, 5, 0]}]                         | :9: agents[0].start cannot be used: (12.0, 5.0, 0.0) lies on no floor; the heights there are 3
            agents: [{start: [9, 1], goal: [4, 5]}]               | agents[0].goal cannot be used: (4.0, 5.0) lies on several floors, at heights 0, 3.25
            agents: [{count: 2, startArea: [1, 1, 9, 7]}]         | lies on several floors
            agents: [{count: 2, startArea: [1, 1, 9, 7, 30]}]     | lies on no floor; the heights there are 0,
            events: [{at: 1, add: {circle: [4, 5], radius: 1}}]   | events[0].add cannot be used
            events: [{at: 1, addArea: {circle: [4, 5], radius: 1, floor: lofts}}] | did you mean "loft"?
            agents: [{start: [9, 1]}]; events: [{at: 1, agent: 0, trip: [1, 1]}] | only in a world with no floors
            """)
    void aPlaceThatIsOnNoOneFloorIsNamed(String rest, String message) {
        String keys = rest.replace("; ", "\n");
        assertThatThrownBy(() -> Runs.start(folder, HOUSE + keys))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void theSeamThatDoesNotFitIsNamed() {
        assertThatThrownBy(() -> Runs.start(folder, HOUSE.replace("to: [14, 2]}", "to: [14, 2]}, [hall, loft]")))
                .hasMessageContainingAll("world.seams[2]", "\"hall\"", "share no edge");
    }
}
