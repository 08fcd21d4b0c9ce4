package dev.sidestep.crowd;

import static dev.sidestep.crowd.Fixtures.STEP;
import static dev.sidestep.crowd.Fixtures.crowdIn;
import static dev.sidestep.crowd.Fixtures.eventsOver;
import static dev.sidestep.crowd.Fixtures.openGround;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.world.Wall;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bodies with limits on acceleration and turning. */
class LimitsTest {
    private static AgentSpec tank(double x, double y, double heading) {
        return AgentSpec.at(x, y)
                .radius(1)
                .speed(5)
                .heading(heading)
                .maxAcceleration(3)
                .maxTurnRate(1);
    }

    private static void assertAllArriveWithinTheirLimits(Crowd crowd, double seconds) {
        assertThat(eventsOver(crowd, seconds))
                .containsOnly(CrowdEventType.ARRIVED)
                .hasSize(crowd.size());
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "6, 0", "6, 0.1", "6, 0.7", "6, 1.4", "4, 2.5"})
    void aConvoyBrakesForTheCornerOfAStreetAndForEachOther(int tanks, double turn) {
        Crowd crowd = crowdIn(
                openGround().add(Wall.of(turned(turn, -40, 3, 10, 3, 10, 40, 16, 40, 16, -3, -40, -3, -40, 3))));
        for (int i = 0; i < tanks; i++) {
            double[] trip = turned(turn, -5 * i, 0, 13, 36 - 4 * i);
            crowd.add(tank(trip[0], trip[1], turn).goal(trip[2], trip[3]));
        }
        assertAllArriveWithinTheirLimits(crowd, 60);
    }

    private static double[] turned(double angle, double... xy) {
        return IntStream.range(0, xy.length)
                .mapToDouble(
                        at -> xy[at] * Math.cos(angle) + (at % 2 == 0 ? -xy[at + 1] : xy[at - 1]) * Math.sin(angle))
                .toArray();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 8})
    void tanksThatCrossBrakeForEachOther(int tanks) {
        Crowd crowd = crowdIn(openGround());
        for (int i = 0; i < tanks; i++) {
            double angle = 0.2 + 2 * Math.PI * i / tanks;
            double[] start = turned(angle, -25, 0);
            crowd.add(tank(start[0], start[1], angle).goal(-start[0], -start[1]));
        }
        assertAllArriveWithinTheirLimits(crowd, 70);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1, 2})
    void aGoalOrWaypointInsideTheTurningCircleIsNotCircled(double turnRate) {
        for (int setting = 0; setting < 12; setting++) {
            Crowd crowd = crowdIn(openGround());
            Agent vehicle = crowd.add(tank(-20, 0, 0).radius(0.5));
            vehicle.setLimits(setting % 2 == 0 ? 1 : 10, turnRate);
            vehicle.addWaypoint(0, 0);
            vehicle.addWaypoint(1, 1.5 + 2 * (setting % 3));
            if (setting < 6) {
                vehicle.addWaypoint(20, 10);
            }
            double turned = 0;
            while (!vehicle.hasArrived()) {
                double before = vehicle.heading();
                crowd.step(STEP);
                turned += Math.abs(Math.IEEEremainder(vehicle.heading() - before, 2 * Math.PI));
                assertThat(crowd.time()).isLessThan(60);
            }
            assertThat(turned).as("setting %d", setting).isLessThan(2 * Math.PI);
        }
    }

    @Test
    void aLimitIsExceededForAWallThatAppearsTooNearToStopFor() {
        Crowd crowd = crowdIn(openGround());
        Agent tank = crowd.add(tank(-30, 0, 0).goal(30, 0));
        assertThat(eventsOver(crowd, 4)).isEmpty();
        crowd.world().add(Wall.of(tank.x() + 1.5, -5, tank.x() + 1.5, 5));
        assertThat(eventsOver(crowd, 60))
                .startsWith(CrowdEventType.LIMIT_EXCEEDED)
                .endsWith(CrowdEventType.ARRIVED);
    }
}
