package dev.sidestep.crowd;

import static dev.sidestep.crowd.Fixtures.STEP;
import static dev.sidestep.crowd.Fixtures.assertAllArrive;
import static dev.sidestep.crowd.Fixtures.crowdIn;
import static dev.sidestep.crowd.Fixtures.distance;
import static dev.sidestep.crowd.Fixtures.eventsOver;
import static dev.sidestep.crowd.Fixtures.hall;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.sidestep.path.Path;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.Planner;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Grid;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.World;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A crowd in a world that changes faster than its budget lets the roadmaps follow. */
class BudgetTest {
    @Test
    void aLongSearchForAWayOutIsSpreadOverStepsAndOutlastsASnapshot() {
        Crowd crowd = Fixtures.crowdIn(World.builder().bounds(-30, -30, 30, 30).wall(-9, 3, 9, 3));
        Agent agent = crowd.add(AgentSpec.at(0, 2));
        crowd.setWorkBudget(500);
        crowd.step(Fixtures.STEP);
        crowd.world().add(new Circle(0, -4, 9));
        Fixtures.eventsOver(crowd, 0.1);
        assertThat(agent.y()).as("it has yet to find the way round the wall").isEqualTo(2);
        Crowd twin = Crowd.restoring(crowd.snapshot()).threads(1).build();
        Fixtures.eventsOver(crowd, 20);
        Fixtures.eventsOver(twin, 20);
        assertThat(crowd.world().isFree(agent.x(), agent.y(), agent.radius())).isTrue();
        assertThat(twin.hash()).isEqualTo(crowd.hash());
    }

    private static final int SIDE = 40;

    private static World tiles(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        BitSet blocked = new BitSet();
        IntStream.range(0, SIDE * SIDE).forEach(cell -> blocked.set(cell, random.nextInt(6) == 0));
        return World.builder()
                .bounds(0, 0, SIDE, SIDE)
                .add(Grid.of(SIDE, SIDE, blocked, 0, 0, 1))
                .build();
    }

    private static Crowd walkers(long seed, int budget) {
        Crowd crowd = Crowd.builder(tiles(seed)).threads(1).workBudget(budget).build();
        SplittableRandom random = new SplittableRandom(seed);
        while (crowd.size() < 30) {
            double[] xy = random.doubles(4, 0, SIDE).toArray();
            if (crowd.hasRoom(xy[0], xy[1], 0.3)) {
                crowd.add(AgentSpec.at(xy[0], xy[1]).goal(xy[2], xy[3]));
            }
        }
        return crowd;
    }

    /** The same for any crowd in the same state: edits of every kind, a new size and new orders. */
    private static void trouble(Crowd crowd) {
        int step = (int) crowd.steps();
        SplittableRandom random = new SplittableRandom(step);
        Obstacle grid = crowd.world().obstacles().get(0);
        if (step % 7 == 0) {
            grid.setCells(random.ints(step == 210 ? 400 : 2, 0, SIDE).toArray(), step != 210 && random.nextBoolean());
        }
        if (step == 40) {
            crowd.agent(0).setRadius(0.1);
            crowd.world().addArea(new Circle(20, 20, 6), 0.5);
        }
        crowd.agent(step % 30).moveTo(random.nextDouble(SIDE), random.nextDouble(SIDE));
    }

    @ParameterizedTest
    @ValueSource(ints = {600, 6000})
    void noRouteThatAnAgentIsGivenLeadsThroughAnObstacle(int budget) {
        Crowd crowd = walkers(budget, budget);
        int routes = 0;
        for (int step = 0; step < 500; step++) {
            trouble(crowd);
            List<Agent> planning = crowd.agents().stream()
                    .filter(agent -> agent.status() == AgentStatus.PLANNING)
                    .toList();
            crowd.step(STEP);
            for (Agent agent : planning) {
                double[] path = agent.remainingPath();
                routes += path.length > 4 ? 1 : 0;
                for (int at = 0; at + 3 < path.length; at += 2) {
                    assertThat(crowd.world()
                                    .isClear(path[at], path[at + 1], path[at + 2], path[at + 3], 0.5 * agent.radius()))
                            .isTrue();
                }
            }
        }
        assertThat(routes).isGreaterThan(50);
    }

    @ParameterizedTest
    @CsvSource({"1, 1500", "2, 6000"})
    void aSnapshotTakenInAnyPartOfARepairOrBuildGoesOnBitForBit(long seed, int budget) {
        Crowd straight = walkers(seed, budget);
        Crowd restored = walkers(seed, budget);
        for (int step = 0; step < 330; step++) {
            restored = step % 3 == 0
                    ? Crowd.restoring(restored.snapshot()).threads(1).build()
                    : restored;
            for (Crowd crowd : List.of(straight, restored)) {
                trouble(crowd);
                crowd.step(STEP);
            }
            assertThat(restored.hash()).as("step %d", step).isEqualTo(straight.hash());
        }
        assertThat(restored.snapshot()).isEqualTo(straight.snapshot());
    }

    @Test
    void aDirectQuerySeesEveryEditAndChangesNothingInTheRun() {
        Crowd quiet = walkers(3, 500);
        Crowd asked = walkers(3, 500);
        for (int step = 0; step < 300; step++) {
            for (Crowd crowd : List.of(quiet, asked)) {
                trouble(crowd);
                crowd.step(STEP);
            }
            Agent agent = asked.agent(step % 30);
            Path path = asked.planner().plan(agent.x(), agent.y(), agent.goalX(), agent.goalY(), agent.radius());
            for (int leg = 0; leg < path.size() - 1; leg++) {
                assertThat(asked.world()
                                .isClear(
                                        path.x(leg),
                                        path.y(leg),
                                        path.x(leg + 1),
                                        path.y(leg + 1),
                                        0.99 * agent.radius()))
                        .isTrue();
            }
        }
        assertThat(asked.hash()).isEqualTo(quiet.hash());
    }

    @ParameterizedTest
    @ValueSource(ints = {200, 6000})
    void onceTheWorldRestsEveryoneEndsAsAFreshPlannerSays(int budget) {
        Crowd crowd = walkers(4, budget);
        for (int step = 0; step < 250; step++) {
            trouble(crowd);
            crowd.step(STEP);
        }
        while (!crowd.isSettled() && crowd.time() < 600) {
            crowd.step(3 * STEP);
        }

        Planner fresh = Planner.builder(crowd.world()).build();
        assertThat(crowd.isSettled())
                .as("%s", crowd.agents().stream().map(Agent::status).toList())
                .isTrue();
        for (Agent agent : crowd.agents()) {
            PathStatus status = fresh.plan(agent.x(), agent.y(), agent.goalX(), agent.goalY(), agent.radius())
                    .status();
            assertThat(agent.hasArrived() || status != PathStatus.FOUND)
                    .as("%s", agent)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 40, 3000})
    void editsElsewhereDoNotDisturbAnAgentHoweverManyComeAtOnce(int count) {
        List<Crowd> crowds = Stream.generate(
                        () -> crowdIn(World.builder().bounds(-10, -6, 300, 6).circle(0, 0, 2)))
                .limit(2)
                .toList();
        for (Crowd crowd : crowds) {
            crowd.add(AgentSpec.at(-8, 0.1).goal(8, 0));
            eventsOver(crowd, 1);
        }
        IntStream.range(0, count)
                .forEach(i -> crowds.get(0).world().add(new Circle(100 + i / 15, i % 15 * 0.7 - 5, 0.1)));
        crowds.forEach(crowd -> eventsOver(crowd, 8));
        assertThat(distance(
                        crowds.get(0).agent(0),
                        crowds.get(1).agent(0).x(),
                        crowds.get(1).agent(0).y()))
                .isZero();
    }

    @Test
    void aCrateInAStreetIsGoneRoundByAllWithoutTheirStopping() {
        Crowd crowd = crowdIn(hall().wall(-4, -6, -4, -1).wall(4, 6, 4, 1));
        IntStream.range(0, 5).forEach(i -> crowd.add(AgentSpec.at(-9, i - 5).goal(9, i + 1)));
        eventsOver(crowd, 1);
        crowd.world().add(new Circle(0, 0, 1));
        crowd.step(STEP);
        crowd.step(STEP);
        for (Agent agent : crowd.agents()) {
            double[] path = agent.remainingPath();
            assertThat(agent.status()).isEqualTo(AgentStatus.MOVING);
            for (int at = 2; at + 3 < path.length; at += 2) {
                assertThat(crowd.world().isClear(path[at], path[at + 1], path[at + 2], path[at + 3], 0.2))
                        .isTrue();
            }
        }
        assertAllArrive(crowd, 20);
    }

    @Test
    void aLongSearchEndsThoughTheWorldChangesInEveryStep() {
        Crowd crowd = Crowd.builder(World.builder()
                        .bounds(0, 0, 200, SIDE)
                        .add(tiles(5).obstacles().get(0).shape())
                        .build())
                .threads(1)
                .workBudget(20)
                .build();
        Vector2d start = new Vector2d();
        crowd.world().nearestFreePoint(1, 1, 0.3, start);
        Agent agent = crowd.add(AgentSpec.at(start.x, start.y).goal(45, 39));
        for (int step = 0; step < 300 && agent.status() == AgentStatus.PLANNING; step++) {
            crowd.world().add(new Circle(100 + step % 90, 20, 0.2));
            crowd.step(STEP);
        }
        assertThat(crowd.steps()).isGreaterThan(3);
        assertThat(agent.status()).isEqualTo(AgentStatus.MOVING);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.45})
    void agentsOfANewSizeWalkWhileTheirRoadmapIsBuilt(double radius) {
        Crowd crowd = crowdIn(hall().wall(-4, -6, -4, 2).wall(3, 6, 3, -2));
        Agent resized = crowd.add(AgentSpec.at(-8, -3).goal(8, 3));
        eventsOver(crowd, 1);
        crowd.setWorkBudget(5);
        resized.setRadius(radius);
        Agent newcomer = crowd.add(AgentSpec.at(-9, 5).radius(radius).goal(8, 5));
        eventsOver(crowd, 22);
        assertThat(List.of(resized, newcomer)).allMatch(Agent::hasArrived);
    }

    @Test
    void aRoadmapThatTheHostHasPreparedForATeamNeedNotBeWaitedFor() {
        for (boolean prepares : new boolean[] {false, true}) {
            Crowd crowd = Crowd.builder(hall().circle(0, 0, 2).build())
                    .threads(1)
                    .workBudget(500)
                    .build();
            crowd.world().addArea(new Circle(0, 3, 2), 1).closeTo(7);
            crowd.step(STEP);
            crowd.planner().prepare(0.25, prepares ? 7 : 0);
            Agent agent = crowd.add(AgentSpec.at(-8, 0).team(7).goal(8, 0));
            eventsOver(crowd, 5 * STEP);
            assertThat(agent.status()).isEqualTo(prepares ? AgentStatus.MOVING : AgentStatus.PLANNING);
            assertAllArrive(crowd, 20);
        }
    }

    @Test
    void aBudgetIsKeptInASnapshotAndMustBeAboveZero() {
        Crowd crowd = walkers(1, 77);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> crowd.setWorkBudget(0))
                .withMessageContaining("work budget is 0");
        assertThat(Crowd.restoring(crowd.snapshot()).build().workBudget()).isEqualTo(77);
    }
}
