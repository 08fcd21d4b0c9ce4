package dev.sidestep.crowd;

import static dev.sidestep.crowd.Fixtures.STEP;
import static dev.sidestep.crowd.Fixtures.assertAllArrive;
import static dev.sidestep.crowd.Fixtures.crowdIn;
import static dev.sidestep.crowd.Fixtures.distance;
import static dev.sidestep.crowd.Fixtures.eventsOver;
import static dev.sidestep.crowd.Fixtures.hall;
import static dev.sidestep.crowd.Fixtures.judge;
import static dev.sidestep.crowd.Fixtures.speedOf;
import static dev.sidestep.crowd.Fixtures.throng;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.scenes.Judge;
import dev.sidestep.world.Area;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Wall;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WalkingTest {
    @ParameterizedTest
    @ValueSource(doubles = {1.0 / 240, 1.0 / 60, 0.1, 0.5})
    void anAgentStopsAtItsGoalWithoutOvershooting(double timestep) {
        Crowd crowd = crowdIn(hall());
        Agent agent = crowd.add(AgentSpec.at(-8, 0).speed(3).goal(4, 0));
        while (!agent.hasArrived() && crowd.time() < 10) {
            crowd.step(timestep);
            assertThat(agent.x()).isLessThanOrEqualTo(4 + 1e-9);
        }
        assertThat(agent.hasArrived()).isTrue();
        assertThat(agent.x()).isCloseTo(4, within(0.05));
        assertThat(speedOf(agent)).isZero();
    }

    @Test
    void agentsThatMeetHeadOnPassOnTheirRight() {
        Crowd crowd = crowdIn(hall());
        Agent east = crowd.add(AgentSpec.at(-4, 0).goal(4, 0));
        Agent west = crowd.add(AgentSpec.at(4, 0).goal(-4, 0));
        Judge judge = judge(crowd);
        while (east.x() < west.x() && crowd.time() < 5) {
            judge.step();
        }
        assertThat(east.y()).isNegative();
        assertThat(west.y()).isPositive();
        assertAllArrive(judge.settle(9));
    }

    @Test
    void nothingTunnelsAtAnySpeedOrTimestep() {
        Crowd crowd = crowdIn(hall().wall(0, -6, 0, 4));
        for (int row = -3; row <= 3; row++) {
            crowd.add(AgentSpec.at(-6, row).speed(40).goal(7, row));
            crowd.add(AgentSpec.at(6, row).speed(40).goal(-7, row));
        }
        Judge judge = new Judge(crowd, 0.25).stepFor(60);
        assertThat(judge.isSafe()).as("%s", judge).isTrue();
        assertThat(crowd.agents()).allMatch(agent -> agent.x() * agent.goalX() > 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 7, 40})
    void agentsWithOneGoalGatherRoundIt(int count) {
        Crowd crowd = crowdIn(hall().wall(0, -4, 0, 4));
        for (int i = 0; i < count; i++) {
            crowd.add(AgentSpec.at(-5 - i / 8, (i % 2 * 2 - 1) * (1.5 + i % 8 / 2))
                    .goal(5, 0));
        }
        assertAllArrive(crowd, 45);
        assertThat(crowd.agents()).allMatch(agent -> distance(agent, 5, 0) < 0.25 + 0.4 * Math.sqrt(count));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1.0 / 120, 0.05, 0.1})
    void aGatheringComesToRestAtAnyTimestep(double timestep) {
        Crowd crowd = crowdIn(hall());
        for (int i = 0; i < 80; i++) {
            crowd.add(AgentSpec.at(-9 + i / 10, i % 10 - 4.5).goal(5, 0));
        }
        assertAllArrive(new Judge(crowd, timestep).settle(30));
    }

    @Test
    void anAgentInsideAnObstacleWalksOutAndGoesOn() {
        Crowd crowd = crowdIn(hall().polygon(-2, -2, 2, -2, 2, 2, -2, 2));
        Agent agent = crowd.add(AgentSpec.at(-1, 0.5).goal(8, 0));
        eventsOver(crowd, 2);
        assertThat(crowd.world().isFree(agent.x(), agent.y(), 0.25)).isTrue();
        assertAllArrive(crowd, 15);
    }

    @Test
    void anAgentWaitsNearAnUnreachableGoalAndGoesOnWhenAWayOpens() {
        Crowd crowd = crowdIn(hall());
        Obstacle wall = crowd.world().add(Wall.of(0, -6, 0, 6));
        Agent agent = crowd.add(AgentSpec.at(-5, 3).goal(5, 0));
        assertThat(eventsOver(crowd, 10)).containsExactly(CrowdEventType.UNREACHABLE);
        assertThat(distance(agent, -0.25, 0)).isLessThan(0.1);
        wall.remove();
        assertThat(eventsOver(crowd, 10)).containsExactly(CrowdEventType.ARRIVED);
    }

    @Test
    void anAgentWhosePathIsCutGoesRoundAndTakesAShorterWayThatOpens() {
        Crowd crowd = crowdIn(hall());
        Agent agent = crowd.add(AgentSpec.at(-9, -5).goal(9, -5));
        Judge judge = judge(crowd).stepFor(1);
        Obstacle wall = crowd.world().add(Wall.of(4, -6, 4, 4));
        judge.stepFor(1);
        assertThat(agent.remainingPath()).hasSizeGreaterThan(4);
        wall.remove();
        judge.stepFor(0.1);
        assertThat(agent.remainingPath()).hasSize(4);
        assertAllArrive(judge.settle(17));
    }

    @Test
    void anAreaClosedToOneTeamLetsTheOtherThrough() {
        Crowd crowd = crowdIn(hall());
        Area area = crowd.world().addArea(Polygon.of(-1, -6, 1, -6, 1, 6, -1, 6), 1);
        area.closeTo(1);
        Agent free = crowd.add(AgentSpec.at(-5, 2).goal(5, 2));
        Agent barred = crowd.add(AgentSpec.at(-5, -2).team(1).goal(5, -2));
        eventsOver(crowd, 12);
        assertThat(free.hasArrived()).isTrue();
        assertThat(barred.status()).isEqualTo(AgentStatus.UNREACHABLE);
        area.open();
        assertAllArrive(crowd, 10);
    }

    @Test
    void agentsTakeALinkByThemselvesAndLandApart() {
        Crowd crowd = crowdIn(hall().wall(0, -6, 0, 6));
        crowd.world().addLink(LinkSpec.between(-1, 0, 1, 0));
        for (int row = -3; row <= 3; row++) {
            crowd.add(AgentSpec.at(-5, row).goal(6, row));
            crowd.add(AgentSpec.at(5, row).goal(-6, row));
        }
        assertAllArrive(crowd, 40);
    }

    @Test
    void anAgentWaitsOnALinkThatTheHostPlays() {
        Crowd crowd = crowdIn(hall().wall(0, -6, 0, 6));
        crowd.world().addLink(LinkSpec.between(-1, 0, 1, 0).playedByHost());
        Agent agent = crowd.add(AgentSpec.at(-5, 0).goal(5, 0));
        assertThat(eventsOver(crowd, 15)).containsExactly(CrowdEventType.LINK_REACHED);
        assertThat(agent.status()).isEqualTo(AgentStatus.ON_LINK);
        agent.finishLink();
        assertThat(eventsOver(crowd, 6)).containsExactly(CrowdEventType.ARRIVED);
    }

    @Test
    void manyNewGoalsAtOnceAreSpreadOverSteps() {
        try (Crowd crowd = throng(builder -> builder.threads(1))) {
            crowd.step(STEP);
            assertThat(crowd.agents()).anyMatch(agent -> agent.status() == AgentStatus.PLANNING);
            eventsOver(crowd, 1);
            assertThat(crowd.agents()).noneMatch(agent -> agent.status() == AgentStatus.PLANNING);
        }
    }
}
