package dev.sidestep.steering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.sidestep.world.World;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;

class PilotTest {
    private final Pilot pilot = new Pilot(Troupe.openField());

    @Test
    void aCopyOfBodyAndMemoryHasTheSameFutureAndInspectingChangesNothing() {
        Behavior wander = Behaviors.wander();
        Body body = new Body();
        double[] memory = Pilot.newMemory(wander, 9, 0);
        walk(wander, body, memory, false);
        Body twin = new Body().set(body);
        double[] twinMemory = memory.clone();

        assertThat(walk(wander, twin, twinMemory, true)).isEqualTo(walk(wander, body, memory, false));
        assertThat(walk(wander, new Body(), Pilot.newMemory(wander, 9, 0), false))
                .isNotEqualTo(walk(wander, new Body(), Pilot.newMemory(wander, 10, 0), false));
    }

    @Test
    void eachPartOfABlendHasItsOwnMemory() {
        Behavior counter = new Behavior() {
            @Override
            public boolean steer(Situation situation, Vector2d wanted) {
                situation.remember(0, situation.recall(0) + 1);
                return true;
            }

            @Override
            public int memorySize() {
                return 1;
            }
        };
        Behavior blend = Behaviors.blend(counter, Behaviors.priority(counter, counter));
        double[] memory = Pilot.newMemory(blend, 1, 0);
        walk(blend, new Body(), memory, false);

        assertThat(memory).endsWith(100, 100, 0);
    }

    @Test
    void anInsightHoldsTheSensesThatTheBehaviourUses() {
        Troupe troupe = new Troupe(World.builder().bounds(-9, -9, 1, 9).build(), 1);
        Insight wanderer = troupe.inspect(troupe.add(new Body().position(0, 5), Behaviors.wander()));
        Insight dodger = troupe.inspect(troupe.add(new Body(), Behaviors.dodge()));

        assertThat(wanderer.cone()).isNull();
        assertThat(wanderer.whiskers()).hasSize(48).startsWith(1, 5, 1);
        assertThat(dodger.context()).isNull();
        assertThat(Arrays.stream(dodger.cone().seen()).map(Math::abs).toArray())
                .containsExactly(new double[] {1, Math.sqrt(3), 1, Math.sqrt(3)}, within(1e-9));
    }

    @Test
    void aVelocityThatIsNotFiniteIsRefusedAndTheBodyIsUnchanged() {
        Behavior broken = (situation, wanted) -> wanted.set(Double.NaN, 0) != null;
        Body body = new Body().id(7).velocity(1, 0);

        assertThatThrownBy(() -> pilot.steer(broken, body, Pilot.newMemory(broken, 1, 7), 0.1))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("of agent 7 wants the velocity (NaN, 0.0)");
        assertThat(body.velocityX()).isEqualTo(1);
    }

    @Test
    void badSettingsAreRefusedByName() {
        assertThatThrownBy(() -> Behaviors.wander().with(Setting.SLOTS, 2.5))
                .hasMessage("slots is 2.5; it must be a whole number from 3 to 4096");
        assertThatThrownBy(() -> Behaviors.dodge().with(Setting.SAFE_DISTANCE, Double.NaN))
                .hasMessageStartingWith("safeDistance is NaN");
        assertThatThrownBy(() -> Behaviors.dodge().with(Setting.SLOTS, 8))
                .hasMessageStartingWith("dodge has no setting SLOTS");
        assertThatThrownBy(() -> Behaviors.follow(1, 2)).hasMessage("follow needs two or more points");
    }

    @Test
    void steeringMakesNoGarbage() {
        Troupe troupe = new Troupe(Roam.room(new Random(2), 1), 1);
        for (Behavior behavior : List.of(
                Behaviors.wander(),
                Behaviors.dodge(),
                Behaviors.flock(),
                Behaviors.between(),
                Behaviors.context(Behaviors.strafe(Target.body(0)), Behaviors.swerve(Target.nearest())),
                Behaviors.blend(Behaviors.follow(0, 0, 5, 5), Behaviors.pursue(Target.nearest())))) {
            troupe.add(new Body().position(troupe.bodies.size(), 8), behavior);
        }
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        troupe.run(60);
        long before = threads.getCurrentThreadAllocatedBytes();
        troupe.run(60);

        // Under a byte a step: a buffer may still grow once.
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(3600);
    }

    private List<Double> walk(Behavior behavior, Body body, double[] memory, boolean inspected) {
        for (int step = 0; step < 100; step++) {
            if (inspected) {
                pilot.inspect(behavior, body, memory, 0.05);
            }
            pilot.steer(behavior, body, memory, 0.05);
            body.advance(0.05);
        }
        return List.of(body.x(), body.y(), body.heading());
    }
}
