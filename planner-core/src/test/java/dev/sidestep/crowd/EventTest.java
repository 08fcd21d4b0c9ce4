package dev.sidestep.crowd;

import static dev.sidestep.crowd.Fixtures.STEP;
import static dev.sidestep.crowd.Fixtures.crowdIn;
import static dev.sidestep.crowd.Fixtures.eventsOver;
import static dev.sidestep.crowd.Fixtures.hall;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.world.Circle;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Wall;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each event comes once for each thing that happened. */
class EventTest {
    @Test
    void anAgentThatIsPutElsewhereArrivesAgainAndOneThatIsOrderedAgainDoesNot() {
        Crowd crowd = crowdIn(hall());
        Agent agent = crowd.add(AgentSpec.at(0, 0).goal(3, 1));
        assertThat(eventsOver(crowd, 6)).containsExactly(CrowdEventType.ARRIVED);
        agent.moveTo(3, 1);
        agent.teleport(agent.x(), agent.y() + 0.01);
        assertThat(eventsOver(crowd, 2)).isEmpty();
        agent.teleport(-5, 4);
        assertThat(eventsOver(crowd, 12)).containsExactly(CrowdEventType.ARRIVED);
    }

    @Test
    void aGoalThatStaysOutOfReachThroughEditsAndOrdersIsReportedOnce() {
        Crowd crowd = crowdIn(hall());
        Obstacle gate = crowd.world().add(Wall.of(0, -6, 0, 6));
        Agent agent = crowd.add(AgentSpec.at(-4, 0));
        List<CrowdEventType> events = new ArrayList<>();
        for (int second = 0; second < 15; second++) {
            agent.moveTo(5, 0);
            Obstacle crate = crowd.world().add(new Circle(second % 2 == 0 ? -0.3 : 2, 0, 0.5));
            events.addAll(eventsOver(crowd, 0.5));
            crate.remove();
            events.addAll(eventsOver(crowd, 0.5));
        }
        gate.remove();
        events.addAll(eventsOver(crowd, 8));
        assertThat(events).containsExactly(CrowdEventType.UNREACHABLE, CrowdEventType.ARRIVED);
    }

    @Test
    void agentsThatCannotPassAreStuckOnceHoweverOftenTheyTryAgain() {
        Crowd crowd = crowdIn(World.builder().bounds(0, 0, 8, 0.6));
        crowd.add(AgentSpec.at(1, 0.3).goal(7, 0.3));
        crowd.add(AgentSpec.at(7, 0.3).goal(1, 0.3));
        List<String> events = new ArrayList<>();
        while (crowd.time() < 200) {
            crowd.step(2 * STEP);
            for (int i = 0; i < crowd.eventCount(); i++) {
                events.add(crowd.eventAgent(i).id() + " " + crowd.eventType(i));
            }
        }
        assertThat(events).anyMatch(event -> event.endsWith("STUCK")).doesNotHaveDuplicates();
    }

    @Test
    void aCrowdThatGathersAndIsWalkedThroughArrivesOnceEach() {
        Crowd crowd = crowdIn(hall());
        IntStream.range(0, 30)
                .forEach(i -> crowd.add(AgentSpec.at(-9 + i % 5, i / 5 - 3).goal(0, 0)));
        assertThat(eventsOver(crowd, 30)).containsOnly(CrowdEventType.ARRIVED).hasSize(30);
        crowd.add(AgentSpec.at(-8, 0).radius(0.6).priority(5).goal(8, 0));
        assertThat(eventsOver(crowd, 40)).containsExactly(CrowdEventType.ARRIVED);
    }

    @Test
    void aFollowerArrivesEachTimeThatItCatchesUp() {
        Crowd crowd = crowdIn(hall());
        Agent target = crowd.add(AgentSpec.at(0, 0).control(Control.HOST));
        crowd.add(AgentSpec.at(-4, 0)).follow(target, 0.5);
        for (int trip = 0; trip < 3; trip++) {
            assertThat(eventsOver(crowd, 12)).containsExactly(CrowdEventType.ARRIVED);
            target.teleport(trip % 2 == 0 ? 6 : 0, 3);
        }
    }
}
