package dev.sidestep.formats.maps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.path.PathStatus;
import dev.sidestep.path.Planner;
import dev.sidestep.rooms.RoomMap;
import dev.sidestep.rooms.RoomPlanner;
import dev.sidestep.rooms.RoomRoute;
import dev.sidestep.testing.Needs;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.World;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Other people's maps load, give rooms and answer queries. */
class SampleMapsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "doom/cig.wad",
                "doom/deadly_corridor.wad",
                "doom/deathmatch.wad",
                "doom/health_gathering_supreme.wad",
                "doom/my_way_home.wad",
                "ros/depot.yaml",
                "ros/tb3_sandbox.yaml",
                "ros/warehouse.yaml"
            })
    void roomRoutesAgreeWithPlainPaths(String name) {
        LoadedMap map = MapFiles.open(Needs.shared("maps/" + name), MapOptions.DEFAULT);
        World world = map.toWorld();
        double radius = map.defaultRadius();
        Planner plain = Planner.builder(world).build();
        RoomPlanner planner = RoomPlanner.builder(RoomMap.find(world, radius)).build();
        SplittableRandom random = new SplittableRandom(1);
        List<PathStatus> answers = new ArrayList<>();
        for (int trip = 0; trip < 10; trip++) {
            double[] from = freePoint(world, radius, random);
            double[] to = freePoint(world, radius, random);
            RoomRoute route = planner.plan(from[0], from[1], to[0], to[1]);
            assertThat(route.status())
                    .isEqualTo(
                            plain.plan(from[0], from[1], to[0], to[1], radius).status());
            assertClear(route, world, radius);
            assertThat(route.rooms()).isNotEmpty();
            answers.add(route.status());
        }
        assertThat(answers).contains(PathStatus.FOUND);
    }

    /** Four of the exceptions have no exit line; the others need more than the reader models. */
    @ParameterizedTest
    @CsvSource({"freedoom1.wad, 36, E2M6 E2M8 E2M9 E3M5 E3M8", "freedoom2.wad, 32, MAP13 MAP16 MAP19 MAP25 MAP30"})
    void freedoomsLevelsLeadFromTheStartToAnExit(String name, int count, String exceptions) {
        Path wad = Path.of("/usr/share/games/doom", name);
        Needs.that(Files.exists(wad), "Debian's freedoom package");
        List<String> levels = MapFiles.levels(wad);
        assertThat(levels).hasSize(count);
        assertThat(levels.parallelStream().filter(level -> !hasWayOut(wad, level)))
                .isSubsetOf(exceptions.split(" "));
    }

    private static boolean hasWayOut(Path wad, String level) {
        LoadedMap map = MapFiles.open(wad, new MapOptions(1, level));
        World world = map.toWorld();
        RoomMap rooms = RoomMap.find(world, map.defaultRadius());
        Landmark start = map.landmarks().get(0);
        assertThat(rooms.roomAt(start.x(), start.y()))
                .as("the start's room in " + level)
                .isNotNull();
        RoomPlanner planner = RoomPlanner.builder(rooms).build();
        return map.landmarks().stream()
                .filter(place -> place.kind() == Landmark.Kind.EXIT)
                .map(exit -> planner.plan(start.x(), start.y(), exit.x(), exit.y()))
                .anyMatch(route -> {
                    assertClear(route, world, map.defaultRadius());
                    return route.status() == PathStatus.FOUND;
                });
    }

    private static void assertClear(RoomRoute route, World world, double radius) {
        for (int i = 1; i < route.size(); i++) {
            assertThat(route.link(i - 1) != null
                            || world.isClear(route.x(i - 1), route.y(i - 1), route.x(i), route.y(i), 0.999 * radius))
                    .as("the leg to %s,%s is clear", route.x(i), route.y(i))
                    .isTrue();
        }
    }

    private static double[] freePoint(World world, double radius, SplittableRandom random) {
        Bounds bounds = world.bounds();
        while (true) {
            double x = random.nextDouble(bounds.minX(), bounds.maxX());
            double y = random.nextDouble(bounds.minY(), bounds.maxY());
            if (world.isFree(x, y, 1.03 * radius)) {
                return new double[] {x, y};
            }
        }
    }
}
