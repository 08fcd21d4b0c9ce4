package dev.sidestep.crowd;

import static dev.sidestep.crowd.Fixtures.STEP;
import static dev.sidestep.crowd.Fixtures.crowdIn;
import static dev.sidestep.crowd.Fixtures.distance;
import static dev.sidestep.crowd.Fixtures.eventsOver;
import static dev.sidestep.crowd.Fixtures.hall;
import static dev.sidestep.crowd.Fixtures.openGround;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.geometry.Planar;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pushes, pauses and corrections, none of which costs an agent its order. */
class InterruptionTest {
    @ParameterizedTest
    @ValueSource(doubles = {1.0 / 144, 1.0 / 60, 0.07, 0.5})
    void aKnockBackOfThreeMetresMovesAUnitThreeAndItThenResumes(double timestep) {
        Crowd crowd = crowdIn(openGround());
        Agent unit = crowd.add(AgentSpec.at(0, 0).goal(10, 0));
        eventsOver(crowd, 2);
        double x = unit.x();
        double heading = unit.heading();

        unit.push(-1.8, 2.4, 0.3);
        while (unit.status() == AgentStatus.PUSHED) {
            assertThat(unit.goalX()).isEqualTo(10);
            crowd.step(timestep);
        }

        assertThat(distance(unit, x - 1.8, 2.4)).isLessThan(1e-9);
        assertThat(unit.heading()).isCloseTo(heading, within(1e-6));
        assertThat(unit.maxSpeed()).isEqualTo(1.3 * 1.4);
        assertThat(eventsOver(crowd, 10)).containsExactly(CrowdEventType.ARRIVED);
    }

    @Test
    void anIdleUnitStaysWherePushesThatAddUpLeaveIt() {
        Crowd crowd = crowdIn(hall());
        Agent unit = crowd.add(AgentSpec.at(0, 0).maxAcceleration(1).maxTurnRate(1));
        eventsOver(crowd, 1);
        unit.push(3, 0, 0.5);
        assertThat(crowd.isSettled()).isFalse();
        eventsOver(crowd, 0.2);
        unit.push(0, 2, 0.1);

        assertThat(eventsOver(crowd, 5)).isEmpty();
        assertThat(distance(unit, 3, 2)).isLessThan(1e-9);
        assertThat(unit.status()).isEqualTo(AgentStatus.IDLE);
    }

    @Test
    void aDashEndsAtTheSpeedThatItBeganWith() {
        Crowd crowd = crowdIn(openGround());
        Agent unit = crowd.add(AgentSpec.at(0, 0).goal(30, 0));
        eventsOver(crowd, 4);
        unit.push(3, 0, 0.2);
        for (int step = 0; step < 60; step++) {
            crowd.step(STEP);
            assertThat(unit.velocityX()).isGreaterThan(1.3);
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void noPushGoesThroughAWallOrABody(long seed) {
        Random random = new Random(seed);
        Crowd crowd = crowdIn(hall().wall(0, -6, 0, 6).circle(-5, 0, 1));
        while (crowd.size() < 80) {
            double x = random.nextDouble(-10, 0);
            double y = random.nextDouble(-6, 6);
            double radius = random.nextDouble(0.15, 0.4);
            if (crowd.hasRoom(x, y, radius)) {
                crowd.add(AgentSpec.at(x, y).radius(radius).goal(x, y));
            }
        }
        List<Agent> agents = crowd.agents();

        for (int step = 0; step < 300; step++) {
            agents.get(random.nextInt(80))
                    .push(random.nextDouble(-9, 9), random.nextDouble(-9, 9), random.nextDouble(0.001, 0.4));
            double[] before = new double[160];
            double[] after = new double[160];
            crowd.read(AgentValue.POSITION, before);
            crowd.step(STEP);
            crowd.read(AgentValue.POSITION, after);
            for (int a = 0; a < 160; a += 2) {
                double radius = agents.get(a / 2).radius();
                assertThat(crowd.world().isClear(before[a], before[a + 1], after[a], after[a + 1], 0.999 * radius))
                        .isTrue();
                double least = Double.POSITIVE_INFINITY;
                for (int b = 0; b < a; b += 2) {
                    least = Math.min(
                            least,
                            Planar.pointToSegment(
                                            0,
                                            0,
                                            before[a] - before[b],
                                            before[a + 1] - before[b + 1],
                                            after[a] - after[b],
                                            after[a + 1] - after[b + 1])
                                    - agents.get(b / 2).radius());
                }
                assertThat(least).isGreaterThan(0.999 * radius);
            }
        }
        eventsOver(crowd, 40);
        assertThat(agents).allMatch(Agent::hasArrived);
    }

    @Test
    void aPausedAgentStandsAndTakesUpItsLatestOrderOnResuming() {
        Crowd crowd = crowdIn(hall());
        Agent unit = crowd.add(AgentSpec.at(-8, 0).goal(8, 0));
        eventsOver(crowd, 2);
        double x = unit.x();

        unit.pause();
        unit.moveTo(0, 4);
        unit.addWaypoint(4, 4);
        assertThat(eventsOver(crowd, 3)).isEmpty();
        assertThat(distance(unit, x, 0)).isZero();
        assertThat(unit.status()).isEqualTo(AgentStatus.PAUSED);
        assertThat(unit.waypointCount()).isEqualTo(1);

        unit.resume();
        assertThat(eventsOver(crowd, 12)).containsExactly(CrowdEventType.WAYPOINT_REACHED, CrowdEventType.ARRIVED);
        unit.pause();
        eventsOver(crowd, 1);
        unit.resume();
        assertThat(eventsOver(crowd, 1)).isEmpty();
        assertThat(unit.hasArrived()).isTrue();
    }

    @Test
    void anAgentThatIsPausedInADoorJamsNobodyAndStaysPausedAfterAPush() {
        Crowd crowd = crowdIn(hall().wall(0, -6, 0, -0.35).wall(0, 0.35, 0, 6));
        Agent walker = crowd.add(AgentSpec.at(-4, 0).goal(4, 0));
        Agent follower = crowd.add(AgentSpec.at(0, 0));
        follower.follow(walker, 0.5);
        follower.pause();
        eventsOver(crowd, 15);
        assertThat(walker.hasArrived()).isTrue();

        follower.push(0, 0.1, 0.1);
        eventsOver(crowd, 1);
        assertThat(follower.status()).isEqualTo(AgentStatus.PAUSED);
        assertThat(follower.followed()).isSameAs(walker);
        follower.resume();
        eventsOver(crowd, 5);
        assertThat(follower.hasArrived()).isTrue();
    }

    @Test
    void aCorrectionKeepsVelocityAndPath() {
        Crowd crowd = crowdIn(hall().wall(0, -6, 0, 3));
        Agent unit = crowd.add(AgentSpec.at(-8, 0).goal(8, 0));
        Random random = new Random(1);
        eventsOver(crowd, 1);
        while (unit.x() < 7 && crowd.time() < 16) {
            double velocityX = unit.velocityX();
            int points = unit.remainingPath().length;
            double x = unit.x() + random.nextDouble(-0.01, 0.01);
            boolean isFree = crowd.world().isFree(x, unit.y(), unit.radius());
            unit.correct(isFree ? x : unit.x(), unit.y());
            assertThat(unit.velocityX()).isEqualTo(velocityX);
            assertThat(unit.remainingPath()).hasSize(points);
            assertThat(unit.status()).isEqualTo(AgentStatus.MOVING);
            crowd.step(STEP);
        }
        assertThat(unit.x()).isGreaterThanOrEqualTo(7);
    }

    @Test
    void anIdleAgentStaysWhereItIsCorrectedTo() {
        Crowd crowd = crowdIn(hall());
        Agent unit = crowd.add(AgentSpec.at(0, 0));
        eventsOver(crowd, 1);
        unit.correct(0.5, 0);
        eventsOver(crowd, 2);
        assertThat(distance(unit, 0.5, 0)).isZero();
    }
}
