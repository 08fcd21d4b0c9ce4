package dev.sidestep.formats.simulation;

import static dev.sidestep.formats.simulation.Runs.HALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sidestep.crowd.Agent;
import dev.sidestep.formats.BadInputException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlacementTest {
    private static final String PILLAR =
            """
            world:
              bounds: [-10, -5, 10, 5]
              obstacles: [{circle: [0, 0], radius: 1}]
              areas: [{circle: [3, 3], radius: 1, closed: true}]
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"40, 0.05, 0.6", "300, 0.2, 0.3", "520, 0.25, 0.25"})
    void groupsOverlapNothingHoweverFull(int count, double least, double most) {
        String agents =
                "agents:\n- {count: %d, startArea: [-9, -4, 9, 4], goalArea: [-9, -4, 9, 4], radius: [%s, %s]}\n- {start: [-5, 0], radius: 1}"
                        .formatted(count, least, most);
        try (Simulation run = Runs.start(folder, PILLAR + agents)) {
            List<Agent> all = run.crowd().agents();
            assertThat(all).hasSize(count + 1);
            for (Agent a : all.subList(0, count)) {
                assertThat(a.radius()).isBetween(least, most);
                assertThat(Math.abs(a.x()) <= 9 && Math.abs(a.y()) <= 4).isTrue();
                assertThat(run.world().isFree(a.x(), a.y(), a.radius())
                                && run.world().isFree(a.goalX(), a.goalY(), a.radius()))
                        .isTrue();
                assertThat(Math.hypot(a.x() - 3, a.y() - 3)).isGreaterThanOrEqualTo(1 + a.radius());
                assertThat(all.subList(a.id() + 1, count + 1))
                        .noneMatch(b -> Math.hypot(a.x() - b.x(), a.y() - b.y()) < a.radius() + b.radius());
                assertThat(all.subList(a.id() + 1, count))
                        .noneMatch(b ->
                                Math.hypot(a.goalX() - b.goalX(), a.goalY() - b.goalY()) < a.radius() + b.radius());
            }
        }
    }

    @Test
    void theSeedAloneDecidesWhereAGroupStands() {
        assertThat(hashWithSeed(1)).isEqualTo(hashWithSeed(1)).isNotEqualTo(hashWithSeed(2));
    }

    @Test
    void startsMayTouchEachOtherAndTheWalls() {
        try (Simulation run = Runs.start(
                folder, HALL + "agents: [{start: [-9.9, 0], radius: 0.1}, {start: [-9.6, 0], radius: 0.2}]")) {
            assertThat(run.agentCount()).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            {start: [0.5, 0]}|run.yaml:7: agents[1] starts at (0.5, 0), inside a wall or an obstacle
            {start: [1.1, 0]}|that is 0.1 away, and its radius is 0.25
            {start: [11, 0]}|outside the world's bounds
            {start: [-5.4, 0]}|run.yaml:7: agents[1] starts at (-5.4, 0), where it overlaps agents[0] (line 6)
            {start: [-7, 0], radius: 2}|where it overlaps agents[0]
            {count: 100, startArea: [6, 0, 7, 1]}|run.yaml:7: agents[1] has room in its startArea for only
            {count: 9, startArea: [6, 0, 9, 4], goalArea: [0, 0, 0.5, 0.5]}|room in its goalArea for only 0 of 9
            """)
    void aBadStartIsRefusedWithItsLine(String agent, String message) {
        assertThatThrownBy(() -> Runs.start(folder, PILLAR + "agents:\n- {start: [-5, 0]}\n- " + agent))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    private long hashWithSeed(int seed) {
        try (Simulation run =
                Runs.start(folder, HALL + "agents: [{count: 9, startArea: [0, 0, 4, 4]}]\nseed: " + seed)) {
            return run.crowd().hash();
        }
    }
}
