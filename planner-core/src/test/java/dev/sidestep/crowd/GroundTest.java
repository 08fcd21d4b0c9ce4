package dev.sidestep.crowd;

import static dev.sidestep.crowd.Fixtures.STEP;
import static dev.sidestep.crowd.Fixtures.crowdIn;
import static dev.sidestep.crowd.Fixtures.distance;
import static dev.sidestep.crowd.Fixtures.eventsOver;
import static dev.sidestep.crowd.Fixtures.hall;
import static dev.sidestep.crowd.Fixtures.openGround;
import static dev.sidestep.crowd.Fixtures.speedOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.path.PathQuery;
import dev.sidestep.testing.Stored;
import dev.sidestep.world.Area;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Polygon;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Areas that change speed, and obstacles that some teams ignore. */
class GroundTest {
    private static final int FLIERS = 3;

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 0.5, 3})
    void anAreaMultipliesTheSpeedOfThoseInIt(double factor) {
        Crowd crowd = crowdIn(openGround());
        Area area = crowd.world().addArea(Polygon.of(-4, -60, 4, -60, 4, 60, -4, 60), 1);
        long before = crowd.hash();
        area.setSpeedFactor(factor);
        assertThat(crowd.hash()).isNotEqualTo(before);
        Agent unit = crowd.add(AgentSpec.at(-8, 0).goal(50, 0));
        while (unit.x() < 3) {
            crowd.step(STEP);
        }
        assertThat(speedOf(unit)).isCloseTo(1.4 * factor, within(0.02));
        assertThat(unit.speed()).isEqualTo(1.4);

        area.remove();
        eventsOver(crowd, 4);
        assertThat(speedOf(unit)).isCloseTo(1.4, within(0.02));
    }

    @Test
    void aBodyWithLimitsBrakesWithinThemOnSlowGround() {
        Crowd crowd = crowdIn(openGround());
        crowd.world().addArea(new Circle(0, 0, 10), 1).setSpeedFactor(0.25);
        crowd.add(AgentSpec.at(-30, 0).speed(4).maxAcceleration(2).goal(0, 0));
        assertThat(eventsOver(crowd, 30)).containsExactly(CrowdEventType.ARRIVED);
    }

    @Test
    void crowdsThatMeetOnFastAndSlowGroundNeverOverlap() {
        Crowd crowd = crowdIn(hall());
        crowd.world().addArea(new Circle(-2, 0, 3), 1).setSpeedFactor(4);
        crowd.world().addArea(new Circle(2, 1, 2), 1).setSpeedFactor(0.4);
        for (int i = 0; i < 40; i++) {
            double x = (i % 2 == 0 ? 1 : -1) * (6 + 0.7 * (i % 8 / 2));
            double y = i / 8 - 2;
            crowd.add(AgentSpec.at(x, y).goal(-x, y));
        }
        while (!crowd.isSettled() && crowd.time() < 60) {
            crowd.step(STEP);
            assertThat(crowd.agents())
                    .allMatch(agent ->
                            crowd.agentsWithin(agent.x(), agent.y(), 0.2499).size() == 1);
        }
        assertThat(crowd.agents()).allMatch(Agent::hasArrived);
    }

    @Test
    void fliersCrossAnObstacleThatIsOpenToThemAndOthersGoRound() {
        Crowd crowd = crowdIn(hall());
        Obstacle hedge = crowd.world().add(Polygon.of(-1, -6, 1, -6, 1, 4, -1, 4));
        hedge.openTo(FLIERS);
        Agent flier = crowd.add(AgentSpec.at(-5, 0).team(FLIERS).goal(5, 0));
        Agent walker = crowd.add(AgentSpec.at(-5, -1).goal(5, -1));
        assertThat(crowd.planner().plan(PathQuery.of(-5, 0, 5, 0).team(FLIERS)).length())
                .isEqualTo(10);
        assertThat(crowd.world().isFree(0, 0, 0)).isFalse();

        for (int step = 0; step < 900; step++) {
            hedge.moveBy(step < 50 ? 0.01 : 0, 0);
            crowd.step(STEP);
            assertThat(flier.y()).isCloseTo(0, within(0.5));
            assertThat(crowd.world().isFree(walker.x(), walker.y(), 0.2499)).isTrue();
        }
        assertThat(crowd.agents()).allMatch(Agent::hasArrived);
    }

    @Test
    void fliersGatherOverAnObstacleAndLeaveItOnceItBlocksThem() {
        Crowd crowd = crowdIn(hall());
        Obstacle lake = crowd.world().add(new Circle(0, 0, 3));
        lake.openTo(FLIERS);
        for (int i = 0; i < 12; i++) {
            crowd.add(AgentSpec.at(-8, 0.7 * i - 4).team(FLIERS).goal(0, 0));
        }
        eventsOver(crowd, 15);
        assertThat(crowd.agents()).allMatch(Agent::hasArrived);

        Crowd restored = Crowd.restoring(Stored.fromAnotherRevision(crowd.snapshot()))
                .threads(1)
                .build();
        assertThat(restored.world().obstacles().get(0).openTeams()).isEqualTo(1 << FLIERS);
        lake.openTo();
        eventsOver(crowd, 10);
        assertThat(crowd.agents()).allMatch(agent -> distance(agent, 0, 0) > 3.249);
    }
}
