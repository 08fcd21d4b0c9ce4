package dev.sidestep.crowd;

import static dev.sidestep.crowd.Fixtures.STEP;
import static dev.sidestep.crowd.Fixtures.assertAllArrive;
import static dev.sidestep.crowd.Fixtures.crowdIn;
import static dev.sidestep.crowd.Fixtures.eventsOver;
import static dev.sidestep.crowd.Fixtures.hall;
import static dev.sidestep.crowd.Fixtures.judge;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.path.PathStatus;
import dev.sidestep.scenes.Judge;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bodies, ground and doors that are in an agent's way. */
class ObstructionTest {
    @Test
    void aHostsBodyThatStaysInADoorIsRoutedRound() {
        Crowd crowd = crowdIn(hall().wall(0, -6, 0, -0.5).wall(0, 0.5, 0, 4.5));
        crowd.add(AgentSpec.at(0, 0).radius(0.3).control(Control.HOST));
        crowd.add(AgentSpec.at(-6, 0).goal(6, 0));
        assertAllArrive(crowd, 25);
    }

    @Test
    void behindAHostsBodyInTheOnlyDoorAllAreSoonStuckAndGoOnWhenItLeaves() {
        Crowd crowd = crowdIn(hall().wall(0, -6, 0, -0.5).wall(0, 0.5, 0, 6));
        Agent body = crowd.add(AgentSpec.at(0, 0).radius(0.35).control(Control.HOST));
        for (int i = 0; i < 6; i++) {
            crowd.add(AgentSpec.at(-5, i - 2.5).goal(7, i - 2.5));
        }
        assertThat(eventsOver(crowd, 24)).hasSize(6).containsOnly(CrowdEventType.STUCK);
        body.report(5, 5, 0, 0);
        assertAllArrive(crowd, 20);
    }

    @ParameterizedTest
    @ValueSource(doubles = {6, 30})
    void aBigAgentGetsThroughABlockOfSmallIdleOnes(double halfWidth) {
        Crowd crowd = crowdIn(World.builder().bounds(-30, -halfWidth, 30, halfWidth));
        for (int i = 0; i < 120; i++) {
            crowd.add(AgentSpec.at(i / 12 - 5, i % 12 - 5.5).radius(0.3).speed(3));
        }
        crowd.add(AgentSpec.at(-20, 0).radius(2).speed(3).priority(100).goal(20, 0));
        assertAllArrive(crowd, 2.5 * 40 / 3);
    }

    @Test
    void followersLetTheirLeaderBackOutOfALane() {
        Crowd crowd = crowdIn(hall().polygon(0, 0.6, 8, 0.6, 8, 6, 0, 6).polygon(0, -0.6, 8, -0.6, 8, -6, 0, -6));
        Agent leader = crowd.add(AgentSpec.at(6, 0).radius(0.4));
        for (int i = 0; i < 12; i++) {
            crowd.add(AgentSpec.at(-8 + i % 3, -2 + i / 3).radius(0.4)).follow(leader, 0.3);
        }
        eventsOver(crowd, 30);
        leader.moveTo(-9, 0);
        Judge judge = judge(crowd).stepFor(2 * 15 / leader.speed());
        assertThat(leader.hasArrived() && judge.isSafe()).as("%s", judge).isTrue();
    }

    @Test
    void aLargeIdleAgentMakesRoomAtALinksExit() {
        Crowd crowd = crowdBeforeALink();
        crowd.add(AgentSpec.at(-5, 0).goal(8, 0));
        crowd.add(AgentSpec.at(3, 0).radius(1.5));
        assertAllArrive(crowd, 30);
    }

    @Test
    void aCrowdGathersAtALinksExit() {
        Crowd crowd = crowdBeforeALink();
        for (int i = 0; i < 80; i++) {
            crowd.add(AgentSpec.at(-9 + 0.7 * (i / 10), i % 10 - 4.5).goal(3.5, 0));
        }
        assertAllArrive(crowd, 120);
    }

    private static Crowd crowdBeforeALink() {
        Crowd crowd = crowdIn(hall().wall(0, -6, 0, 6));
        crowd.world().addLink(LinkSpec.between(-1, 0, 3, 0).oneWay());
        return crowd;
    }

    @ParameterizedTest
    @CsvSource({"2, 2, 1", "4, 4, 1", "4, 4, 2", "3, 1, 6"})
    void aCrowdDoesNotJostleItsMembersOntoCostlyGround(double side, double top, int strides) {
        Crowd crowd = crowdIn(World.builder().bounds(-15, -10, 15, 10));
        crowd.world().addArea(Polygon.of(-side, -10, side, -10, side, top, -side, top), 100);
        for (int i = 0; i < 30; i++) {
            crowd.add(AgentSpec.at(-12 + i % 5, -4 + i / 5).goal(8 + i % 5, -4 + i / 5));
        }
        while (crowd.arrivedCount() < 30 && crowd.time() < 60) {
            crowd.step(strides * STEP);
            assertThat(crowd.agents()).allMatch(agent -> Math.min(side - Math.abs(agent.x()), top - agent.y()) <= 0.25);
        }
        assertThat(crowd.arrivedCount()).isEqualTo(30);
    }

    @ParameterizedTest
    @CsvSource({"0.499, 0", "0.499, 3", "0.5, 0", "0.5, 3", "0.501, 0", "0.501, 3"})
    void anAgentGetsThroughJustTheDoorsThatThePlannerSaysItFits(double radius, double y) {
        Crowd crowd = crowdIn(hall().polygon(0, 0.5, 1, 0.5, 1, 6, 0, 6).polygon(0, -0.5, 1, -0.5, 1, -6, 0, -6));
        boolean found = crowd.planner().plan(-6, y, 6, 3, radius).status() == PathStatus.FOUND;
        crowd.add(AgentSpec.at(-6, y).radius(radius).speed(4).goal(6, 3));
        assertThat(eventsOver(crowd, 20)).containsExactly(found ? CrowdEventType.ARRIVED : CrowdEventType.UNREACHABLE);
    }
}
