package dev.sidestep.steering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.world.World;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ContextSteeringTest {
    private static final StockBehavior EAST = Behaviors.context(Behaviors.seek(Target.point(1e9, 0)));

    @Test
    void withSixteenSlotsTheBestDirectionIsWithinTwoDegreesOfTheTrueOne() {
        Random random = new Random(1);
        for (int trial = 0; trial < 400; trial++) {
            double interest = random.nextDouble(2 * Math.PI);
            double danger = interest + (trial % 2 == 0 ? 1 : -1) * random.nextDouble(0.6, Math.PI);
            double peak = random.nextDouble(0.6);
            DoubleUnaryOperator shape = trial % 4 < 2 ? cosine -> cosine : cosine -> Math.exp(2 * (cosine - 1));
            DoubleUnaryOperator falloff = cosine -> (1 + cosine) * (1 + cosine) / 4;
            ContextMap map = new ContextMap(16);
            map.addInterest(Math.cos(interest), Math.sin(interest), 1, shape);
            map.addDanger(Math.cos(danger), Math.sin(danger), peak, falloff);

            double best = 0;
            double highest = Double.NEGATIVE_INFINITY;
            for (double angle = 0; angle < 2 * Math.PI; angle += 0.002) {
                double value = shape.applyAsDouble(Math.cos(angle - interest))
                        - peak * falloff.applyAsDouble(Math.cos(angle - danger));
                best = value > highest ? angle : best;
                highest = Math.max(highest, value);
            }
            assertThat(Troupe.degreesBetween(map.bestDirection(), best)).isLessThan(2);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 16, 100})
    void theHeadingSettlesBetweenSlots(int slots) {
        for (double angle = -3; angle < 3.1; angle += 0.13) {
            Troupe troupe = Troupe.inTheOpen();
            Target far = Target.point(1e9 * Math.cos(angle), 1e9 * Math.sin(angle));
            Body body = troupe.add(
                    new Body(), Behaviors.context(Behaviors.seek(far)).with(Setting.SLOTS, slots));
            troupe.run(3);
            assertThat(Troupe.degreesBetween(body.heading(), angle)).isLessThan(2);
            assertThat(Troupe.speed(body)).isGreaterThan(1.3);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 6})
    void aLockedAgentMovesOnlyAlongSlotsAndStillGetsThere(int slots) {
        Troupe troupe = Troupe.inTheOpen();
        Body body = troupe.add(
                new Body().heading(0.3),
                Behaviors.context(Behaviors.arrive(Target.point(-7, 5)))
                        .with(Setting.SLOTS, slots)
                        .with(Setting.LOCKED, true));
        troupe.run(30, () -> assertThat(Troupe.speed(body) * Math.sin(body.heading() * slots / 2))
                .isCloseTo(0, within(1e-7)));

        assertThat(Math.hypot(body.x() + 7, body.y() - 5)).isLessThan(0.05);
    }

    @Test
    void nothingJumpsAsAnObstacleSlidesIntoRange() {
        List<DoubleFunction<Troupe>> slides = List.of(
                at -> among(room -> room.wall(at - 0.5, -9, at + 0.5, 9)),
                at -> among(room -> room.wall(0.9, at - 0.5, 0.9, 9)),
                at -> among(room -> room.wall(at, 0.1, 9, 0.1)),
                at -> among(room -> room.circle(at, 0.15, 0.03)),
                at -> among(room -> room.circle(1.5, at + 0.3, 1)),
                at -> among(room -> room.polygon(at, 0.2, at + 1, 0.2, at + 1, 2)),
                at -> {
                    Troupe troupe = Troupe.inTheOpen();
                    troupe.add(Troupe.moving(at + 0.2, 0.2, Math.PI, 1), Troupe.coasting());
                    return troupe;
                });
        for (DoubleFunction<Troupe> slide : slides) {
            double[] last = output(slide.apply(2.5));
            assertThat(Arrays.copyOf(last, 16)).containsOnly(0);
            for (double at = 2.5; at > 0.9; at -= 0.002) {
                double[] now = output(slide.apply(at));
                assertThat(now).as("slide %d at %s", slides.indexOf(slide), at).containsExactly(last, within(0.025));
                last = now;
            }
            assertThat(Arrays.stream(last, 0, 16).max().orElseThrow()).isGreaterThan(0.3);
        }
    }

    @ParameterizedTest
    @CsvSource({"0.5, false, 0.7", "0.5, true, 0.7", "1.5, false, 0", "1.5, true, -0.7"})
    void speedIsTheValueAheadAndANegativeOneStopsOrFlees(double danger, boolean flees, double velocity) {
        Troupe troupe = Troupe.inTheOpen();
        StockBehavior threat =
                Behaviors.influence((situation, map, weight) -> map.addDanger(1, 0, danger, cosine -> 1));
        Body body = troupe.add(
                Troupe.moving(0, 0, 0, 1.4), Behaviors.context(EAST, threat).with(Setting.FLEE, flees));
        troupe.run(0.5);

        assertThat(body.velocityX()).isCloseTo(velocity, within(1e-6));
        assertThat(body.heading()).isCloseTo(0, within(1e-6));
    }

    @Test
    void aPostBetweenTwoWhiskersIsStillADanger() {
        double angle = Math.PI / 16;
        Troupe troupe = among(room -> room.circle(Math.cos(angle), Math.sin(angle), 0.01));
        Insight insight = troupe.inspect(troupe.add(new Body(), EAST));

        assertThat(List.of(insight.whiskers()[2], insight.whiskers()[5])).containsOnly(0.0);
        assertThat(insight.context().danger()[0])
                .isGreaterThan(0.25)
                .isCloseTo(insight.context().danger()[1], within(1e-9));
        assertThat(insight.context().danger()[8]).isZero();
    }

    @Test
    void arrivalInAContextGoesRoundAPillarAndComesToRest() {
        Troupe troupe = among(room -> room.circle(3, 0.2, 1));
        Body body = troupe.add(new Body(), Behaviors.context(Behaviors.arrive(Target.point(7, 0))));
        troupe.run(15);

        assertThat(Math.hypot(body.x() - 7, body.y())).isLessThan(1e-3);
        assertThat(Troupe.speed(body)).isLessThan(1e-3);
    }

    @Test
    void aSeekerInAContextGoesRoundAPillarDeadAhead() {
        Troupe troupe = among(room -> room.circle(4, 0, 1));
        Body body = troupe.add(new Body(), EAST);
        troupe.run(
                10, () -> assertThat(troupe.world.clearance(body.x(), body.y())).isGreaterThan(0.25));

        assertThat(body.x()).isGreaterThan(8);
    }

    @Test
    void strafeApproachesHeadOnAndThenCirclesAtItsDistance() {
        Troupe troupe = Troupe.inTheOpen();
        Body body = troupe.add(
                new Body().position(-12, 0),
                Behaviors.strafe(Target.point(0, 0)).with(Setting.DISTANCE, 3));
        troupe.run(4, () -> assertThat(body.y()).isCloseTo(0, within(0.01)));
        troupe.run(8);

        double way = Math.signum(body.x() * body.velocityY() - body.y() * body.velocityX());
        troupe.run(20, () -> {
            assertThat(Math.hypot(body.x(), body.y())).isCloseTo(3, within(0.15));
            assertThat(way * (body.x() * body.velocityY() - body.y() * body.velocityX()) / 3)
                    .isGreaterThan(1.25);
        });
    }

    @ParameterizedTest
    @ValueSource(doubles = {90, 120, 150})
    void swerveLeavesAtItsAngleToTheThreat(double degrees) {
        Troupe troupe = Troupe.inTheOpen();
        Body body = troupe.add(
                new Body().heading(0.5),
                Behaviors.swerve(Target.point(1000, 0))
                        .with(Setting.RANGE, 5000)
                        .with(Setting.ANGLE, Math.toRadians(degrees)));
        troupe.run(3);

        assertThat(Math.toDegrees(body.heading())).isCloseTo(degrees, within(2.0));
    }

    @Test
    void swerveGetsOutOfTheWayOfAFasterThreatThatCatchesAFleer() {
        assertThat(closestShave(Behaviors.swerve(Target.body(0)))).isGreaterThan(1);
        assertThat(closestShave(Behaviors.flee(Target.body(0)))).isLessThan(0.5);
    }

    @Test
    void aFlockLinesUpAndKeepsApart() {
        Troupe troupe = Troupe.inTheOpen();
        for (int i = 0; i < 16; i++) {
            troupe.add(new Body().position(i % 4, i >> 2).heading(i * 2.4), Behaviors.flock());
        }
        troupe.run(20);

        double x = troupe.bodies.stream().mapToDouble(Body::velocityX).average().orElseThrow();
        double y = troupe.bodies.stream().mapToDouble(Body::velocityY).average().orElseThrow();
        assertThat(Math.hypot(x, y)).isGreaterThan(1.1);
        for (Body body : troupe.bodies.subList(1, 16)) {
            assertThat(Troupe.distance(body, troupe.bodies.get(0))).isBetween(0.5, 7.0);
        }
    }

    private static double closestShave(Behavior behavior) {
        Troupe troupe = Troupe.inTheOpen();
        Body threat = troupe.add(Troupe.moving(-12, 0, 0, 4).speeds(4, 4), Troupe.coasting());
        Body body = troupe.add(new Body(), behavior);
        double[] least = {Double.POSITIVE_INFINITY};
        troupe.run(8, () -> least[0] = Math.min(least[0], Troupe.distance(body, threat)));
        return least[0];
    }

    private static Troupe among(Consumer<World.Builder> furnish) {
        World.Builder room = World.builder().bounds(-99, -99, 99, 99);
        furnish.accept(room);
        return new Troupe(room.build(), 1);
    }

    /** Each slot's danger, the best direction, and the velocity after a long step. */
    private static double[] output(Troupe troupe) {
        Body body = troupe.add(Troupe.moving(0, 0, 0, 1), EAST);
        Insight.Slots map = troupe.inspect(body).context();
        troupe.step(0.1);
        double[] output = Arrays.copyOf(map.danger(), 19);
        output[16] = map.best();
        output[17] = body.velocityX();
        output[18] = body.velocityY();
        return output;
    }
}
