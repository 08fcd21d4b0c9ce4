package dev.sidestep.formats.simulation;

import static dev.sidestep.formats.simulation.Runs.HALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.crowd.Agent;
import dev.sidestep.formats.scenario.Event;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.scenario.ScenarioReader;
import dev.sidestep.formats.scenario.ScenarioWriter;
import dev.sidestep.testing.Needs;
import dev.sidestep.world.Area;
import dev.sidestep.world.Circle;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulationTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"0, 0", "0.3, 3", "0.31, 4", "0.7, 7"})
    void anEventActsBeforeTheFirstStepThatStartsAtOrAfterItsTime(double at, int stepsBefore) {
        try (Simulation run = Runs.start(
                folder, HALL + "timestep: 0.1\nevents: [{at: " + at + ", add: {circle: [0, 0], radius: 1}}]")) {
            Runs.advance(run, stepsBefore);
            assertThat(run.world().obstacles()).isEmpty();
            assertThat(run.isOver()).isFalse();
            run.step();
            assertThat(run.world().obstacles()).hasSize(1);
            assertThat(run.isOver()).isTrue();
        }
    }

    @Test
    void obstaclesGlideAndAreasSwitch() {
        String yaml =
                """
                timestep: 0.1
                world:
                  bounds: [-10, -5, 10, 5]
                  obstacles: [{id: cart, circle: [0, 0], radius: 1}]
                  areas: [{id: mud, circle: [-5, 0], radius: 1, closed: true}]
                events:
                  - {at: 0, move: cart, by: [4, 0], over: 2}
                  - {at: 0, open: mud}
                  - {at: 1, close: mud, teams: [2]}
                  - {at: 1, area: mud, cost: 3}
                """;
        try (Simulation run = Runs.start(folder, yaml)) {
            Area mud = run.world().areas().get(0);
            Runs.advance(run, 10);
            assertThat(((Circle) run.world().obstacles().get(0).shape()).x()).isCloseTo(2, within(1e-9));
            assertThat(mud.closedTeams()).isZero();
            assertThat(Runs.finish(run).steps()).isEqualTo(20);
            assertThat(((Circle) run.world().obstacles().get(0).shape()).x()).isCloseTo(4, within(1e-9));
            assertThat(mud.closedTeams()).isEqualTo(1 << 2);
            assertThat(mud.cost()).isEqualTo(3);
        }
    }

    @Test
    void anEventSendsAWholeGroupAndSkipsThoseWhoHaveLeft() {
        String yaml = HALL
                + """
                agents:
                  - {start: [0, 4], goal: [1, 4], onArrival: leave}
                  - {id: squad, count: 4, startArea: [-9, -4, -6, 4], onArrival: leave}
                events: [{at: 4, agent: 0, goal: [-5, 0]}, {at: 4, agent: squad, exits: [[-9, 0], [9, 0]]}]
                """;
        try (Simulation run = Runs.finish(Runs.start(folder, yaml))) {
            assertThat(run.arrivedCount()).isEqualTo(5).isEqualTo(run.agentCount());
            assertThat(run.failures()).isEmpty();
            assertThat(run.time()).isBetween(4.0, 12.0);
        }
    }

    @Test
    void thoseWhoDoNotArriveAreNamedWithTheCause() {
        String yaml =
                """
                duration: 3
                world: {bounds: [-10, -5, 10, 5], obstacles: [{wall: [[8, -5], [8, 5]]}]}
                agents:
                  - {start: [-9, 0], goal: [5, 0]}
                  - {start: [7, 3], goal: [9, 3], id: scout}
                  - {start: [0, -4], goal: [1, -4]}
                  - {start: [0, 4]}
                """;
        try (Simulation run = Runs.finish(Runs.start(folder, yaml))) {
            assertThat(run.steps()).isEqualTo(180);
            assertThat(run.failures()).hasSize(2);
            assertThat(run.failures().get(0))
                    .startsWith("agent 0 did not arrive in time")
                    .endsWith("(5, 0)");
            assertThat(run.failures().get(1))
                    .startsWith("agent 1 (\"scout\")")
                    .contains("its goal (9, 3) is unreachable: ");
        }
    }

    @Test
    void aWandererKeepsTheRunGoingToItsEnd() {
        try (Simulation run =
                Runs.finish(Runs.start(folder, HALL + "duration: 2\nagents: [{start: [0, 0], behavior: wander}]"))) {
            assertThat(run.steps()).isEqualTo(120);
            assertThat(run.failures()).isEmpty();
        }
    }

    @Test
    void aLineMeasuresTheFlowOfASource() {
        String yaml = HALL
                + """
                timestep: 0.05
                sources: [{startArea: [-9, -4, -9, 4], rate: 2, from: 1, until: 21, goalArea: [9, -4, 9, 4]}]
                lines: [{from: [0, -5], to: [0, 5]}, {from: [1, 5], to: [1, -5]}, {from: [0, 4.9], to: [0, 5]}]
                """;
        try (Simulation run = Runs.finish(Runs.start(folder, yaml))) {
            assertThat(run.arrivedCount()).isEqualTo(40).isEqualTo(run.agentCount());
            assertThat(run.counts()).extracting(LineCount::forward).containsExactly(40, 0, 0);
            assertThat(run.counts()).extracting(LineCount::backward).containsExactly(0, 40, 0);
            assertThat(run.counts().get(0).flow()).isCloseTo(2, within(0.15));
            assertThat(run.counts().get(0).flowPerWidth()).isCloseTo(0.2, within(0.015));
        }
    }

    @Test
    void aCrowdedSourceWaitsForRoomAndAnEndlessOneIsNoFailure() {
        String yaml = HALL + "duration: 4\nsources: [{startArea: [-9, 0, -8, 1], rate: 1000, goal: [9, 0]}]";
        try (Simulation run = Runs.start(folder, yaml)) {
            while (!run.isOver()) {
                run.step();
                for (Agent a : run.crowd().agents()) {
                    assertThat(run.crowd().agents())
                            .noneMatch(b -> b.id() > a.id() && Math.hypot(a.x() - b.x(), a.y() - b.y()) < 0.4995);
                }
            }
            assertThat(run.agentCount()).isBetween(10, 100);
            assertThat(run.failures()).isEmpty();
        }
    }

    @Test
    void aSourceThatCannotAddItsCountIsAFailure() {
        String yaml = HALL + "duration: 1\nsources: [{startArea: [20, 0, 21, 1], rate: 5, count: 3, goal: [9, 0]}]";
        try (Simulation run = Runs.finish(Runs.start(folder, yaml))) {
            assertThat(run.failures()).containsExactly("sources[0] added only 0 of its 3 agents");
        }
    }

    @Test
    void aCaptureHoldsTheEditsAndReadsBack() {
        Path saved = folder.resolve("saved.json");
        try (Simulation run = Simulation.start(
                ScenarioReader.read(Needs.projectRoot().resolve("formats/src/test/resources/every-key.json")))) {
            Runs.advance(run, 30);
            run.crowd().agents().get(0).remove();
            run.crowd().agents().get(0).setRadius(0.1);
            run.world().areas().get(0).remove();
            ScenarioWriter.write(run.capture(), saved);
        }
        Scenario again = ScenarioReader.read(saved);
        assertThat(again.agents().get(0).traits().radius().max()).isEqualTo(0.1);
        assertThat(again.world().areas()).hasSize(1);
        assertThat(again.events()).contains(new Event.Remove(2.5, "jump"), new Event.Send(5.5, 1, 1, new Goal.None()));
        assertThat(again.events()).noneMatch(Event.Close.class::isInstance);
        try (Simulation run = Simulation.start(again)) {
            Runs.advance(run, 200);
            assertThat(run.agentCount()).isEqualTo(8 + 10);
        }
    }
}
