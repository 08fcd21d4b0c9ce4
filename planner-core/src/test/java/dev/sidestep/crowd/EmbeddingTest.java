package dev.sidestep.crowd;

import static dev.sidestep.crowd.Fixtures.STEP;
import static dev.sidestep.crowd.Fixtures.assertAllArrive;
import static dev.sidestep.crowd.Fixtures.crowdIn;
import static dev.sidestep.crowd.Fixtures.distance;
import static dev.sidestep.crowd.Fixtures.eventsOver;
import static dev.sidestep.crowd.Fixtures.hall;
import static dev.sidestep.crowd.Fixtures.judge;
import static dev.sidestep.crowd.Fixtures.speedOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.scenes.Judge;
import dev.sidestep.world.Wall;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EmbeddingTest {
    @Test
    void aStaleHandleIsDetectedAndItsIdNeverReused() {
        Crowd crowd = crowdIn(hall());
        Agent gone = crowd.add(AgentSpec.at(0, 0).userValue(77));
        gone.remove();
        Agent next = crowd.add(AgentSpec.at(0, 0));
        assertThatIllegalStateException().isThrownBy(() -> gone.moveTo(1, 1)).withMessageContaining("removed");
        assertThat(gone.userValue()).isEqualTo(77);
        assertThat(crowd.agent(gone.id())).isNull();
        assertThat(crowd.agent(next.id())).isSameAs(next);
    }

    @Test
    void aBadArgumentNamesItselfAndChangesNothing() {
        Crowd crowd = crowdIn(hall());
        Agent agent = crowd.add(AgentSpec.at(0, 0).goal(3, 0));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> agent.moveTo(Double.NaN, 0))
                .withMessageContaining("NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> agent.setRadius(-1))
                .withMessageContaining("radius");
        assertThatIllegalArgumentException().isThrownBy(() -> agent.follow(agent, 1));
        assertThatIllegalStateException().isThrownBy(() -> agent.report(1, 1));
        assertAllArrive(crowd, 5);
        assertThat(distance(agent, 3, 0)).isLessThan(0.25);
    }

    @Test
    void waypointsArePassedInOrderWithoutStopping() {
        Crowd crowd = crowdIn(hall().circle(0, 0, 1));
        Agent agent = crowd.add(AgentSpec.at(-8, 0));
        double[][] points = {{-3, 3}, {3, 3}, {6, 0}, {3, -3}};
        Arrays.stream(points).forEach(point -> agent.addWaypoint(point[0], point[1]));
        assertThat(agent.waypointCount()).isEqualTo(3);
        int passed = 0;
        while (!agent.hasArrived() && crowd.time() < 25) {
            crowd.step(STEP);
            if (crowd.eventCount() > 0 && crowd.eventType(0) == CrowdEventType.WAYPOINT_REACHED) {
                assertThat(distance(agent, points[passed][0], points[passed++][1]))
                        .isLessThanOrEqualTo(0.25);
                assertThat(speedOf(agent)).isGreaterThan(1);
            }
        }
        assertThat(passed).isEqualTo(3);
        assertThat(distance(agent, 3, -3)).isLessThan(0.25);
    }

    @Test
    void followersKeepUpRoundWallsAndStopWhenTheTargetGoes() {
        Crowd crowd = crowdIn(hall().wall(0, -6, 0, 3));
        Agent leader = crowd.add(AgentSpec.at(-4, -4).speed(1).goal(6, -4));
        List<Agent> followers = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            followers.add(crowd.add(AgentSpec.at(-8, -5 + i)));
            followers.get(i).follow(leader, 0.5);
        }
        Judge judge = judge(crowd).stepFor(10);
        assertThat(followers).anyMatch(agent -> distance(agent, leader.x(), leader.y()) < 2);
        assertAllArrive(judge.settle(35));
        assertThat(followers).allMatch(agent -> distance(agent, 6, -4) < 3);
        leader.remove();
        crowd.step(STEP);
        assertThat(followers).allMatch(agent -> agent.followed() == null && !agent.hasGoal());
    }

    @Test
    void agentsMakeRoomForABodyThatTheHostMoves() {
        Crowd crowd = crowdIn(hall());
        for (int i = 0; i < 20; i++) {
            crowd.add(AgentSpec.at(i / 4, 0.8 * (i % 4) - 1.1));
        }
        Agent player = crowd.add(AgentSpec.at(-5, 0).radius(0.4).speed(1).control(Control.HOST));
        for (int step = 1; step <= 800; step++) {
            player.report(-5 + step * STEP, 0);
            crowd.step(STEP);
            assertThat(distance(player, -5 + step * STEP, 0)).isZero();
            assertThat(crowd.agentsWithin(player.x(), 0, 0.39)).containsExactly(player);
        }
        assertThat(player.velocityX()).isCloseTo(1, within(1e-6));
        eventsOver(crowd, 10);
        assertThat(speedOf(player)).isZero();
        assertThat(crowd.isSettled()).isTrue();
        assertThatIllegalStateException().isThrownBy(() -> player.moveTo(0, 0));
    }

    @Test
    void aTravellerGoesRoundAStandingBodyOfTheHosts() {
        Crowd crowd = crowdIn(hall());
        crowd.add(AgentSpec.at(0, 0).radius(1.5).control(Control.HOST));
        Agent traveller = crowd.add(AgentSpec.at(-5, 0).goal(5, 0));
        Judge judge = judge(crowd).settle(14);
        assertThat(traveller.hasArrived() && judge.isSafe()).as("%s", judge).isTrue();
    }

    @Test
    void anAdvisedAgentMovesOnlyAsTheHostReports() {
        Crowd crowd = crowdIn(hall().wall(0, -6, 0, 2));
        Agent robot = crowd.add(AgentSpec.at(-4, -3).control(Control.ADVISED).goal(4, -3));
        eventsOver(crowd, 1);
        assertThat(distance(robot, -4, -3)).isZero();
        assertThat(speedOf(robot)).isPositive();
        while (!robot.hasArrived() && crowd.time() < 25) {
            // Its wheels slip, and one more than the other.
            robot.report(robot.x() + 0.8 * STEP * robot.velocityX(), robot.y() + 0.7 * STEP * robot.velocityY());
            crowd.step(STEP);
            assertThat(crowd.world().isFree(robot.x(), robot.y(), 0.24)).isTrue();
        }
        assertThat(robot.hasArrived()).isTrue();
        assertThat(distance(robot, 4, -3)).isLessThan(0.25);
    }

    @Test
    void agentsPassThroughLayersThatTheyDoNotAvoid() {
        Crowd crowd = crowdIn(hall());
        Agent ghost = crowd.add(AgentSpec.at(-4, 3).goal(4, 3).layer(1).avoids(1 << 1));
        Agent living = crowd.add(AgentSpec.at(4, 3).goal(-4, 3).avoids(1));
        Agent a = crowd.add(AgentSpec.at(-4, 0).goal(4, 0).layer(2).avoids(1 << 3));
        Agent b = crowd.add(AgentSpec.at(4, 0).goal(-4, 0).layer(3).avoids(1 << 2));
        while (!crowd.isSettled() && crowd.time() < 10) {
            crowd.step(STEP);
            assertThat(List.of(ghost.y(), living.y())).containsOnly(3.0);
            assertThat(distance(a, b.x(), b.y())).isGreaterThanOrEqualTo(0.5);
        }
        assertThat(crowd.arrivedCount()).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 2, 10})
    void onlyTheGuardExceedsLimitsAndItSaysSo(double limit) {
        Crowd crowd = crowdIn(hall().circle(0, 0, 1));
        for (int row = -2; row <= 2; row++) {
            crowd.add(AgentSpec.at(-5, row)
                    .goal(6, -row)
                    .heading(2)
                    .maxAcceleration(limit)
                    .maxTurnRate(limit));
            crowd.add(AgentSpec.at(5, row).goal(-6, row).maxAcceleration(limit));
        }
        double[] before = new double[20];
        double[] after = new double[20];
        double[] headings = new double[10];
        Judge judge = judge(crowd);
        while (!crowd.isSettled() && crowd.time() < 90) {
            crowd.read(AgentValue.VELOCITY, before);
            crowd.read(AgentValue.HEADING, headings);
            judge.step();
            crowd.read(AgentValue.VELOCITY, after);
            boolean[] excused = new boolean[10];
            for (int i = 0; i < crowd.eventCount(); i++) {
                excused[crowd.eventAgent(i).id()] |= crowd.eventType(i) == CrowdEventType.LIMIT_EXCEEDED;
            }
            for (int id = 0; id < 10; id++) {
                double change = Math.hypot(after[2 * id] - before[2 * id], after[2 * id + 1] - before[2 * id + 1]);
                double turn = Math.abs(Math.IEEEremainder(crowd.agent(id).heading() - headings[id], 2 * Math.PI));
                assertThat(excused[id] || change <= limit * STEP + 1e-8)
                        .as("acceleration at %s s", crowd.time())
                        .isTrue();
                assertThat(id % 2 == 1 || turn <= limit * STEP + 1e-8)
                        .as("turn at %s s", crowd.time())
                        .isTrue();
            }
        }
        assertThat(judge.allArrived() && judge.isSafe()).as("%s", judge).isTrue();
    }

    @Test
    void theGuardReportsStoppingAnAgentThatCannotBrakeInTime() {
        Crowd crowd = crowdIn(hall());
        Agent agent = crowd.add(AgentSpec.at(-8, 0).goal(8, 0).maxAcceleration(0.5));
        assertThat(eventsOver(crowd, 5)).isEmpty();
        crowd.world().add(Wall.of(agent.x() + 0.6, -6, agent.x() + 0.6, 6));
        assertThat(eventsOver(crowd, 1)).contains(CrowdEventType.LIMIT_EXCEEDED);
    }

    @Test
    void bulkReadsFollowTheOrderOfIds() {
        Crowd crowd = crowdIn(hall());
        crowd.add(AgentSpec.at(5, 1));
        crowd.add(AgentSpec.at(0, 0)).remove();
        crowd.add(AgentSpec.at(-5, -2).radius(0.5));
        crowd.step(STEP);
        float[] positions = new float[4];
        int[] ids = new int[2];
        assertThat(crowd.read(AgentValue.POSITION, positions)).isEqualTo(2);
        crowd.readIds(ids);
        assertThat(positions).containsExactly(5, 1, -5, -2);
        assertThat(ids).containsExactly(0, 2);
        assertThatIllegalArgumentException().isThrownBy(() -> crowd.read(AgentValue.VELOCITY, new double[3]));
    }

    @Test
    void debugDrawingGivesOnlyThePartsThatAreShown() {
        Crowd crowd = crowdIn(hall().circle(0, 0, 1));
        crowd.add(AgentSpec.at(-5, 0).goal(5, 0));
        crowd.step(STEP);
        Set<DebugDraw.Part> drawn = EnumSet.noneOf(DebugDraw.Part.class);
        crowd.draw(new DebugDraw() {
            @Override
            public void line(Part part, double ax, double ay, double bx, double by) {
                drawn.add(part);
            }

            @Override
            public void circle(Part part, double x, double y, double radius) {
                drawn.add(part);
            }

            @Override
            public boolean shows(Part part) {
                return part != Part.VELOCITY;
            }
        });
        assertThat(drawn).map(Enum::name).containsExactly("OBSTACLE", "AGENT", "WANTED_VELOCITY", "PATH", "GOAL");
    }
}
