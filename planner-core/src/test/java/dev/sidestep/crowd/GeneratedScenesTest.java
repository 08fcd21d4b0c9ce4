package dev.sidestep.crowd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.oracle.CutPlane;
import dev.sidestep.scenes.Judge;
import dev.sidestep.scenes.SceneGenerator;
import dev.sidestep.scenes.TestScene;
import dev.sidestep.world.World;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** For more scenes, or others: {@code -Dscenes=300 -DfirstScene=1000}. */
class GeneratedScenesTest {
    @Test
    void allAreSafeAndCalmAndAllButOneInTwoHundredFinishInTime() {
        check(Integer.getInteger("scenes", 20), false);
    }

    @Test
    void soTheyAreWhenRandomSeamsCutThemIntoFloors() {
        check(Integer.getInteger("scenes", 6), true);
    }

    private static void check(int count, boolean isCut) {
        long first = Long.getLong("firstScene", 0);
        List<Outcome> outcomes = LongStream.range(first, first + count)
                .parallel()
                .mapToObj(seed -> run(seed, isCut))
                .toList();
        long finished = outcomes.stream().filter(Outcome::inTime).count();
        long safe = outcomes.stream().filter(Outcome::safe).count();
        long smooth = outcomes.stream().filter(Outcome::smooth).count();
        long silent = outcomes.stream().filter(Outcome::silent).count();
        System.out.printf(
                "Of %d generated scenes: %d finished (%.1f%%), %d safe, %d smooth, %d silent%n",
                count, finished, 100.0 * finished / count, safe, smooth, silent);
        assertThat(silent).isZero();
        assertThat(safe).isEqualTo(count);
        assertThat(smooth).isEqualTo(count);
        assertThat(200 * finished).isGreaterThanOrEqualTo(199L * count);
    }

    /** A late scene is silent if, given three times as long, it neither finishes nor has anyone say that it is stuck. */
    private record Outcome(boolean inTime, boolean safe, boolean smooth, boolean silent) {}

    private static Outcome run(long seed, boolean isCut) {
        TestScene scene = SceneGenerator.scene(seed);
        World world = isCut ? new CutPlane(scene.world(), seed / 3, false).world : scene.world();
        try (Crowd crowd = scene.populate(Crowd.builder(world).seed(seed).threads(1))) {
            Judge judge = new Judge(crowd, scene.timestep()).settle(scene.duration());
            boolean inTime = judge.allArrived();
            boolean stuck = false;
            while (!judge.allArrived() && !stuck && crowd.time() < 3 * scene.duration()) {
                judge.step();
                stuck = crowd.agents().stream().anyMatch(agent -> agent.status() == AgentStatus.STUCK);
            }
            if (!inTime || !judge.isSafe() || !judge.isSmooth()) {
                System.out.printf("%s, %.0f s allowed: %s%n", scene.name(), scene.duration(), judge);
            }
            return new Outcome(inTime, judge.isSafe(), judge.isSmooth(), !judge.allArrived() && !stuck);
        }
    }
}
