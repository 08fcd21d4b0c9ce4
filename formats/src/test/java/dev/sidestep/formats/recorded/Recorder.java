package dev.sidestep.formats.recorded;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentSpec;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Control;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.crowd.Kernel;
import dev.sidestep.formats.scenario.MapSource;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.scenario.ScenarioReader;
import dev.sidestep.formats.scenario.WorldSpec;
import dev.sidestep.formats.simulation.Simulation;
import dev.sidestep.formats.simulation.Snapshots;
import dev.sidestep.steering.Behavior;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/** Saves a run, a snapshot and a roadmap in each of several situations. {@code .ci/record} runs it on a release's jars. */
final class Recorder {
    /** Stands for a program's own code, which no file can hold. */
    static final Behavior OWN_CODE = (situation, wanted) -> wanted.set(0.1, 0) != null;

    static final List<Moment> MOMENTS = List.of(
            new Moment(
                    "jam",
                    crowd -> has(crowd, AgentStatus.WAITING) && has(crowd, AgentStatus.YIELDING) && crowd.time() > 4),
            new Moment("link", crowd -> has(crowd, AgentStatus.ON_LINK) && crowd.time() > 2.5),
            new Moment("search", crowd -> has(crowd, AgentStatus.PLANNING) && has(crowd, AgentStatus.MOVING)),
            new Moment("pursuit", crowd -> crowd.time() > 2),
            new Moment("immovable", crowd -> crowd.time() > 2 && crowd.agent(2).hasArrived()),
            new Moment("behaviours", crowd -> crowd.time() > 2.5),
            new Moment("trip", crowd -> crowd.time() > 4));

    record Moment(String name, Predicate<Crowd> hasCome) {}

    private Recorder() {}

    /** Takes the folder of the scenes, and the one to write to. */
    public static void main(String[] args) throws IOException {
        for (Moment moment : MOMENTS) {
            Scenario scenario = withoutFolders(ScenarioReader.read(Path.of(args[0], moment.name() + ".yaml")));
            try (Simulation run = Simulation.start(scenario, 1, Kernel.SCALAR)) {
                if (moment.name().equals("pursuit")) {
                    giveOrders(run.crowd());
                }
                while (!moment.hasCome().test(run.crowd())) {
                    if (run.isOver()) {
                        throw new IllegalStateException("the moment never came in " + moment.name());
                    }
                    run.step();
                }
                save(run, Path.of(args[1]), moment.name());
                if (moment.name().equals("behaviours")) {
                    run.crowd().agent(1).setBehavior(OWN_CODE);
                    Files.write(
                            Path.of(args[1], "own-code.snapshot"), run.crowd().snapshot());
                }
            }
        }
    }

    /** A run holds its map's full path, which should be the same wherever it is recorded. */
    private static Scenario withoutFolders(Scenario scenario) {
        MapSource map = scenario.world().map();
        return map == null
                ? scenario
                : scenario.withWorld(WorldSpec.of(
                        new MapSource(Path.of("/").resolve(map.file().getFileName()), map.options(), map.loaded())));
    }

    private static void giveOrders(Crowd crowd) {
        crowd.agent(1).follow(crowd.agent(0), 0.5);
        crowd.agent(2).follow(crowd.agent(1), 1);
        crowd.agent(2).setLimits(3, 4);
        Agent patrol = crowd.agent(3);
        patrol.addWaypoint(-4, 3);
        patrol.addWaypoint(0, 3);
        patrol.addWaypoint(0, 2);
        patrol.addWaypoint(7, 3);
        crowd.agent(4).moveAt(0.05, -0.02);
        crowd.agent(5).remove();
        crowd.add(AgentSpec.at(7, -3)
                .control(Control.HOST)
                .radius(0.4)
                .layer(3)
                .avoids(9)
                .userValue(-77));
    }

    private static void save(Simulation run, Path folder, String name) throws IOException {
        Files.write(folder.resolve(name + ".run"), Snapshots.write(run));
        Files.write(folder.resolve(name + ".snapshot"), run.crowd().snapshot());
        Files.write(folder.resolve(name + ".roadmap"), run.planner().save());
        Files.write(folder.resolve(name + ".txt"), Inventory.of(run.crowd()));
    }

    private static boolean has(Crowd crowd, AgentStatus status) {
        return crowd.agents().stream().anyMatch(agent -> agent.status() == status);
    }
}
