package dev.sidestep.crowd;

import static dev.sidestep.crowd.Fixtures.STEP;
import static dev.sidestep.crowd.Fixtures.crates;
import static dev.sidestep.crowd.Fixtures.crowdIn;
import static dev.sidestep.crowd.Fixtures.distance;
import static dev.sidestep.crowd.Fixtures.eventsOver;
import static dev.sidestep.crowd.Fixtures.hall;
import static dev.sidestep.crowd.Fixtures.openGround;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.scenes.Judge;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Wall;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RangeTest {
    private static List<Agent> ranks(Crowd crowd, int count, double x, double y) {
        return IntStream.range(0, count)
                .mapToObj(i -> crowd.add(AgentSpec.at(x - 0.7 * (i / 8), y + 0.7 * (i % 8) - 2.5)))
                .toList();
    }

    private static void settle(Crowd crowd, double seconds) {
        Judge judge =
                Fixtures.judge(crowd).settle(crowd.time() + seconds).stepFor(3).settle(crowd.time() + 10);
        assertThat(judge.isSafe() && judge.isSmooth() && crowd.isSettled())
                .as("%s", judge)
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void archersStopAtTheBankWhetherOrNotThereIsABridge(boolean hasBridge) {
        Crowd crowd = crowdIn(openGround());
        crowd.world()
                .addArea(Polygon.of(-2, -60, 2, -60, 2, hasBridge ? 30 : 60, -2, hasBridge ? 30 : 60), 1)
                .close();
        Agent enemy = crowd.add(AgentSpec.at(4, 0));
        List<Agent> archers = ranks(crowd, 30, -20, 6);
        for (int i = 0; i < 30; i++) {
            if (i % 2 == 0) {
                archers.get(i).moveTo(4, 0, 8, LineOfSight.NEEDED);
            } else {
                archers.get(i).follow(enemy, 7.75, LineOfSight.NEEDED);
            }
        }
        settle(crowd, 30);
        assertThat(archers).allMatch(archer -> archer.hasArrived() && archer.x() < -2 && distance(archer, 4, 0) <= 8);
    }

    @Test
    void withSightNeededItGoesRoundTheWallAndWithoutItStopsBehind() {
        Crowd crowd = crowdIn(openGround().wall(0, -10, 0, 10));
        Agent archer = crowd.add(AgentSpec.at(-15, 0));
        Agent mortar = crowd.add(AgentSpec.at(-15, 1));
        archer.moveTo(2, 0, 6, LineOfSight.NEEDED);
        mortar.moveTo(2, 0, 6, LineOfSight.NOT_NEEDED);
        assertThat(eventsOver(crowd, 25)).containsExactly(CrowdEventType.ARRIVED, CrowdEventType.ARRIVED);
        assertThat(crowd.world().isClear(archer.x(), archer.y(), 2, 0, 0)).isTrue();
        assertThat(distance(archer, 2, 0)).isBetween(5.5, 6.0);
        assertThat(mortar.x()).isCloseTo(-3.75, within(0.3));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.4, 1.1, 2.5})
    void workersEachGoToTheNearestFreeSideOfABuilding(double turn) {
        double cos = Math.cos(turn);
        double sin = Math.sin(turn);
        Crowd crowd = crowdIn(openGround());
        Obstacle hall = crowd.world()
                .add(Polygon.of(3 * cos, 3 * sin, -3 * sin, 3 * cos, -3 * cos, -3 * sin, 3 * sin, -3 * cos));
        for (int i = 0; i < 16; i++) {
            double bearing = turn + Math.PI / 4 + Math.PI / 2 * (i % 4) + 0.06 * (i / 4 - 1.5);
            crowd.add(AgentSpec.at(15 * Math.cos(bearing), 15 * Math.sin(bearing)))
                    .moveTo(hall, 0, LineOfSight.NOT_NEEDED);
        }
        double[] starts = new double[32];
        crowd.read(AgentValue.POSITION, starts);
        settle(crowd, 15);
        assertThat(crowd.agents())
                .allMatch(worker -> worker.hasArrived()
                        && crowd.world().clearance(worker.x(), worker.y()) <= 0.5
                        && distance(worker, starts[2 * worker.id()], starts[2 * worker.id() + 1]) < 13);
    }

    @Test
    void workersFillEverySideAndTheRestWaitAndMoveUp() {
        Crowd crowd = crowdIn(openGround());
        Obstacle hut = crowd.world().add(Polygon.of(-1, -1, 1, -1, 1, 1, -1, 1));
        List<Agent> workers = ranks(crowd, 40, -12, 0);
        workers.forEach(worker -> worker.moveTo(hut, 0, LineOfSight.NOT_NEEDED));
        settle(crowd, 60);
        List<Agent> first = workers.stream().filter(Agent::hasArrived).toList();
        assertThat(first)
                .hasSizeGreaterThan(13)
                .allMatch(worker -> crowd.world().clearance(worker.x(), worker.y()) <= 0.5);
        assertThat(workers).allMatch(worker -> worker.hasArrived() || worker.status() == AgentStatus.WAITING);

        first.forEach(Agent::remove);
        settle(crowd, 60);
        assertThat(crowd.arrivedCount()).isGreaterThan(13);

        hut.remove();
        eventsOver(crowd, 2);
        assertThat(crowd.agents()).allMatch(worker -> worker.status() == AgentStatus.IDLE);
    }

    @Test
    void outOfReachItSaysSoOnceAndGoesOnWhenAWayOpens() {
        Crowd crowd = crowdIn(hall());
        Obstacle wall = crowd.world().add(Wall.of(0, -6, 0, 6));
        Agent archer = crowd.add(AgentSpec.at(-8, 0));
        archer.moveTo(8, 0, 4, LineOfSight.NOT_NEEDED);
        assertThat(eventsOver(crowd, 20)).containsExactly(CrowdEventType.UNREACHABLE);
        assertThat(archer.x()).isGreaterThan(-0.5);
        wall.remove();
        assertThat(eventsOver(crowd, 8)).containsExactly(CrowdEventType.ARRIVED);
    }

    @Test
    void aTargetThatNothingCanSeeIsUnreachable() {
        Crowd crowd = crowdIn(hall().circle(5, 0, 1));
        Agent archer = crowd.add(AgentSpec.at(-8, 0));
        archer.moveTo(5, 0, 3, LineOfSight.NEEDED);
        assertThat(eventsOver(crowd, 30)).containsExactly(CrowdEventType.UNREACHABLE);
        assertThat(archer.status()).isEqualTo(AgentStatus.UNREACHABLE);
    }

    @Test
    void archersKeepUpWithATargetAmongCratesAndArriveOnlyInRange() {
        Crowd crowd = crowdIn(crates());
        Agent hero = crowd.add(AgentSpec.at(8, 40).speed(1).goal(75, 20));
        List<Agent> archers = ranks(crowd, 16, 3, 30);
        while (crowd.time() < 100) {
            archers.forEach(archer -> archer.follow(hero, 4, LineOfSight.NEEDED));
            crowd.step(STEP);
            assertThat(archers)
                    .allMatch(archer -> !archer.hasArrived() || distance(archer, hero.x(), hero.y()) < 4.25 + 0.06);
        }
        assertThat(crowd.agents())
                .allMatch(agent ->
                        agent.hasArrived() && crowd.world().isClear(agent.x(), agent.y(), hero.x(), hero.y(), 0));
    }

    @Test
    void aPointThatIsNudgedInEveryFrameIsReached() {
        Crowd crowd = crowdIn(crates());
        Agent archer = crowd.add(AgentSpec.at(3, 3));
        while (!archer.hasArrived() && crowd.time() < 80) {
            archer.moveTo(76, 40 + Math.sin(crowd.time()), 5, LineOfSight.NEEDED);
            crowd.step(STEP);
        }
        assertThat(crowd.time()).isLessThan(65);
    }

    @Test
    void oneThatLeavesDoesSoOnComingIntoRange() {
        Crowd crowd = crowdIn(hall());
        Obstacle mine = crowd.world().add(new Circle(5, 0, 1));
        IntStream.range(0, 8).forEach(i -> crowd.add(AgentSpec.at(-8, i - 4).onArrival(OnArrival.LEAVE))
                .moveTo(mine, 0, LineOfSight.NOT_NEEDED));
        assertThat(eventsOver(crowd, 15)).hasSize(8).containsOnly(CrowdEventType.ARRIVED);
        assertThat(crowd.size()).isZero();
    }
}
