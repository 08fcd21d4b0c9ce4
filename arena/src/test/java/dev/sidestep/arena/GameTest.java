package dev.sidestep.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.steering.Behaviors;
import dev.sidestep.steering.Body;
import dev.sidestep.steering.Setting;
import dev.sidestep.world.World;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameTest {
    private static final double NORTH = Math.PI / 2;

    private final World yard =
            World.builder().bounds(-500, -500, 500, 500).wall(-5, 10, 5, 10).build();
    private final Game game = new Game(yard, 0.5, 1);

    private Player at(double x, double y, double heading) {
        return game.join("player", new Body().position(x, y).heading(heading));
    }

    @Test
    void aSteerToTheRightTurnsClockwiseByAtMostFifteenDegrees() {
        Player player = at(0, 0, NORTH);
        player.steer(9, 0);
        game.tick();

        assertThat(Math.toDegrees(player.azimuth())).isCloseTo(15, within(1e-9));
        assertThat(player.body.x()).isCloseTo(1.25 * Math.sin(Math.toRadians(15)), within(1e-9));
        assertThat(player.velocity().y).isCloseTo(1.25, within(1e-9));
    }

    @Test
    void theFirstSteerCountsAndHoldsUntilTheNext() {
        Player player = at(0, 0, NORTH);
        player.steer(0, 0.5);
        player.steer(1, 0);
        game.tick();
        game.tick();
        player.steer(0, 0);
        game.tick();

        assertThat(player.body.y()).isCloseTo(1, within(1e-9));
        assertThat(player.azimuth()).isZero();
    }

    @Test
    void aWallStopsABodyForOneTickAndThenItSlidesAlong() {
        Player player = at(-4, 9, Math.PI / 4);
        player.steer(0, 1);
        game.tick();

        assertThat(player.body.y()).isCloseTo(9.5, within(0.005));
        assertThat(player.velocity().length()).isZero();

        double x = player.body.x();
        for (int tick = 1; tick <= 5; tick++) {
            player.steer(0, 1);
            game.tick();
            assertThat(player.body.x()).isCloseTo(x + tick * Math.sqrt(0.5), within(1e-9));
        }
        assertThat(player.body.y()).isCloseTo(9.5, within(0.005));
        assertThat(new String(Replies.perception(player, game.look(player)), StandardCharsets.UTF_8))
                .containsPattern("\"energy\":1000,\"velocity\":\\[(0.5|0.4999)\\d*,(0.5|0.4999)");

        game.tick();
        assertThat(Math.toDegrees(player.azimuth())).isCloseTo(90, within(1e-9));
    }

    @Test
    void aBodyStandsInACornerUntilItTurnsOut() {
        Player player = at(499, 499, Math.PI / 4);
        for (int tick = 0; tick < 3; tick++) {
            player.steer(0, 1.25);
            game.tick();
        }
        assertThat(player.body.x()).isCloseTo(499.5, within(0.005));
        assertThat(player.velocity().length()).isZero();

        for (int tick = 0; tick < 4; tick++) {
            player.steer(9, 0);
            game.tick();
        }
        assertThat(player.body.y()).isCloseTo(499.5 - 1.25 * Math.sin(Math.toRadians(15)), within(0.005));
    }

    @Test
    void aBodySlidesRoundAnotherAndDoesNotMoveIt() {
        Player standing = at(0, 0, 0);
        Player player = at(-1.5, 0.3, 0);
        for (int tick = 0; tick < 8; tick++) {
            player.steer(0, 1.25);
            game.tick();
        }
        assertThat(player.body.x()).isGreaterThan(2);
        assertThat(List.of(standing.body.x(), standing.body.y())).containsOnly(0.0);
    }

    /** As the game's starter agent does: full speed ahead, a little to either side at random. */
    private static void steerBlindly(Player player, Random random) {
        player.steer(2 * random.nextDouble() - 1, 3);
    }

    @Test
    void anAgentThatIgnoresWallsSeldomStands() {
        int stood = 0;
        for (int seed = 0; seed < 10; seed++) {
            Random random = new Random(seed);
            Game alone = new Game(ArenaMap.create(), 0.5, seed);
            Player player = alone.join("blind");
            for (int tick = 0; tick < 2000; tick++) {
                steerBlindly(player, random);
                alone.tick();
                stood += player.velocity().length() < 0.01 ? 1 : 0;
            }
        }
        assertThat(stood).isLessThan(20_000 / 5);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 16})
    void aBlindCrowdNeverOverlapsOrCrossesAWall(double radius) {
        World pen = World.builder()
                .bounds(0, 0, 30 * radius, 24 * radius)
                .circle(8 * radius, 8 * radius, 3 * radius)
                .wall(12 * radius, 0, 29 * radius, 9 * radius, 16 * radius, 19 * radius)
                .build();
        Game crowded = new Game(pen, radius, 1);
        List<Player> players =
                IntStream.range(0, 40).mapToObj(i -> crowded.join("blind " + i)).toList();
        Random random = new Random(1);
        int moved = 0;
        for (int tick = 0; tick < 500; tick++) {
            List<Contestant> before = crowded.publish();
            players.forEach(player -> steerBlindly(player, random));
            crowded.tick();
            List<Contestant> now = crowded.publish();
            for (int i = 0; i < now.size(); i++) {
                Contestant from = before.get(i);
                Contestant to = now.get(i);
                assertThat(pen.isClear(from.x(), from.y(), to.x(), to.y(), radius))
                        .isTrue();
                assertThat(now.subList(0, i))
                        .allMatch(other -> Math.hypot(to.x() - other.x(), to.y() - other.y()) >= 2 * radius);
                moved += from.x() == to.x() && from.y() == to.y() ? 0 : 1;
            }
        }
        assertThat(moved).isGreaterThan(40 * 500 / 5);
    }

    @Test
    void bodiesDoNotPassThroughEachOtherButMayFollowClosely() {
        List<Player> players = List.of(at(0, 0, 0), at(1.2, 0, Math.PI), at(0, -5, 0), at(1.2, -5, 0), at(-1.5, 0, 0));
        players.forEach(player -> player.steer(0, 1.25));
        game.tick();

        assertThat(players)
                .extracting(player -> player.velocity().y > 0)
                .containsExactly(false, false, true, true, false);
    }

    @Test
    void perceptionIsInMetresAndTicksInTheAgentsFrameAtAnyScale() {
        Game large = new Game(yard, 16, 1);
        Player viewer = large.join("viewer", new Body().position(-400, -100));
        large.join("other", new Body().position(-80, -164).velocity(0, 640));

        String line = new String(Replies.perception(viewer, large.look(viewer)), StandardCharsets.UTF_8);

        Matcher agent = Pattern.compile("\"agent\".*?\"center\":\\[(.*?),(.*?)].*?\"velocity\":\\[(.*?),(.*?)]")
                .matcher(line);
        assertThat(agent.find()).isTrue();
        assertThat(Stream.of(1, 2, 3, 4)
                        .mapToDouble(group -> Double.parseDouble(agent.group(group)))
                        .toArray())
                .containsExactly(new double[] {2, 10, -1, 0}, within(1e-9));
    }

    @Test
    void theStockBodyDodgesWhatIsWithinFifteenMetres() {
        assertThat(Behaviors.dodge().value(Setting.SAFE_DISTANCE, at(0, 0, 0).body))
                .isCloseTo(15, within(1e-9));
    }

    @Test
    void botsKeepMovingAndNeverOverlap() {
        World map = ArenaMap.create();
        Game busy = new Game(map, 0.5, 3);
        for (int i = 0; i < 12; i++) {
            busy.addBot();
        }
        double[] travelled = new double[12];
        List<Contestant> before = busy.publish();
        for (int tick = 0; tick < 1000; tick++) {
            busy.tick();
            List<Contestant> now = busy.publish();
            for (int i = 0; i < now.size(); i++) {
                Contestant bot = now.get(i);
                travelled[i] += Math.hypot(
                        bot.x() - before.get(i).x(), bot.y() - before.get(i).y());
                assertThat(map.isFree(bot.x(), bot.y(), 0.5)).isTrue();
                assertThat(now.subList(0, i))
                        .allMatch(other -> Math.hypot(bot.x() - other.x(), bot.y() - other.y()) >= 1);
            }
            before = now;
        }
        assertThat(Arrays.stream(travelled).min().orElseThrow()).isBetween(1000.0, 1250.001);
    }
}
