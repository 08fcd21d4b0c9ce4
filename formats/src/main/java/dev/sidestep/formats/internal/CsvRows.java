package dev.sidestep.formats.internal;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** The parser's rows, with their lines, and without the blanks that nobody sees in a spreadsheet. */
final class CsvRows {
    private static final Pattern BLANK = Pattern.compile("[\\x00-\\x1f\\p{Z}\\p{Cf}]");

    private final CSVParser parser;
    private final Iterator<CSVRecord> records;
    private List<String> cells = List.of();
    private int line;
    private boolean endedInQuotes;

    /** The text must be in memory, where reading cannot fail. */
    CsvRows(Reader text, char separator) throws IOException {
        parser = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get()
                .parse(text);
        records = parser.iterator();
    }

    /** Goes to the next row, if there is a whole one. */
    boolean advance() {
        line = (int) parser.getCurrentLineNumber() + 1;
        try {
            if (!records.hasNext()) {
                return false;
            }
        } catch (UncheckedIOException unclosed) {
            endedInQuotes = true;
            return false;
        }
        cells = new ArrayList<>();
        for (String cell : records.next().values()) {
            cells.add(trimmed(cell));
        }
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return true;
    }

    /** Without the empty ones at the row's end. */
    List<String> cells() {
        return cells;
    }

    /** The line on which the row starts. */
    int line() {
        return line;
    }

    boolean endedInQuotes() {
        return endedInQuotes;
    }

    private static String trimmed(String cell) {
        for (int i = 0; i < cell.length(); i++) {
            if (cell.charAt(i) <= ' ' || cell.charAt(i) > '~') {
                return BLANK.matcher(cell).replaceAll(" ").strip();
            }
        }
        return cell;
    }
}
