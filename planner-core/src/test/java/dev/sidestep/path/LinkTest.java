package dev.sidestep.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.oracle.Plane;
import dev.sidestep.oracle.RandomWorld;
import dev.sidestep.oracle.ShortestWays;
import dev.sidestep.world.Circle;
import dev.sidestep.world.Link;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Wall;
import dev.sidestep.world.World;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LinkTest {
    private final World world =
            World.builder().bounds(-10, -5, 10, 5).wall(0, -5, 0, 5).build();
    private final Planner planner = Planner.builder(world).build();

    private static List<Link> linksOf(Path path) {
        return IntStream.range(0, path.size() - 1)
                .mapToObj(path::link)
                .filter(link -> link != null)
                .toList();
    }

    @Test
    void aPathUsesAndReportsALinkUntilItIsRemoved() {
        planner.prepare(0.25);
        Link link = world.addLink(LinkSpec.between(-1, 0, 1, 0).cost(7));
        Path path = planner.plan(-5, 3, 5, -3, 0.25);
        assertThat(path.points()).containsExactly(-5, 3, -1, 0, 1, 0, 5, -3);
        assertThat(path.link(1)).isSameAs(link);
        assertThat(new double[] {path.length(), path.cost()}).containsExactly(12, 17);
        assertThat(linksOf(planner.plan(5, 3, -5, 3, 0.25))).containsExactly(link);
        link.remove();
        assertThat(planner.plan(-5, 3, 5, -3, 0.25).status()).isEqualTo(PathStatus.UNREACHABLE);
    }

    @Test
    void aOneWayLinkLeadsOneWay() {
        world.addLink(LinkSpec.between(-1, 0, 1, 0).oneWay());
        assertThat(planner.plan(-5, 3, 5, 3, 0.25).status()).isEqualTo(PathStatus.FOUND);
        assertThat(planner.plan(5, 3, -5, 3, 0.25).status()).isEqualTo(PathStatus.UNREACHABLE);
    }

    @Test
    void aTeleporterBeatsAGoalInPlainSightOnlyIfItIsCheaper() {
        Link dear = world.addLink(LinkSpec.between(1, -4, 9, 4).cost(20));
        assertThat(linksOf(planner.plan(2, -4, 8, 4, 0.25))).isEmpty();
        Link free = world.addLink(dear.spec().cost(0));
        assertThat(linksOf(planner.plan(2, -4, 8, 4, 0.25))).containsExactly(free);
    }

    @Test
    void aLedgeIsTakenWhereItSuits() {
        world.addLink(LinkSpec.betweenSegments(new double[] {-0.5, -4, -0.5, 4}, new double[] {0.5, -4, 0.5, 4}));
        for (double y = -3.5; y <= 3.5; y += 0.7) {
            assertThat(planner.plan(-5, y, 5, y, 0.25).length()).isLessThan(10.1);
        }
    }

    @Test
    void anEndTooNearAWallMovesOffItOnItsOwnSide() {
        world.addLink(LinkSpec.between(-0.05, 0, 0.05, 0));
        Path path = planner.plan(-5, 0, 5, 0, 0.5);
        assertThat(path.status()).isEqualTo(PathStatus.FOUND);
        assertThat(Paths.clearance(new Plane(world), path)).isGreaterThanOrEqualTo(0.5);
    }

    @Test
    void aLinkWhoseEndIsBuriedWorksAgainOnceItIsDugOut() {
        world.addLink(LinkSpec.between(-1, 0, 3, 0));
        planner.prepare(0.25);
        Obstacle rock = world.add(new Circle(3, 0, 1));
        assertThat(planner.plan(-5, 3, 8, 3, 0.25).status()).isEqualTo(PathStatus.UNREACHABLE);
        rock.remove();
        assertThat(planner.plan(-5, 3, 8, 3, 0.25).status()).isEqualTo(PathStatus.FOUND);
    }

    @Test
    void theNearestPointToAnUnreachableGoalMayLieBeyondALink() {
        world.add(Wall.of(6, -5, 6, 5));
        world.addLink(LinkSpec.between(-9, 0, 3, 0).oneWay());
        Path path = planner.plan(-9, 3, 8, 3, 0.05);
        assertThat(path.status()).isEqualTo(PathStatus.UNREACHABLE);
        assertThat(Paths.end(path)).containsExactly(new double[] {5.95, 3}, within(1e-4));
    }

    @Test
    void costsAgreeWithTheOracleOnRandomWorlds() {
        DoubleSummaryStatistics overCheapest = new DoubleSummaryStatistics();
        for (int seed = 2000; seed < 2042; seed++) {
            RandomWorld scene = new RandomWorld(seed);
            Plane plane = new Plane(scene.world);
            List<double[]> points = scene.freePoints(plane, 12);
            ShortestWays ways = new ShortestWays(plane, 1.02 * scene.radius, points);
            double[][] costs =
                    IntStream.range(0, points.size()).mapToObj(ways::from).toArray(double[][]::new);
            Planner linked = Planner.builder(scene.world).nodes(seed % 2 * 1600).build();
            for (int a = 6; a + 1 < points.size(); a += 2) {
                linked.prepare(scene.radius);
                double cost = scene.random.nextDouble(1.2) * Paths.distance(points.get(a), points.get(a + 1));
                LinkSpec spec = LinkSpec.between(
                                points.get(a)[0], points.get(a)[1], points.get(a + 1)[0], points.get(a + 1)[1])
                        .cost(cost);
                scene.world.addLink(a == 6 ? spec : spec.oneWay());
                costs[a][a + 1] = Math.min(costs[a][a + 1], cost);
                costs[a + 1][a] = a == 6 ? costs[a][a + 1] : costs[a + 1][a];
            }
            close(costs);
            for (int pair = 0; pair < 36; pair++) {
                double cheapest = costs[pair / 6][pair % 6];
                Path path = Paths.plan(linked, points.get(pair / 6), points.get(pair % 6), scene.radius);
                assertThat(Paths.clearance(plane, path) / scene.radius)
                        .as("%s", scene)
                        .isGreaterThan(1 - 2e-6);
                if (cheapest > 0 && Double.isFinite(cheapest)) {
                    assertThat(path.status()).as("%s", scene).isEqualTo(PathStatus.FOUND);
                    assertThat(path.cost() / cheapest).as("%s", scene).isLessThan(1.1);
                    overCheapest.accept(Math.max(1, path.cost() / cheapest));
                }
            }
        }
        assertThat(overCheapest.getAverage()).isLessThan(1.005);
    }

    /** Lowers each cost to that of the cheapest chain. */
    private static void close(double[][] costs) {
        for (int via = 0; via < costs.length; via++) {
            for (double[] row : costs) {
                for (int to = 0; to < costs.length; to++) {
                    row[to] = Math.min(row[to], row[via] + costs[via][to]);
                }
            }
        }
    }
}
