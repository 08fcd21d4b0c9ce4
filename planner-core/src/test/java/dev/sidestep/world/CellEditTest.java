package dev.sidestep.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CellEditTest {
    private static final int COLUMNS = 150;
    private static final int ROWS = 120;

    private static World worldOf(Grid grid) {
        return World.builder().bounds(-5, -5, 50, 50).circle(3, 3, 1).add(grid).build();
    }

    private static Grid gridOf(BitSet blocked) {
        return Grid.of(COLUMNS, ROWS, blocked, -1.7, 0.1, 0.3);
    }

    private static List<List<Double>> outlinesOf(World world) {
        List<List<Double>> pieces = new ArrayList<>();
        world.outlines(-5, -5, 50, 50, (ax, ay, bx, by, radius) -> pieces.add(List.of(ax, ay, bx, by, radius)));
        return pieces;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 40})
    void anEditedGridIsJustAsOneMadeThatWay(int oneIn) {
        SplittableRandom random = new SplittableRandom(oneIn);
        BitSet blocked = new BitSet();
        IntStream.range(0, COLUMNS * ROWS).forEach(cell -> blocked.set(cell, random.nextInt(oneIn) == 0));
        Grid first = gridOf(blocked);
        Grid firstAgain = gridOf(blocked);
        World world = worldOf(first);
        Obstacle tiles = world.obstacles().get(1);
        for (int edit = 0; edit < 600; edit++) {
            boolean fills = random.nextBoolean();
            int[] cells = random.ints(2L * random.nextInt(1, 9), 0, edit % 2 == 0 ? 8 : ROWS)
                    .toArray();
            IntStream.range(0, cells.length / 2)
                    .forEach(i -> blocked.set(cells[2 * i + 1] * COLUMNS + cells[2 * i], fills));
            if (edit % 10 == 0) {
                tiles.setShape(gridOf(blocked));
            } else {
                tiles.setCells(cells, fills);
            }
        }
        assertThat(tiles.shape()).isEqualTo(gridOf(blocked));
        assertThat(first).isEqualTo(firstAgain);
        assertThat(outlinesOf(world).stream().map(String::valueOf).sorted())
                .isEqualTo(outlinesOf(worldOf(gridOf(blocked))).stream()
                        .map(String::valueOf)
                        .sorted()
                        .toList());
        tiles.remove();
        assertThat(outlinesOf(world)).hasSize(5);
    }

    @Test
    void aRefusedEditChangesNothingAndNamesTheCause() {
        Grid grid = gridOf(new BitSet());
        World world = worldOf(grid);
        Obstacle disc = world.obstacles().get(0);
        Obstacle tiles = world.obstacles().get(1);
        long revision = world.revision();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> tiles.setCells(new int[] {1, 1, 3, ROWS}, true))
                .withMessageContainingAll("(3, 120) is off the grid", "0 to 119");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> tiles.setCell(-1, 0, true))
                .withMessageContaining("(-1, 0)");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> tiles.setCells(new int[] {1, 1, 3}, true))
                .withMessageContaining("pairs");
        assertThatIllegalStateException()
                .isThrownBy(() -> disc.setCell(0, 0, true))
                .withMessageContaining("Circle");
        for (Obstacle obstacle : world.obstacles()) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> obstacle.moveBy(Double.NaN, 0))
                    .withMessageContaining("NaN");
        }
        assertThat(world.revision()).isEqualTo(revision);
        assertThat(tiles.shape()).isSameAs(grid);
        assertThat(outlinesOf(world)).isEqualTo(outlinesOf(worldOf(grid)));
    }
}
