package dev.sidestep.crowd;

import static dev.sidestep.crowd.Fixtures.STEP;
import static dev.sidestep.crowd.Fixtures.crowdIn;
import static dev.sidestep.crowd.Fixtures.distance;
import static dev.sidestep.crowd.Fixtures.eventsOver;
import static dev.sidestep.crowd.Fixtures.gap;
import static dev.sidestep.crowd.Fixtures.hall;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class DriveTest {
    @Test
    void itAnswersTheStickInOneStep() {
        Crowd crowd = crowdIn(hall());
        Agent player = crowd.add(AgentSpec.at(0, 0));
        for (double stick : new double[] {1.5, -1.5, 0, 0.3, 0}) {
            player.drive(stick, 0);
            for (int step = 0; step < 10; step++) {
                crowd.step(STEP);
                assertThat(player.velocityX()).isEqualTo(stick);
            }
        }
    }

    @Test
    void itGoesRightUpToAWallAndSlidesAlongIt() {
        Crowd crowd = crowdIn(hall().wall(1, -6, 1, 6));
        Agent player = crowd.add(AgentSpec.at(0, -4));
        player.drive(1, 1);
        eventsOver(crowd, 0.8);
        assertThat(player.x()).isCloseTo(0.75, within(1e-3));
        eventsOver(crowd, 2.2);
        assertThat(player.x()).isCloseTo(0.75, within(1e-3));
        assertThat(player.y()).isCloseTo(-1, within(0.03));
    }

    @Test
    void othersMakeRoomForItAndItForThemWhenItStands() {
        Crowd crowd = crowdIn(hall().wall(0, -6, 0, -0.35).wall(0, 0.35, 0, 6));
        Agent player = crowd.add(AgentSpec.at(-4, 0));
        Agent idler = crowd.add(AgentSpec.at(-2, 0.05));
        player.drive(1.4, 0);
        while (player.x() < 0 && crowd.time() < 4) {
            crowd.step(STEP);
            assertThat(gap(player, idler)).isPositive();
        }
        assertThat(distance(player, 0, 0)).isLessThan(0.15);

        player.drive(0, 0);
        idler.moveTo(5, 0);
        eventsOver(crowd, 15);
        assertThat(idler.hasArrived()).isTrue();
    }

    @Test
    void itKeepsItsLimits() {
        Crowd crowd = crowdIn(hall());
        Agent car = crowd.add(AgentSpec.at(0, 0).maxAcceleration(1));
        car.drive(1.5, 0);
        assertThat(eventsOver(crowd, 1)).isEmpty();
        assertThat(car.velocityX()).isCloseTo(1, within(0.03));
    }
}
