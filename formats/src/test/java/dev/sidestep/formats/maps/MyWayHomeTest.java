package dev.sidestep.formats.maps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.formats.maps.DoomLevel.Line;
import dev.sidestep.formats.paths.Query;
import dev.sidestep.formats.paths.QueryFiles;
import dev.sidestep.path.Planner;
import dev.sidestep.rooms.Doorway;
import dev.sidestep.rooms.Move;
import dev.sidestep.rooms.Navigator;
import dev.sidestep.rooms.NavigatorStatus;
import dev.sidestep.rooms.Room;
import dev.sidestep.rooms.RoomMap;
import dev.sidestep.rooms.RoomPlanner;
import dev.sidestep.testing.Needs;
import dev.sidestep.world.World;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** ViZDoom's maze, whose 18 two-sided lines are its doorways. */
class MyWayHomeTest {
    private static final double RADIUS = 16;

    private final Path file = Needs.shared("maps/doom/my_way_home.wad");

    @Test
    void theLevelGivesItsDoorwaysAndNoOther() {
        World world = MapFiles.open(file, MapOptions.DEFAULT).toWorld();
        assertAreTheTwoSidedLines(RoomMap.find(world, RADIUS).doorways(), 0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 30, 45, 77, 200})
    void itsBareWallsGiveThemAtAnyAngle(double degrees) {
        World.Builder walls = World.builder().bounds(-1500, -1500, 1500, 1500);
        lines().stream().filter(line -> line.back() == DoomLevel.NONE).forEach(line -> walls.wall(turn(line, degrees)));
        RoomMap map = RoomMap.find(walls.build(), RADIUS);
        Room outdoors = map.roomAt(1450, 1450);
        // Yards between the wings may have doorways of their own; none of those leads into the building.
        List<Doorway> indoors = map.doorways().stream()
                .filter(doorway -> isIndoors(doorway, degrees))
                .toList();
        assertAreTheTwoSidedLines(indoors, degrees);
        assertThat(indoors).noneMatch(doorway -> doorway.left() == outdoors || doorway.right() == outdoors);
    }

    @ParameterizedTest
    @CsvSource({"2, 1", "8, 5", "8, 15", "4, 3.515625", "16, 10", "16, 30", "32, 22.5"})
    void stepsAndTurnsLeadHomeFromEveryStart(double step, double turnDegrees) {
        World world = MapFiles.open(file, MapOptions.DEFAULT).toWorld();
        Planner shortest = Planner.builder(world).build();
        double turn = Math.toRadians(turnDegrees);
        Navigator navigator = Navigator.builder(
                        RoomPlanner.builder(RoomMap.find(world, RADIUS)).build())
                .actions(step, turn)
                .build();
        List<Query> trips = QueryFiles.readCsv(Needs.shared("maps/doom/my_way_home.queries.csv"));
        assertThat(trips).hasSize(17);
        for (Query trip : trips) {
            double[] path = shortest.plan(trip.fromX(), trip.fromY(), trip.toX(), trip.toY(), RADIUS)
                    .points();
            for (double heading : new double[] {0, 1, Math.PI, 4.5}) {
                double most = 1.5 * movesAlong(path, heading, step, turn);
                assertThat((double) walk(navigator, world, trip, heading, step, turn))
                        .as("moves for " + trip)
                        .isLessThanOrEqualTo(most);
            }
        }
    }

    private static int walk(Navigator navigator, World world, Query trip, double facing, double step, double turn) {
        double x = trip.fromX();
        double y = trip.fromY();
        double heading = facing;
        navigator.start(trip.toX(), trip.toY());
        int moves = 0;
        for (; moves < 10_000; moves++) {
            Move.Kind kind = navigator.next(x, y, heading).kind();
            if (kind == Move.Kind.NONE) {
                break;
            }
            double toX = x + (kind == Move.Kind.FORWARD ? step * Math.cos(heading) : 0);
            double toY = y + (kind == Move.Kind.FORWARD ? step * Math.sin(heading) : 0);
            assertThat(world.isClear(x, y, toX, toY, RADIUS)).isTrue();
            heading += kind == Move.Kind.TURN_LEFT ? turn : kind == Move.Kind.TURN_RIGHT ? -turn : 0;
            x = toX;
            y = toY;
        }
        assertThat(navigator.status()).isEqualTo(NavigatorStatus.ARRIVED);
        assertThat(Math.hypot(x - trip.toX(), y - trip.toY())).isLessThanOrEqualTo(Math.max(RADIUS, step));
        return moves;
    }

    private static double movesAlong(double[] path, double facing, double step, double turn) {
        double moves = 0;
        double heading = facing;
        for (int i = 2; i < path.length; i += 2) {
            double dx = path[i] - path[i - 2];
            double dy = path[i + 1] - path[i - 1];
            moves += Math.hypot(dx, dy) / step
                    + Math.abs(Math.IEEEremainder(Math.atan2(dy, dx) - heading, 2 * Math.PI)) / turn;
            heading = Math.atan2(dy, dx);
        }
        return moves;
    }

    private boolean isIndoors(Doorway doorway, double degrees) {
        double[] ends = turn(-degrees, doorway.fromX(), doorway.fromY(), doorway.toX(), doorway.toY());
        return level().sectorAt((ends[0] + ends[2]) / 2, (ends[1] + ends[3]) / 2) != DoomLevel.NONE;
    }

    private void assertAreTheTwoSidedLines(List<Doorway> found, double degrees) {
        List<Line> expected =
                lines().stream().filter(line -> line.back() != DoomLevel.NONE).toList();
        assertThat(found).hasSize(18).hasSameSizeAs(expected);
        for (Line line : expected) {
            double[] ends = turn(line, degrees);
            assertThat(found).anyMatch(door -> endsAt(door, ends[0], ends[1]) && endsAt(door, ends[2], ends[3]));
        }
    }

    private static boolean endsAt(Doorway door, double x, double y) {
        return Math.min(Math.hypot(door.fromX() - x, door.fromY() - y), Math.hypot(door.toX() - x, door.toY() - y))
                < 1e-6;
    }

    private List<Line> lines() {
        return level().lines;
    }

    private DoomLevel level() {
        DoomLevel level = new DoomLevel(file, "MAP01");
        new UdmfReader(Wad.read(file).level("MAP01").get("TEXTMAP"), level).read();
        return level;
    }

    private static double[] turn(Line line, double degrees) {
        return turn(degrees, line.ax(), line.ay(), line.bx(), line.by());
    }

    private static double[] turn(double degrees, double ax, double ay, double bx, double by) {
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        return new double[] {ax * cos - ay * sin, ax * sin + ay * cos, bx * cos - by * sin, bx * sin + by * cos};
    }
}
