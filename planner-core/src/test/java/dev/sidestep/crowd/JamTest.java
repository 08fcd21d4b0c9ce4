package dev.sidestep.crowd;

import static dev.sidestep.crowd.Fixtures.STEP;
import static dev.sidestep.crowd.Fixtures.assertAllArrive;
import static dev.sidestep.crowd.Fixtures.crowdIn;
import static dev.sidestep.crowd.Fixtures.distance;
import static dev.sidestep.crowd.Fixtures.eventsOver;
import static dev.sidestep.crowd.Fixtures.hall;
import static dev.sidestep.crowd.Fixtures.judge;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.scenes.Judge;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JamTest {
    private static World.Builder corridor() {
        return hall().polygon(-3, 0.35, 3, 0.35, 3, 6, -3, 6).polygon(-3, -0.35, 3, -0.35, 3, -6, -3, -6);
    }

    @Test
    void aOneLanePassageIsUsedInOneDirectionAtATime() {
        Crowd crowd = crowdIn(corridor());
        for (int row = -4; row <= 4; row++) {
            crowd.add(AgentSpec.at(-6, row).goal(8, row));
            crowd.add(AgentSpec.at(6, row).goal(-8, row));
        }
        Judge judge = judge(crowd);
        while (!crowd.isSettled() && crowd.time() < 80) {
            judge.step();
            assertThat(crowd.agents().stream()
                            .filter(agent -> Math.abs(agent.x()) < 2.5)
                            .map(agent -> agent.goalX() > 0)
                            .distinct())
                    .hasSizeLessThan(2);
        }
        assertAllArrive(judge);
    }

    @Test
    void smallAgentsTakeTurnsWhereTheyCouldNotPassTheWideOnesToCome() {
        Crowd crowd = crowdIn(hall().polygon(-3, 0.6, 3, 0.6, 3, 6, -3, 6).polygon(-3, -0.6, 3, -0.6, 3, -6, -3, -6));
        for (int row = -4; row <= 4; row++) {
            crowd.add(AgentSpec.at(-6, row).radius(0.2).goal(8, row));
        }
        for (int row = -4; row <= 4; row++) {
            crowd.add(AgentSpec.at(6, row).radius(0.45).goal(-8, row));
        }
        Judge judge = judge(crowd);
        while (!crowd.isSettled() && crowd.time() < 80) {
            judge.step();
            assertThat(crowd.agents().stream()
                            .filter(agent -> Math.abs(agent.x()) < 2.5)
                            .map(Agent::radius)
                            .distinct())
                    .hasSizeLessThan(2);
        }
        assertAllArrive(judge);
    }

    @Test
    void nobodyWaitsForEverAgainstAnEndlessStream() {
        Crowd crowd = crowdIn(corridor());
        eventsOver(crowd, 0.1);
        Agent late = null;
        for (int second = 0; second < 60; second++) {
            if (crowd.hasRoom(-6, 0, 0.25)) {
                crowd.add(AgentSpec.at(-6, 0).goal(9, 0).onArrival(OnArrival.LEAVE));
            }
            late = second == 8 ? crowd.add(AgentSpec.at(6, 3).goal(-8, 4)) : late;
            eventsOver(crowd, 1);
        }
        assertThat(late.hasArrived()).isTrue();
    }

    @Test
    void idleAgentsMakeRoomAndReturn() {
        Crowd crowd = crowdIn(corridor());
        List<Agent> idle = List.of(crowd.add(AgentSpec.at(0, 0)), crowd.add(AgentSpec.at(1.5, 0)));
        Agent traveller = crowd.add(AgentSpec.at(-6, 0).goal(8, 0));
        Judge judge = judge(crowd).settle(50);
        assertThat(traveller.hasArrived() && judge.isSafe()).as("%s", judge).isTrue();
        assertThat(distance(idle.get(0), 0, 0)).isLessThan(0.25);
        assertThat(distance(idle.get(1), 1.5, 0)).isLessThan(0.25);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-5.749, -5.7, -5.65})
    void oneThatIsPushedOffItsGoalDoesNotPushStraightBack(double y) {
        Crowd crowd = crowdIn(hall());
        crowd.add(AgentSpec.at(0.2, -5.6).goal(0.6, -5.65));
        crowd.add(AgentSpec.at(1.1, y).goal(0, -5.65));
        assertAllArrive(crowd, 12);
    }

    @Test
    void othersGoRoundAnImmovableAgentByAnotherDoor() {
        Crowd crowd = crowdIn(hall().wall(0, -6, 0, -0.4).wall(0, 0.4, 0, 4.5));
        Agent guard = crowd.add(AgentSpec.at(0, 0).immovable());
        Agent traveller = crowd.add(AgentSpec.at(-4, 0).goal(4, 0));
        Judge judge = judge(crowd).settle(15);
        assertThat(traveller.hasArrived() && judge.isSafe()).as("%s", judge).isTrue();
        assertThat(distance(guard, 0, 0)).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void theLowerPriorityGivesWay(int important) {
        Crowd crowd = crowdIn(corridor());
        crowd.add(AgentSpec.at(-1, 0).goal(6, 0));
        crowd.add(AgentSpec.at(1, 0).goal(-6, 0));
        Agent first = crowd.agent(important);
        first.setPriority(1);
        Judge judge = judge(crowd);
        while (!first.hasArrived() && crowd.time() < 30) {
            judge.step();
            assertThat(first.status()).isNotEqualTo(AgentStatus.YIELDING);
        }
        assertAllArrive(judge.settle(40));
    }

    @Test
    void aCrowdUsesASecondDoorWhenTheFirstIsBusy() {
        Crowd crowd = crowdIn(hall().wall(0, -6, 0, -0.4).wall(0, 0.4, 0, 4).wall(0, 4.8, 0, 6));
        for (int i = 0; i < 60; i++) {
            crowd.add(AgentSpec.at(-2 - 0.7 * (i / 6), 0.7 * (i % 6) - 2)
                    .goal(8, 0)
                    .onArrival(OnArrival.LEAVE));
        }
        int[] byDoor = new int[2];
        int[] changes = new int[60];
        boolean[] high = new boolean[60];
        boolean[] through = new boolean[60];
        while (!crowd.isSettled() && crowd.time() < 60) {
            crowd.step(STEP);
            for (Agent agent : crowd.agents()) {
                double[] path = agent.remainingPath();
                boolean aimsHigh = yAtTheWall(path) > 2;
                // A side trip to make room is no choice of door.
                if (agent.x() < -0.5 && path.length > 0 && path[path.length - 2] == 8) {
                    changes[agent.id()] += aimsHigh != high[agent.id()] ? 1 : 0;
                    high[agent.id()] = aimsHigh;
                }
                byDoor[agent.y() > 2 ? 1 : 0] += agent.x() > 0 && !through[agent.id()] ? 1 : 0;
                through[agent.id()] |= agent.x() > 0;
            }
        }
        assertThat(byDoor[0] + byDoor[1]).isEqualTo(60);
        assertThat(Math.min(byDoor[0], byDoor[1])).isGreaterThan(12);
        assertThat(Arrays.stream(changes).max().orElseThrow()).isLessThan(3);
    }

    private static double yAtTheWall(double[] path) {
        for (int i = 2; i < path.length; i += 2) {
            if (path[i] > 0) {
                return path[i - 1] + (path[i + 1] - path[i - 1]) * path[i - 2] / (path[i - 2] - path[i]);
            }
        }
        return Double.NaN;
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.51, 0.55, 0.7})
    void closelyPackedGoalsAllGetFilled(double pitch) {
        Crowd crowd = crowdIn(hall());
        List<Integer> places = new ArrayList<>(IntStream.range(0, 49).boxed().toList());
        Collections.shuffle(places, new Random(3));
        for (int i = 0; i < 49; i++) {
            int place = places.get(i);
            crowd.add(AgentSpec.at(-9 + i / 7, i % 7 - 3).goal(4 + pitch * (place / 7), pitch * (place % 7)));
        }
        assertAllArrive(crowd, 90);
        assertThat(crowd.agents()).allMatch(agent -> distance(agent, agent.goalX(), agent.goalY()) <= 0.25);
    }

    @Test
    void twoThatMustSwapInAClosedTubeStandCalmlyAndSaySo() {
        Crowd crowd = crowdIn(World.builder().bounds(-5, -0.35, 5, 0.35));
        crowd.add(AgentSpec.at(-3, 0).goal(3, 0));
        crowd.add(AgentSpec.at(3, 0).goal(-3, 0));
        assertThat(eventsOver(crowd, 30)).containsExactly(CrowdEventType.STUCK, CrowdEventType.STUCK);
        assertThat(crowd.isSettled()).isTrue();
        double x = crowd.agent(0).x();
        assertThat(eventsOver(crowd, 30)).isEmpty();
        assertThat(crowd.agent(0).x()).isEqualTo(x);
        crowd.agent(1).remove();
        assertAllArrive(crowd, 15);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 4, 7, 24, 90})
    void anyNumberSentToOnePointFromAllSidesGatherThere(int count) {
        Crowd crowd = crowdIn(World.builder().bounds(-12, -12, 12, 12));
        for (int i = 0; i < count; i++) {
            crowd.add(AgentSpec.at(10 * Math.cos(2 * Math.PI * i / count), 10 * Math.sin(2 * Math.PI * i / count))
                    .goal(0, 0));
        }
        assertAllArrive(crowd, 30);
        assertThat(crowd.agents()).allMatch(agent -> distance(agent, 0, 0) <= 0.25 + 1.6 * 0.25 * Math.sqrt(count));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.55, 0.9, 1, 1.5})
    void noArchBlocksADoorOnTheWayToASharedGoal(double width) {
        Crowd crowd = crowdIn(hall().wall(0, -6, 0, -width / 2).wall(0, width / 2, 0, 6));
        for (int i = 0; i < 40; i++) {
            crowd.add(AgentSpec.at(-9 + 0.7 * (i / 8), 0.7 * (i % 8) - 2.45).goal(7, 0));
        }
        assertAllArrive(crowd, 1.5 * 16 / 1.4 + 40 / width);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1.1, 1.5, 2.2})
    void twoArmiesPassInANeck(double width) {
        double half = width / 2;
        Crowd crowd =
                crowdIn(hall().polygon(-3, 6, -1, half, 1, half, 3, 6).polygon(-3, -6, -1, -half, 1, -half, 3, -6));
        for (int i = 0; i < 80; i++) {
            double side = i % 2 == 0 ? 1 : -1;
            crowd.add(AgentSpec.at(side * (5 + 0.7 * (i / 16)), 0.7 * (i / 2 % 8) - 2.45)
                    .goal(-7 * side, 0));
        }
        assertAllArrive(crowd, 1.5 * 15 / 1.4 + 80 / (0.7 * width));
    }

    @Test
    void steadyStreamsKeepPassingInAHallOfExactlyThreeDiameters() {
        Crowd crowd = crowdIn(World.builder().bounds(-15, 0, 15, 1.5));
        Random random = new Random(1);
        Judge judge = judge(crowd);
        for (int added = 0; added < 160 && crowd.time() < 120; judge.stepFor(0.55)) {
            double side = added % 2 == 0 ? 1 : -1;
            double x = side * random.nextDouble(11, 13);
            double y = random.nextDouble(0.3, 1.2);
            if (crowd.hasRoom(x, y, 0.25)) {
                crowd.add(AgentSpec.at(x, y).goal(-14 * side, 0.75).onArrival(OnArrival.LEAVE));
                added++;
            }
        }
        assertAllArrive(judge.settle(1.5 * 27 / 1.4 + 160 / (0.7 * 1.5)));
    }

    @Test
    void twoSwapTheBlindEndsOfALaneByItsOneBranchAgainAndAgain() {
        Crowd crowd = crowdIn(World.builder()
                .bounds(-8, -4, 8, 0.45)
                .polygon(-8, -4, -0.5, -4, -0.5, -0.45, -8, -0.45)
                .polygon(0.5, -4, 8, -4, 8, -0.45, 0.5, -0.45));
        crowd.add(AgentSpec.at(-7.5, 0).radius(0.3));
        crowd.add(AgentSpec.at(7.5, 0).radius(0.3));
        for (int leg = 0; leg < 4; leg++) {
            crowd.agents().forEach(agent -> agent.moveTo(-7.5 * Math.signum(agent.x()), 0));
            assertAllArrive(crowd, 35);
        }
    }

    @Test
    void threeInADeadEndComeOutAndGoBackInTheOtherOrder() {
        Crowd crowd =
                crowdIn(hall().polygon(5, 0.45, 10, 0.45, 10, 6, 5, 6).polygon(5, -0.45, 10, -0.45, 10, -6, 5, -6));
        for (int i = 0; i < 3; i++) {
            crowd.add(AgentSpec.at(7.5 + i, 0).radius(0.35).goal(9.5 - i, 0));
        }
        assertAllArrive(crowd, 45);
    }

    @Test
    void aCrowdUsesASecondExitWhenTheFirstIsBusy() {
        Crowd crowd = crowdIn(hall());
        for (int i = 0; i < 150; i++) {
            crowd.add(AgentSpec.at(-9 + 0.6 * (i / 15), 0.6 * (i % 15) - 4.2).onArrival(OnArrival.LEAVE))
                    .moveToNearest(0, 3, 7, -4);
        }
        Set<Integer> byTheFarOne = new HashSet<>();
        while (!crowd.isSettled() && crowd.time() < 40) {
            crowd.step(STEP);
            crowd.agents().stream().filter(agent -> agent.x() > 6).forEach(agent -> byTheFarOne.add(agent.id()));
        }
        assertThat(crowd.isSettled()).isTrue();
        assertThat(byTheFarOne).hasSizeBetween(30, 75);
    }

    @Test
    void twoDoNotTakeTurnsWhereTheyCanEdgePast() {
        Crowd crowd =
                crowdIn(hall().polygon(-6, 0.58, 6, 0.58, 6, 6, -6, 6).polygon(-6, -0.58, 6, -0.58, 6, -6, -6, -6));
        crowd.add(AgentSpec.at(-8, 0).goal(8, 0));
        crowd.add(AgentSpec.at(8, 1).goal(-8, 1));
        assertAllArrive(crowd, 1.3 * 16 / 1.4);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.85, 0.9, 1})
    void aSmallIdleAgentInTheBendOfALaneLetsLargeOnesBy(double width) {
        Crowd crowd = crowdIn(hall().wall(-3, 6, -3, width, 0, width, 0, 4)
                .wall(-3, -6, -3, 0, width, 0, width, 4)
                .wall(-3, 4, 0, 4)
                .wall(width, 4, 10, 4));
        crowd.add(AgentSpec.at(width - 0.2, 0.2).radius(0.18));
        crowd.add(AgentSpec.at(-5, 0).radius(0.4).goal(6, 5));
        crowd.add(AgentSpec.at(-6, 1).radius(0.4).goal(8, 5));
        assertAllArrive(crowd, 35);
    }
}
