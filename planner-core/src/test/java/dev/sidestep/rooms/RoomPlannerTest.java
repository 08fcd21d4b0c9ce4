package dev.sidestep.rooms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.path.Path;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.Planner;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Link;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.World;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RoomPlannerTest {
    private final Flat flat = new Flat();

    static IntStream seeds() {
        return IntStream.range(0, 12);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aRouteExistsWhereAPathDoesAndPassesTheDoorwaysThatItLists(int seed) {
        Office office = new Office(seed, true);
        World world = office.world();
        RoomMap map = RoomMap.find(world, office.radius);
        Planner plain = Planner.builder(world).build();
        RoomPlanner planner = RoomPlanner.builder(map)
                .search(seed % 2 == 0 ? RoomSearch.FEWEST_ROOMS : RoomSearch.SHORTEST)
                .smoothing(seed % 3 > 0)
                .build();
        SplittableRandom random = new SplittableRandom(seed);
        for (int trip = 0; trip < 20; trip++) {
            double[] from = office.freePoint(world, random);
            double[] to = office.freePoint(world, random);
            Path path = plain.plan(from[0], from[1], to[0], to[1], office.radius);
            RoomRoute route = planner.plan(from[0], from[1], to[0], to[1]);
            assertThat(route.status()).isEqualTo(path.status());
            assertClear(route, world, office.radius);
            if (route.status() == PathStatus.FOUND) {
                assertThat(route.points()).startsWith(from).endsWith(to);
                assertThat(route.length()).isGreaterThan(0.95 * path.length());
                assertListsWhatItPasses(route);
            }
        }
    }

    private static void assertListsWhatItPasses(RoomRoute route) {
        assertThat(route.rooms()).hasSize(route.doorways().size() + 1);
        for (int i = 0; i < route.doorways().size(); i++) {
            Doorway doorway = route.doorways().get(i);
            assertThat(doorway.beyond(route.rooms().get(i)))
                    .isSameAs(route.rooms().get(i + 1));
            assertThat(IntStream.range(1, route.size()))
                    .as("a leg through " + doorway)
                    .anyMatch(k -> doorway.crossing(route.x(k - 1), route.y(k - 1), route.x(k), route.y(k)) >= 0);
        }
    }

    private static void assertClear(RoomRoute route, World world, double radius) {
        for (int i = 1; i < route.size(); i++) {
            assertThat(world.isClear(route.x(i - 1), route.y(i - 1), route.x(i), route.y(i), radius * (1 - 1e-6)))
                    .as("leg " + (i - 1) + " is clear")
                    .isTrue();
        }
    }

    @Test
    void breadthFirstTakesTheFewestRoomsAndTheWeightedSearchTheShortestWay() {
        RoomRoute fewest = flat.planner().build().plan(13, 8, 4.5, 3);
        RoomRoute shortest = flat.planner().search(RoomSearch.SHORTEST).build().plan(13, 8, 4.5, 3);
        assertThat(fewest.rooms()).containsExactly(flat.east, flat.hall);
        assertThat(shortest.rooms()).containsExactly(flat.east, flat.middle, flat.west, flat.hall);
        assertThat(shortest.length()).isLessThan(fewest.length());
    }

    @Test
    void withoutSmoothingARouteGoesThroughTheMiddleOfEachDoorway() {
        RoomRoute plain = flat.planner().smoothing(false).build().plan(3, 6, 15, 6);
        assertThat(plain.points()).containsExactly(new double[] {3, 6, 6, 8, 12, 8, 15, 6}, within(1e-9));
        assertThat(flat.planner().build().plan(3, 6, 15, 6).length()).isLessThan(plain.length() - 0.2);
    }

    @Test
    void aDoorwayTooNarrowForTheAgentIsSkipped() {
        Flat narrow = new Flat(0.7);
        assertThat(narrow.planner().build().plan(5, 8, 13, 8).rooms()).contains(narrow.middle);
        RoomRoute wide = narrow.planner().radius(0.4).build().plan(5, 8, 13, 8);
        assertThat(wide.rooms()).containsExactly(narrow.west, narrow.hall, narrow.east);
        assertClear(wide, narrow.world, 0.4);
    }

    @Test
    void roomsAndDoorwaysCloseAndOpenBetweenRoutes() {
        RoomPlanner planner = flat.planner().build();
        flat.middle.close();
        assertThat(planner.plan(5, 8, 13, 8).rooms()).containsExactly(flat.west, flat.hall, flat.east);
        assertThat(planner.plan(9, 8, 13, 8).rooms()).as("one may leave").containsExactly(flat.middle, flat.east);
        flat.between(flat.hall, flat.east).close();
        RoomRoute cutOff = planner.plan(5, 8, 13, 8);
        assertThat(cutOff.status()).isEqualTo(PathStatus.UNREACHABLE);
        assertThat(cutOff.rooms()).doesNotContain(flat.middle, flat.east);
        flat.middle.open();
        assertThat(planner.plan(5, 8, 13, 8).length()).isCloseTo(8, within(1e-9));
    }

    @Test
    void routesFollowEditsOfTheWorld() {
        RoomPlanner planner = flat.planner().build();
        Obstacle crate = flat.world.add(new Circle(9, 8, 0.8));
        RoomRoute round = planner.plan(5, 8, 13, 8);
        assertThat(round.rooms()).contains(flat.middle);
        assertClear(round, flat.world, 0.25);
        crate.moveBy(3, 0);
        assertThat(planner.plan(5, 8, 14, 8).rooms()).contains(flat.hall);
        crate.remove();
        assertThat(planner.plan(5, 8, 13, 8).length()).isCloseTo(8, within(1e-9));
    }

    @Test
    void anAreaClosedToOneTeamTurnsOnlyThatTeamAway() {
        flat.world.addArea(new Circle(12, 8, 1), 1).closeTo(3);
        assertThat(flat.planner().build().plan(5, 8, 15, 8).rooms()).contains(flat.middle);
        assertThat(flat.planner().team(3).build().plan(5, 8, 15, 8).rooms()).contains(flat.hall);
    }

    @Test
    void aOneWayLinkJoinsTwoRoomsOneWay() {
        Link chute = flat.world.addLink(LinkSpec.between(9, 5, 9, 3).oneWay());
        RoomPlanner planner = flat.planner().build();
        RoomRoute down = planner.plan(9, 7, 9, 1);
        assertThat(down.rooms()).containsExactly(flat.middle, flat.hall);
        assertThat(down.doorways()).isEmpty();
        assertThat(down.link(1)).isSameAs(chute);
        assertThat(planner.plan(9, 1, 9, 7).doorways()).hasSize(2);
    }

    @Test
    void theWeightedSearchKnowsOfATeleporterWithinARoom() {
        Link teleporter = flat.world.addLink(LinkSpec.between(1.65, 3, 16.35, 3).cost(0));
        RoomRoute route = flat.planner().search(RoomSearch.SHORTEST).build().plan(1.65, 6, 16.35, 6);
        assertThat(route.link(1)).isSameAs(teleporter);
    }

    @Test
    void anEndInsideAWallIsNamed() {
        RoomPlanner planner = flat.planner().build();
        assertThat(planner.plan(9, 4, 3, 7).status()).isEqualTo(PathStatus.START_BLOCKED);
        assertThat(planner.plan(3, 7, 9, 4).status()).isEqualTo(PathStatus.GOAL_BLOCKED);
    }

    @Test
    void aTripMayBeginAndEndInDoorways() {
        RoomRoute route = flat.planner().build().plan(6, 8, 12, 8);
        assertThat(route.status()).isEqualTo(PathStatus.FOUND);
        assertThat(route.length()).isCloseTo(6, within(1e-9));
    }
}
