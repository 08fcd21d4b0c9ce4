package dev.sidestep.formats.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.Kernel;
import dev.sidestep.formats.maps.MapOptions;
import dev.sidestep.formats.paths.Query;
import dev.sidestep.formats.paths.QueryFiles;
import dev.sidestep.formats.scenario.AgentEntry;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.scenario.ScenarioReader;
import dev.sidestep.formats.scenario.Start;
import dev.sidestep.formats.scenario.Traits;
import dev.sidestep.path.PathQuery;
import dev.sidestep.path.Planner;
import dev.sidestep.testing.Needs;
import dev.sidestep.world.Spot;
import dev.sidestep.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole runs on floors. Overlap is judged by positions and heights alone. */
class CrowdsOnFloorsTest {
    /** Agents that differ by less in height are side by side: a step is lower, and a storey higher. */
    private static final double SIDE_BY_SIDE = 1.2;

    @TempDir
    Path folder;

    private static void assertAllArriveApart(Simulation run, int count) {
        double[] worst = {0};
        try (run) {
            run.observe(now ->
                    worst[0] = Math.max(worst[0], deepestOverlap(now.crowd().agents())));
            assertThat(Runs.finish(run).failures()).isEmpty();
            assertThat(run.arrivedCount()).isEqualTo(count);
            assertThat(worst[0]).as("the deepest overlap, in radii").isLessThanOrEqualTo(1e-3);
        }
    }

    private static double deepestOverlap(List<Agent> agents) {
        double[][] discs = agents.stream()
                .map(agent -> new double[] {agent.x(), agent.y(), agent.z(), agent.radius()})
                .sorted(Comparator.comparingDouble(disc -> disc[0]))
                .toArray(double[][]::new);
        double deepest = 0;
        for (int i = 0; i < discs.length; i++) {
            double[] a = discs[i];
            for (int j = i + 1; j < discs.length && discs[j][0] - a[0] < 2 * a[3]; j++) {
                double dx = discs[j][0] - a[0];
                double dy = discs[j][1] - a[1];
                if (Math.abs(discs[j][2] - a[2]) < SIDE_BY_SIDE) {
                    deepest = Math.max(deepest, 2 - Math.sqrt(dx * dx + dy * dy) / a[3]);
                }
            }
        }
        return deepest;
    }

    @ParameterizedTest
    @CsvSource({"dungeon, 0.6", "nav_test, 0.6"})
    void twoHundredAgentsWithRandomGoalsAllArrive(String level, double radius) {
        Path file = Needs.shared("maps/meshes/" + level + ".obj");
        Scenario empty = Scenario.ofMap(file, MapOptions.DEFAULT).withDuration(400);
        World world = empty.world().build();
        Planner planner = empty.planner(world);
        List<Query> known = QueryFiles.read(file.resolveSibling(level + ".queries.csv"), empty);
        SplittableRandom random = new SplittableRandom(Long.getLong("seed", 1));
        List<Spot> starts = new ArrayList<>();
        List<Spot> goals = new ArrayList<>();
        List<AgentEntry> agents = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            Query trip = known.get(i % known.size());
            Spot home = world.spot(trip.fromX(), trip.fromY(), trip.fromZ());
            PathQuery within = PathQuery.of(home, home).radius(radius);
            Spot start = drawApart(planner, within, random, starts);
            Spot goal = drawApart(planner, within, random, goals);
            agents.add(new AgentEntry(
                    null,
                    0,
                    new Start.Point(start.x(), start.y(), world.heightAt(start)),
                    new Goal.Point(goal.x(), goal.y(), world.heightAt(goal)),
                    Traits.DEFAULT.withRadius(radius).withSpeed(3.5)));
        }
        assertAllArriveApart(Simulation.start(empty.withAgents(agents), 1, Kernel.SCALAR), 200);
    }

    /** A spot that can be reached, and is a metre and a half from those taken. */
    private static Spot drawApart(Planner planner, PathQuery from, SplittableRandom random, List<Spot> taken) {
        Spot spot = Stream.generate(() -> planner.randomSpot(from, 1000, random.nextLong()))
                .limit(1000)
                .filter(drawn -> drawn != null
                        && taken.stream()
                                .allMatch(other -> Math.hypot(other.x() - drawn.x(), other.y() - drawn.y()) > 1.5))
                .findFirst()
                .orElseThrow();
        taken.add(spot);
        return spot;
    }

    @Test
    void twoCrowdsPassOnAStairForOne() {
        assertAllArriveApart(
                Runs.start(
                        folder,
                        """
                seed: %d
                duration: 300
                world:
                  floors:
                    - {id: hall, rectangle: [0, 0, 8, 8]}
                    - {id: up, rectangle: [8, 3, 11, 3.7], slope: [[8, 0, 0], [11, 0, 1.5]], speedFactor: 0.7}
                    - {id: landing, rectangle: [11, 3, 11.7, 4.6], height: 1.5}
                    - {id: onward, rectangle: [8, 3.9, 11, 4.6], slope: [[11, 0, 1.5], [8, 0, 3]], speedFactor: 0.7}
                    - {id: loft, rectangle: [0, 0, 8, 8], height: 3}
                  seams: [[hall, up], [up, landing], [landing, onward], [onward, loft]]
                agents:
                  - {count: 15, startArea: [1, 1, 7, 7, 0], goalArea: [1, 1, 5, 7, 3]}
                  - {count: 15, startArea: [1, 1, 7, 7, 3], goalArea: [1, 1, 5, 7, 0]}
                """
                                .formatted(Long.getLong("seed", 1))),
                30);
    }

    @ParameterizedTest
    @CsvSource({"bridge, 120", "storeys, 180"})
    void theDemosEndWell(String demo, int count) {
        Path file = Needs.projectRoot().resolve("assets/demos/" + demo + ".json");
        assertAllArriveApart(Simulation.start(ScenarioReader.read(file), 1, Kernel.SCALAR), count);
    }
}
