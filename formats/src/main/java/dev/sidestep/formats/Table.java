package dev.sidestep.formats;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Named columns of numbers from a CSV file as spreadsheets save it: any common separator, decimal commas, columns in
 * any order, blank rows, and title lines above the header.
 */
public final class Table {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int HEADER_SEARCH_ROWS = 50;
    private static final Pattern UNIT = Pattern.compile("[(\\[][^()\\[\\]]*+[)\\]]\\s*+$");
    private static final Pattern TOTAL = Pattern.compile("(?i)(grand |sub)?totals?:?|sum:?");

    private final int[] lines;
    private final double[] values;
    private final int width;

    private record Header(char separator, int line, List<String> names, int[] columns) {}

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
        String[] columns = Stream.concat(required.stream(), optional.stream()).toArray(String[]::new);
        String text = InputFiles.text(file);
        Header header = findHeader(file, text, columns, required.size());
        List<String> cells = new ArrayList<>();
        List<Integer> lines = new ArrayList<>();
        CsvRows rows = new CsvRows(text, header.separator());
        for (List<String> row = rows.next(); row != null; row = rows.next()) {
            if (rows.line() <= header.line()
                    || row.isEmpty()
                    || isComment(row, header, required.size())
                    || row.equals(header.names())) {
                continue;
            }
            checkShape(file, rows, row, header);
            if (row.stream().anyMatch(cell -> TOTAL.matcher(cell).matches())) {
                throw BadInputException.at(
                        file,
                        rows.line(),
                        "this row looks like a total of the others; delete it, or rename it if it is data");
            }
            for (int i = 0; i < columns.length; i++) {
                int column = header.columns()[i];
                String cell = column < 0 || column >= row.size() ? "" : row.get(column);
                if (cell.isEmpty() && i < required.size()) {
                    throw BadInputException.at(file, rows.line(), columns[i] + " is empty; it must be a number");
                }
                cells.add(cell);
            }
            lines.add(rows.line());
        }
        NumberStyle style =
                NumberStyle.of(cells.stream().filter(cell -> !cell.isEmpty()).toList(), header.separator());
        double[] values = new double[cells.size()];
        for (int i = 0; i < values.length; i++) {
            try {
                values[i] = cells.get(i).isEmpty() ? Double.NaN : style.parse(cells.get(i));
            } catch (NumberFormatException fault) {
                String cause =
                        columns[i % columns.length] + " is " + Spelling.quote(cells.get(i)) + "; " + fault.getMessage();
                throw BadInputException.at(file, lines.get(i / columns.length), cause);
            }
        }
        return new Table(lines.stream().mapToInt(Integer::intValue).toArray(), values, columns.length);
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

    /** A row that reaches every wanted column is data, even if it starts with #N/A or #12. */
    private static boolean isComment(List<String> row, Header header, int required) {
        return row.get(0).startsWith("#")
                && Arrays.stream(header.columns(), 0, required).anyMatch(column -> column >= row.size());
    }

    private static void checkShape(Path file, CsvRows rows, List<String> row, Header header) {
        if (rows.endedInQuotes()) {
            throw BadInputException.at(file, rows.line(), "a quotation mark opens here and is never closed");
        }
        if (row.size() > header.names().size()) {
            String cure = header.separator() == ',' ? "; with decimal commas, separate the values by semicolons" : "";
            throw BadInputException.at(
                    file,
                    rows.line(),
                    "this row has " + row.size() + " values but the header has "
                            + header.names().size() + cure);
        }
    }

    private static Header findHeader(Path file, String text, String[] wanted, int required) {
        @Nullable Header closest = null;
        long mostFound = 0;
        for (char separator : SEPARATORS) {
            CsvRows rows = new CsvRows(text, separator);
            List<String> row = rows.next();
            for (int i = 0; i < HEADER_SEARCH_ROWS && row != null; i++, row = rows.next()) {
                List<String> names = plainNames(row);
                int[] columns = Arrays.stream(wanted)
                        .mapToInt(name -> names.indexOf(Spelling.plain(name)))
                        .toArray();
                long found =
                        Arrays.stream(columns).filter(column -> column >= 0).count();
                if (found > mostFound) {
                    mostFound = found;
                    closest = new Header(separator, rows.line(), row, columns);
                }
            }
        }
        if (closest == null) {
            throw BadInputException.in(
                    file, "no header row names the columns " + String.join(",", Arrays.copyOf(wanted, required)));
        }
        List<String> names = plainNames(closest.names());
        for (int i = 0; i < wanted.length; i++) {
            if (closest.columns()[i] < 0 && i < required) {
                throw BadInputException.at(file, closest.line(), "the header has no column " + wanted[i]);
            }
            if (names.lastIndexOf(Spelling.plain(wanted[i])) != closest.columns()[i]) {
                throw BadInputException.at(file, closest.line(), "the header has two columns named " + wanted[i]);
            }
        }
        return closest;
    }

    private static List<String> plainNames(List<String> row) {
        return row.stream()
                .map(name -> Spelling.plain(UNIT.matcher(name).replaceFirst("").replace("#", "")))
                .toList();
    }
}
