package dev.sidestep.rooms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.sidestep.path.PathStatus;
import dev.sidestep.world.Circle;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.World;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NavigatorTest {
    private final Flat flat = new Flat();

    /** The caller's side: it makes each move, and fails if that touches a wall. */
    private static final class Robot {
        final Navigator navigator;
        final Set<Room> visited = new HashSet<>();
        double x;
        double y;
        double heading;
        int links;
        /** How far the robot really goes or turns, over what it was told. */
        double slip = 1;

        private final RoomMap map;
        private final double step;
        private final double turn;

        /** With a turn of 0 it asks for waypoints. */
        Robot(RoomMap map, double step, double turn, double x, double y) {
            this.map = map;
            this.step = step;
            this.turn = turn;
            this.x = x;
            this.y = y;
            Navigator.Builder builder =
                    Navigator.builder(RoomPlanner.builder(map).build());
            navigator = (turn > 0 ? builder.actions(step, turn) : builder).build();
        }

        NavigatorStatus go(int mostMoves) {
            for (int i = 0; i < mostMoves; i++) {
                Move move = navigator.next(x, y, heading);
                switch (move.kind()) {
                    case NONE -> {
                        return navigator.status();
                    }
                    case WAYPOINT -> {
                        double share = Math.min(1, step / Math.hypot(move.x() - x, move.y() - y));
                        walkTo(x + share * (move.x() - x), y + share * (move.y() - y));
                    }
                    case FORWARD -> walkTo(x + slip * step * Math.cos(heading), y + slip * step * Math.sin(heading));
                    case TURN_LEFT -> heading += slip * turn;
                    case TURN_RIGHT -> heading -= slip * turn;
                    case LINK -> {
                        x = move.x();
                        y = move.y();
                        links++;
                    }
                }
            }
            return navigator.status();
        }

        void arriveAt(double goalX, double goalY) {
            assertThat(go(20_000)).isEqualTo(NavigatorStatus.ARRIVED);
            assertThat(Math.hypot(x - goalX, y - goalY)).isLessThanOrEqualTo(Math.max(map.radius(), step));
        }

        private void walkTo(double toX, double toY) {
            assertThat(map.world().isClear(x, y, toX, toY, map.radius() * (1 - 1e-6)))
                    .as("the move from %s,%s is clear", x, y)
                    .isTrue();
            x = toX;
            y = toY;
            visited.add(map.roomAt(x, y));
        }
    }

    private Robot robot(double turnDegrees, double x, double y) {
        return new Robot(flat.map, 0.2, Math.toRadians(turnDegrees), x, y);
    }

    @ParameterizedTest
    @CsvSource({"0, 0.5, 0", "1, 4, 0", "2, 0.5, 5", "3, 1, 15", "4, 1, 30", "5, 0.5, 90", "6, 2, 10", "7, 0.25, 45"})
    void movesOfAnySizeLeadThroughAFurnishedOffice(int seed, double stepRadii, double turnDegrees) {
        Office office = new Office(seed, true);
        World world = office.world();
        RoomMap map = RoomMap.find(world, office.radius);
        SplittableRandom random = new SplittableRandom(seed);
        double[] start = office.rooms.get(0);
        Robot robot = new Robot(map, stepRadii * office.radius, Math.toRadians(turnDegrees), start[0], start[1]);
        for (int trip = 0; trip < 8; trip++) {
            double[] goal = office.freePoint(world, random);
            robot.navigator.start(goal[0], goal[1]);
            robot.arriveAt(goal[0], goal[1]);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 15})
    void aPausedTripGoesOnFromWhereverTheAgentHasBeenTaken(double turnDegrees) {
        Robot robot = robot(turnDegrees, 3, 8);
        robot.navigator.start(15, 8);
        robot.go(10);
        robot.navigator.pause();
        assertThat(robot.navigator.next(robot.x, robot.y, 0).kind()).isEqualTo(Move.Kind.NONE);
        assertThat(robot.navigator.status()).isEqualTo(NavigatorStatus.PAUSED);
        robot.x = 10;
        robot.y = 1;
        robot.navigator.resume();
        robot.arriveAt(15, 8);
        assertThat(robot.visited).doesNotContain(flat.middle);
    }

    @Test
    void ordersChangeTheStatusOnlyWhereTheyMakeSense() {
        Robot robot = robot(0, 3, 8);
        Navigator navigator = robot.navigator;
        navigator.pause();
        navigator.resume();
        navigator.cancel();
        assertThat(robot.go(1)).isEqualTo(NavigatorStatus.IDLE);
        navigator.start(15, 8);
        assertThat(robot.go(1)).isEqualTo(NavigatorStatus.MOVING);
        navigator.pause();
        navigator.cancel();
        navigator.resume();
        assertThat(robot.go(1)).isEqualTo(NavigatorStatus.CANCELLED);
        assertThat(navigator.route()).isNull();
        navigator.start(3, 6);
        robot.arriveAt(3, 6);
        navigator.cancel();
        assertThat(navigator.status()).isEqualTo(NavigatorStatus.ARRIVED);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 15})
    void aDoorwayThatClosesOnTheWayIsGoneRound(double turnDegrees) {
        Robot robot = robot(turnDegrees, 3, 8);
        robot.navigator.start(15, 8);
        robot.go(25);
        flat.between(flat.middle, flat.east).close();
        robot.arriveAt(15, 8);
        assertThat(robot.visited).contains(flat.middle, flat.hall);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 15})
    void anObstacleThatAppearsOnTheWayIsGoneRound(double turnDegrees) {
        Robot robot = robot(turnDegrees, 3, 8);
        robot.navigator.start(15, 8);
        robot.go(5);
        flat.world.add(new Circle(9, 8, 1));
        robot.arriveAt(15, 8);
    }

    @Test
    void anUnreachableGoalIsReachedOnceAWayOpens() {
        Robot robot = robot(0, 3, 8);
        flat.east.close();
        robot.navigator.start(15, 8);
        assertThat(robot.go(10)).isEqualTo(NavigatorStatus.UNREACHABLE);
        flat.east.open();
        robot.arriveAt(15, 8);
    }

    @Test
    void aGoalInsideAWallIsUnreachableAndTheRouteSaysWhy() {
        Robot robot = robot(0, 3, 8);
        robot.navigator.start(9, 4);
        assertThat(robot.go(10)).isEqualTo(NavigatorStatus.UNREACHABLE);
        assertThat(robot.navigator.route().status()).isEqualTo(PathStatus.GOAL_BLOCKED);
    }

    @Test
    void aGoalJustBehindAWallHasNotBeenReached() {
        Navigator navigator =
                Navigator.builder(flat.planner().build()).tolerance(2).build();
        navigator.start(9, 3.5);
        assertThat(navigator.next(9, 4.5, 0).kind()).isEqualTo(Move.Kind.WAYPOINT);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 15})
    void aLinkIsOneMove(double turnDegrees) {
        flat.world.addLink(LinkSpec.between(9, 5, 9, 3).oneWay());
        Robot robot = robot(turnDegrees, 9, 8);
        robot.navigator.start(9, 1);
        robot.arriveAt(9, 1);
        assertThat(robot.links).isOne();
    }

    @Test
    void anAgentWhoseMovesFallShortStillArrives() {
        Robot robot = robot(15, 3, 1);
        robot.slip = 0.7;
        robot.navigator.start(9, 6);
        robot.arriveAt(9, 6);
    }

    @Test
    void stepsFollowALongStraightLegThatIsInSightFromFewPlaces() {
        World world = World.builder()
                .bounds(0, 0, 80, 20)
                .wall(40, 0, 40, 9.6)
                .wall(40, 10.4, 40, 20)
                .build();
        Robot robot = new Robot(RoomMap.find(world, 0.25), 0.125, Math.toRadians(10), 1, 10);
        robot.heading = Math.toRadians(4);
        robot.navigator.start(79, 10);
        robot.arriveAt(79, 10);
    }

    @Test
    void aPassageTooTightForTheTurnsIsGoneRound() {
        World world = World.builder()
                .bounds(0, 0, 12, 60)
                .polygon(4, 0, 8, 0, 8, 1.735, 4, 1.735)
                .polygon(4, 2.265, 8, 2.265, 8, 58, 4, 58)
                .build();
        Robot robot = new Robot(RoomMap.find(world, 0.25), 0.25, Math.toRadians(30), 1, 2);
        robot.heading = Math.toRadians(15);
        robot.navigator.start(11, 2);
        robot.arriveAt(11, 2);
        assertThat(robot.navigator.route().length()).isGreaterThan(100);
    }

    @Test
    void stepsLongerThanTheRoomsEndInStuckNotInAWall() {
        Robot robot = new Robot(flat.map, 30, Math.toRadians(15), 3, 8);
        robot.navigator.start(9, 1);
        assertThat(robot.go(100)).isEqualTo(NavigatorStatus.STUCK);
    }

    @Test
    void badNumbersAreRefusedAndChangeNothing() {
        Robot robot = robot(0, 3, 8);
        robot.navigator.start(15, 8);
        assertThatIllegalArgumentException().isThrownBy(() -> robot.navigator.start(Double.NaN, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> robot.navigator.next(3, 8, Double.NaN));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Navigator.builder(flat.planner().build()).actions(1, 15))
                .withMessageContaining("radians");
        robot.arriveAt(15, 8);
    }
}
