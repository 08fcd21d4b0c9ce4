package dev.sidestep.rooms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.world.Circle;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.World;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoomMapTest {
    static IntStream seeds() {
        return IntStream.range(0, 20);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anOfficeAtAnyAngleAndScaleGivesItsRoomsAndDoorways(int seed) {
        Office office = new Office(seed, false);
        assertFinds(office, office.world());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void furnitureSplitsNoRoom(int seed) {
        Office office = new Office(seed, true);
        assertFinds(office, office.world());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void theRaggedWallsOfAPictureGiveTheSameRooms(int seed) {
        Office office = new Office(seed, true);
        assertFinds(office, office.scanned());
    }

    private static void assertFinds(Office office, World world) {
        RoomMap map = RoomMap.find(world, office.radius);
        assertThat(office.rooms.stream().map(at -> map.roomAt(at[0], at[1])))
                .containsExactlyInAnyOrderElementsOf(map.rooms());
        assertThat(map.doorways()).hasSameSizeAs(office.doors);
        for (Doorway found : map.doorways()) {
            assertThat(world.clearance(found.fromX(), found.fromY()) + world.clearance(found.toX(), found.toY()))
                    .as("how far its ends are from walls")
                    .isLessThan(1e-6 * office.radius);
        }
        for (double[] door : office.doors) {
            assertThat(map.doorways())
                    .anyMatch(found -> Math.hypot(
                                    (found.fromX() + found.toX()) / 2 - door[0],
                                    (found.fromY() + found.toY()) / 2 - door[1])
                            < 2 * office.radius);
        }
    }

    @Test
    void roomsKnowTheirAreasAndNeighbours() {
        Flat flat = new Flat();
        assertThat(flat.map.rooms()).hasSize(4);
        assertThat(flat.west.area()).isCloseTo(36, within(0.01));
        assertThat(flat.hall.area()).isCloseTo(72, within(0.01));
        assertThat(flat.west.neighbours()).containsExactlyInAnyOrder(flat.middle, flat.hall);
        assertThat(flat.middle.neighbours()).containsExactlyInAnyOrder(flat.west, flat.east);
        assertThat(flat.between(flat.west, flat.hall).width()).isCloseTo(1.3, within(1e-9));
        assertThat(flat.map.roomAt(-1, 5)).isNull();
    }

    @Test
    void aWallsEndThatFacesAPlainWallMakesADoorway() {
        World world = World.builder().bounds(0, 0, 10, 5).wall(5, 0, 5, 4).build();
        assertThat(RoomMap.find(world, 0.25).doorways()).singleElement().satisfies(doorway -> {
            assertThat(List.of(doorway.fromX(), doorway.toX())).allMatch(x -> Math.abs(x - 5) < 0.01);
            assertThat(doorway.width()).isCloseTo(1, within(0.01));
        });
    }

    @Test
    void aThickWallThatStandsFreePartsTwoRooms() {
        World world = World.builder()
                .bounds(0, 0, 15, 9)
                .polygon(7, 1, 8, 1, 8, 3, 9, 3, 9, 4, 8, 4, 8, 8, 7, 8)
                .build();
        RoomMap map = RoomMap.find(world, 0.25);
        assertThat(map.roomAt(3, 4)).isNotSameAs(map.roomAt(12, 4));
    }

    @Test
    void aRoomIncludesItsFurnitureButNotARoomWithinIt() {
        World world = World.builder()
                .bounds(0, 0, 20, 20)
                .polygon(2, 2, 4, 2, 4, 3, 2, 3)
                .wall(9.5, 7, 7, 7, 7, 13, 13, 13, 13, 7, 10.5, 7)
                .build();
        RoomMap map = RoomMap.find(world, 0.25);
        assertThat(map.rooms()).hasSize(2);
        Room outer = map.rooms().get(0);
        assertThat(map.roomAt(3, 2.5)).isSameAs(outer);
        assertThat(outer.holes()).hasSize(1);
        assertThat(outer.area()).isCloseTo(400 - 36, within(0.01));
    }

    @Test
    void aSealedClosetIsARoomOnlyIfALinkEndsInIt() {
        World world = World.builder().bounds(0, 0, 9, 9).wall(0, 1, 1, 1, 1, 0).build();
        assertThat(RoomMap.find(world, 0.25).rooms()).hasSize(1);
        world.addLink(LinkSpec.between(0.5, 0.5, 5, 5));
        assertThat(RoomMap.find(world, 0.25).rooms()).hasSize(2);
    }

    @Test
    void openGroundIsOneRoomAndSolidGroundNone() {
        World world = World.builder().bounds(0, 0, 10, 10).build();
        RoomMap open = RoomMap.find(world, 0.25);
        assertThat(open.rooms()).hasSize(1);
        assertThat(RoomMap.find(world, 4).rooms()).as("only just large enough").hasSize(1);
        assertThat(open.isStale()).isFalse();
        world.add(new Circle(5, 5, 20));
        assertThat(open.isStale()).isTrue();
        assertThat(RoomMap.find(world, 0.25).rooms()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, -1, Double.NaN, 1e-12})
    void aRadiusThatGivesNoScaleIsRefused(double radius) {
        World world = World.builder().bounds(0, 0, 10, 10).build();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RoomMap.find(world, radius))
                .withMessageContaining("radius");
    }
}
