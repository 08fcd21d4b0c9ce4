package dev.sidestep.crowd;

import static dev.sidestep.crowd.Fixtures.STEP;
import static dev.sidestep.crowd.Fixtures.crowdIn;
import static dev.sidestep.crowd.Fixtures.openGround;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HostVelocityTest {
    /** @param lead 1 for a host that moves its body by the coming step's length, and 0 for one that goes by the last */
    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aSteadyWalkReadsAsSuchWhenStepsDifferInLength(int lead) {
        Crowd crowd = crowdIn(openGround());
        Agent body = crowd.add(AgentSpec.at(0, 0).control(Control.HOST));
        Random random = new Random(lead);
        for (int step = 0; step < 300; step++) {
            double seconds = random.nextBoolean() ? 1.0 / 120 : random.nextDouble(0.01, 0.1);
            double walked = crowd.time() + lead * seconds;
            body.report(0.6 * walked, 0.8 * walked);
            crowd.step(seconds);
            if (step > 4) {
                assertThat(body.velocityX()).isCloseTo(0.6, within(1e-3));
                assertThat(body.velocityY()).isCloseTo(0.8, within(1e-3));
            }
        }
    }

    @Test
    void aBodyThatIsReportedInEveryThirdStepIsNotTakenToBeFaster() {
        Crowd crowd = crowdIn(openGround());
        Agent body = crowd.add(AgentSpec.at(0, 0).control(Control.HOST));
        for (int step = 0; step < 60; step++) {
            if (step % 3 == 0) {
                body.report(crowd.time(), 0);
            }
            crowd.step(STEP);
            if (step > 6 && step % 3 == 0) {
                assertThat(body.velocityX()).isCloseTo(1, within(1e-3));
            }
        }
    }
}
