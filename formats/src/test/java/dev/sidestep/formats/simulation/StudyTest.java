package dev.sidestep.formats.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.Kernel;
import dev.sidestep.crowd.Preset;
import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.scenario.CountingLine;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.scenario.ScenarioReader;
import dev.sidestep.formats.scenario.ScenarioWriter;
import java.awt.geom.Line2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Presets, delays, measurement areas, times of leaving and counting lines. */
class StudyTest {
    private static final String DRILL = Runs.HALL
            + """
            agents: [{count: 20, startArea: [-4, -3, 0, 3], exits: [[4, 0]], preset: pedestrian, delay: [0, 5]}]
            sources: [{count: 6, rate: 1, startArea: [-4, -3, 0, 3], exits: [[4, 0]], preset: pedestrian, delay: [0, 1]}]
            measurements: [{id: middle, rectangle: [0, -2, 3, 2], interval: 0.7}]
            """;

    @TempDir
    Path folder;

    @Test
    void keysBesideAPresetWin() {
        try (Simulation run = Runs.start(
                folder,
                Runs.HALL
                        + """
                        agents:
                          - {start: [0, 0], speed: 0.5, timeGap: 0, preset: pedestrian}
                          - {count: 30, startArea: [2, -4, 9, 4], preset: pedestrian, radius: 0.2, maxSpeed: 1.3}
                        events: [{at: 0, agent: 0, timeGap: 2}]
                        """)) {
            Agent first = run.crowd().agent(0);
            assertThat(List.of(first.radius(), first.speed(), first.timeGap()))
                    .containsExactly(Preset.PEDESTRIAN.radius(), 0.5, 0.0);
            List<Agent> group = run.crowd().agents().subList(1, 31);
            assertThat(group)
                    .allMatch(agent -> agent.radius() == 0.2 && agent.timeGap() == Preset.PEDESTRIAN.timeGap());
            assertThat(group.stream().map(Agent::speed))
                    .doesNotHaveDuplicates()
                    .allMatch(speed -> speed >= Preset.PEDESTRIAN.leastSpeed() && speed <= 1.3);
            run.step();
            assertThat(first.timeGap()).isEqualTo(2);
        }
    }

    @Test
    void agentsSetOffEvenlyOverTheirRangeOfDelays() {
        try (Simulation run = Runs.start(
                folder,
                Runs.HALL + "agents: [{count: 100, startArea: [-9, -4, 0, 4], exits: [[9, 0]], delay: [1, 3]}]")) {
            Runs.advance(run, 60);
            assertThat(run.crowd().agents()).allMatch(agent -> agent.isPaused() && agent.velocityX() == 0);
            assertThat(run.isOver()).isFalse();
            Runs.advance(run, 60);
            assertThat(run.crowd().agents().stream().filter(Agent::isPaused).count())
                    .isBetween(35L, 65L);
            Runs.advance(run, 61);
            assertThat(run.crowd().agents()).noneMatch(Agent::isPaused);
        }
    }

    @Test
    void aDelayPastTheEndIsAFailureAndAPauseEventTakesItsPlace() {
        try (Simulation run = Runs.finish(
                Runs.start(
                        folder,
                        Runs.HALL
                                + """
                        duration: 3
                        agents: [{start: [0, 0], goal: [5, 0], delay: 9}, {start: [0, 3], goal: [5, 3], delay: 1}]
                        events: [{at: 0.5, agent: 1, paused: true}]
                        """))) {
            assertThat(run.failures()).singleElement().asString().contains("agent 0 has not set off");
            assertThat(run.crowd().agent(1).x()).isZero();
            assertThat(run.capture().agents().get(0).traits().delay().max()).isCloseTo(6, within(1e-9));
        }
    }

    @Test
    void anAreaMeasuresThoseOnItsFloorAlone() {
        String storeys =
                """
                world:
                  floors: [{id: low, rectangle: [0, 0, 30, 4]}, {id: high, rectangle: [0, 0, 30, 4], height: 3}]
                agents:
                  - {start: [1, 1, 0], velocity: [1, 0]}
                  - {start: [1, 3, 0], velocity: [0.5, 0]}
                  - {start: [1, 1, 3]}
                measurements: [{rectangle: [0, 0, 10, 4], floor: low}, {polygon: [[0, 0], [4, 0], [0, 4]], z: 3}]
                """;
        try (Simulation run = Runs.start(folder, storeys)) {
            Runs.advance(run, 300);
            Measurement.Sample low = run.measurements().get(0).samples().get(4);
            assertThat(low.time()).isCloseTo(5, within(1e-9));
            assertThat(low.density()).isCloseTo(2 / 40.0, within(1e-9));
            assertThat(low.speed()).isCloseTo(0.75, within(0.01));
            assertThat(run.measurements().get(1).density()).isCloseTo(1 / 8.0, within(1e-9));
            assertThat(run.measurements().get(1).speed()).isZero();
        }
        assertThatThrownBy(() -> Runs.start(folder, storeys.replace(", floor: low", "")))
                .hasMessageContainingAll("measurements[0]", "several floors");
    }

    @Test
    void theTimesOfLeavingAreThoseOfTheLastRows() {
        try (Simulation run = Runs.start(folder, DRILL)) {
            double[] lastSeen = new double[26];
            run.observe(now -> now.crowd().agents().forEach(agent -> lastSeen[agent.id()] = now.time()));
            assertThat(run.egress().expected()).isEqualTo(26);
            assertThat(run.egress().timeFor(50)).isNaN();
            Egress egress = Runs.finish(run).egress();
            Arrays.sort(lastSeen);
            assertThat(List.of(egress.timeFor(50), egress.timeFor(95), egress.timeFor(100)))
                    .containsExactly(lastSeen[12], lastSeen[24], lastSeen[25]);
        }
    }

    @Test
    void aStudyGoesOnFromASnapshotAndReadsBackFromItsFile() throws IOException {
        try (Simulation run = Runs.start(folder, DRILL)) {
            Runs.advance(run, 275);
            Path file = Files.write(folder.resolve("saved"), Snapshots.write(run));
            Checkpoint checkpoint = new Checkpoint(run);
            ScenarioWriter.write(run.scenario(), folder.resolve("again.json"));
            Runs.finish(run);
            for (Simulation other : List.of(
                    Snapshots.read(file, 2, Kernel.best()),
                    checkpoint.restore(1, Kernel.SCALAR),
                    Simulation.start(ScenarioReader.read(folder.resolve("again.json")), 1, Kernel.SCALAR))) {
                try (Simulation end = Runs.finish(other)) {
                    assertThat(end.egress()).isEqualTo(run.egress());
                    assertThat(end.measurements()).isEqualTo(run.measurements());
                }
            }
        }
    }

    @Test
    void eachOfManyLinesCountsJustThoseWhoCrossIt() {
        SplittableRandom random = new SplittableRandom(1);
        List<CountingLine> lines = Stream.generate(() -> {
                    double x = random.nextDouble(-5, 5);
                    double y = random.nextDouble(-3, 3);
                    return new CountingLine(
                            "", x, y, x + random.nextInt(-2, 3), y + random.nextInt(-3, 4) + 0.5 * random.nextInt(2));
                })
                .filter(line -> line.ax() != line.bx() || line.ay() != line.by())
                .limit(150)
                .toList();
        Scenario scenario;
        try (Simulation plain = Runs.start(folder, "timestep: 0.1\n" + DRILL)) {
            scenario =
                    plain.scenario().toBuilder().sources(List.of()).lines(lines).build();
        }
        List<BitSet> crossers = Stream.generate(BitSet::new).limit(lines.size()).toList();
        try (Simulation run = Simulation.start(scenario, 1, Kernel.SCALAR)) {
            while (!run.isOver()) {
                List<Agent> agents = run.crowd().agents();
                double[] x = agents.stream().mapToDouble(Agent::x).toArray();
                double[] y = agents.stream().mapToDouble(Agent::y).toArray();
                run.step();
                for (int i = 0; i < agents.size() * lines.size(); i++) {
                    int at = i % agents.size();
                    Agent agent = agents.get(at);
                    CountingLine line = lines.get(i / agents.size());
                    if (agent.isPresent()
                            && (x[at] != agent.x() || y[at] != agent.y())
                            && Line2D.linesIntersect(
                                    x[at], y[at], agent.x(), agent.y(), line.ax(), line.ay(), line.bx(), line.by())) {
                        crossers.get(i / agents.size()).set(agent.id());
                    }
                }
            }
            assertThat(run.counts().stream().map(LineCount::count).toList())
                    .anyMatch(count -> count > 5)
                    .isEqualTo(crossers.stream().map(BitSet::cardinality).toList());
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "agents: [{start: [0, 0], preset: pedestrain}]|:2: agents[0].preset",
                "agents: [{start: [0, 0], delay: [-1, 2]}]|:2: agents[0].delay[0] is -1",
                "agents: [{start: [0, 0], delay: [3, 2]}]|larger number first",
                "agents: [{start: [0, 0], delay: 1, paused: true}]|only one",
                "agents: [{start: [0, 0], timeGap: -1}]|:2: agents[0].timeGap is -1",
                "measurements: [{rectangle: [0, 0, 0, 2]}]|:2: measurements[0]",
                "measurements: [{polygon: [[0, 0], [2, 2], [2, 0], [0, 2]]}]|:2: measurements[0]",
                "measurements: [{rectangle: [0, 0, 1, 2], interval: 0}]|:2: measurements[0].interval"
            })
    void badInputIsNamed(String keys, String message) {
        assertThatThrownBy(() -> Runs.start(folder, Runs.HALL + keys))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
