package dev.sidestep.crowd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.path.Obstruction;
import dev.sidestep.world.Spot;
import dev.sidestep.world.World;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a crowd tells of itself. */
class InspectionTest {
    private static final double STEP = 1.0 / 60;

    private static Crowd corridor() {
        World world = World.builder()
                .bounds(-10, -5, 10, 5)
                .polygon(-2, -5, 2, -5, 2, -0.35, -2, -0.35)
                .polygon(-2, 0.35, 2, 0.35, 2, 5, -2, 5)
                .build();
        return Crowd.builder(world).threads(1).build();
    }

    @Test
    void askingChangesNothingAndWhoWaitsAtAPassageWaitsForSomebodyComingTheOtherWay() {
        try (Crowd asked = corridor();
                Crowd left = corridor()) {
            for (Crowd crowd : List.of(asked, left)) {
                for (int i = 0; i < 12; i++) {
                    double side = i % 2 == 0 ? 1 : -1;
                    crowd.add(AgentSpec.at(5 * side, i / 2 - 2.5).goal(-8 * side, i / 2 - 2.5));
                }
                crowd.add(AgentSpec.at(-9, 4).radius(0.6).goal(9, 4));
            }
            Inspection inspection = asked.inspection();
            int waits = 0;
            for (int step = 0; step < 600; step++) {
                for (Agent agent : step % 20 == 0 ? asked.agents() : List.<Agent>of()) {
                    Agent other = inspection.waitsFor(agent);
                    if (agent.status() == AgentStatus.WAITING && other != null) {
                        assertThat(other.id() % 2).isNotEqualTo(agent.id() % 2);
                        assertThat(inspection.traffic()).anyMatch(load -> load.forward() > 0 && load.backward() > 0);
                        waits++;
                    }
                    assertThat(inspection.obstruction(agent) != null).isEqualTo(agent.id() == 12);
                    inspection.jointPlan(agent);
                    inspection.searchTrees();
                }
                asked.step(STEP);
                left.step(STEP);
            }
            assertThat(waits).isGreaterThan(20);
            assertThat(inspection.obstruction(asked.agent(12)).largestRadius()).isCloseTo(0.35, within(0.002));
            assertThat(asked.snapshot()).isEqualTo(left.snapshot());
        }
    }

    @Test
    void aBodyInTheCorridorIsNamed() {
        try (Crowd crowd = corridor()) {
            Agent player = crowd.add(AgentSpec.at(0, 0).control(Control.HOST));
            Agent walker = crowd.add(AgentSpec.at(-4, 0).goal(5, 0));
            for (int step = 0; step < 3000 && walker.status() != AgentStatus.STUCK; step++) {
                crowd.step(STEP);
            }
            assertThat(crowd.inspection().waitsFor(walker)).isSameAs(player);

            player.remove();
            crowd.add(AgentSpec.at(1, 0)).setImmovable(true);
            crowd.step(STEP);
            Obstruction why = crowd.inspection().obstruction(walker);
            assertThat(why.cause()).isEqualTo(Obstruction.Cause.IMMOVABLE_AGENT);
            assertThat(why.place()).isEqualTo(new Spot(0, 1, 0));
            assertThatThrownBy(() -> crowd.inspection().waitsFor(player)).hasMessageContaining("not present");
        }
    }
}
