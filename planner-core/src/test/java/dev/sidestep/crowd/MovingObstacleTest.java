package dev.sidestep.crowd;

import static dev.sidestep.crowd.Fixtures.STEP;
import static dev.sidestep.crowd.Fixtures.assertAllArrive;
import static dev.sidestep.crowd.Fixtures.crowdIn;
import static dev.sidestep.crowd.Fixtures.distance;
import static dev.sidestep.crowd.Fixtures.eventsOver;
import static dev.sidestep.crowd.Fixtures.hall;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.oracle.Plane;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Wall;
import dev.sidestep.world.World;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MovingObstacleTest {
    private static Polygon box(double x0, double y0, double x1, double y1) {
        return Polygon.of(Plane.box(x0, y0, x1, y1));
    }

    private static Crowd marchers(World.Builder world, int count) {
        Crowd crowd = crowdIn(world);
        for (int i = 0; i < count; i++) {
            double x = -9 + i / 6 * 0.8;
            double y = 0.1 + (i % 2 == 0 ? 0.4 : -0.4) * (i % 6 + i % 2);
            crowd.add(AgentSpec.at(x, y).goal(x + 15, y));
        }
        return crowd;
    }

    /** The obstacle has the pose for each time, until all have arrived. */
    private static void assertAllPassUntouched(Crowd crowd, double seconds, DoubleFunction<Shape> poses) {
        Obstacle obstacle = crowd.world().add(poses.apply(0));
        while (crowd.arrivedCount() < crowd.size() && crowd.time() < seconds) {
            obstacle.setShape(poses.apply(crowd.time()));
            crowd.step(STEP);
            for (Agent agent : crowd.agents()) {
                assertThat(crowd.world().clearance(agent.x(), agent.y()))
                        .as("%s at %.2f s", agent, crowd.time())
                        .isGreaterThan(0.99 * agent.radius());
            }
        }
        assertThat(crowd.arrivedCount()).isEqualTo(crowd.size());
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "1, 3", "24, 1", "24, 3"})
    void agentsDodgeACartThatComesAtThem(int count, double speed) {
        assertAllPassUntouched(
                marchers(hall(), count), 25, time -> box(6, -1, 9, 1).translated(-speed * time, 0));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 24})
    void andOneThatCrossesTheirWay(int count) {
        assertAllPassUntouched(
                marchers(hall(), count), 25, time -> box(-1, -1, 1, 1).translated(0, 4 * Math.sin(time / 2 - 3)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 24})
    void andABarThatTurns(int count) {
        assertAllPassUntouched(
                marchers(hall(), count),
                30,
                time -> Wall.of(
                        2 * Math.cos(time / 3),
                        2 * Math.sin(time / 3),
                        -2 * Math.cos(time / 3),
                        -2 * Math.sin(time / 3)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 24})
    void theyGoRoundByAnotherDoorIfWhatBlocksOneNeverRests(int count) {
        assertAllPassUntouched(
                marchers(hall().wall(0, -6, 0, -1).wall(0, 1, 0, 4), count), 45, time -> box(-1, -0.9, 1, 0.9)
                        .translated(0.05 * Math.sin(5 * time), 0));
    }

    @Test
    void aDoorThatSlidesShutEntersTheRoutesAndOneThatOpensLetsThemThrough() {
        Crowd crowd = marchers(hall().wall(0, -6, 0, -1).wall(0, 1, 0, 6), 1);
        Obstacle door = crowd.world().add(Wall.of(0, 1, 0, 3));
        for (int step = 0; step < 60; step++) {
            door.moveBy(0, -2.0 / 60);
            crowd.step(STEP);
        }
        assertThat(eventsOver(crowd, 10)).containsExactly(CrowdEventType.UNREACHABLE);
        for (int step = 0; step < 60; step++) {
            door.moveBy(0, 2.0 / 60);
            crowd.step(STEP);
        }
        assertAllArrive(crowd, 8);
    }

    @Test
    void anIdleAgentStepsOutOfACartsWayAndBack() {
        Crowd crowd = crowdIn(hall());
        Agent idler = crowd.add(AgentSpec.at(0, 0));
        eventsOver(crowd, 1);
        Obstacle cart = crowd.world().add(box(7, -1, 9, 1));
        for (int step = 0; step < 600; step++) {
            cart.moveBy(-1.5 * STEP, 0);
            crowd.step(STEP);
            assertThat(crowd.world().isFree(idler.x(), idler.y(), 0.25)).isTrue();
        }
        assertThat(distance(idler, 0, 0)).isLessThan(0.3);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 3, 20})
    void aRamThatFillsADeadEndSendsNobodyThroughItsWalls(double speed) {
        Crowd crowd = crowdIn(hall().wall(-9, -1, 2, -1, 2, 1, -9, 1));
        IntStream.range(0, 6).forEach(i -> crowd.add(AgentSpec.at(-2 + i / 2, i % 2 - 0.5)));
        Obstacle ram = crowd.world().add(box(-6, -1, -4, 1));
        while (crowd.time() < 16) {
            ram.moveBy(Math.min(speed * STEP, 2 - ram.shape().bounds().maxX()), 0);
            crowd.step(STEP);
            assertThat(crowd.agents()).allMatch(agent -> agent.x() < 2 && Math.abs(agent.y()) < 1);
        }
    }

    @Test
    void aDirectQueryClearsAnObstacleWhereItNowIs() {
        Crowd crowd = marchers(hall(), 1);
        Obstacle cart = crowd.world().add(new Circle(0, -3, 1));
        for (int step = 0; step < 100; step++) {
            cart.moveBy(0, 0.05);
            crowd.step(STEP);
            double y = ((Circle) cart.shape()).y();
            assertThat(crowd.planner().plan(-5, y, 5, y, 0.25).length()).isBetween(10.3, 10.4);
        }
    }
}
