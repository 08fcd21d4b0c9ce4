package dev.sidestep.crowd;

import static dev.sidestep.crowd.Fixtures.STEP;
import static dev.sidestep.crowd.Fixtures.crowdIn;
import static dev.sidestep.crowd.Fixtures.eventsOver;
import static dev.sidestep.crowd.Fixtures.hall;
import static dev.sidestep.crowd.Fixtures.judge;
import static dev.sidestep.crowd.Fixtures.speedOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sidestep.scenes.Judge;
import dev.sidestep.steering.Behavior;
import dev.sidestep.steering.Behaviors;
import dev.sidestep.steering.Situation;
import dev.sidestep.steering.Target;
import dev.sidestep.world.Circle;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.World;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever ends or changes an agent's state leaves nothing of the old one behind. */
class TransitionsTest {
    private record Remembers(double value, double[] recalled) implements Behavior {
        @Override
        public int memorySize() {
            return 1;
        }

        @Override
        public boolean steer(Situation situation, Vector2d wanted) {
            recalled[0] = situation.recall(0);
            situation.remember(0, value);
            return false;
        }
    }

    private record Recalls(double[] recalled) implements Behavior {
        @Override
        public int memorySize() {
            return 1;
        }

        @Override
        public boolean steer(Situation situation, Vector2d wanted) {
            recalled[0] = situation.recall(0);
            return false;
        }
    }

    @SuppressWarnings("unchecked")
    private static <T extends Throwable> boolean raise(Throwable fault) throws T {
        throw (T) fault;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5})
    void aStepInWhichABehaviourThrowsHasNotHappened(int threads) {
        IOException fault = new IOException("the script cannot be read");
        AtomicBoolean broken = new AtomicBoolean();
        Behavior faulty = (situation, wanted) -> broken.get() && TransitionsTest.<RuntimeException>raise(fault);
        List<Long> hashes = new ArrayList<>();
        for (boolean breaks : List.of(false, true)) {
            try (Crowd crowd = Crowd.builder(
                            World.builder().bounds(0, 0, 100, 100).build())
                    .threads(threads)
                    .build()) {
                for (int i = 0; i < 2000; i++) {
                    AgentSpec spec = AgentSpec.at(1 + 1.9 * (i % 50), 1 + 2 * (i / 50));
                    crowd.add(i % 2 == 0 ? spec.goal(50, 99) : spec.behavior(i > 1500 ? faulty : Behaviors.wander()));
                }
                eventsOver(crowd, 0.1);
                if (breaks) {
                    long before = crowd.hash();
                    broken.set(true);
                    assertThatThrownBy(() -> crowd.step(STEP)).isSameAs(fault);
                    broken.set(false);
                    assertThat(crowd.hash()).isEqualTo(before);
                }
                eventsOver(crowd, 0.1);
                hashes.add(crowd.hash());
            }
        }
        assertThat(hashes.get(1)).isEqualTo(hashes.get(0));
    }

    @Test
    void aBehaviourKeepsTheMemoryOnlyOfOneOfItsOwnKind() {
        double[] recalled = new double[1];
        Crowd crowd = crowdIn(hall());
        Agent agent = crowd.add(AgentSpec.at(0, 0).behavior(new Remembers(42, recalled)));
        crowd.step(STEP);
        agent.setBehavior(new Remembers(43, recalled));
        crowd.step(STEP);
        assertThat(recalled[0]).isEqualTo(42);
        agent.setBehavior(new Recalls(recalled));
        crowd.step(STEP);
        assertThat(recalled[0]).isZero();

        agent.setBehavior(Behaviors.blend(new Remembers(42, recalled)));
        crowd.step(STEP);
        agent.setBehavior(Behaviors.blend(new Recalls(recalled)));
        crowd.step(STEP);
        assertThat(recalled[0]).isZero();
    }

    @Test
    void anAgentWhoseGroundClosesGivesUpItsTurnAtAPassage() {
        Crowd crowd =
                crowdIn(hall().polygon(-3, 0.35, 3, 0.35, 3, 6, -3, 6).polygon(-3, -0.35, 3, -0.35, 3, -6, -3, -6));
        crowd.add(AgentSpec.at(-7, 0).goal(8, 0).team(1));
        eventsOver(crowd, 2.3);
        assertThat(crowd.passages()).isNotEmpty();
        crowd.world().addArea(Polygon.of(-11, -7, 11, -7, 11, 7, -11, 7), 1).closeTo(1);
        eventsOver(crowd, 1);
        assertThat(crowd.passages()).isEmpty();
        Agent second = crowd.add(AgentSpec.at(6, 0).goal(-8, 4));
        eventsOver(crowd, 20);
        assertThat(second.hasArrived()).isTrue();
    }

    @Test
    void whatHappensBetweenStepsIsToldOnceWithTheNext() {
        Crowd crowd = crowdIn(hall());
        Agent agent = crowd.add(AgentSpec.at(0, 0).goal(0.1, 0).onArrival(OnArrival.LEAVE));
        assertThat(agent.hasArrived()).isTrue();
        assertThat(crowd.eventCount()).isZero();
        for (Crowd each : List.of(Crowd.restoring(crowd.snapshot()).threads(1).build(), crowd)) {
            assertThat(eventsOver(each, STEP)).containsExactly(CrowdEventType.ARRIVED);
            assertThat(each.eventAgent(0).id()).isZero();
            assertThat(eventsOver(each, 1)).isEmpty();
        }
    }

    @Test
    void aLoweredTopSpeedHoldsAtOnceWhateverSteersOrLimitsTheAgent() {
        Crowd crowd = crowdIn(World.builder().bounds(0, 0, 400, 40));
        crowd.add(AgentSpec.at(10, 5).speed(4).maxAcceleration(1).goal(390, 5));
        crowd.add(AgentSpec.at(10, 15)
                .speed(4)
                .maxAcceleration(1)
                .avoidance(Avoidance.NONE)
                .goal(390, 15));
        crowd.add(AgentSpec.at(10, 25).speed(4).maxAcceleration(1).behavior(Behaviors.seek(Target.point(390, 25))));
        crowd.add(AgentSpec.at(10, 35).speed(4)).moveAt(4, 0);
        eventsOver(crowd, 7);
        crowd.agents().forEach(agent -> agent.setMaxSpeed(1));

        assertThat(eventsOver(crowd, STEP)).contains(CrowdEventType.LIMIT_EXCEEDED);
        assertThat(crowd.agents()).allMatch(agent -> speedOf(agent) <= 1 + 1e-9);
        assertThat(judge(crowd).stepFor(2).isSafe()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 12, 60, 200})
    void agentsAddedOnOnePointAllGetApart(int count) {
        Crowd crowd = crowdIn(hall());
        for (int i = 0; i < count; i++) {
            crowd.add(AgentSpec.at(1, 1));
        }
        Judge parting = judge(crowd).stepFor(6 + count / 10.0);
        assertThat(parting.isSmooth()).as("%s", parting).isTrue();
        Judge after = judge(crowd).stepFor(1);
        assertThat(after.isSafe() && crowd.isSettled()).as("%s", after).isTrue();
    }

    @Test
    void theHashSeesEachDifferenceThatTheFutureDependsOn() {
        List<Consumer<Crowd>> changes = List.of(
                crowd -> {},
                crowd -> crowd.agent(0).setRadius(0.3),
                crowd -> crowd.agent(0).setRadius(0.35),
                crowd -> crowd.agent(0).setSpeed(2),
                crowd -> crowd.agent(0).setMaxSpeed(3),
                crowd -> crowd.agent(0).setLimits(3, 4),
                crowd -> crowd.agent(0).setLayers(1, -1),
                crowd -> crowd.agent(0).setLayers(0, 1),
                crowd -> crowd.agent(0).setPriority(1),
                crowd -> crowd.agent(0).setTimeGap(1),
                crowd -> crowd.agent(0).setImmovable(true),
                crowd -> crowd.agent(0).addWaypoint(1, 1),
                crowd -> crowd.agent(0).addWaypoint(1, 2),
                crowd -> crowd.agent(0).moveTo(3, 1),
                crowd -> crowd.agent(0).moveToNearest(3, 1, 4, 4),
                crowd -> crowd.agent(0).moveAt(1, 0),
                crowd -> crowd.agent(0).moveAt(0, 1),
                crowd -> crowd.agent(0).follow(crowd.agent(1), 1),
                crowd -> crowd.agent(0).follow(crowd.agent(1), 2),
                crowd -> crowd.agent(0).setBehavior(Behaviors.wander()),
                crowd -> crowd.agent(0).setBehavior(Behaviors.flock()),
                crowd -> crowd.add(AgentSpec.at(5, 5)).remove(),
                crowd -> crowd.world().add(new Circle(5, 5, 1)),
                crowd -> crowd.world().addArea(new Circle(5, 5, 1), 2),
                crowd -> crowd.world().addLink(LinkSpec.between(5, 5, 6, 5)));
        assertThat(changes.stream().map(TransitionsTest::hashAfter)).doesNotHaveDuplicates();
        assertThat(hashAfter(crowd -> crowd.agent(0).setUserValue(5))).isEqualTo(hashAfter(crowd -> {}));
    }

    private static long hashAfter(Consumer<Crowd> change) {
        Crowd crowd = crowdIn(hall());
        crowd.add(AgentSpec.at(0, 0).goal(3, 0));
        crowd.add(AgentSpec.at(0, 3));
        eventsOver(crowd, 0.2);
        crowd.hash();
        change.accept(crowd);
        return crowd.hash();
    }
}
