package dev.sidestep.formats.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.world.Grid;
import java.util.BitSet;
import org.junit.jupiter.api.Test;

class GridSegmentsTest {
    @Test
    void aLongBarHasFourSegmentsAndSoHasEachCellThatTouchesItsCorner() {
        BitSet blocked = new BitSet();
        blocked.set(1, 127);
        blocked.set(128);
        blocked.set(255);
        Grid grid = Grid.of(128, 2, blocked, 0, 0, 1);

        assertThat(GridSegments.exceed(grid, 12)).isFalse();
        assertThat(GridSegments.exceed(grid, 11)).isTrue();
    }
}
