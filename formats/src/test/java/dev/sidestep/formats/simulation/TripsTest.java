package dev.sidestep.formats.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.crowd.Agent;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TripsTest {
    private static final String TWO_ROOMS =
            """
            world:
              bounds: [0, 0, 12, 6]
              obstacles: [{wall: [[6, 0], [6, 4]]}, {wall: [[6, 5], [6, 6]]}]
            agents: [{start: [1, 1]}]
            events:
              - {at: 0, agent: 0, trip: [11, 1]}
            """;

    @TempDir
    Path folder;

    @Test
    void aTripWaitsDuringAnErrandAndThenGoesOn() {
        String errand =
                """
                  - {at: 1, agent: 0, goal: [1, 5]}
                  - {at: 10, agent: 0, trip: resume}
                """;
        try (Simulation run = Runs.start(folder, TWO_ROOMS + errand)) {
            Runs.advance(run, 590);
            assertThat(distance(run, 1, 5)).isLessThan(0.25);
            assertThat(distance(Runs.finish(run), 11, 1)).isLessThan(0.25);
            assertThat(run.failures()).isEmpty();
        }
    }

    @Test
    void aCancelledTripCannotBeResumed() {
        String orders =
                """
                  - {at: 1, agent: 0, trip: cancel}
                  - {at: 2, agent: 0, trip: resume}
                """;
        try (Simulation run = Runs.start(folder, TWO_ROOMS + orders)) {
            assertThat(distance(Runs.finish(run), 1, 1)).isBetween(0.3, 2.5);
            assertThat(run.failures()).isEmpty();
        }
    }

    @Test
    void aTripWithNoRouteIsAFailure() {
        String plug = "  - {at: 1, add: {circle: [6, 4.5], radius: 0.6}}\n";
        try (Simulation run = Runs.start(folder, TWO_ROOMS + plug)) {
            assertThat(Runs.finish(run).failures()).singleElement().asString().contains("no route", "(11, 1)");
        }
    }

    @Test
    void aTripWaitsForAWayToOpen() {
        String plug =
                """
                  - {at: 1, add: {id: plug, circle: [6, 4.5], radius: 0.6}}
                  - {at: 5, move: plug, by: [3, 0], over: 2}
                """;
        try (Simulation run = Runs.start(folder, TWO_ROOMS + plug)) {
            assertThat(distance(Runs.finish(run), 11, 1)).isLessThan(0.25);
            assertThat(run.failures()).isEmpty();
        }
    }

    private static double distance(Simulation run, double x, double y) {
        Agent agent = run.crowd().agents().get(0);
        return Math.hypot(agent.x() - x, agent.y() - y);
    }
}
