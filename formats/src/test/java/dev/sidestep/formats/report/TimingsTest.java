package dev.sidestep.formats.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimingsTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 7, 1_000, 1_000_000_000_000L})
    void percentilesAreRightAtEveryScale(long unit) {
        Timings timings = new Timings();
        for (int i = 1000; i >= 1; i--) {
            timings.add(i * unit);
        }
        assertThat(timings.median()).isCloseTo(500.0 * unit, withinPercentage(0.4));
        assertThat(timings.p99()).isCloseTo(990.0 * unit, withinPercentage(0.4));
        assertThat(timings.max()).isEqualTo(1000.0 * unit);
        assertThat(timings.mean()).isCloseTo(500.5 * unit, withinPercentage(1e-9));
    }

    @Test
    void nothingTimedGivesZeros() {
        assertThat(new Timings().millis().values()).containsOnly(0.0);
    }
}
