package dev.sidestep.crowd;

import static dev.sidestep.crowd.Fixtures.assertAllArrive;
import static dev.sidestep.crowd.Fixtures.crates;
import static dev.sidestep.crowd.Fixtures.crowdIn;
import static dev.sidestep.crowd.Fixtures.eventsOver;
import static dev.sidestep.crowd.Fixtures.hall;
import static dev.sidestep.crowd.Fixtures.judge;
import static dev.sidestep.crowd.Fixtures.openGround;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.scenes.Judge;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FollowingTest {
    private static List<Agent> pack(Crowd crowd, Agent target, int count, double gap, double bearing) {
        List<Agent> pack = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            double along = 20 + i / 6;
            double across = i % 6 - 2.5;
            pack.add(crowd.add(AgentSpec.at(
                            target.x() + along * Math.cos(bearing) - across * Math.sin(bearing),
                            target.y() + along * Math.sin(bearing) + across * Math.cos(bearing))
                    .radius(0.35)
                    .speed(4)));
            pack.get(i).follow(target, gap);
        }
        return pack;
    }

    private static void assertArrivedMeansInRange(List<Agent> pack, Agent target, double gap) {
        assertThat(pack)
                .allMatch(agent -> !agent.hasArrived() || Fixtures.gap(agent, target) <= gap + 1.05 * agent.radius());
    }

    @ParameterizedTest
    @CsvSource({"2.8, 0.1", "1.5, 0.1", "-2, 3"})
    void aFasterChaserCatchesUpKeepsPaceAndSaysSoOnce(double bearing, double gap) {
        Crowd crowd = crowdIn(openGround());
        Agent target = crowd.add(AgentSpec.at(-30, 0).radius(0.5).speed(2.5).goal(55, 0));
        Agent chaser = pack(crowd, target, 1, gap, bearing).get(0);
        assertThat(eventsOver(crowd, 17)).containsExactly(CrowdEventType.ARRIVED);
        assertThat(eventsOver(crowd, 10)).isEmpty();
        assertThat(chaser.hasArrived()).isTrue();
        assertThat(Fixtures.gap(chaser, target)).isCloseTo(gap, within(0.15));
    }

    @Test
    void aChaserFromTheSideHeadsForWhereItsTargetWillBe() {
        Crowd crowd = crowdIn(openGround());
        Agent target = crowd.add(AgentSpec.at(-30, 0).speed(2.5).goal(55, 0));
        Agent chaser = pack(crowd, target, 1, 0.1, Math.PI / 2).get(0);
        eventsOver(crowd, 3);
        double aim = chaser.x() - chaser.y() * chaser.velocityX() / chaser.velocityY();
        assertThat(aim).isGreaterThan(target.x() + 4);
    }

    @ParameterizedTest
    @ValueSource(doubles = {3.1, 2.2})
    void aPackDoesNotHerdItsTarget(double bearing) {
        Crowd crowd = crowdIn(openGround());
        Agent target = crowd.add(AgentSpec.at(-30, 0).radius(0.5).speed(2.5).goal(55, 0));
        pack(crowd, target, 30, 0.1, bearing);
        Judge judge = judge(crowd);
        while (!target.hasArrived()) {
            judge.step();
            assertThat(Math.abs(target.y())).isLessThan(2);
            assertThat(crowd.time()).isLessThan(1.3 * 85 / 2.5);
        }
        assertThat(judge.isSafe() && judge.isSmooth()).as("%s", judge).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"8, 30, 0.4", "5, 40, 2", "3, 18, -1"})
    void archersSpreadRoundTheirTargetUntilAllAreInRange(double gap, int count, double bearing) {
        Crowd crowd = crowdIn(openGround());
        Agent target = crowd.add(AgentSpec.at(0, 0));
        List<Agent> archers = pack(crowd, target, count, gap, bearing);
        assertAllArrive(judge(crowd).stepFor(40));
        assertArrivedMeansInRange(archers, target, gap);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 2})
    void thoseForWhomThereIsNoRoomWaitAndMoveUpWhenThereIs(double bearing) {
        Crowd crowd = crowdIn(openGround());
        Agent target = crowd.add(AgentSpec.at(0, 0).radius(1.5).immovable());
        List<Agent> pack = pack(crowd, target, 40, 0.1, bearing);
        for (int round = 0; round < 2; round++) {
            eventsOver(crowd, 25);
            List<Agent> inRange = pack.stream().filter(Agent::hasArrived).toList();
            assertThat(inRange).as("a ring has room for 17").hasSizeBetween(12, 19);
            assertArrivedMeansInRange(pack, target, 0.1);
            pack.removeAll(inRange);
            assertThat(pack).allMatch(agent -> agent.status() == AgentStatus.WAITING);
            inRange.forEach(Agent::remove);
        }
    }

    @Test
    void nobodyIsInRangeThroughAWall() {
        Crowd crowd = crowdIn(hall().wall(0, -6, 0, 4));
        Agent target = crowd.add(AgentSpec.at(0.5, -4));
        Agent follower = crowd.add(AgentSpec.at(-0.5, -4));
        follower.follow(target, 2);
        assertThat(eventsOver(crowd, 3)).isEmpty();
        assertThat(eventsOver(crowd, 15)).containsExactly(CrowdEventType.ARRIVED);
        assertThat(follower.x()).isPositive();
    }

    @Test
    void aTargetInADeadEndGetsOutThroughItsFollowersAndTheyKeepUp() {
        Crowd crowd = crowdIn(hall().wall(4, 0.8, 10, 0.8).wall(4, -0.8, 10, -0.8));
        Agent target = crowd.add(AgentSpec.at(9.3, 0));
        List<Agent> pack = IntStream.range(0, 8)
                .mapToObj(i -> crowd.add(AgentSpec.at(-8, i - 4)))
                .toList();
        pack.forEach(agent -> agent.follow(target, 0.3));
        Judge judge = judge(crowd).stepFor(25);
        assertThat(pack).anyMatch(Agent::hasArrived).noneMatch(agent -> agent.status() == AgentStatus.STUCK);
        target.moveTo(-6, 0);
        judge.stepFor(45);
        assertThat(target.hasArrived() && judge.isSafe()).as("%s", judge).isTrue();
        assertThat(pack).allMatch(agent -> Fixtures.gap(agent, target) < 3);
    }

    @Test
    void aPackKeepsUpWithAPlayerAmongObstaclesAndAcrossSnapshots() {
        Crowd straight = crowdIn(crates());
        Agent player = straight.add(AgentSpec.at(40, 79.5).speed(2).goal(77, 20));
        for (int i = 0; i < 60; i++) {
            straight.add(AgentSpec.at(1 + i % 6, 30 + i / 6).speed(4)).follow(player, 1);
        }
        Crowd restored = straight;
        for (int second = 0; second < 50; second++) {
            restored = Crowd.restoring(restored.snapshot()).threads(1).build();
            eventsOver(straight, 1);
            eventsOver(restored, 1);
            assertThat(restored.hash()).isEqualTo(straight.hash());
        }
        assertThat(player.hasArrived()).isTrue();
        assertThat(straight.agents()).allMatch(agent -> Fixtures.gap(agent, player) < 8);
    }
}
