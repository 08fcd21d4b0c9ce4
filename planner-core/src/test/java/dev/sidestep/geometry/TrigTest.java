package dev.sidestep.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class TrigTest {
    @Test
    void agreesWithTheJdkAllRoundTheCircle() {
        for (double angle = -20; angle < 20; angle += 0.00731) {
            double x = 3 * StrictMath.cos(angle);
            double y = 3 * StrictMath.sin(angle);
            assertThat(new double[] {3 * Trig.cos(angle), 3 * Trig.sin(angle), Trig.atan2(y, x)})
                    .containsExactly(new double[] {x, y, StrictMath.atan2(y, x)}, within(1e-13));
        }
    }

    @Test
    void theZeroVectorPointsAlongX() {
        assertThat(Trig.atan2(0, 0)).isZero();
    }
}
