package dev.sidestep.crowd;

import static dev.sidestep.crowd.Fixtures.STEP;
import static dev.sidestep.crowd.Fixtures.crowdIn;
import static dev.sidestep.crowd.Fixtures.eventsOver;
import static dev.sidestep.crowd.Fixtures.hall;
import static dev.sidestep.crowd.Fixtures.throng;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.sidestep.scenes.SceneGenerator;
import dev.sidestep.scenes.TestScene;
import dev.sidestep.steering.Behavior;
import dev.sidestep.steering.Behaviors;
import dev.sidestep.testing.Stored;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnapshotTest {
    private static Crowd restore(byte[] snapshot) {
        return Crowd.restoring(snapshot).threads(1).build();
    }

    /** Seeds below 0 play on floors. */
    private static Crowd start(long seed) {
        return seed < 0 ? Caller.startOnFloors(seed) : Caller.start();
    }

    private static Crowd played(long seed, int calls) {
        Crowd crowd = start(seed);
        Caller caller = new Caller(seed);
        for (int i = 0; i < calls; i++) {
            caller.call(crowd);
        }
        return crowd;
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 68, -1})
    void aCrowdThatIsRestoredAgainAndAgainEndsAsOneThatNeverWas(long seed) {
        Crowd crowd = start(seed);
        Caller caller = new Caller(seed);
        for (int i = 0; i < 12_000; i++) {
            crowd = i % 193 == 0 ? restore(crowd.snapshot()) : crowd;
            caller.call(crowd);
        }
        assertThat(crowd.hash()).isEqualTo(played(seed, 12_000).hash());
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2, 3, 4, 5, 6, 7})
    void aJamGoesOnBitForBit(long seed) {
        TestScene scene = SceneGenerator.scene(seed);
        Crowd straight = scene.populate(Crowd.builder(scene.world()).threads(1));
        Crowd restored = restore(straight.snapshot());
        for (int step = 0; !straight.isSettled() && straight.time() < 40; step++) {
            restored = step % 61 == 0 ? restore(restored.snapshot()) : restored;
            straight.step(scene.timestep());
            restored.step(scene.timestep());
            assertThat(restored.hash()).isEqualTo(straight.hash());
        }
    }

    @Test
    void whatAStepKeepsOfItsNeighboursChangesNothingHoweverStepsAndBodiesVary() {
        Random random = new Random(1);
        Crowd crowd = crowdIn(hall());
        for (int i = 0; i < 100; i++) {
            double x = 0.7 * (i % 10) - 3;
            double y = 0.7 * (i / 10) - 3;
            crowd.add(AgentSpec.at(x, y).speed(random.nextDouble(0.5, 2)).goal(-2 * x, -y));
        }
        for (int step = 0; step < 150; step++) {
            Crowd restored = restore(crowd.snapshot());
            double seconds = STEP * random.nextDouble(0.2, 1.2);
            for (Crowd each : List.of(crowd, restored)) {
                if (step % 7 == 0) {
                    each.agent(step % 100).push(0.3, 0, 0.05);
                }
                each.step(seconds);
            }
            assertThat(restored.hash()).isEqualTo(crowd.hash());
        }
    }

    @Test
    void searchesThatAreUnderWayGoOnWithOtherThreadsAndKernel() {
        try (Crowd straight = throng(builder -> builder.threads(1))) {
            straight.step(STEP);
            assertThat(straight.agents()).anyMatch(agent -> agent.status() == AgentStatus.PLANNING);
            try (Crowd restored = Crowd.restoring(straight.snapshot())
                    .threads(3)
                    .kernel(Kernel.SCALAR)
                    .build()) {
                assertThat(eventsOver(restored, 1)).isEqualTo(eventsOver(straight, 1));
                assertThat(restored.hash()).isEqualTo(straight.hash());
            }
        }
    }

    @Test
    void theProgramsOwnBehaviourIsAskedForById() {
        Crowd crowd = crowdIn(hall());
        Behavior own = Behaviors.influence((situation, map, weight) -> {});
        crowd.add(AgentSpec.at(0, 0).behavior(Behaviors.wander()));
        crowd.add(AgentSpec.at(2, 0).behavior(own).userValue(9));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> restore(crowd.snapshot()))
                .withMessageContaining("agent 1");
        Crowd restored = Crowd.restoring(crowd.snapshot())
                .behaviors(id -> id == 1 ? own : null)
                .build();
        assertThat(restored.agent(1).behavior()).isSameAs(own);
        assertThat(restored.agent(1).userValue()).isEqualTo(9);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, -3})
    void anotherRevisionKeepsAllThatIsDurableAndGoesOn(long seed) {
        Crowd crowd = start(seed);
        Caller caller = new Caller(seed);
        for (int i = 1; i <= 12_000; i++) {
            caller.call(crowd);
            if (i % 400 == 0) {
                Crowd before = crowd;
                crowd = restore(Stored.fromAnotherRevision(before.snapshot()));
                assertThat(durable(crowd)).isEqualTo(durable(before));
            }
        }
    }

    private static List<List<Object>> durable(Crowd crowd) {
        return crowd.agents().stream()
                .map(agent -> List.<Object>of(
                        crowd.steps(),
                        agent.id(),
                        agent.x(),
                        agent.y(),
                        agent.floor(),
                        agent.radius(),
                        String.valueOf(agent.goal()),
                        agent.waypointCount(),
                        String.valueOf(agent.followed()),
                        String.valueOf(agent.behavior()),
                        agent.status() == AgentStatus.ON_LINK))
                .toList();
    }

    @Test
    void aDurableSectionFromALaterReleaseIsRefusedAndNotDropped() {
        byte[] whole = played(1, 500).snapshot();
        List<Stored.Section> sections = new ArrayList<>(Stored.sections(whole));
        sections.add(new Stored.Section("weather", 0, new byte[3]));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> restore(Stored.with(whole, sections)))
                .withMessageContainingAll("later release", "weather");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> restore(Stored.with(whole, sections.subList(1, sections.size()))))
                .withMessageContaining("lacks the section world");
    }

    @Test
    void damageUnderAMatchingChecksumNeverGetsOutAsAnotherError() {
        byte[] whole = played(2, 1500).snapshot();
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 600; i++) {
            List<Stored.Section> sections = Stored.sections(whole);
            byte[] contents = sections.get(random.nextInt(sections.size())).contents();
            contents[random.nextInt(contents.length)] = (byte) random.nextInt(256);
            try {
                restore(Stored.with(whole, sections));
            } catch (IllegalArgumentException refusal) {
                assertThat(refusal).hasMessageStartingWith("the snapshot ");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(100);
    }

    @Test
    void aDamagedCutOrNewerSnapshotIsRefused() {
        byte[] whole = played(1, 500).snapshot();
        Random random = new Random(1);
        for (int i = 0; i < 100; i++) {
            byte[] damaged = whole.clone();
            damaged[random.nextInt(whole.length)] ^= (byte) (1 << random.nextInt(8));
            byte[] cut = Arrays.copyOf(whole, random.nextInt(whole.length));
            assertThatIllegalArgumentException().isThrownBy(() -> restore(damaged));
            assertThatIllegalArgumentException().isThrownBy(() -> restore(cut)).withMessageContaining("cut short");
        }
        whole["SIDESTEP-SNAPSHOT".length() + 3]++;
        assertThatIllegalArgumentException().isThrownBy(() -> restore(whole)).withMessageContaining("newer");
    }
}
