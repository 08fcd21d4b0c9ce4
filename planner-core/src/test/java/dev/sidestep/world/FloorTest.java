package dev.sidestep.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.oracle.CutGrid;
import dev.sidestep.oracle.Plane;
import dev.sidestep.scenes.Tower;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FloorTest {
    private final World tower = Tower.of(3, 1.5).build();

    @Test
    void aHeightChoosesTheFloorAndARefusalListsTheHeights() {
        assertThat(tower.spot(5, 5, 3.4)).isEqualTo(Tower.spot(1, 5, 5));
        assertThat(tower.heightAt(tower.spot(18, 3.5, 0))).isEqualTo(0.75);
        assertThatThrownBy(() -> tower.spot(5, 5)).hasMessageContainingAll("(5.0, 5.0)", "several", "0, 3, 6");
        assertThatThrownBy(() -> tower.spot(5, 5, 9)).hasMessageContainingAll("no floor", "0, 3, 6");
        assertThatThrownBy(() -> tower.spot(18, 0, 0)).hasMessageContaining("no floor");
        assertThatThrownBy(() -> tower.add(new Circle(5, 5, 1))).hasMessageContaining("0, 3, 6");
        assertThat(tower.obstacles()).isEmpty();
    }

    @Test
    void aWorldWithNoFloorsHasOneThatTakesAnyPoint() {
        World plane = World.builder().bounds(0, 0, 4, 4).build();
        assertThat(plane.hasFloors()).isFalse();
        assertThat(plane.spot(9, 9, 50)).isEqualTo(new Spot(0, 9, 9));
        assertThat(plane.floors()).singleElement().matches(floor -> floor.contains(2, 2) && floor.heightAt(2, 2) == 0);
    }

    @Test
    void queriesGoThroughSeamsAndMeetNothingAboveOrBelow() {
        Obstacle crate = tower.floor(1).add(new Circle(18, 3.75, 0.5));
        Hit hit = new Hit();
        assertThat(tower.floor(0).sweep(10, 3.75, 30, 3.75, 0, hit)).isTrue();
        assertThat(hit.obstacle()).isEqualTo(crate);
        assertThat(tower.floor(3).sweep(10, 3.75, 30, 3.75, 0, hit)).isTrue();
        assertThat(hit.x()).isCloseTo(21.5, within(1e-9));
        assertThat(tower.floor(6).sweep(10, 3.75, 30, 3.75, 0, hit)).isTrue();
        assertThat(hit.x()).isCloseTo(Tower.WIDTH, within(1e-9));
        assertThat(tower.floor(0).clearance(16, 3.75)).isEqualTo(0.75);
        assertThat(tower.floor(3).walk(10, 3.75, 21, 3.75).floor()).isEqualTo(5);
    }

    @Test
    void aShapeAcrossASeamIsOnBothFloorsAndOneThatIsMovedOverItChangesFloors() {
        Obstacle cart = tower.floor(3).add(new Circle(15.8, 3.75, 0.5));
        assertThat(tower.floor(4).isFree(16.2, 3.75, 0)).isFalse();
        assertThat(tower.floor(1).isFree(16.2, 3.75, 0.1)).isTrue();
        cart.moveBy(2, 0);
        assertThat(cart.floor()).isEqualTo(4);
        assertThat(tower.floor(4).isFree(17.8, 3.75, 0)).isFalse();
        assertThat(tower.floor(1).isFree(17.8, 3.75, 0.1)).isTrue();
    }

    @Test
    void aSeamThatDoesNotFitIsRefusedWithItsPlace() {
        FloorSpec room = Tower.box(0, 0, 10, 10).name("hall");
        assertThatThrownBy(() -> World.builder()
                        .floor(room)
                        .floor(Tower.box(2, 2, 4, 6))
                        .seam(0, 1)
                        .build())
                .hasMessageContainingAll("\"hall\"", "floor 1", "hole");
        World.Builder step =
                World.builder().floor(room).floor(Tower.box(10, 2, 14, 6).height(0.3));
        assertThat(step.seam(new Seam(0, 1, 10, 3, 10, 5)).build().floor(0).clearance(10, 4))
                .isEqualTo(1);
        assertThatThrownBy(() -> step.seam(new Seam(1, 0, 10, 4, 10, 6)).build())
                .hasMessageContaining("overlaps");
        assertThatThrownBy(() -> World.builder()
                        .floor(room)
                        .floor(Tower.box(10, 2, 14, 6))
                        .seam(new Seam(0, 1, 10, 1, 10, 5))
                        .build())
                .hasMessageContainingAll("(10.0, 1.0)", "edges of both");
    }

    @Test
    void aLineEndsOnTheFloorThatHoldsItsEndEvenFromACornerOrAlongASeam() {
        for (int seed = 0; seed < Integer.getInteger("worlds", 12); seed++) {
            CutGrid cut = new CutGrid(seed);
            SplittableRandom random = new SplittableRandom(seed);
            for (int line = 0; line < 20_000; line++) {
                double[] ends = random.ints(4, 0, 2 * CutGrid.SIDE)
                        .mapToDouble(half -> half / 2.0)
                        .toArray();
                ends[2] = ends[0] + (ends[2] - ends[0]) / (1 << line % 5);
                ends[3] = ends[1] + (ends[3] - ends[1]) / (1 << line % 5);
                ends[line % 4] += line % 3 * Math.ulp(20.0);
                for (Floor floor : cut.plane.isClear(ends[0], ends[1], ends[2], ends[3], 1e-3)
                        ? cut.world.floors()
                        : List.<Floor>of()) {
                    if (floor.contains(ends[0], ends[1])) {
                        Spot end = floor.walk(ends[0], ends[1], ends[2], ends[3]);
                        assertThat(cut.world.floor(end.floor()).contains(ends[2], ends[3]))
                                .as("%s, %s of world %d", Arrays.toString(ends), floor, seed)
                                .isTrue();
                    }
                }
            }
        }
    }

    @Test
    void groundThatOverlapsItselfIsRefused() {
        FloorSpec folded = FloorSpec.of(List.of(Polygon.of(Plane.box(0, 0, 4, 4)), Polygon.of(Plane.box(3, 1, 6, 2))));
        assertThatThrownBy(() -> World.builder().floor(folded).build())
                .hasMessageContainingAll("floor 0", "overlaps itself");
    }

    @Test
    void aDrawingThatWasTurnedAndRoundedStillFitsTogether() {
        for (double turn = 0.1; turn < 6; turn += 0.7) {
            World world = World.builder()
                    .floor(FloorSpec.of(Polygon.of(turned(Plane.box(-10, -5, 0, 5), turn))))
                    .floor(FloorSpec.of(Polygon.of(turned(Plane.box(0, -1, 6, 1), turn))))
                    .seam(0, 1)
                    .build();
            double[] way = turned(new double[] {-5, 0, 5, 0}, turn);
            assertThat(world.isClear(way[0], way[1], way[2], way[3], 0.99)).isTrue();
            assertThat(world.isClear(way[0], way[1], way[2], way[3], 1.01)).isFalse();
        }
    }

    private static double[] turned(double[] xy, double turn) {
        return IntStream.range(0, xy.length)
                .mapToDouble(at -> xy[at] * Math.cos(turn) + (at % 2 == 0 ? -1 : 1) * xy[at ^ 1] * Math.sin(turn))
                .map(value -> Math.rint(1e5 * value) / 1e5)
                .toArray();
    }
}
