package dev.sidestep.renderer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.world.Bounds;
import java.util.List;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private static final Scenery EMPTY = new Scenery(new Bounds(0, 0, 100, 100), List.of(), List.of(), List.of());
    private static final long BUDGET = 1 << 20;

    private static History fill(History history) {
        for (int step = 0; step <= 10_000; step++) {
            Frame frame = history.begin(step, step, EMPTY, 100);
            for (int id = 0; id < 100; id++) {
                frame.add(id, step / 100.0, id, 0.25, Palette.BLUE);
            }
            assertThat(history.bytes()).isLessThanOrEqualTo(BUDGET);
        }
        return history;
    }

    @Test
    void aLongRunStaysInItsBudgetAndKeepsItsStartAndEveryRecentStep() {
        History history = fill(History.favouringRecent(BUDGET));
        assertThat(history.get(0).step()).isZero();
        for (int back = 0; back < 15; back++) {
            assertThat(history.get(history.size() - 1 - back).step()).isEqualTo(10_000 - back);
        }
        for (int i = 0; i < history.size(); i++) {
            assertThat(history.get(i).x(7)).isCloseTo(history.get(i).step() / 100.0, within(1e-4));
        }
    }

    @Test
    void anEvenHistoryLeavesNoLongGap() {
        History history = fill(History.even(BUDGET));
        for (int i = 1; i < history.size(); i++) {
            assertThat(history.get(i).time() - history.get(i - 1).time()).isLessThan(2.1 * 10_000 / history.size());
        }
    }

    @Test
    void aSceneBlendsWalkersTheShortWayRoundAndLetsOthersJump() {
        Scene scene = new Scene();
        Frame from = scene.history().begin(0, 0, EMPTY, 3);
        from.add(0, 50, 50, 0.25, 0);
        from.add(1, 10, 10, 0.25, 0).withMotion(2, 0, 3);
        from.add(2, 20, 20, 0.25, 0);
        Frame to = scene.history().begin(1, 1, EMPTY, 2);
        to.add(1, 12, 10, 0.25, 0).withMotion(2, 0, -3);
        to.add(2, 90, 90, 0.25, 0);
        scene.seek(0.5);
        Frame between = scene.frame();
        assertThat(between.indexOf(0)).isEqualTo(-1);
        assertThat(between.x(between.indexOf(1))).isCloseTo(11, within(1e-5));
        assertThat(Math.abs(between.heading(between.indexOf(1)))).isCloseTo(Math.PI, within(1e-5));
        assertThat(between.x(between.indexOf(2))).isCloseTo(90, within(1e-5));
    }
}
