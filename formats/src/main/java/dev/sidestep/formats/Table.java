package dev.sidestep.formats;

import dev.sidestep.formats.internal.CsvColumns;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Named columns of numbers from a CSV file as spreadsheets save it: any common separator, decimal commas, columns in
 * any order, blank rows, and title lines above the header.
 */
public final class Table {
    private final int[] lines;
    private final double[] values;
    private final int width;

    private Table(int[] lines, double[] values, int width) {
        this.lines = lines;
        this.values = values;
        this.width = width;
    }

    /** Reads the named columns, which must all be there, and ignores the others. */
    public static Table read(Path file, String... columns) {
        return read(file, List.of(columns), List.of());
    }

    /** The same with further columns, which are NaN where they are missing or empty. */
    public static Table read(Path file, List<String> required, List<String> optional) {
        int width = required.size() + optional.size();
        IntStream.Builder lines = IntStream.builder();
        DoubleStream.Builder values = DoubleStream.builder();
        for (CsvColumns row = CsvColumns.open(file, required, optional); row.advance(); ) {
            lines.add(row.line());
            for (int column = 0; column < width; column++) {
                values.add(column >= required.size() && row.text(column).isEmpty() ? Double.NaN : row.number(column));
            }
        }
        return new Table(lines.build().toArray(), values.build().toArray(), width);
    }

    public int rows() {
        return lines.length;
    }

    /** The file's line on which a row starts. */
    public int line(int row) {
        return lines[row];
    }

    /** Columns are numbered in the order in which {@link #read} was given them. */
    public double number(int row, int column) {
        return values[row * width + column];
    }
}
