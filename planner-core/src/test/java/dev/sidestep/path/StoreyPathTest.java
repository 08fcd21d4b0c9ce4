package dev.sidestep.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.crowd.Crowd;
import dev.sidestep.oracle.Plane;
import dev.sidestep.scenes.Tower;
import dev.sidestep.world.Area;
import dev.sidestep.world.Circle;
import dev.sidestep.world.FloorSpec;
import dev.sidestep.world.Link;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Seam;
import dev.sidestep.world.Spot;
import dev.sidestep.world.Wall;
import dev.sidestep.world.World;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoreyPathTest {
    private final World tower = Tower.of(4, 1.5).build();
    private final Planner planner = Planner.builder(tower).build();

    private static PathQuery up(int storeys) {
        return PathQuery.of(Tower.spot(0, 5, 5), Tower.spot(storeys, 5, 5));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.05, 0.25, 0.5, 0.73})
    void aPathToThePointStraightAboveWindsTautlyUpTheStairs(double radius) {
        Path path = planner.plan(up(3).radius(radius));
        assertThat(path.status()).isEqualTo(PathStatus.FOUND);
        assertThat(path.length())
                .isBetween(2 * 11 + 3 * 8 + 5 * Math.PI * radius, 1.01 * (2 * 11.1 + 3 * 8 + 5 * 4 * radius));
        assertThat(IntStream.range(0, path.size()).mapToObj(path::z))
                .isSorted()
                .startsWith(0.0)
                .endsWith(9.0);
        assertThat(IntStream.range(0, path.size()).map(path::floor).distinct()).hasSize(10);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWayLeadsRoundAPostAboutWhichTheGroundWindsMoreThanOnce(boolean isSearched) {
        World.Builder spiral = World.builder();
        for (int quarter = 0; quarter < 7; quarter++) {
            double x = 3 * Math.rint(Math.cos(quarter * Math.PI / 2));
            double y = 3 * Math.rint(Math.sin(quarter * Math.PI / 2));
            spiral.floor(
                    FloorSpec.of(Polygon.of(0, 0, x, y, x - y, y + x, -y, x)).height(quarter));
            if (quarter > 0) {
                spiral.seam(new Seam(quarter - 1, quarter, 0, 0, x, y));
            }
        }
        Planner stairs = Planner.builder(spiral.build()).nodes(0).build();
        if (isSearched) {
            Crowd.builder(stairs.world()).planner(stairs).threads(1).build();
        }
        Path path =
                stairs.plan(PathQuery.of(new Spot(0, 1, 1), new Spot(6, -1, -1)).radius(0.5));
        double taut = 2 * Math.sqrt(1.75) + 0.5 * (3 * Math.PI - 2 * Math.acos(0.5 / Math.sqrt(2)));
        assertThat(path.status()).isEqualTo(PathStatus.FOUND);
        assertThat(path.length()).isBetween(taut, 1.03 * taut);
    }

    @Test
    void aDiscThatIsTooWideForTheStairsEndsBelowItsGoal() {
        Path path = planner.plan(up(2).radius(0.8));
        assertThat(path.status()).isEqualTo(PathStatus.UNREACHABLE);
        assertThat(path.z(path.size() - 1)).isZero();
    }

    @Test
    void aGoalThatIsWalledInIsApproachedOnItsOwnStorey() {
        tower.floor(6).add(Wall.of(4, 4, 6, 4, 6, 6, 4, 6, 4, 4));
        Path path = planner.plan(up(2));
        assertThat(path.status()).isEqualTo(PathStatus.UNREACHABLE);
        assertThat(path.z(path.size() - 1)).isEqualTo(6);
    }

    @Test
    void closingAFlightCutsOffOnlyWhatIsAboveItAndALiftGoesPast() {
        Area flight = tower.floor(4).addArea(tower.floor(4).spec().ground().get(0), 1);
        assertThat(planner.isReachable(up(2))).isTrue();
        flight.close();
        assertThat(planner.isReachable(up(1))).isTrue();
        assertThat(planner.isReachable(up(2))).isFalse();
        Link lift = tower.addLink(LinkSpec.between(Tower.spot(0, 5, 8), Tower.spot(2, 5, 8)));
        Path path = planner.plan(up(2));
        assertThat(path.link(1)).isEqualTo(lift);
        assertThat(path.cost()).isCloseTo(3 + 6 + 3, within(1e-3));
    }

    @Test
    void mudCostsOnlyOnItsOwnStorey() {
        tower.floor(3).addArea(Polygon.of(Plane.box(6, -1, 8, 11)), 5);
        for (int storey = 0; storey < 3; storey++) {
            Path path = planner.plan(PathQuery.of(Tower.spot(storey, 2, 5), Tower.spot(storey, 12, 5)));
            assertThat(path.cost()).isCloseTo(storey == 1 ? 18 : 10, within(1e-3));
        }
    }

    @Test
    void randomSpotsAreSpreadOverAllThatCanBeReached() {
        tower.floor(7).add(new Circle(18, 3.75, 1));
        Map<Integer, Long> byFloor = IntStream.range(0, 600)
                .mapToObj(seed -> planner.randomSpot(up(0), Double.POSITIVE_INFINITY, seed))
                .collect(Collectors.groupingBy(Spot::floor, Collectors.counting()));
        assertThat(byFloor).doesNotContainKeys(8, 9);
        assertThat(List.of(byFloor.get(0), byFloor.get(3), byFloor.get(6))).allMatch(count -> count > 150);
        assertThat(planner.randomSpot(up(1), 2, 1).floor()).isEqualTo(3);
    }

    @Test
    void savedRoadmapsAreForTheirOwnFloorsAlone() {
        tower.floor(3).add(new Circle(10, 5, 1));
        Path path = planner.plan(up(3));
        byte[] saved = planner.save();
        assertThat(Planner.load(tower, saved).plan(up(3)).points()).isEqualTo(path.points());
        World other = Tower.of(4, 1.5).build();
        other.floor(6).add(new Circle(10, 5, 1));
        assertThatThrownBy(() -> Planner.load(other, saved)).hasMessageContaining("another world");
    }
}
