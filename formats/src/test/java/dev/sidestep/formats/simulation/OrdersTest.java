package dev.sidestep.formats.simulation;

import static dev.sidestep.formats.simulation.Runs.HALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentSpec;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.crowd.Formation;
import dev.sidestep.crowd.LineOfSight;
import dev.sidestep.crowd.OnUnreachable;
import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.steering.Behaviors;
import dev.sidestep.world.Circle;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.World;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A file's orders and traits do what the calls of the same names do. */
class OrdersTest {
    static final String PAIR =
            """
            timestep: 0.05
            world: {bounds: [-10, -5, 10, 5], obstacles: [{circle: [-4, 2], radius: 1, id: rock}]}
            agents:
              - {start: [-8, 0], goal: [8, 0], maxAcceleration: 5}
              - {start: [-2, 0], goal: [-9, 0], id: other}
            """;

    @TempDir
    Path folder;

    private static Arguments event(String keys, Consumer<Crowd> calls) {
        return Arguments.of(keys, calls);
    }

    private static Arguments order(String keys, Consumer<Agent> calls) {
        return event("agent: 0, " + keys, crowd -> calls.accept(crowd.agent(0)));
    }

    static Stream<Arguments> events() {
        return Stream.of(
                order(
                        "waypoints: [{point: [-4, 2], onUnreachable: skip}, {point: [-6, -2], tolerance: 1}, [0, 0]]",
                        agent -> {
                            agent.stop();
                            agent.addWaypoint(-4, 2, 0, OnUnreachable.SKIP);
                            agent.addWaypoint(-6, -2, 1, OnUnreachable.WAIT);
                            agent.addWaypoint(0, 0);
                        }),
                order("addWaypoints: [[8, 3]]", agent -> agent.addWaypoint(8, 3)),
                order("velocity: [0.5, -1]", agent -> agent.moveAt(0.5, -1)),
                order("behavior: wander", agent -> agent.setBehavior(Behaviors.wander())),
                order("radius: 0.5", agent -> agent.setRadius(0.5)),
                order("speed: 3", agent -> agent.setSpeed(3)),
                order("maxSpeed: 1", agent -> agent.setMaxSpeed(1)),
                order("maxTurnRate: 1", agent -> agent.setLimits(5, 1)),
                order("maxAcceleration: unlimited", agent -> agent.setLimits(1 / 0.0, 1 / 0.0)),
                order("layer: 3, avoids: [2, 3]", agent -> agent.setLayers(3, 0b1100)),
                order("priority: -5", agent -> agent.setPriority(-5)),
                order("immovable: true", agent -> agent.setImmovable(true)),
                order("drive: [1, 1]", agent -> agent.drive(1, 1)),
                order("paused: true", Agent::pause),
                order("correct: [-7, 0.2]", agent -> agent.correct(-7, 0.2)),
                order("push: [0, -2], over: 0.5", agent -> agent.push(0, -2, 0.5)),
                event(
                        "obstacle: rock, openTo: [0]",
                        crowd -> crowd.world().obstacles().get(0).openTo(0)),
                event(
                        "addArea: {circle: [-6, 0], radius: 2, speedFactor: 0.5}",
                        crowd -> crowd.world().addArea(new Circle(-6, 0, 2), 1).setSpeedFactor(0.5)),
                order(
                        "goal: [-2, 4], range: 5, lineOfSight: true",
                        agent -> agent.moveTo(-2, 4, 5, LineOfSight.NEEDED)),
                event("agent: 0, follow: 1, range: 3", crowd -> crowd.agent(0)
                        .follow(crowd.agent(1), 3, LineOfSight.NOT_NEEDED)),
                event("agent: 0, goalObstacle: rock", crowd -> crowd.agent(0)
                        .moveTo(crowd.world().obstacles().get(0), 0, LineOfSight.NOT_NEEDED)),
                event(
                        "agent: 0, goal: [0, -3], formation: wedge, spacing: 1}, {at: 0.5, agent: 1, goal: [0, -3], formation: wedge, spacing: 1",
                        crowd -> crowd.moveTogether(
                                crowd.agents(), 0, -3, Formation.wedge().spacing(1))),
                event(
                        "agent: 1, goal: [0, -3], formation: [[1, 2]], facing: 2",
                        crowd -> crowd.moveTogether(
                                List.of(crowd.agent(1)),
                                0,
                                -3,
                                Formation.of(1, 2).facing(2))),
                order("goal: [0, -3], formation: box}, {at: 0.5, agent: 0, stop: true", Agent::stop),
                order("leave: true", Agent::remove),
                order("goal: [0, 4], teleport: [5, 4], maxSpeed: 4, speed: 2", agent -> {
                    agent.setSpeed(2);
                    agent.setMaxSpeed(4);
                    agent.teleport(5, 4);
                    agent.moveTo(0, 4);
                }),
                event("agent: 0, follow: other, gap: 1", crowd -> crowd.agent(0).follow(crowd.agent(1), 1)),
                event(
                        "addArea: {circle: [0, 0], radius: 1, closed: true}",
                        crowd -> crowd.world().addArea(new Circle(0, 0, 1), 1).close()),
                event("addLink: {from: [-5, 0], to: [5, 0], cost: 1}", crowd -> crowd.world()
                        .addLink(LinkSpec.between(-5, 0, 5, 0).cost(1))),
                event(
                        "reshape: rock, to: {circle: [-5, 0], radius: 0.5}",
                        crowd -> crowd.world().obstacles().get(0).setShape(new Circle(-5, 0, 0.5))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("events")
    void anEventGivesTheRunThatItsCallsGive(String keys, Consumer<Crowd> calls) {
        try (Simulation scripted = Runs.start(folder, PAIR + "events: [{at: 0.5, " + keys + "}]");
                Simulation called = Runs.start(folder, PAIR);
                Simulation alone = Runs.start(folder, PAIR)) {
            Runs.advance(called, 10);
            calls.accept(called.crowd());
            Runs.advance(called, 70);
            Runs.advance(scripted, 80);
            Runs.advance(alone, 80);
            assertThat(scripted.crowd().hash())
                    .isEqualTo(called.crowd().hash())
                    .isNotEqualTo(alone.crowd().hash());
        }
    }

    @Test
    void anEntryGivesTheRunThatItsSpecGives() {
        String yaml = HALL
                + """
                agents:
                  - {start: [-8, 2], follow: bird, gap: 1, maxAcceleration: 2, maxTurnRate: 3, userValue: -9}
                  - {start: [-8, 2], id: bird, waypoints: [[0, 2], [0, -3]], layer: 1, avoids: 1}
                """;
        try (Simulation run = Runs.start(folder, yaml);
                Crowd crowd = Crowd.builder(
                                World.builder().bounds(-10, -5, 10, 5).build())
                        .threads(1)
                        .build()) {
            Agent follower = crowd.add(AgentSpec.at(-8, 2).maxAcceleration(2).maxTurnRate(3));
            Agent bird = crowd.add(AgentSpec.at(-8, 2).layer(1).avoids(0b10));
            follower.follow(bird, 1);
            bird.addWaypoint(0, 2);
            bird.addWaypoint(0, -3);
            for (Runs.finish(run); crowd.steps() < run.steps(); ) {
                crowd.step(Scenario.DEFAULT_TIMESTEP);
            }
            assertThat(run.crowd().hash()).isEqualTo(crowd.hash());
            assertThat(run.crowd().agent(0).userValue()).isEqualTo(-9);
            assertThat(run.arrivedCount()).isEqualTo(2);
            assertThat(run.time()).isBetween(9.0, 15.0);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            agent: 0|events[0] needs one of the keys "goal"
            agent: 0, follow: othre|no agent has that id; did you mean "other"?
            agent: other, follow: 1|follow names agent 1, who cannot follow itself
            agent: 0, goal: [1, 1], gap: 1|gap goes only with "follow"
            agent: 0, follow: 1, gap: -1|gap is -1; it must be 0 or more
            agent: 0, goal: [1, 1], follow: 1|has both "goal" and "follow"
            agent: 0, goal: [1, 1], leave: true|has both "goal" and "leave"
            agent: 0, waypoints: []|it must be a list of one or more points
            agent: 0, waypoints: [1, 2]|waypoints[0] is 1; it must be a list of 2 numbers
            agent: 0, waypoints: [{point: [1, 1], tolerence: 1}]|did you mean "tolerance"?
            agent: 0, speed: [1, 2]|speed is a list of 2; it must be one number in an event
            agent: 0, speed: 2, maxSpeed: 1|maxSpeed is 1; it must be at least the speed
            agent: 0, maxTurnRate: unlimted|did you mean "unlimited"?
            agent: 0, avoids: [32]|avoids[0] is 32; it must be a whole number from 0 to 31
            agent: 0, heading: 1|unknown key "heading"
            agent: 2, goal: [1, 1]|goal is for an agent whose "control" is "host"
            agent: 2, push: [1, 1]|push is for an agent whose "control" is "host"
            agent: 0, push: 3|it must be [dx, dy], or a distance beside "awayFrom"
            agent: 0, push: [1, 1], over: 0|over is 0; it must be at least 0.01
            addArea: {circle: [0, 0], radius: 1, speedFactor: 0}|it must be from 0.001 to 1000
            openMapTo: [1]|openMapTo needs a "map"
            agent: 0, goal: [1, 1], formation: wedg|did you mean "wedge"?
            agent: 0, goal: [1, 1], formation: box, range: 2|has both "range" and "formation"
            agent: 0, goal: [1, 1], formation: [[0, 0]]}, {at: 1, agent: 1, goal: [1, 1], formation: [[0, 0]]|events[1].formation has room for 1 agents
            agent: 0, exits: [[1, 1]], range: 2|range goes only with "goal" or "goalObstacle" or "follow"
            agent: 0, goalObstacle: rok|nothing has that id at that time; did you mean "rock"?
            agent: 0, follow: 0, range: 2|who cannot follow itself
            remove: rock, speed: 2|speed goes only with "agent"
            addArea: {id: rock, circle: [0, 0], radius: 1}|id is "rock", which is already taken
            dig: [[1, 1]]|needs a "map" that is made of cells
            workBudget: 0|workBudget is 0; it must be a whole number from 1
            """)
    void aFaultyEventIsNamedWithItsLineAndCause(String keys, String message) {
        String yaml = PAIR + "  - {start: [5, 4], control: host}\nevents: [{at: 1, " + keys + "}]";
        assertThatThrownBy(() -> Runs.start(folder, yaml))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("run.yaml:7: ")
                .hasMessageContaining(message);
    }
}
