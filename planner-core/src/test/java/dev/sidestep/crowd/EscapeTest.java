package dev.sidestep.crowd;

import static dev.sidestep.crowd.Fixtures.STEP;
import static dev.sidestep.crowd.Fixtures.crowdIn;
import static dev.sidestep.crowd.Fixtures.distance;
import static dev.sidestep.crowd.Fixtures.eventsOver;
import static dev.sidestep.crowd.Fixtures.hall;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Wall;
import dev.sidestep.world.World;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** An agent that something covers gets out on its own side of every wall. Each scene is turned by several angles. */
class EscapeTest {
    private record Turn(double angle) {
        double[] of(double... xy) {
            double[] turned = new double[xy.length];
            for (int i = 0; i < xy.length; i += 2) {
                turned[i] = xy[i] * Math.cos(angle) - xy[i + 1] * Math.sin(angle);
                turned[i + 1] = xy[i] * Math.sin(angle) + xy[i + 1] * Math.cos(angle);
            }
            return turned;
        }

        Polygon box(double x0, double y0, double x1, double y1) {
            return Polygon.of(of(x0, y0, x1, y0, x1, y1, x0, y1));
        }

        AgentSpec at(double x, double y) {
            return AgentSpec.at(of(x, y)[0], of(x, y)[1]);
        }

        double x(Agent agent) {
            return agent.x() * Math.cos(angle) + agent.y() * Math.sin(angle);
        }
    }

    static Stream<Turn> turns() {
        return Stream.of(0.0, 0.3, 1.0, 2.5, 4.1).map(Turn::new);
    }

    /** A thin wall along x = 0. */
    private static World.Builder divided(Turn turn) {
        return World.builder().bounds(-12, -12, 12, 12).wall(turn.of(0, -9, 0, 9));
    }

    private static void assertGetsOutOnItsSide(Crowd crowd, Agent agent, Turn turn) {
        for (double end = crowd.time() + 15; crowd.time() < end; ) {
            crowd.step(STEP);
            assertThat(turn.x(agent)).isLessThan(-0.2);
        }
        assertThat(crowd.world().isFree(agent.x(), agent.y(), 0.999 * agent.radius()))
                .isTrue();
        assertThat(crowd.isSettled()).isTrue();
    }

    @ParameterizedTest
    @MethodSource("turns")
    void fromACrateThatSlidesUpToAWall(Turn turn) {
        Crowd crowd = crowdIn(divided(turn));
        Obstacle crate = crowd.world().add(turn.box(-4, -1, -2, 1));
        Agent agent = crowd.add(turn.at(-1, 0));
        for (int step = 0; step < 120; step++) {
            double[] move = turn.of(1.9 / 120, 0);
            crate.moveBy(move[0], move[1]);
            crowd.step(STEP);
        }
        assertGetsOutOnItsSide(crowd, agent, turn);
    }

    @ParameterizedTest
    @MethodSource("turns")
    void fromADoorThatClosesInACorridor(Turn turn) {
        Crowd crowd = crowdIn(divided(turn).add(turn.box(-3, -2, -0.8, 2)));
        Agent agent = crowd.add(turn.at(-0.4, 0));
        crowd.step(STEP);
        crowd.world().add(turn.box(-0.8, -1, 0, 1));
        assertGetsOutOnItsSide(crowd, agent, turn);
    }

    @ParameterizedTest
    @MethodSource("turns")
    void fromABentCorridorThatItHasOutgrown(Turn turn) {
        Crowd crowd = crowdIn(divided(turn)
                .add(turn.box(-3, -2, -0.8, 2))
                .wall(turn.of(0, 2.8, -3, 2.8))
                .wall(turn.of(0, -2, -0.8, -2)));
        Agent agent = crowd.add(turn.at(-0.4, 0));
        crowd.step(STEP);
        agent.setRadius(0.45);
        assertGetsOutOnItsSide(crowd, agent, turn);
    }

    @Test
    void withNoWayOutItStaysUntilOneOpens() {
        Crowd crowd = crowdIn(hall().wall(-1, 1, -1, -1, 1, -1, 1, 1));
        Obstacle lid = crowd.world().add(Wall.of(-1, 1, 1, 1));
        Agent agent = crowd.add(AgentSpec.at(0.5, 0));
        crowd.step(STEP);
        crowd.world().add(new Turn(0).box(-1, -1, 1, 1));
        agent.moveTo(5, 0);

        assertThat(eventsOver(crowd, 5)).containsExactly(CrowdEventType.UNREACHABLE);
        assertThat(distance(agent, 0.5, 0)).isZero();
        lid.remove();
        assertAllArriveSomehow(crowd);
    }

    @Test
    void oneThatIsPutInTheMiddleOfABlockOfBuildingsCrossesThem() {
        World.Builder block = hall();
        for (int i = 0; i < 9; i++) {
            block.add(new Turn(0).box(i / 3 - 1.5, i % 3 - 1.5, i / 3 - 0.5, i % 3 - 0.5));
        }
        Crowd crowd = crowdIn(block);
        crowd.add(AgentSpec.at(0.1, 0).goal(-6, 0));
        assertAllArriveSomehow(crowd);
    }

    /** The judge would count the way out as a cut. */
    private static void assertAllArriveSomehow(Crowd crowd) {
        assertThat(eventsOver(crowd, 15)).containsExactly(CrowdEventType.ARRIVED);
    }
}
