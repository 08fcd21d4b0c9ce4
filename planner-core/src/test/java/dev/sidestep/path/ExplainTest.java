package dev.sidestep.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.oracle.CutPlane;
import dev.sidestep.oracle.RandomWorld;
import dev.sidestep.world.Area;
import dev.sidestep.world.Circle;
import dev.sidestep.world.FloorSpec;
import dev.sidestep.world.Link;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Relief;
import dev.sidestep.world.Spot;
import dev.sidestep.world.World;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Why a goal is unreachable. */
class ExplainTest {
    private static final int WORLDS = Integer.getInteger("worlds", 42);
    private static final PathQuery ACROSS = PathQuery.of(-8, 0, 8, 0).radius(0.7);

    @Test
    void theRadiusThatItNamesGetsThroughAndThreePercentMoreDoesNot() {
        int gaps = 0;
        for (int seed = 0; seed < WORLDS; seed++) {
            RandomWorld random = new RandomWorld(seed);
            World world = random.world;
            double radius = (1.05 + seed % 5 * 0.4) * random.radius;
            List<double[]> points = Stream.generate(random::point)
                    .limit(200)
                    .filter(at -> world.isFree(at[0], at[1], radius))
                    .limit(8)
                    .toList();
            if (seed % 3 == 0 && points.size() > 4) {
                world.addLink(LinkSpec.between(points.get(0)[0], points.get(0)[1], points.get(3)[0], points.get(3)[1])
                        .oneWay());
                if (random.shape() instanceof Polygon area) {
                    world.addArea(area, 1).close();
                }
            }
            Planner asked = Planner.builder(world).nodes(50).build();
            Planner other = Planner.builder(world).nodes(50).build();
            for (int i = 1; i < points.size(); i++) {
                PathQuery query =
                        PathQuery.of(points.get(i - 1)[0], points.get(i - 1)[1], points.get(i)[0], points.get(i)[1]);
                Obstruction why = asked.explain(query.radius(radius));
                assertThat(why == null).as("seed %d", seed).isEqualTo(other.isReachable(query.radius(radius)));
                if (why == null) {
                    continue;
                }
                String where = "seed " + seed + ", trip " + i + ": " + why;
                double largest = why.largestRadius();
                assertThat(other.isReachable(query.radius(Math.max(1.03 * largest, radius / 500))))
                        .as(where)
                        .isFalse();
                if (largest > 0) {
                    assertThat(other.plan(query.radius(largest)).status())
                            .as(where)
                            .isEqualTo(PathStatus.FOUND);
                }
                if (why.cause() == Obstruction.Cause.GAP) {
                    gaps++;
                    assertThat(why.narrows()).as(where).isNotNull();
                    assertThat(why.narrows().width() / 2 / largest).as(where).isBetween(0.999, 1.03);
                    assertThat(world.clearance(why.place().x(), why.place().y()))
                            .as(where)
                            .isGreaterThan(0.999 * largest);
                }
            }
        }
        assertThat(gaps).isGreaterThan(WORLDS / 3);
    }

    @Test
    void seamsChangeNeitherTheLargestRadiusNorTheWidthOfTheGap() {
        int compared = 0;
        for (int seed = 0; seed < WORLDS / 2; seed++) {
            RandomWorld random = new RandomWorld(seed);
            CutPlane cut = new CutPlane(random.world, seed, seed % 3 == 0);
            Planner whole = Planner.builder(random.world).nodes(0).build();
            Planner floors = Planner.builder(cut.world).nodes(0).build();
            double radius = 1.7 * random.radius;
            List<double[]> points = Stream.generate(random::point)
                    .limit(200)
                    .filter(at -> random.world.isFree(at[0], at[1], radius))
                    .limit(4)
                    .toList();
            for (int i = 1; i < points.size(); i++) {
                double[] from = points.get(i - 1);
                double[] to = points.get(i);
                Obstruction expected = whole.explain(
                        PathQuery.of(from[0], from[1], to[0], to[1]).radius(radius));
                if (expected != null && expected.largestRadius() < radius / 1.03) {
                    Obstruction why = floors.explain(
                            PathQuery.of(cut.world.spot(from[0], from[1], 0), cut.world.spot(to[0], to[1], 0))
                                    .radius(radius));
                    String where = "seed " + seed + ": " + why + ", not " + expected;
                    assertThat(why.largestRadius())
                            .as(where)
                            .isBetween(expected.largestRadius() / 1.02, 1.02 * expected.largestRadius());
                    assertThat(why.narrows() == null ? 0 : why.narrows().width() / 2)
                            .as(where)
                            .isBetween(0.999 * why.largestRadius(), 1.03 * why.largestRadius());
                    compared++;
                }
            }
        }
        assertThat(compared).isGreaterThan(WORLDS / 8);
    }

    private static World.Builder door(double width) {
        return World.builder().bounds(-10, -6, 10, 6).wall(0, -6, 0, -width / 2).wall(0, width / 2, 0, 6);
    }

    private static Obstruction explain(World world, PathQuery query) {
        return Planner.builder(world).build().explain(query);
    }

    @Test
    void itNamesTheDoorAndNotAGapAsNarrowThatCanBeWalkedRound() {
        World world = door(1).circle(-4, 1, 0.5)
                .circle(-4, -1, 0.5)
                .circle(4, 1, 0.5)
                .circle(4, -1, 0.5)
                .build();
        assertThat(explain(world, ACROSS).toString())
                .matches("the widest way is 1 wide at \\(0, 0\\), and the body 1.4; a radius of 0.499\\d gets there");
    }

    @Test
    void itNamesTheClosedAreaThatSealsTheWayForItsTeamOnly() {
        World world = door(3).build();
        world.addArea(new Circle(-4, 0, 1), 1).close();
        Area gate = world.addArea(Polygon.of(-1, -2, 1, -2, 1, 2, -1, 2), 1);
        gate.closeTo(0);
        world.addArea(new Circle(4, 0, 1), 1).close();
        Obstruction why = explain(world, ACROSS);
        assertThat(why.area()).isSameAs(gate);
        assertThat(why.largestRadius()).isZero();
        assertThat(explain(world, ACROSS.team(1))).isNull();
        assertThat(explain(world, PathQuery.of(-8, 0, 0, 0)).area()).isSameAs(gate);
    }

    @Test
    void itTellsAOneWayLinkFromNoOpeningAndFromAnEndWithNoRoom() {
        World world = World.builder().bounds(-10, -6, 10, 6).wall(0, -6, 0, 6).build();
        assertThat(explain(world, ACROSS).cause()).isEqualTo(Obstruction.Cause.NO_OPENING);
        world.addLink(LinkSpec.between(-5, 3, -5, -3)).remove();
        Link ledge = world.addLink(LinkSpec.between(2, 3, -2, 3).oneWay());
        assertThat(explain(world, ACROSS).link()).isSameAs(ledge);
        assertThat(explain(world, ACROSS).place()).isEqualTo(new Spot(0, -2, 3));
        Obstruction tight = explain(world, PathQuery.of(8, 0, -0.5, 0).radius(0.7));
        assertThat(tight.cause()).isEqualTo(Obstruction.Cause.GOAL_BLOCKED);
        assertThat(tight.largestRadius()).isCloseTo(0.5, within(0.001));
        assertThat(explain(world, PathQuery.of(0, 0, 5, 0)).cause()).isEqualTo(Obstruction.Cause.START_BLOCKED);
    }

    @Test
    void aLinkThatEndsInATightPlaceIsTheGap() {
        World world = World.builder()
                .bounds(-10, -6, 10, 6)
                .wall(0, -6, 0, 6)
                .wall(0, 5, 6, 5)
                .build();
        world.addLink(LinkSpec.between(-5, 0, 1, 5.5));
        Obstruction why = explain(world, ACROSS);
        assertThat(why.largestRadius()).isCloseTo(0.5, within(0.005));
        assertThat(why.place().x()).isCloseTo(1, within(0.1));
    }

    @Test
    void itFindsTheStairThatIsTooNarrowAndTheAreaOnItsOwnFloor() {
        Polygon storey = Polygon.of(0, 0, 10, 0, 10, 10, 0, 10);
        World world = World.builder()
                .floor(FloorSpec.of(Polygon.of(0, 0, 24, 0, 24, 10, 16, 10, 16, 3, 10, 3, 10, 10, 0, 10)))
                .floor(FloorSpec.of(Polygon.of(10, 5, 16, 5, 16, 6, 10, 6))
                        .relief(new Relief.Slope(10, 5, 4, 16, 5, 0)))
                .floor(FloorSpec.of(storey).height(4))
                .seam(0, 1)
                .seam(1, 2)
                .build();
        PathQuery up = PathQuery.of(new Spot(0, 5, 5), new Spot(2, 5, 5));
        Obstruction narrow = explain(world, up.radius(0.7));
        assertThat(narrow.largestRadius()).isCloseTo(0.5, within(0.005));
        assertThat(narrow.place().y()).isCloseTo(5.5, within(0.01));

        world.floor(0).addArea(new Circle(9, 5.5, 0.9), 1).close();
        Area landing = world.floor(2).addArea(new Circle(9, 5.5, 0.9), 1);
        landing.close();
        assertThat(explain(world, up.radius(0.4)).area()).isSameAs(landing);
    }
}
