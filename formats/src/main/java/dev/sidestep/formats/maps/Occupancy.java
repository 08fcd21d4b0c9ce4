package dev.sidestep.formats.maps;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.InputFiles;
import dev.sidestep.formats.Limits;
import dev.sidestep.world.Grid;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.function.DoublePredicate;

/** Which pixels of a picture are free. Row 0 is the picture's lowest. */
final class Occupancy {
    final int columns;
    final int rows;
    private final BitSet free;

    /** Starts with nothing free, after checking the size that the file's header claims. */
    Occupancy(Path file, long columns, long rows) {
        if (columns < 1 || rows < 1 || columns > Limits.CELLS / rows) {
            throw BadInputException.in(
                    file,
                    "claims " + columns + " x " + rows + " pixels; a picture must have from 1 to " + Limits.CELLS);
        }
        this.columns = (int) columns;
        this.rows = (int) rows;
        this.free = new BitSet();
    }

    /**
     * Reads a picture, known by its content.
     *
     * @param isFree judges a grey from 0 to 255; a pixel that is not fully opaque is never free
     * @param rule the same in words, for the error when nothing is free
     */
    static Occupancy read(Path file, DoublePredicate isFree, String rule) {
        byte[] bytes = InputFiles.bytes(file);
        Occupancy pixels = NetpbmReader.recognises(bytes)
                ? new NetpbmReader(file, bytes).read(new PixelRule(isFree))
                : RasterReader.read(file, bytes, new PixelRule(isFree));
        if (pixels.free.isEmpty()) {
            throw BadInputException.in(file, "has no free space: no opaque pixel has " + rule);
        }
        return pixels;
    }

    void setFree(int column, int rowFromTop) {
        free.set((rows - 1 - rowFromTop) * columns + column);
    }

    boolean isFree(int column, int row) {
        return column >= 0 && column < columns && row >= 0 && row < rows && free.get(row * columns + column);
    }

    Grid toGrid(double originX, double originY, double cellSize) {
        BitSet blocked = (BitSet) free.clone();
        blocked.flip(0, columns * rows);
        return Grid.of(columns, rows, blocked, originX, originY, cellSize);
    }
}
