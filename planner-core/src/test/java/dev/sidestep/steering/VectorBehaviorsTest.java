package dev.sidestep.steering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.geometry.Planar;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VectorBehaviorsTest {
    private static final double NORTH = Math.PI / 2;

    private final Troupe troupe = Troupe.inTheOpen();

    @Test
    void steeringIsTheWantedVelocityLessTheVelocityOverTheMass() {
        Body body = troupe.add(Troupe.moving(0, 0, 0, 1.4).mass(2).maxForce(6), Behaviors.seek(Target.point(0, 1000)));
        troupe.step(0.01);

        double change = 0.03 / Math.sqrt(2);
        assertThat(new double[] {body.velocityX(), body.velocityY()})
                .containsExactly(new double[] {1.4 - change, change}, within(1e-9));
    }

    @Test
    void noBehaviourExceedsTheLimitsOnForceSpeedOrTurning() {
        Troupe room = new Troupe(Roam.room(new Random(5), 1), 1);
        Behavior wild = (situation, wanted) -> {
            wanted.set(situation.random() - 0.5, situation.random() - 0.5).mul(100);
            return true;
        };
        List<StockBehavior> all = new ArrayList<>(List.of(
                Behaviors.custom(wild),
                Behaviors.follow(0, 0, 3, 0, 0, 1).with(Setting.LOOP, true),
                Behaviors.blend(Behaviors.wander(), wild),
                Behaviors.context(Behaviors.priority(Behaviors.dodge(), Behaviors.flock())),
                Behaviors.swerve(Target.nearest()).with(Setting.FLEE, true),
                Behaviors.wander().with(Setting.LOCKED, true),
                Behaviors.between()));
        for (BehaviorType type : BehaviorType.values()) {
            if (type.needs() == BehaviorType.Needs.NOTHING || type.needs() == BehaviorType.Needs.TARGET) {
                all.add(StockBehavior.of(
                        type,
                        type.needs() == BehaviorType.Needs.TARGET ? List.of(Target.nearest()) : List.of(),
                        List.of()));
            }
        }
        all.forEach(behavior -> room.add(
                new Body().position(room.bodies.size() - 11, 8),
                behavior.with(Setting.MASS, 2).with(Setting.MAX_FORCE, 6).with(Setting.TURN_RATE, 1.5)));

        for (int step = 0; step < 900; step++) {
            List<Body> before =
                    room.bodies.stream().map(body -> new Body().set(body)).toList();
            room.step(1.0 / 30);
            for (Body body : room.bodies) {
                Body old = before.get(body.id());
                double change = Math.hypot(body.velocityX() - old.velocityX(), body.velocityY() - old.velocityY());
                assertThat(change).as("%s", all.get(body.id())).isLessThan(3.0 / 30 + 1e-9);
                assertThat(Troupe.degreesBetween(body.heading(), old.heading()))
                        .isLessThan(Math.toDegrees(1.5 / 30) + 1e-9);
                assertThat(Troupe.speed(body)).isLessThan(body.maxSpeed() + 1e-9);
            }
        }
    }

    @Test
    void fleeLeavesAThreatUntilItIsOutOfRange() {
        Body body = troupe.add(
                new Body().position(-1, 0), Behaviors.flee(Target.point(0, 0)).with(Setting.RANGE, 5));
        troupe.run(10);

        assertThat(body.x()).isBetween(-5.2, -5.0);
        assertThat(Troupe.speed(body)).isZero();
    }

    @Test
    void pursueMeetsACrossingTargetOnAStraightCourseWhileSeekTrailsIt() {
        Body quarry = troupe.add(Troupe.moving(10, 0, NORTH, 1.1), Troupe.coasting());
        Body pursuer = troupe.add(new Body(), Behaviors.pursue(Target.body(0)));
        Body seeker = troupe.add(new Body(), Behaviors.seek(Target.body(0)));
        troupe.run(11.7, () -> assertThat(
                        quarry.y() < 1 || Troupe.degreesBetween(pursuer.heading(), Math.asin(1.1 / 1.4)) < 1)
                .isTrue());

        assertThat(Troupe.distance(pursuer, quarry)).isLessThan(0.25);
        assertThat(Troupe.distance(seeker, quarry)).isGreaterThan(1.5);
    }

    @Test
    void evadeLeavesWhereTheThreatIsGoing() {
        troupe.add(Troupe.moving(-4, 0, NORTH, 1.4), Troupe.coasting());
        Body evader = troupe.add(new Body(), Behaviors.evade(Target.body(0)));
        troupe.run(0.5);

        assertThat(Math.toDegrees(evader.heading())).isBetween(-40.0, -25.0);
    }

    @Test
    void aBehaviourWhoseTargetIsAbsentStops() {
        Body body = troupe.add(Troupe.moving(0, 0, 0, 1.4), Behaviors.pursue(Target.body(99)));
        troupe.run(1);

        assertThat(Troupe.speed(body)).isZero();
    }

    @Test
    void meanderCurvesGentlyAndDiffersFromAgentToAgent() {
        Body one = troupe.add(new Body(), Behaviors.meander());
        Body two = troupe.add(new Body(), Behaviors.meander());
        troupe.run(1);
        troupe.run(20, () -> assertThat(Troupe.speed(one)).isGreaterThan(1.39));

        assertThat(Troupe.distance(one, two)).isGreaterThan(2);
    }

    @Test
    void betweenGoesThroughTheMiddleOfAGateFromAnywhere() {
        for (int degrees = 10; degrees < 360; degrees += 20) {
            Troupe alone = Troupe.inTheOpen();
            double angle = Math.toRadians(degrees + 1);
            Body body = alone.add(
                    new Body().position(6 * Math.cos(angle), 6 * Math.sin(angle)),
                    Behaviors.between(Target.point(0, -1), Target.point(0, 1)));
            double side = Math.signum(body.x());
            alone.run(15, () -> assertThat(Math.hypot(body.x(), Math.abs(body.y()) - 1))
                    .isGreaterThan(0.5));

            assertThat(-side * body.x()).isGreaterThan(1);
            assertThat(Math.abs(body.y())).isLessThan(0.3);
        }
    }

    @Test
    void betweenFindsTheGapBetweenTwoPillarsBySight() {
        Troupe yard = new Troupe(
                World.builder()
                        .bounds(-99, -99, 99, 99)
                        .circle(6, -0.3, 0.8)
                        .circle(6, 2.7, 0.8)
                        .build(),
                1);
        Body body = yard.add(new Body(), Behaviors.between());
        yard.run(7, () -> assertThat(yard.world.clearance(body.x(), body.y())).isGreaterThan(0.5));

        assertThat(body.x()).isGreaterThan(8);
        assertThat(body.y()).isBetween(0.8, 2.5);
    }

    @Test
    void followKeepsToAPathThatCrossesItselfAndRestsAtItsEnd() {
        double[] path = {0, 0, 6, 0, 6, 0, 6, 3, 3, 3, 3, -3};
        Body body = troupe.add(new Body(), Behaviors.follow(path));
        double[] highest = {0};
        troupe.run(20, () -> {
            double off = Double.POSITIVE_INFINITY;
            for (int i = 0; i + 2 < path.length; i += 2) {
                off = Math.min(
                        off, Planar.pointToSegment(body.x(), body.y(), path[i], path[i + 1], path[i + 2], path[i + 3]));
            }
            assertThat(off).isLessThan(0.25);
            highest[0] = Math.max(highest[0], body.y());
        });

        assertThat(highest[0]).isGreaterThan(2.9);
        assertThat(Math.hypot(body.x() - 3, body.y() + 3)).isLessThan(1e-5);
    }

    @Test
    void aLoopingPathNeverEnds() {
        Body body =
                troupe.add(new Body(), Behaviors.follow(0, 0, 4, 0, 4, 4, 0, 4).with(Setting.LOOP, true));
        troupe.run(1);

        troupe.run(40, () -> assertThat(Troupe.speed(body)).isGreaterThan(1));
        assertThat(Math.hypot(body.x() - 2, body.y() - 2)).isBetween(1.8, 2.9);
    }

    @Test
    void separationPartsEvenBodiesOnOneSpot() {
        Body one = troupe.add(new Body(), Behaviors.separation());
        Body two = troupe.add(new Body(), Behaviors.separation());
        troupe.run(5);

        assertThat(Troupe.distance(one, two)).isCloseTo(1.25, within(0.1));
    }

    @Test
    void alignmentTakesUpTheNeighboursDirection() {
        troupe.add(Troupe.moving(0, 1, 2, 1.4), Troupe.coasting());
        Body body = troupe.add(new Body(), Behaviors.alignment());
        troupe.run(2);

        assertThat(Troupe.degreesBetween(body.heading(), 2)).isLessThan(0.1);
    }

    @Test
    void cohesionGoesToTheMiddleOfTheNeighbours() {
        troupe.add(new Body().position(1, 2), Troupe.coasting());
        troupe.add(new Body().position(-1, 2), Troupe.coasting());
        Body body = troupe.add(new Body(), Behaviors.cohesion());
        troupe.run(10);

        assertThat(Math.hypot(body.x(), body.y() - 2)).isLessThan(0.05);
    }

    @Test
    void aBlendWeighsThePartsThatHaveAnOpinion() {
        Body body = troupe.add(
                new Body(),
                Behaviors.blend(
                        Behaviors.seek(Target.point(1e9, 0)).with(Setting.WEIGHT, 3),
                        Behaviors.seek(Target.point(0, 1e9)),
                        Behaviors.separation()));
        troupe.run(1);

        assertThat(new double[] {body.velocityX(), body.velocityY()})
                .containsExactly(new double[] {1.05, 0.35}, within(1e-6));
    }

    @Test
    void byPriorityTheFirstPartWithAnOpinionDecides() {
        Body body = troupe.add(
                new Body(),
                Behaviors.priority(
                        Behaviors.flee(Target.point(5, 0)).with(Setting.RANGE, 2),
                        Behaviors.seek(Target.point(10, 0))));
        troupe.run(10, () -> assertThat(Math.hypot(body.x() - 5, body.y())).isGreaterThan(1.8));

        assertThat(body.x()).isGreaterThan(2.5);
    }

    @ParameterizedTest
    @CsvSource({"1.5, 0.3, -1", "1.5, -0.3, 1", "2.5, 0.3, 0", "-1, 0.3, 0"})
    void dodgeTurnsAwayFromWhatItSeesWithinTheSafeDistance(double x, double y, int turn) {
        Troupe yard = new Troupe(
                World.builder()
                        .bounds(-99, -99, 99, 99)
                        .circle(x, y, 0.1)
                        .circle(1.7, -4 * y, 0.01)
                        .build(),
                1);
        Body body = yard.add(Troupe.moving(0, 0, 0, 1.4), Behaviors.dodge());
        yard.step(1.0 / 60);

        assertThat(Math.signum(Math.round(1e6 * body.heading()))).isEqualTo(turn);
        assertThat(Troupe.speed(body)).isGreaterThan(1.3);
    }
}
