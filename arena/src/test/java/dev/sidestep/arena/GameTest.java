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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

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
        assertThat(player.speed()).isCloseTo(1.25, within(1e-9));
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
    void aWallStopsTheBodyButItStillTurns() {
        Player player = at(0, 9, NORTH);
        player.steer(-1, 1);
        game.tick();

        assertThat(player.body.y()).isEqualTo(9);
        assertThat(player.speed()).isZero();
        assertThat(Math.toDegrees(player.azimuth())).isCloseTo(345, within(1e-9));
    }

    @Test
    void bodiesDoNotPassThroughEachOtherButMayFollowClosely() {
        List<Player> players = List.of(at(0, 0, 0), at(1.2, 0, Math.PI), at(0, -5, 0), at(1.2, -5, 0), at(-1.5, 0, 0));
        players.forEach(player -> player.steer(0, 1.25));
        game.tick();

        assertThat(players).extracting(player -> player.speed() > 0).containsExactly(false, false, true, true, false);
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
