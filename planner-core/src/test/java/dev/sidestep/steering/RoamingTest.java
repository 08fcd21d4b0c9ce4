package dev.sidestep.steering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.world.Circle;
import dev.sidestep.world.World;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoamingTest {
    @ParameterizedTest
    @CsvSource({
        "WANDER, 0.25, 1.4, 1, 60, 31",
        "WANDER, 0.25, 5.6, 1, 60, 35",
        "WANDER, 0.25, 22, 1, 60, 3",
        "WANDER, 16, 300, 1, 60, 4",
        "WANDER, 0.25, 5.6, 1, 10, 5",
        "WANDER, 0.25, 5.6, 0.2, 60, 6",
        "DODGE, 0.25, 5.6, 1, 60, 7",
        "FLOCK, 0.25, 5.6, 1, 60, 8"
    })
    void withNoGuardAndNoRetuningAgentsRoamWithoutTouchingAnything(
            BehaviorType type, double radius, double speed, double agility, int rate, long seed) {
        Body model = new Body().size(radius).speeds(speed, 1.3 * speed).turnRate(agility * speed / radius);
        Roam roam = Roam.of(
                StockBehavior.of(type, List.of(), List.of()), model, 30, 1.0 / rate, 672 * radius / speed, seed);

        assertThat(roam.leastClearance()).isGreaterThanOrEqualTo(1);
        assertThat(roam.touching()).isLessThan(1e-3);
        assertThat(roam.briskness()).isGreaterThan(0.6);
        assertThat(roam.leastGround()).isGreaterThanOrEqualTo(20);
        assertThat(roam.zigzag()).isLessThan(5e-3);
    }

    @Test
    void wanderersKeepOutOfAnAreaClosedToThemButCanLeaveIt() {
        World world = World.builder().bounds(-5, -4, 5, 4).build();
        world.addArea(new Circle(0, 0, 2), 1).closeTo(1);
        Troupe troupe = new Troupe(world, 1);
        Body barred = troupe.add(new Body().position(-4, 0).team(1), Behaviors.wander());
        Body caught = troupe.add(new Body().heading(Math.PI / 2).team(1), Behaviors.wander());
        Body welcome = troupe.add(new Body().position(3, 0).heading(Math.PI), Behaviors.wander());
        troupe.run(1.5);
        assertThat(Math.hypot(welcome.x(), welcome.y())).isLessThan(1.5);

        troupe.run(30, () -> assertThat(Math.hypot(barred.x(), barred.y())).isGreaterThan(2.25));
        assertThat(Math.hypot(caught.x(), caught.y())).isGreaterThan(2.25);
    }

    @Test
    void aWandererLeavesAWedgeThatIsTooNarrowForIt() {
        World wedge = World.builder()
                .bounds(-99, -99, 99, 99)
                .wall(-4, 0.7, 2, 0.1)
                .wall(-4, -0.7, 2, -0.1)
                .build();
        Troupe troupe = new Troupe(wedge, 1);
        Body body = troupe.add(new Body().position(-3, 0), Behaviors.wander());
        double[] farthest = {0};
        troupe.run(20, () -> farthest[0] = Math.max(farthest[0], Math.hypot(body.x(), body.y())));

        assertThat(farthest[0]).isGreaterThan(6);
    }
}
