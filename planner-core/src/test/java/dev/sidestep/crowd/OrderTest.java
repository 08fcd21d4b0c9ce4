package dev.sidestep.crowd;

import static dev.sidestep.crowd.Fixtures.STEP;
import static dev.sidestep.crowd.Fixtures.assertAllArrive;
import static dev.sidestep.crowd.Fixtures.crates;
import static dev.sidestep.crowd.Fixtures.crowdIn;
import static dev.sidestep.crowd.Fixtures.distance;
import static dev.sidestep.crowd.Fixtures.eventsOver;
import static dev.sidestep.crowd.Fixtures.hall;
import static dev.sidestep.crowd.Fixtures.speedOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.path.Path;
import dev.sidestep.path.PathStatus;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Wall;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Orders as games give them: again and again, a little moved, and to many at once. */
class OrderTest {
    private static Crowd squad(int count) {
        Crowd crowd = crowdIn(crates());
        for (int i = 0; i < count; i++) {
            crowd.add(AgentSpec.at(1 + 0.7 * (i % 12), 2 + 0.7 * (i / 12)).speed(3));
        }
        return crowd;
    }

    private static double meanDistance(Crowd crowd, double x, double y) {
        return crowd.agents().stream()
                .mapToDouble(agent -> distance(agent, x, y))
                .average()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"moveTo", "moveToNearest", "follow", "stop"})
    void anOrderGivenInEveryFrameChangesNothing(String kind) {
        List<Crowd> crowds = List.of(squad(40), squad(40));
        for (Crowd crowd : crowds) {
            List<Agent> units = crowd.agents();
            Agent target = crowd.add(AgentSpec.at(78, 40).goal(1, 1));
            Consumer<Agent> order =
                    switch (kind) {
                        case "moveTo" -> unit -> unit.moveTo(78, 40);
                        case "moveToNearest" -> unit -> unit.moveToNearest(78, 40, 40, 79.5);
                        case "follow" -> unit -> unit.follow(target, 0.5);
                        default -> Agent::stop;
                    };
            for (int step = 0; step < 300; step++) {
                if (step == 0 || crowd == crowds.get(1)) {
                    units.forEach(order);
                }
                crowd.step(STEP);
            }
        }
        assertThat(crowds.get(1).hash()).isEqualTo(crowds.get(0).hash());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 12})
    void aGoalThatIsNudgedAllTheTimeCostsLittleGround(int period) {
        double[] gained = new double[2];
        for (int run = 0; run < 2; run++) {
            Crowd crowd = squad(100);
            Random random = new Random(period);
            gained[run] = meanDistance(crowd, 77, 60);
            for (int step = 0; step < 600; step++) {
                double x = 77 + random.nextDouble(-1, 1);
                double y = 60 + random.nextDouble(-1, 1);
                if (step == 0 || (run == 1 && step % period == 0)) {
                    crowd.agents().forEach(agent -> agent.moveTo(x, y));
                }
                crowd.step(STEP);
            }
            gained[run] -= meanDistance(crowd, 77, 60);
        }
        assertThat(gained[0]).isGreaterThan(15);
        assertThat(gained[1]).isGreaterThan(0.9 * gained[0]);
    }

    @Test
    void aNudgeMendsTheEndOfThePathAndLeavesTheRest() {
        Crowd crowd = squad(1);
        Agent agent = crowd.agent(0);
        agent.moveTo(78, 60);
        eventsOver(crowd, 1);
        double[] before = agent.remainingPath();
        agent.moveTo(78, 60.5);
        assertThat(agent.status()).isEqualTo(AgentStatus.MOVING);
        assertThat(agent.remainingPath())
                .startsWith(Arrays.copyOf(before, before.length - 2))
                .endsWith(78, 60.5);
    }

    @Test
    void anAgentWalksOnWhileItsNewPathIsSought() {
        Crowd crowd = squad(1);
        Agent agent = crowd.agent(0);
        agent.moveTo(78, 60);
        eventsOver(crowd, 2);
        crowd.setWorkBudget(1);
        agent.moveTo(78, 20);
        for (int step = 0; step < 20; step++) {
            crowd.step(STEP);
            assertThat(agent.status()).isEqualTo(AgentStatus.PLANNING);
            assertThat(speedOf(agent)).isGreaterThan(0.8 * agent.speed());
        }
        assertAllArrive(crowd, 90);
    }

    @ParameterizedTest
    @ValueSource(strings = {"one goal", "their own goals", "a target", "a target behind a wall"})
    void aThousandMoveWithinThreeStepsAndSoonHaveTheirPaths(String where) {
        Crowd crowd = squad(1000);
        List<Agent> units = crowd.agents();
        if (where.endsWith("wall")) {
            crowd.world().add(Wall.of(75, 38, 79, 38, 79, 42, 75, 42, 75, 38));
        }
        Agent player = crowd.add(AgentSpec.at(77, 40).control(Control.HOST));
        eventsOver(crowd, 0.5);
        Random random = new Random(1);
        for (Agent unit : units) {
            switch (where) {
                case "one goal" -> unit.moveTo(77, 60);
                case "their own goals" -> unit.moveTo(77, random.nextDouble(1, 79));
                default -> unit.follow(player, 0.1);
            }
        }
        eventsOver(crowd, 2.5 * STEP);
        assertThat(units.stream().filter(unit -> speedOf(unit) > 0).count()).isGreaterThanOrEqualTo(990);
        eventsOver(crowd, 2);
        assertThat(units).noneMatch(unit -> unit.status() == AgentStatus.PLANNING);
    }

    @Test
    void aRushGivesTheSameBitsOnAnyThreadsAndAcrossSnapshots() {
        Crowd straight = squad(900);
        straight.setWorkBudget(3000);
        straight.agents().forEach(unit -> unit.moveTo(77, unit.id() % 2 == 0 ? 60 : 1 + unit.id() / 12.0));
        Crowd restored = Crowd.restoring(straight.snapshot()).threads(3).build();
        for (int step = 0; step < 150; step++) {
            for (Crowd crowd : List.of(straight, restored)) {
                if (step % 20 == 5) {
                    crowd.world().add(new Circle(74, step / 2.0, 0.5));
                }
                crowd.step(STEP);
            }
            assertThat(restored.hash()).as("step %d", step).isEqualTo(straight.hash());
            if (step % 7 == 0) {
                byte[] snapshot = restored.snapshot();
                restored.close();
                restored = Crowd.restoring(snapshot).threads(2 + step % 2).build();
            }
        }
        restored.close();
    }

    @Test
    void theRoughPathsOfARushAreLaterReplacedByShortOnes() {
        Crowd crowd = crowdIn(crates());
        Random random = new Random(2);
        while (crowd.size() < 800) {
            double[] xy = random.doubles(3, 1, 79).toArray();
            if (crowd.hasRoom(xy[0] / 2, xy[1], 0.4)) {
                crowd.add(
                        AgentSpec.at(xy[0] / 2, xy[1]).radius(0.02).speed(0.01).goal(77, xy[2]));
            }
        }
        while (crowd.agents().stream().anyMatch(agent -> agent.status() == AgentStatus.PLANNING)) {
            crowd.step(STEP);
            assertThat(crowd.steps()).isLessThan(30);
        }
        assertThat(detour(crowd)).isGreaterThan(1.02);
        eventsOver(crowd, 15);
        assertThat(detour(crowd)).isBetween(0.99, 1.01);
    }

    /** The length of all paths, as a share of the shortest. Small agents pay no tolls here, so they have no cause for a detour. */
    private static double detour(Crowd crowd) {
        double walked = 0;
        double shortest = 0;
        for (Agent agent : crowd.agents()) {
            double[] path = agent.remainingPath();
            for (int at = 2; at < path.length; at += 2) {
                walked += Math.hypot(path[at] - path[at - 2], path[at + 1] - path[at - 1]);
            }
            shortest += crowd.planner()
                    .plan(agent.x(), agent.y(), agent.goalX(), agent.goalY(), 0.0199)
                    .length();
        }
        return walked / shortest;
    }

    @Test
    void eachOfManyGoesToItsNearestOfManyTargetsAndAnOrdinaryOrderDoesNotWaitForThem() {
        Crowd crowd = crowdIn(crates().wall(40, 0, 40, 76));
        Random random = new Random(4);
        double[] targets = new double[2 * 200];
        for (int at = 0; at < targets.length; at += 2) {
            targets[at] = at % 4 == 0 ? 40.4 : 78;
            targets[at + 1] = 1 + at / 10.0;
        }
        while (crowd.size() < 40) {
            double[] xy = random.doubles(2, 1, 79).toArray();
            if (crowd.hasRoom(xy[0], xy[1], 0.4)) {
                crowd.add(AgentSpec.at(xy[0], xy[1]).speed(0.01)).moveToNearest(targets);
            }
        }
        List<Agent> units = crowd.agents();
        Agent last = crowd.add(AgentSpec.at(1, 1).goal(30, 79.5));
        eventsOver(crowd, 3 * STEP);
        assertThat(last.status()).isEqualTo(AgentStatus.MOVING);
        eventsOver(crowd, 1);
        for (Agent unit : units) {
            double least = IntStream.range(0, targets.length / 2)
                    .mapToDouble(i -> wayTo(crowd, unit, targets[2 * i], targets[2 * i + 1]))
                    .min()
                    .orElseThrow();
            assertThat(unit.status()).isNotEqualTo(AgentStatus.PLANNING);
            assertThat(wayTo(crowd, unit, unit.goalX(), unit.goalY())).isLessThan(1.05 * least + 1);
        }
    }

    private static double wayTo(Crowd crowd, Agent unit, double x, double y) {
        Path path = crowd.planner().plan(unit.x(), unit.y(), x, y, 0.249);
        return path.status() == PathStatus.FOUND ? path.length() : Double.POSITIVE_INFINITY;
    }

    @Test
    void thoseSentToManyExitsAfterADoorHasClosedChooseAnother() {
        Crowd crowd = crowdIn(hall().wall(-4, -6, -4, -1).wall(-4, 1, -4, 6));
        double[] exits = IntStream.range(0, 24)
                .mapToDouble(at -> at % 2 == 1 ? at / 3.0 - 4 : at < 12 ? -6 : 9)
                .toArray();
        Agent first = crowd.add(AgentSpec.at(-1, 0));
        first.moveToNearest(exits);
        eventsOver(crowd, 0.5);
        assertThat(first.goalX()).isEqualTo(-6);
        crowd.world().add(Wall.of(-4, -1, -4, 1));
        crowd.add(AgentSpec.at(-1, 3)).moveToNearest(exits);
        assertAllArrive(crowd, 20);
        assertThat(crowd.agents()).allMatch(agent -> agent.goalX() == 9);
    }

    @Test
    void aCheapOrderDoesNotWaitBehindHundredsOfDearOnes() {
        Crowd crowd = squad(300);
        Agent last = crowd.add(AgentSpec.at(9, 60));
        eventsOver(crowd, 0.5);
        crowd.setWorkBudget(1000);
        crowd.agents().subList(0, 300).forEach(unit -> unit.moveTo(78, 79 - unit.id() / 10.0));
        eventsOver(crowd, 0.1);
        last.moveTo(13.5, 62);
        eventsOver(crowd, 0.1);
        assertThat(last.status()).isEqualTo(AgentStatus.MOVING);
        assertThat(crowd.agents().stream().filter(unit -> unit.status() == AgentStatus.PLANNING))
                .hasSizeGreaterThan(200);
    }
}
