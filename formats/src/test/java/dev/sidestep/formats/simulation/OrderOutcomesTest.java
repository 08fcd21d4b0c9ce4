package dev.sidestep.formats.simulation;

import static dev.sidestep.formats.simulation.Runs.HALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.AgentValue;
import dev.sidestep.crowd.Kernel;
import dev.sidestep.formats.scenario.Demos;
import dev.sidestep.formats.scenario.Event;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.scenario.ScenarioReader;
import dev.sidestep.formats.scenario.ScenarioWriter;
import dev.sidestep.formats.scenario.Waypoint;
import dev.sidestep.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What comes of a file's orders: when a run ends, who has arrived, and what a capture holds. */
class OrderOutcomesTest {
    static final Path EVERY_ORDER = Needs.projectRoot().resolve("formats/src/test/resources/every-order.json");

    @TempDir
    Path folder;

    @Test
    void followersWhoFindNoRoomInRangeHaveArrivedToo() {
        String yaml =
                HALL + "timestep: 0.05\nagents: [{start: [0, 0]}, {count: 30, startArea: [-9, -4, 9, 4], follow: 0}]";
        try (Simulation run = Runs.finish(Runs.start(folder, yaml))) {
            assertThat(run.crowd().agents()).anyMatch(agent -> agent.status() == AgentStatus.WAITING);
            assertThat(run.arrivedCount()).isEqualTo(30);
            assertThat(run.failures()).isEmpty();
            assertThat(run.time()).isLessThan(40);
        }
    }

    @Test
    void aFollowerFailsOnlyIfItsLeaderHasAnEndToReachOrItCannotGetThere() {
        String yaml =
                """
                duration: 2
                world: {bounds: [-10, -5, 10, 5], obstacles: [{wall: [[-9, -5], [-9, 5]]}]}
                agents:
                  - {start: [0, 0], velocity: [1, 0]}
                  - {start: [-4, 0], follow: 0}
                  - {start: [-8, 0], follow: 1}
                  - {start: [9, 4]}
                  - {start: [-8, 4], follow: 3}
                  - {start: [-9.5, 0], follow: 0}
                """;
        try (Simulation run = Runs.finish(Runs.start(folder, yaml))) {
            assertThat(run.failures()).hasSize(2);
            assertThat(run.failures().get(0)).startsWith("agent 4 did not").endsWith("on its way to agent 3");
            assertThat(run.failures().get(1)).startsWith("agent 5").contains("agent 0 is unreachable: ");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{at: 0, agent: 0, velocity: [1, 0]}|true",
                "{at: 0, agent: 0, behavior: wander}|true",
                "{at: 0, agent: 0, velocity: [1, 0]}, {at: 1, agent: 0, velocity: [0, 0]}|false",
                "{at: 0, agent: 0, behavior: wander}, {at: 1, agent: 0, stop: true}|false",
                "{at: 0, agent: 0, drive: [1, 0]}, {at: 1, agent: 0, paused: true}|false",
                "{at: 0, agent: 0, goal: [9, 0], paused: true}|false",
                "{at: 0, agent: 0, goal: [9, 0]}, {at: 1, agent: 0, leave: true}|false"
            })
    void aVelocityOrABehaviourKeepsTheRunGoingForAsLongAsItLasts(String events, boolean lasts) {
        String yaml = HALL + "duration: 4\nagents: [{start: [0, 0]}]\nevents: [" + events + "]";
        try (Simulation run = Runs.finish(Runs.start(folder, yaml))) {
            assertThat(run.steps() == 240).isEqualTo(lasts);
            assertThat(run.progress().contains("1 steered")).isEqualTo(lasts);
            assertThat(run.failures()).isEmpty();
        }
    }

    @Test
    void anOrderToFollowOneWhoHasLeftIsSkipped() {
        String events = "events: [{at: 1, agent: other, leave: true}, {at: 2, agent: 0, follow: other}]";
        try (Simulation run = Runs.start(folder, OrdersTest.PAIR + events)) {
            Runs.advance(run, 30);
            assertThat(run.capture().events()).isEmpty();
            assertThat(Runs.finish(run).crowd().agent(0).x()).isBetween(7.7, 8.3);
        }
    }

    @Test
    void aPushAwayFromAnAgentMovesThoseInRangeStraightOut() {
        String yaml = HALL
                + """
                agents: [{start: [0, 0]}, {start: [0.6, 0.8]}, {start: [-3, 0]}]
                events:
                  - {at: 0, agent: 0, push: 2, awayFrom: 0, within: 2}
                  - {at: 0, agent: 1, push: 2, awayFrom: 0, within: 2}
                  - {at: 0, agent: 2, push: 2, awayFrom: 0, within: 2}
                """;
        try (Simulation run = Runs.finish(Runs.start(folder, yaml))) {
            double[] xy = new double[6];
            run.crowd().read(AgentValue.POSITION, xy);
            assertThat(xy).containsExactly(new double[] {0, 0, 1.8, 2.4, -3, 0}, within(0.02));
        }
    }

    @Test
    void ghostsStartInAndWalkThroughWhatIsOpenToThem() throws IOException {
        Files.writeString(folder.resolve("a.map"), "type octile\nheight 2\nwidth 5\nmap\n..@..\n..@..\n");
        String yaml =
                """
                world: {map: a.map, obstacles: [{circle: [0.5, 1.5], radius: 0.4, openTo: [1]}]}
                agents: [{start: [0.5, 1.5], goal: [4.5, 1.5], team: 1, paused: true}, {start: [0.5, 0.5], goal: [4.5, 0.5]}]
                events: [{at: 0, openMapTo: [1]}, {at: 1, agent: 0, paused: false}]
                """;
        try (Simulation first = Runs.start(folder, yaml)) {
            Runs.advance(first, 30);
            assertThat(first.crowd().agent(0).x()).isEqualTo(0.5);
            try (Simulation run = Runs.finish(Simulation.start(first.capture(), 1, Kernel.SCALAR))) {
                assertThat(run.crowd().agents())
                        .extracting(Agent::status)
                        .containsExactly(AgentStatus.ARRIVED, AgentStatus.UNREACHABLE);
            }
        }
    }

    @Test
    void entriesWithOneGoalAndFormationAreOneSquadAndStaySoInACapture() {
        String yaml = HALL
                + """
                agents:
                  - {count: 4, startArea: [-9, -2, -6, 2], goal: [5, 0], formation: line, spacing: 1, facing: 0}
                  - {start: [-5, 3], radius: 0.3, goal: [5, 0], formation: line, spacing: 1, facing: 0}
                  - {start: [-5, -3], goal: [5, 0], formation: line, spacing: 1, facing: 0}
                """;
        try (Simulation first = Runs.start(folder, yaml)) {
            Runs.advance(first, 120);
            first.crowd().agent(5).moveTo(-9, -4);
            first.step();
            try (Simulation run = Runs.finish(Simulation.start(first.capture(), 1, Kernel.SCALAR))) {
                assertThat(run.arrivedCount()).isEqualTo(6);
                assertThat(run.crowd().agents())
                        .extracting(agent -> Math.round(agent.x()) + "," + Math.round(agent.y()))
                        .containsExactlyInAnyOrder("5,-2", "5,-1", "5,0", "5,1", "5,2", "-9,-4");
            }
        }
    }

    @Test
    void thoseWhoFindNoRoomAtAnObstacleHaveArrivedToo() {
        String yaml =
                """
                timestep: 0.05
                world: {bounds: [-10, -5, 10, 5], obstacles: [{id: well, circle: [5, 0], radius: 0.3}]}
                agents: [{count: 25, startArea: [-9, -4, 0, 4], goalObstacle: well}]
                """;
        try (Simulation run = Runs.finish(Runs.start(folder, yaml))) {
            assertThat(run.crowd().arrivedCount()).isBetween(4, 20);
            assertThat(run.arrivedCount()).isEqualTo(25);
            assertThat(run.failures()).isEmpty();
            assertThat(run.time()).isLessThan(60);
        }
    }

    @Test
    void inTheDemoEverySquadFormsAgainAndTheBoxUsesItsDoor() {
        try (Simulation run = Simulation.start(Demos.open("squads"), 1, Kernel.SCALAR)) {
            List<Agent> box = run.crowd().agents().subList(0, 16);
            run.observe(now ->
                    assertThat(box).allMatch(agent -> Math.abs(agent.x() - 3) > 0.1 || Math.abs(agent.y()) < 0.7));
            assertThat(Runs.finish(run).arrivedCount()).isEqualTo(run.agentCount());
            assertThat(box).allMatch(agent -> Math.abs(agent.x() - 13) < 1.25 && Math.abs(agent.y()) < 1.25);
        }
    }

    @Test
    void cellsAreDugAndFilledAlsoInASavedRun() throws IOException {
        Files.writeString(folder.resolve("a.map"), "type octile\nheight 2\nwidth 5\nmap\n..@..\n..@..\n");
        String yaml = "world: {map: a.map}\nagents: [{start: [0.5, 1.5], goal: [4.5, 1.5]}]\n";
        Path saved = folder.resolve("saved");
        try (Simulation run =
                Runs.start(folder, yaml + "events: [{at: 1, dig: [[2.5, 0.5]]}, {at: 1, fill: [[5, 0]]}]")) {
            Files.write(saved, Snapshots.write(run));
        }
        try (Simulation run = Runs.finish(Snapshots.read(saved, 1, Kernel.SCALAR))) {
            assertThat(run.arrivedCount()).isEqualTo(1);
            assertThat(run.world().isFree(4.5, 0.5, 0)).isFalse();
        }
        assertThatThrownBy(() -> Runs.start(folder, yaml + "events: [{at: 1, dig: [[7, 0]]}]"))
                .hasMessageEndingWith(":3: events[0].dig[0] is in no cell of the map");
    }

    @Test
    void aCaptureHoldsWhatIsLeftOfEachOrderUnderTheNewNumbers() {
        Path saved = folder.resolve("saved.json");
        try (Simulation run = Simulation.start(ScenarioReader.read(EVERY_ORDER), 1, Kernel.SCALAR)) {
            Runs.advance(run, 90);
            run.crowd().agent(1).remove();
            try (Simulation rewound = new Checkpoint(run).restore(1, Kernel.SCALAR)) {
                ScenarioWriter.write(rewound.capture(), saved);
            }
        }
        Scenario again = ScenarioReader.read(saved);
        assertThat(again.agents().get(0).goal()).isEqualTo(new Goal.Follow(3, 0.5));
        assertThat(((Goal.Route) again.agents().get(3).goal()).waypoints())
                .endsWith(Waypoint.at(4, 0), Waypoint.at(4, -4), Waypoint.at(8, -4))
                .doesNotContain(Waypoint.at(-6, 0));
        assertThat(again.agents().get(3).traits())
                .extracting(traits -> List.of(traits.maxAcceleration(), traits.maxTurnRate()))
                .isEqualTo(List.of(3.0, Double.POSITIVE_INFINITY));
        assertThat(again.agents().get(4).goal()).isEqualTo(new Goal.Velocity(1, 0.25, false));
        assertThat(again.events())
                .contains(new Event.Budget(0, 3000), new Event.Send(3.5, 4, 1, new Goal.Follow(6, 0)));
        try (Simulation run = Runs.finish(Simulation.start(again, 1, Kernel.SCALAR))) {
            assertThat(run.failures()).isEmpty();
        }
    }
}
