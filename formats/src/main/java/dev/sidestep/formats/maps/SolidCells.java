package dev.sidestep.formats.maps;

import dev.sidestep.world.Grid;
import java.util.BitSet;
import java.util.function.Consumer;

/** Which cells of a rectangle are solid. */
final class SolidCells {
    private final int columns;
    private final int rows;
    private final BitSet blocked = new BitSet();

    /** Cells from (column, row), this many each way. */
    record Block(int column, int row, int columns, int rows) {}

    SolidCells(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
    }

    void set(int column, int row) {
        blocked.set(row * columns + column);
    }

    boolean isEmpty() {
        return blocked.isEmpty();
    }

    Grid toGrid(double originX, double originY, double cellSize) {
        return Grid.of(columns, rows, blocked, originX, originY, cellSize);
    }

    /** Covers the solid cells with few blocks, for where a {@link Grid} of whole upright squares will not do. */
    void forEachBlock(Consumer<Block> action) {
        BitSet left = (BitSet) blocked.clone();
        for (int first = left.nextSetBit(0); first >= 0; first = left.nextSetBit(first)) {
            int width = 1;
            while (first % columns + width < columns && left.get(first + width)) {
                width++;
            }
            int height = 0;
            for (int start = first; left.get(start, start + width).cardinality() == width; start += columns) {
                left.clear(start, start + width);
                height++;
            }
            action.accept(new Block(first % columns, first / columns, width, height));
        }
    }
}
