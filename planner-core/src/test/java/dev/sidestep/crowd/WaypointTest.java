package dev.sidestep.crowd;

import static dev.sidestep.crowd.Fixtures.STEP;
import static dev.sidestep.crowd.Fixtures.crowdIn;
import static dev.sidestep.crowd.Fixtures.distance;
import static dev.sidestep.crowd.Fixtures.eventsOver;
import static dev.sidestep.crowd.Fixtures.hall;
import static dev.sidestep.crowd.Fixtures.judge;
import static dev.sidestep.crowd.Fixtures.openGround;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.scenes.Judge;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Obstacle;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class WaypointTest {
    private static long count(List<CrowdEventType> events, CrowdEventType type) {
        return events.stream().filter(type::equals).count();
    }

    @ParameterizedTest
    @CsvSource({"0.1, 0.05", "0.016, 0.004", "0.25, 0.1"})
    void closeWaypointsOnACurveArePassedAtSpeedAndEachIsReported(double timestep, double spacing) {
        Crowd crowd = crowdIn(openGround());
        Agent agent = crowd.add(AgentSpec.at(10, 0).speed(1.4));
        int count = (int) (20 / spacing);
        for (int i = 1; i <= count; i++) {
            agent.addWaypoint(10 * Math.cos(i * spacing / 10), 10 * Math.sin(i * spacing / 10));
        }
        int events = 0;
        while (!agent.hasArrived()) {
            crowd.step(timestep);
            events += crowd.eventCount();
            assertThat(distance(agent, 0, 0)).isCloseTo(10, within(agent.radius()));
            assertThat(crowd.time()).isLessThan(1.15 * 20 / 1.4);
        }
        assertThat(events).isEqualTo(count);
    }

    @ParameterizedTest
    @CsvSource({"0, 1.0", "2, 0.25"})
    void aCrowdFlowsPastAWaypointThatItShares(double tolerance, double secondsEach) {
        Crowd crowd = crowdIn(openGround());
        double[] nearest = new double[60];
        for (int i = 0; i < nearest.length; i++) {
            Agent agent = crowd.add(
                    AgentSpec.at(-12 + i / 6 * 0.7, i % 6 * 0.7).speed(1.4).onArrival(OnArrival.LEAVE));
            agent.addWaypoint(0, 0, tolerance, OnUnreachable.WAIT);
            agent.addWaypoint(12, 5);
            nearest[i] = Double.POSITIVE_INFINITY;
        }
        Judge judge = judge(crowd);
        while (crowd.size() > 0) {
            judge.step();
            crowd.agents().forEach(agent -> nearest[agent.id()] = Math.min(nearest[agent.id()], distance(agent, 0, 0)));
            assertThat(crowd.time()).isLessThan(25 / 1.4 + secondsEach * nearest.length + 10);
        }
        assertThat(Arrays.stream(nearest).max().orElseThrow()).isLessThan(Math.max(0.25, tolerance) + 0.01);
        assertThat(judge.isSafe() && judge.isSmooth()).as("%s", judge).isTrue();
    }

    @Test
    void aToleranceDoesNotReachThroughAWall() {
        Crowd crowd = crowdIn(hall().wall(0, -6, 0, 3));
        Agent agent = crowd.add(AgentSpec.at(-1, -4));
        agent.addWaypoint(1, -4, 3, OnUnreachable.WAIT);
        agent.addWaypoint(-5, -4);
        while (agent.waypointCount() > 0 && crowd.time() < 20) {
            crowd.step(STEP);
        }
        assertThat(agent.x()).isPositive();
        assertThat(distance(agent, 1, -4)).isCloseTo(3, within(0.1));
    }

    @ParameterizedTest
    @EnumSource
    void aWaypointThatIsBuiltOverIsWaitedForOrSkippedAfterASnapshotToo(OnUnreachable choice) {
        Crowd first = crowdIn(hall());
        Agent agent = first.add(AgentSpec.at(-8, 0));
        agent.addWaypoint(-6, 2);
        agent.addWaypoint(0, 0, 0, choice);
        agent.addWaypoint(8, 0);
        eventsOver(first, 0.5);
        Crowd crowd = Crowd.restoring(first.snapshot()).threads(1).build();
        Obstacle building = crowd.world().add(new Circle(0, 0, 2));
        List<CrowdEventType> events = eventsOver(crowd, 25);
        building.remove();
        events.addAll(eventsOver(crowd, 15));
        assertThat(events)
                .isEqualTo(
                        choice == OnUnreachable.SKIP
                                ? List.of(
                                        CrowdEventType.WAYPOINT_REACHED,
                                        CrowdEventType.WAYPOINT_SKIPPED,
                                        CrowdEventType.ARRIVED)
                                : List.of(
                                        CrowdEventType.WAYPOINT_REACHED,
                                        CrowdEventType.UNREACHABLE,
                                        CrowdEventType.WAYPOINT_REACHED,
                                        CrowdEventType.ARRIVED));
    }

    @Test
    void theLastGoalIsNeverSkipped() {
        Crowd crowd = crowdIn(hall().circle(0, 0, 2));
        Agent agent = crowd.add(AgentSpec.at(-8, 0));
        agent.addWaypoint(0, 0.5, 0, OnUnreachable.SKIP);
        agent.addWaypoint(0, 0, 0, OnUnreachable.SKIP);
        assertThat(eventsOver(crowd, 10)).containsExactly(CrowdEventType.WAYPOINT_SKIPPED, CrowdEventType.UNREACHABLE);
    }

    @Test
    void aPatrolThatCrossesItselfPassesItsWaypointsInOrder() {
        Crowd crowd = crowdIn(hall());
        Agent agent = crowd.add(AgentSpec.at(-4, 0));
        for (int lap = 0; lap < 3; lap++) {
            agent.addWaypoint(4, 0);
            agent.addWaypoint(0, 0);
            agent.addWaypoint(-4, 0);
        }
        assertThat(count(eventsOver(crowd, 5), CrowdEventType.WAYPOINT_REACHED)).isZero();
        assertThat(count(eventsOver(crowd, 45), CrowdEventType.WAYPOINT_REACHED))
                .isEqualTo(8);
        assertThat(agent.hasArrived()).isTrue();
    }

    @Test
    void aBadToleranceIsRefusedAndChangesNothing() {
        Crowd crowd = crowdIn(hall());
        Agent agent = crowd.add(AgentSpec.at(0, 0).goal(3, 3));
        long before = crowd.hash();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> agent.addWaypoint(1, 1, -1, OnUnreachable.SKIP))
                .withMessageContaining("tolerance");
        assertThat(crowd.hash()).isEqualTo(before);
    }
}
