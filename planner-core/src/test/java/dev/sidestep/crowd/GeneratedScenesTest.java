package dev.sidestep.crowd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.scenes.Judge;
import dev.sidestep.scenes.SceneGenerator;
import dev.sidestep.scenes.TestScene;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** For more scenes, or others: {@code -Dscenes=300 -DfirstScene=1000}. */
class GeneratedScenesTest {
    @Test
    void allAreSafeAndNinetyNineInAHundredFinish() {
        int count = Integer.getInteger("scenes", 40);
        long first = Long.getLong("firstScene", 0);
        List<Judge> judges = LongStream.range(first, first + count)
                .parallel()
                .mapToObj(GeneratedScenesTest::run)
                .toList();
        long finished = judges.stream().filter(Judge::allArrived).count();
        long safe = judges.stream().filter(Judge::isSafe).count();
        long smooth = judges.stream().filter(Judge::isSmooth).count();
        System.out.printf(
                "Of %d generated scenes: %d finished (%.1f%%), %d safe, %d smooth%n",
                count, finished, 100.0 * finished / count, safe, smooth);
        assertThat(safe).isEqualTo(count);
        assertThat(smooth).isEqualTo(count);
        assertThat(100 * finished).isGreaterThanOrEqualTo(99L * count);
    }

    private static Judge run(long seed) {
        TestScene scene = SceneGenerator.scene(seed);
        Judge judge = Judge.run(scene, seed);
        if (!judge.allArrived() || !judge.isSafe() || !judge.isSmooth()) {
            System.out.println(scene.name() + ": " + judge);
        }
        return judge;
    }
}
