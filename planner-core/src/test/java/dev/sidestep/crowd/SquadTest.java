package dev.sidestep.crowd;

import static dev.sidestep.crowd.Fixtures.assertAllArrive;
import static dev.sidestep.crowd.Fixtures.crates;
import static dev.sidestep.crowd.Fixtures.crowdIn;
import static dev.sidestep.crowd.Fixtures.distance;
import static dev.sidestep.crowd.Fixtures.eventsOver;
import static dev.sidestep.crowd.Fixtures.hall;
import static dev.sidestep.crowd.Fixtures.openGround;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.scenes.Judge;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Wall;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SquadTest {
    private static List<Agent> block(Crowd crowd, int count, double x, double y) {
        return IntStream.range(0, count)
                .mapToObj(i -> crowd.add(AgentSpec.at(x + 0.75 * (i / 4 - 1.5), y + 0.75 * (i % 4 - 1.5))))
                .toList();
    }

    private static boolean isAtItsSlot(Agent agent) {
        return agent.hasArrived() && distance(agent, agent.goalX(), agent.goalY()) <= agent.radius() / 2;
    }

    private static double spread(List<Agent> squad) {
        return squad.stream()
                .flatMapToDouble(a -> squad.stream().mapToDouble(b -> distance(a, b.x(), b.y())))
                .max()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 1.4", "0.7, 1, 1.25", "2, 64, 1.5", "4.1, 0.1, 1.4", "5.5, 1, 1.3"})
    void aBoxPassesARockOnOneSideGoesThroughADoorTwoAbreastAndFormsAgain(double turn, double unit, double door) {
        double cos = unit * Math.cos(turn);
        double sin = unit * Math.sin(turn);
        ToDoubleFunction<Agent> ahead = agent -> (agent.x() * cos + agent.y() * sin) / unit / unit;
        ToDoubleFunction<Agent> left = agent -> (agent.y() * cos - agent.x() * sin) / unit / unit;
        Crowd crowd = crowdIn(World.builder()
                .bounds(-30 * unit, -30 * unit, 30 * unit, 30 * unit)
                .circle(-10 * cos, -10 * sin, 1.5 * unit)
                .wall(-door / 2 * sin, door / 2 * cos, -45 * sin, 45 * cos)
                .wall(door / 2 * sin, -door / 2 * cos, 45 * sin, -45 * cos));
        for (int i = 0; i < 16; i++) {
            double x = -20 + 0.75 * (i / 4);
            double y = 0.75 * (i % 4 - 1.5);
            crowd.add(AgentSpec.at(x * cos - y * sin, x * sin + y * cos)
                    .radius(0.25 * unit)
                    .speed(1.4 * unit));
        }
        List<Agent> squad = crowd.agents();
        crowd.moveTogether(squad, 5 * cos, 5 * sin, Formation.box());
        Judge judge = Fixtures.judge(crowd);
        Set<Double> sides = new HashSet<>();
        List<Double> through = new ArrayList<>();
        Set<Agent> past = new HashSet<>();
        while (past.size() < 16 && crowd.time() < 30) {
            judge.step();
            for (Agent agent : squad) {
                if (Math.abs(ahead.applyAsDouble(agent) + 10) < 0.1) {
                    sides.add(Math.signum(left.applyAsDouble(agent)));
                }
                if (ahead.applyAsDouble(agent) > 0 && past.add(agent)) {
                    through.add(crowd.time());
                }
            }
        }
        judge.stepFor(5);

        assertThat(sides).hasSize(1);
        assertThat(through).hasSize(16);
        // In single file a diameter would lie between any two.
        for (int i = 0; i < 16; i += 2) {
            assertThat(through.get(i + 1) - through.get(i)).as("%s", through).isLessThan(0.5 / 1.4);
        }
        assertThat(squad).allMatch(SquadTest::isAtItsSlot);
        assertThat(spread(squad) / unit).isCloseTo(2.25 * Math.sqrt(2), within(0.2));
        assertAllArrive(judge);
    }

    @Test
    void eachFormationHasItsShapeAndFacesAsTold() {
        Map<Formation, double[]> shapes = Map.of(
                Formation.line(), new double[] {0, 1.5, 0, 0.9, 0, 0.3, 0, -0.3, 0, -0.9, 0, -1.5},
                Formation.column(), new double[] {1.5, 0, 0.9, 0, 0.3, 0, -0.3, 0, -0.9, 0, -1.5, 0},
                Formation.wedge(), new double[] {0.8, 0, 0.2, 0.3, 0.2, -0.3, -0.4, 0.6, -0.4, 0, -0.4, -0.6},
                Formation.box(), new double[] {0.3, 0.6, 0.3, 0, 0.3, -0.6, -0.3, 0.6, -0.3, 0, -0.3, -0.6},
                Formation.of(0, 0, 2, 0, 0, 2, 0, -1, -3, 1, -3, -1),
                        new double[] {0, 0, 2, 0, 0, 2, 0, -1, -3, 1, -3, -1});
        shapes.forEach((formation, offsets) -> {
            Crowd crowd = crowdIn(openGround());
            List<Agent> squad = block(crowd, 6, -15, 3);
            crowd.moveTogether(squad, 0, 0, formation.spacing(0.6).facing(Math.PI / 2));
            assertThat(eventsOver(crowd, 22)).hasSize(6).containsOnly(CrowdEventType.ARRIVED);
            for (int at = 0; at < 12; at += 2) {
                assertThat(crowd.agentsWithin(-offsets[at + 1], offsets[at], 0)).hasSize(1);
            }
            assertThat(squad).allMatch(agent -> Math.abs(agent.heading() - Math.PI / 2) < 0.01);
        });
    }

    @Test
    void itKeepsThePaceOfItsSlowestAmongCratesWhileItIsOrderedInEveryFrame() {
        Crowd crowd = crowdIn(crates());
        List<Agent> squad = block(crowd, 12, 4, 40);
        squad.forEach(agent -> agent.setSpeed(1.4 + 0.3 * agent.id()));
        Judge judge = Fixtures.judge(crowd);
        while (crowd.time() < 75) {
            crowd.moveTogether(squad, 77, 20 + 0.02 * Math.min(crowd.time(), 60), Formation.wedge());
            judge.step();
            assertThat(spread(squad)).isLessThan(11);
        }
        assertAllArrive(judge.settle(100));
    }

    @Test
    void slotsAreSharedOutSoThatNoTwoPassEachOther() {
        Crowd crowd = crowdIn(openGround());
        Random random = new Random(2);
        while (crowd.size() < 30) {
            double x = random.nextDouble(-6, 6);
            double y = random.nextDouble(-6, 6);
            if (crowd.hasRoom(x, y, 0.3)) {
                crowd.add(AgentSpec.at(x, y));
            }
        }
        List<Agent> squad = crowd.agents();
        crowd.moveTogether(squad, 20, 5, Formation.box());
        eventsOver(crowd, 0.1);
        for (Agent a : squad) {
            assertThat(squad)
                    .allMatch(b -> a == b
                            || (a.x() - b.x()) * (a.goalX() - b.goalX()) + (a.y() - b.y()) * (a.goalY() - b.goalY())
                                    > -0.05);
        }
        assertAllArrive(crowd, 30);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.6, 0.9, 1.4, 2.5})
    void twoSquadsThatMeetInADoorBothGetThrough(double door) {
        Crowd crowd = crowdIn(hall().wall(0, -6, 0, -door / 2).wall(0, door / 2, 0, 6));
        crowd.moveTogether(block(crowd, 16, -7, 1), 7, -1, Formation.box());
        crowd.moveTogether(block(crowd, 16, 7, 0), -7, 2, Formation.wedge());
        assertAllArrive(crowd, 90);
        assertThat(crowd.agents()).allMatch(SquadTest::isAtItsSlot);
    }

    @Test
    void itIsNotPutOffItsDoorByItsOwnMembers() {
        Crowd crowd =
                crowdIn(openGround().wall(0, -60, 0, -0.7).wall(0, 0.7, 0, 5).wall(0, 9, 0, 60));
        List<Agent> squad = block(crowd, 16, -15, 0);
        crowd.moveTogether(squad, 15, 0, Formation.box());
        eventsOver(crowd, 12);
        assertThat(squad).allMatch(agent -> Math.abs(agent.y()) < 2);
    }

    @Test
    void slotsThatDoNotFitGoToTheNearestFreePlacesOnTheGoalsSide() {
        Crowd crowd = crowdIn(hall().wall(0, -0.6, 10, -0.6).wall(0, 0.6, 10, 0.6));
        List<Agent> squad = block(crowd, 8, -7, 3);
        crowd.moveTogether(squad, 6, 0, Formation.line());
        assertAllArrive(crowd, 40);
        assertThat(squad).allMatch(agent -> Math.abs(agent.y()) < 0.6 && agent.x() > 2);
    }

    @Test
    void itGoesOnWithoutThoseWhoDieArePausedOrAreKnockedAwayAndRoundWhatIsBuilt() {
        Crowd crowd = crowdIn(openGround());
        List<Agent> squad = block(crowd, 16, -20, 0);
        crowd.moveTogether(squad, 20, 0, Formation.box());
        eventsOver(crowd, 4);
        squad.get(0).remove();
        squad.get(1).moveTo(-20, 10);
        squad.get(2).pause();
        squad.get(3).push(0, 4, 0.3);
        crowd.world().add(Wall.of(0, -4, 0, 5));
        eventsOver(crowd, 36);
        assertThat(squad.subList(3, 16)).allMatch(SquadTest::isAtItsSlot);
        squad.get(2).resume();
        assertAllArrive(crowd, 40);
        assertThat(spread(squad.subList(2, 16))).isLessThan(3.3);
    }

    @Test
    void itCrossesALinkAndWaitsAtAWallThatHasNone() {
        Crowd crowd = crowdIn(hall().wall(0, -6, 0, 6));
        List<Agent> squad = block(crowd, 9, -7, 0);
        crowd.moveTogether(squad, 7, 0, Formation.box());
        assertThat(eventsOver(crowd, 30)).hasSize(9).containsOnly(CrowdEventType.UNREACHABLE);
        crowd.world().addLink(LinkSpec.between(-1, 4, 1, 4));
        eventsOver(crowd, 50);
        assertThat(squad).allMatch(SquadTest::isAtItsSlot);
        assertThat(spread(squad)).isCloseTo(1.5 * Math.sqrt(2), within(0.2));
    }

    @Test
    void aBadCallChangesNothing() {
        Crowd crowd = crowdIn(hall());
        Agent unit = crowd.add(AgentSpec.at(0, 0));
        Agent other = crowd.add(AgentSpec.at(2, 0));
        Agent player = crowd.add(AgentSpec.at(1, 0).control(Control.HOST));
        long before = crowd.hash();
        assertThatThrownBy(() -> crowd.moveTogether(List.of(unit, unit), 1, 1, Formation.box()))
                .hasMessage("agent 0 is listed twice");
        assertThatThrownBy(() -> crowd.moveTogether(List.of(unit, other), 1, 1, Formation.of(0, 0)))
                .hasMessageContaining("1 slots, for 2 agents");
        assertThatThrownBy(() -> crowd.moveTogether(List.of(unit, player), 1, 1, Formation.box()))
                .isInstanceOf(IllegalStateException.class);
        assertThat(crowd.hash()).isEqualTo(before);
    }
}
