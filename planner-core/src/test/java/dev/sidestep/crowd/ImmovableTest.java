package dev.sidestep.crowd;

import static dev.sidestep.crowd.Fixtures.STEP;
import static dev.sidestep.crowd.Fixtures.assertAllArrive;
import static dev.sidestep.crowd.Fixtures.crowdIn;
import static dev.sidestep.crowd.Fixtures.distance;
import static dev.sidestep.crowd.Fixtures.eventsOver;
import static dev.sidestep.crowd.Fixtures.hall;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.path.Planner;
import dev.sidestep.rooms.RoomMap;
import dev.sidestep.rooms.RoomPlanner;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Wall;
import dev.sidestep.world.World;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImmovableTest {
    private static World.Builder twoDoors() {
        return hall().wall(0, -6, 0, -0.6).wall(0, 0.6, 0, 4.5);
    }

    @Test
    void everyPlannerLeadsRoundItThoughTheWorldHasNotChanged() {
        Crowd crowd = crowdIn(twoDoors());
        World world = crowd.world();
        long revision = world.revision();
        Planner early = Planner.builder(world).build();
        RoomPlanner byRooms = RoomPlanner.builder(RoomMap.find(world, 0.25)).build();
        byRooms.prepare();
        early.prepare(0.25);
        byte[] before = early.save();
        Agent guard = crowd.add(AgentSpec.at(0, 0).radius(0.4).immovable());
        crowd.step(STEP);

        assertThat(world.revision()).isEqualTo(revision);
        assertThat(world.isFree(0, 0, 0.25)).isTrue();
        assertThat(byRooms.map().isStale()).isFalse();
        assertThat(early.save()).isEqualTo(before);
        List<Planner> planners =
                List.of(early, crowd.planner(), Planner.builder(world).build(), Planner.load(world, before));
        assertThat(planners).allMatch(planner -> planner.plan(-4, 0, 4, 0, 0.25).length() > 12);
        assertThat(byRooms.plan(-4, 0, 4, 0).length()).isGreaterThan(12);
        assertThat(Planner.load(twoDoors().build(), early.save())
                        .plan(-4, 0, 4, 0, 0.25)
                        .length())
                .isEqualTo(8);

        guard.remove();
        assertThat(planners).allMatch(planner -> planner.plan(-4, 0, 4, 0, 0.25).length() == 8);
        assertThat(byRooms.plan(-4, 0, 4, 0).length()).isLessThan(8.1);
    }

    @Test
    void onlyThoseThatAvoidItsLayerGoRound() {
        Crowd crowd = crowdIn(twoDoors());
        Agent guard = crowd.add(AgentSpec.at(0, 0).radius(0.4).avoids(1).immovable());
        Agent bird = crowd.add(AgentSpec.at(-6, 0).layer(1).avoids(1 << 1).goal(6, 0));
        Agent soldier = crowd.add(AgentSpec.at(-6, -1).avoids(1).goal(6, -1));
        crowd.step(STEP);
        assertThat(bird.remainingPath()).hasSize(4);
        assertThat(soldier.remainingPath()[3]).isGreaterThan(4);

        guard.setLayers(1, 1 << 1);
        eventsOver(crowd, 0.1);
        assertThat(bird.remainingPath()[3]).isGreaterThan(4);
        assertThat(soldier.remainingPath()[3]).isLessThan(1);
        eventsOver(crowd, 20);
        assertThat(crowd.arrivedCount()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theyGatherRoundOneGoalAsOthersDo(int everyNth) {
        Crowd crowd = crowdIn(hall());
        for (int i = 0; i < 20; i++) {
            crowd.add(AgentSpec.at(-9 + i / 5, 2 * (i % 5) - 4).goal(6, 0)).setImmovable(i % everyNth == 0);
        }
        assertAllArrive(crowd, 40);
        assertThat(crowd.agents()).allMatch(agent -> distance(agent, 6, 0) < 2.1);
    }

    @Test
    void onTheirWayTheyMakeRoomForEachOther() {
        Crowd crowd = crowdIn(hall().wall(0, -6, 0, -0.75).wall(0, 0.75, 0, 6));
        for (int i = 0; i < 24; i++) {
            double side = i % 2 == 0 ? 1 : -1;
            crowd.add(AgentSpec.at(side * (4 + i / 8), i / 2 % 4 - 1.5)
                    .goal(-side * (8 - 2 * (i / 8)), 2 * (i / 2 % 4) - 3)
                    .immovable());
        }
        assertAllArrive(crowd, 60);
    }

    @Test
    void thoseThatAWallStopsGoOnWhenItIsRemovedAndDoNotWakeEachOtherMeanwhile() {
        Crowd crowd = crowdIn(hall());
        Obstacle wall = crowd.world().add(Wall.of(0, -6, 0, 6));
        Obstacle pebble = crowd.world().add(new Circle(-8, 5, 0.2));
        crowd.add(AgentSpec.at(-3, 2).goal(5, 2).immovable());
        crowd.add(AgentSpec.at(-3, -2).goal(5, -2).immovable());
        assertThat(eventsOver(crowd, 6)).containsExactly(CrowdEventType.UNREACHABLE, CrowdEventType.UNREACHABLE);

        pebble.remove();
        assertThat(eventsOver(crowd, 1)).isEmpty();
        assertThat(crowd.isSettled()).isTrue();
        wall.remove();
        assertAllArrive(crowd, 8);
    }

    @Test
    void aClosedCrowdLeavesNoFootprint() {
        Crowd crowd = crowdIn(twoDoors());
        crowd.add(AgentSpec.at(0, 0).radius(0.4).immovable());
        crowd.close();
        assertThat(crowd.planner().plan(-4, 0, 4, 0, 0.25).length()).isEqualTo(8);
    }
}
