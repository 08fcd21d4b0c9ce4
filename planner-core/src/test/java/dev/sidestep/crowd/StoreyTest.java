package dev.sidestep.crowd;

import static dev.sidestep.crowd.Fixtures.STEP;
import static dev.sidestep.crowd.Fixtures.assertAllArrive;
import static dev.sidestep.crowd.Fixtures.crowdIn;
import static dev.sidestep.crowd.Fixtures.distance;
import static dev.sidestep.crowd.Fixtures.eventsOver;
import static dev.sidestep.crowd.Fixtures.judge;
import static dev.sidestep.crowd.Fixtures.speedOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.oracle.CutGrid;
import dev.sidestep.oracle.Plane;
import dev.sidestep.path.PathQuery;
import dev.sidestep.scenes.Judge;
import dev.sidestep.scenes.Tower;
import dev.sidestep.steering.Behaviors;
import dev.sidestep.testing.Stored;
import dev.sidestep.world.Circle;
import dev.sidestep.world.FloorSpec;
import dev.sidestep.world.HeightGrid;
import dev.sidestep.world.Hit;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Relief;
import dev.sidestep.world.Seam;
import dev.sidestep.world.Spot;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoreyTest {
    private static Crowd tower(int storeys, double stairWidth) {
        return crowdIn(Tower.of(storeys, stairWidth));
    }

    /** Places on a lattice, for up to 84. */
    private static Spot place(int storey, int number) {
        return Tower.spot(storey, 1 + number / 7 * 1.1, 1 + number % 7 * 1.3);
    }

    private static List<Agent> fill(Crowd crowd, int storey, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> crowd.add(AgentSpec.at(place(storey, i))))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.6, 0.9, 1.3, 2.2})
    void twoCrowdsPassEachOtherOnTheStairs(double width) {
        Crowd crowd = tower(3, width);
        for (int i = 0; i < 40; i++) {
            crowd.add(AgentSpec.at(place(2 * (i % 2), i / 2)).goal(place(2 - 2 * (i % 2), i / 2)));
        }
        assertAllArrive(crowd, 170);
        assertThat(crowd.agents()).allMatch(agent -> agent.z() == 6 - 6 * (agent.id() % 2));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1.0 / 60, 0.1, 0.3})
    void aBuildingEmptiesDownItsStairsAtAnyTimestep(double seconds) {
        Crowd crowd = tower(4, 1.2);
        for (int i = 0; i < 120; i++) {
            crowd.add(AgentSpec.at(place(1 + i % 3, i / 3))
                    .goal(Tower.spot(0, 1, 5))
                    .onArrival(OnArrival.LEAVE));
        }
        Judge judge = new Judge(crowd, seconds).settle(130 + 700 * seconds);
        assertThat(judge.isSafe() && judge.allArrived()).as("%s", judge).isTrue();
    }

    @Test
    void nobodyOverlapsOrIsLostWhereManyFloorsMeetAmongWalls() {
        for (int seed = 0; seed < Integer.getInteger("worlds", 4); seed++) {
            CutGrid cut = new CutGrid(seed);
            Crowd crowd = Crowd.builder(cut.world).threads(1).build();
            Set<Spot> goals = new HashSet<>();
            for (int tries = 0; tries < 60; tries++) {
                double[] from = cut.freePoint();
                double[] to = cut.freePoint();
                if (crowd.hasRoom(from[0], from[1], 0.25)
                        && crowd.planner().isReachable(from[0], from[1], to[0], to[1], 0.25)
                        && goals.add(cut.world.spot(to[0], to[1]))) {
                    crowd.add(AgentSpec.at(from[0], from[1]).goal(to[0], to[1]));
                }
            }
            assertAllArrive(crowd, 150);
        }
    }

    @Test
    void thoseAboveAndBelowDoNotNoticeEachOther() {
        Crowd alone = tower(2, 1.5);
        Crowd stacked = tower(2, 1.5);
        for (Crowd crowd : List.of(alone, stacked)) {
            crowd.add(AgentSpec.at(Tower.spot(0, 1, 4)).goal(Tower.spot(0, 15.5, 4)));
        }
        fill(stacked, 1, 84).forEach(agent -> agent.moveTo(place(1, 84 - agent.id())));
        for (int step = 0; step < 800; step++) {
            alone.step(STEP);
            stacked.step(STEP);
            assertThat(stacked.agent(0).x()).isCloseTo(alone.agent(0).x(), within(1e-9));
            assertThat(stacked.agent(0).y()).isEqualTo(4);
        }
        assertThat(stacked.agentsWithin(Tower.spot(0, 5, 5), 5)).isEmpty();
        assertThat(stacked.sweep(Tower.spot(0, 0.5, 2), 15, 2, 0.2, agent -> true, new Hit()))
                .isFalse();
        assertThat(stacked.sweep(Tower.spot(1, 0.5, 5), 15, 5, 0.4, agent -> true, new Hit()))
                .isTrue();
    }

    @Test
    void norDoThoseAtTheTopOfARampAndOnTheSameFloorJustUnderIt() {
        Polygon ground = Polygon.withHoles(
                Plane.box(0, 0, 20, 10),
                List.of(new double[] {4, 3.9, 10.1, 3.9, 10.1, 6.1, 4, 6.1, 4, 6, 10, 6, 10, 4, 4, 4}));
        float[] heights = new float[200 * 100];
        for (int cell = 0; cell < heights.length; cell++) {
            heights[cell] = cell % 200 >= 40 && cell % 200 <= 100 && Math.abs(cell / 200 - 49.5) < 11
                    ? (cell % 200 - 40) / 20f
                    : 0;
        }
        Crowd crowd = crowdIn(World.builder()
                .floor(FloorSpec.of(ground).relief(HeightGrid.of(200, heights, 0, 0, 0.1)))
                .floor(Tower.box(10, 4, 18, 6).height(3))
                .seam(new Seam(0, 1, 10, 4, 10, 6)));
        Agent below = crowd.add(AgentSpec.at(new Spot(0, 10.61, 5)).radius(0.5));
        Agent above = crowd.add(AgentSpec.at(1, 5).radius(0.5).goal(new Spot(1, 17, 5)));
        while (!above.hasArrived() && crowd.time() < 14) {
            crowd.step(STEP);
            assertThat(above.y()).isEqualTo(5);
        }
        assertThat(above.hasArrived()).isTrue();
        assertThat(distance(below, 10.61, 5)).isZero();
        assertThat(crowd.planner()
                        .plan(PathQuery.of(new Spot(0, 11, 5), new Spot(0, 9.9, 5))
                                .radius(0.5))
                        .length())
                .isGreaterThan(13);
    }

    @Test
    void aGoalStraightAboveIsNotReachedFromBelowWhateverTheOrder() {
        Crowd crowd = tower(2, 1.5);
        Agent target = crowd.add(AgentSpec.at(place(1, 30)));
        List<Agent> agents = fill(crowd, 0, 35);
        Obstacle crate = crowd.world().floor(3).add(new Circle(10, 8, 0.5));
        agents.get(0).moveTo(place(1, 0));
        agents.get(2).addWaypoint(place(1, 2));
        agents.get(2).addWaypoint(place(1, 4));
        agents.get(6).moveToNearest(List.of(place(1, 6), place(1, 13)));
        agents.get(30).follow(target, 0.5);
        agents.get(31).follow(target, 3, LineOfSight.NOT_NEEDED);
        agents.get(20).moveTo(place(1, 20), 1, LineOfSight.NOT_NEEDED);
        agents.get(21).moveTo(crate, 8, LineOfSight.NOT_NEEDED);
        crowd.moveTogether(agents.subList(8, 17), Tower.spot(1, 9, 3), Formation.box());
        assertAllArrive(crowd, 90);
        assertThat(agents).allMatch(agent -> agent.hasGoal() == agent.z() > 1.5);
    }

    @Test
    void aStairSlowsThoseOnIt() {
        Crowd crowd = crowdIn(World.builder()
                .floor(Tower.box(0, 0, 10, 2))
                .floor(Tower.box(10, 0, 20, 2)
                        .relief(new Relief.Slope(10, 0, 0, 20, 0, 5))
                        .speedFactor(0.5))
                .seam(0, 1));
        Agent agent = crowd.add(AgentSpec.at(1, 1).goal(19, 1));
        judge(crowd).stepFor(5);
        assertThat(speedOf(agent)).isCloseTo(1.4, within(0.01));
        judge(crowd).stepFor(7);
        assertThat(speedOf(agent)).isCloseTo(0.7, within(0.01));
        assertThat(agent.z()).isCloseTo((agent.x() - 10) / 2, within(1e-9));
    }

    @Test
    void aCrowdTakesTheLiftWhenTheStairsAreBlockedAndRisesOnIt() {
        Crowd crowd = tower(3, 1.5);
        crowd.world()
                .addLink(LinkSpec.between(Tower.spot(0, 13, 9), Tower.spot(2, 13, 9))
                        .cost(60)
                        .duration(2));
        List<Agent> agents = fill(crowd, 0, 10);
        agents.forEach(agent -> agent.moveTo(place(2, agent.id())));
        Judge judge = judge(crowd).stepFor(8);
        crowd.add(AgentSpec.at(new Spot(4, Tower.WIDTH, 3.75)).radius(0.6).immovable());
        while (agents.stream().noneMatch(agent -> agent.link() != null && agent.z() > 2 && agent.z() < 4)) {
            judge.step();
            assertThat(crowd.time()).isLessThan(40);
        }
        Crowd replanned = Crowd.restoring(Stored.fromAnotherRevision(crowd.snapshot()))
                .threads(1)
                .build();
        assertAllArrive(judge.settle(90));
        assertAllArrive(replanned, 90);
        assertThat(replanned.agents().subList(0, 10)).allMatch(agent -> agent.z() == 6);
    }

    @Test
    void aCartRollsDownTheStairsWithoutRunningAnyoneOverOrDisturbingOtherFlights() {
        Crowd crowd = tower(3, 2.5);
        Agent below = crowd.add(AgentSpec.at(new Spot(1, 17, 4.2)));
        Agent inTheWay = crowd.add(AgentSpec.at(Tower.spot(1, 15, 4.3)));
        Obstacle cart = crowd.world().floor(4).add(new Circle(19, 4.2, 0.4));
        for (int step = 0; step < 500; step++) {
            cart.moveBy(-0.8 * STEP, 0);
            crowd.step(STEP);
            assertThat(crowd.world().floor(inTheWay.floor()).isFree(inTheWay.x(), inTheWay.y(), 0.249))
                    .isTrue();
        }
        assertThat(cart.floor()).isEqualTo(3);
        assertThat(distance(below, 17, 4.2)).isZero();
    }

    @Test
    void wanderersUseTheStairsAndStayOnTheirFloors() {
        Crowd crowd = tower(2, 3);
        fill(crowd, 0, 40).forEach(agent -> agent.setBehavior(Behaviors.wander()));
        assertThat(judge(crowd).stepFor(60).isSafe()).isTrue();
        assertThat(crowd.agents()).anyMatch(agent -> agent.z() > 1.5);
    }

    @Test
    void aRunIsTheSameOnOtherThreadsAndKernelAndAfterEverySnapshot() {
        Crowd straight = tower(3, 1);
        for (int i = 0; i < 150; i++) {
            straight.add(AgentSpec.at(place(i % 3, i / 3)).goal(place((i + 1) % 3, i / 3)));
        }
        byte[] snapshot = straight.snapshot();
        for (int round = 0; round < 12; round++) {
            try (Crowd restored =
                    Crowd.restoring(snapshot).threads(2).kernel(Kernel.SCALAR).build()) {
                assertThat(eventsOver(restored, 2.3)).isEqualTo(eventsOver(straight, 2.3));
                assertThat(restored.hash()).isEqualTo(straight.hash());
                snapshot = restored.snapshot();
            }
        }
    }

    @Test
    void aBodyThatTheHostMovesFindsItsFloorEvenAfterCuttingACorner() {
        Crowd crowd = tower(3, 1.5);
        Agent player = crowd.add(AgentSpec.at(Tower.spot(1, 15, 3.5)).control(Control.HOST));
        player.report(17, 3.5);
        assertThat(player.floor()).isEqualTo(4);
        player.report(16.5, 2.5);
        player.report(15, 2);
        assertThat(player.floor()).isEqualTo(3);
    }

    @Test
    void oneFloorCanBeDrawnAlone() {
        Crowd crowd = tower(2, 1.5);
        fill(crowd, 0, 2);
        fill(crowd, 1, 5);
        List<DebugDraw.Part> discs = new ArrayList<>();
        crowd.draw(3, new DebugDraw() {
            @Override
            public void line(Part part, double ax, double ay, double bx, double by) {
                assertThat(Math.max(ax, bx)).isLessThanOrEqualTo(Tower.WIDTH);
            }

            @Override
            public void circle(Part part, double x, double y, double radius) {
                discs.add(part);
            }
        });
        assertThat(discs).hasSize(5);
    }

    @Test
    void aPointWithNoClearFloorIsRefusedAndChangesNothing() {
        Crowd crowd = tower(2, 1.5);
        Agent agent = crowd.add(AgentSpec.at(place(0, 0)));
        long before = crowd.hash();
        assertThatThrownBy(() -> agent.moveTo(5, 5)).hasMessageContaining("0, 3");
        assertThatThrownBy(() -> agent.teleport(-5, 5)).hasMessageContaining("no floor");
        assertThatThrownBy(() -> agent.moveTo(new Spot(4, 5, 5))).hasMessageContaining("from 0 to 3");
        assertThatThrownBy(() -> crowd.add(AgentSpec.at(place(0, 1)).goal(5, 5)))
                .hasMessageContaining("0, 3");
        assertThat(crowd.hash()).isEqualTo(before);
    }
}
