package dev.sidestep.formats.movingai;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.InputFiles;
import dev.sidestep.formats.Limits;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.Spelling;
import dev.sidestep.world.Grid;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads a {@code .map} grid. Cells are one unit wide, and y grows with the row. */
public final class MovingAiMapReader {
    private static final String FREE = ".GS";
    private static final String BLOCKED = "@OTW";

    private final Path file;
    private final BufferedReader in;
    private int line;
    private int columns;
    private int rows;

    private MovingAiMapReader(Path file, BufferedReader in) {
        this.file = file;
        this.in = in;
    }

    public static Grid read(Path file) {
        try (BufferedReader in = InputFiles.reader(file)) {
            MovingAiMapReader reader = new MovingAiMapReader(file, in);
            reader.readHeader();
            return reader.readCells();
        } catch (IOException failure) {
            throw BadInputException.cannot("read", file, failure);
        }
    }

    private void readHeader() throws IOException {
        for (String text = nextLine(); !"map".equalsIgnoreCase(text); text = nextLine()) {
            if (text == null) {
                throw fault(line == 0 ? "the file is empty" : "the file ends before the line \"map\"");
            }
            String[] words = text.split("\\s+", 2);
            switch (words[0].toLowerCase(Locale.ROOT)) {
                case "type" -> {}
                case "height" -> rows = side(words);
                case "width" -> columns = side(words);
                default ->
                    throw fault(
                            "found " + Spelling.quote(text) + " where a Moving AI map has type, height, width or map");
            }
        }
        if (rows == 0 || columns == 0) {
            throw fault("the header gives no " + (rows == 0 ? "height" : "width"));
        }
        if ((long) rows * columns > Limits.CELLS) {
            throw fault(
                    "the map has " + columns + " x " + rows + " cells; the limit is " + Numbers.grouped(Limits.CELLS));
        }
    }

    private int side(String[] words) {
        String value = words.length > 1 ? words[1] : "";
        if (!value.matches("\\d{1,9}") || Integer.parseInt(value) == 0) {
            throw fault(words[0] + " is " + Spelling.quote(value) + "; it must be a whole number from 1 to "
                    + Numbers.grouped(Limits.CELLS));
        }
        return Integer.parseInt(value);
    }

    private Grid readCells() throws IOException {
        BitSet blocked = new BitSet();
        for (int row = 0; row < rows; row++) {
            String cells = nextLine();
            if (cells == null) {
                throw fault("the map ends after " + row + " rows, but its header says height " + rows);
            }
            if (cells.length() != columns) {
                throw fault("this row has " + cells.length() + " cells, but the header says width " + columns);
            }
            for (int column = 0; column < columns; column++) {
                char cell = cells.charAt(column);
                if (BLOCKED.indexOf(cell) >= 0) {
                    blocked.set(row * columns + column);
                } else if (FREE.indexOf(cell) < 0) {
                    throw fault("cell " + column + " is " + Spelling.quote(String.valueOf(cell))
                            + "; it must be one of " + FREE + " (free) or " + BLOCKED + " (blocked)");
                }
            }
        }
        if (nextLine() != null) {
            throw fault("the map goes on, but its header says height " + rows);
        }
        return Grid.of(columns, rows, blocked, 0, 0, 1);
    }

    private @Nullable String nextLine() throws IOException {
        for (String text = in.readLine(); text != null; text = in.readLine()) {
            line++;
            if (!text.isBlank()) {
                return text.strip();
            }
        }
        return null;
    }

    private BadInputException fault(String cause) {
        return BadInputException.at(file, line, cause);
    }
}
