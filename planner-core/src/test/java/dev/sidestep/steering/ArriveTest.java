package dev.sidestep.steering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArriveTest {
    @ParameterizedTest
    @ValueSource(doubles = {0.002, 1.0 / 60, 0.05, 0.3, 1, 5})
    void fromAnySpeedItComesToRestOnThePointAndNeverPassesIt(double timestep) {
        Random random = new Random(7);
        for (int trial = 0; trial < 40; trial++) {
            double speed = Math.exp(random.nextDouble(-1, 4));
            Body body = Troupe.moving(0, 0, 0, random.nextDouble(1.3 * speed))
                    .speeds(speed, 1.3 * speed)
                    .mass(random.nextDouble(0.5, 8));
            double brakingDistance = body.velocityX() * body.velocityX() / (2 * body.acceleration());
            double goal = brakingDistance + Math.exp(random.nextDouble(-5, 2.5));
            Troupe troupe = Troupe.inTheOpen();
            troupe.add(body, Behaviors.arrive(Target.point(goal, 0)));

            double farthest = 0;
            for (double time = 0; time < 2 * (goal + 10) / speed + 12 * timestep; time += timestep) {
                troupe.step(timestep);
                assertThat(body.x() >= farthest && body.x() <= goal + 1e-9)
                        .as("trial %d at %s of %s", trial, body.x(), goal)
                        .isTrue();
                farthest = body.x();
            }
            assertThat(body.x()).isCloseTo(goal, within(1e-6));
            assertThat(Troupe.speed(body)).isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.005, 1.0 / 60, 0.2, 2})
    void fromAnyHeadingEvenASlowTurnerSettlesWithoutOrbiting(double timestep) {
        Random random = new Random(3);
        for (int trial = 0; trial < 60; trial++) {
            Body body = Troupe.moving(
                            random.nextDouble(0.02, 4), 0, random.nextDouble(-3.2, 3.2), random.nextDouble(1.82))
                    .turnRate(random.nextDouble(0.5, 8));
            Troupe troupe = Troupe.inTheOpen();
            troupe.add(body, Behaviors.arrive(Target.point(0, 0)));

            double last = body.x();
            for (double time = 0; time < 25 + 12 * timestep; time += timestep) {
                troupe.step(timestep);
                double distance = Math.hypot(body.x(), body.y());
                // Only the speed that it starts with may carry it away.
                assertThat(time < 0.5 || distance <= last + 1e-12)
                        .as("trial %d at %s s", trial, time)
                        .isTrue();
                last = distance;
            }
            assertThat(last).isLessThan(1e-6);
            assertThat(Troupe.speed(body)).isZero();
        }
    }

    @Test
    void itSlowsOverTheSlowingDistance() {
        Troupe troupe = Troupe.inTheOpen();
        Body body = troupe.add(
                Troupe.moving(0, 0, 0, 1.4),
                Behaviors.arrive(Target.point(10, 0)).with(Setting.SLOWING_DISTANCE, 4));

        troupe.run(8, () -> assertThat(Troupe.speed(body))
                .isCloseTo(1.4 * Math.sqrt(Math.min(1, (10 - body.x()) / 4)), within(0.01)));
    }
}
