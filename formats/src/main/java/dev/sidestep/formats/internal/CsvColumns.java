package dev.sidestep.formats.internal;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.InputFiles;
import dev.sidestep.formats.Spelling;
import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Goes through the named columns of a CSV file as spreadsheets save it, a row at a time. Columns are numbered in the
 * order in which they were asked for.
 */
public final class CsvColumns {
    private static final int HEADER_SEARCH_CHARACTERS = 1 << 20;
    private static final Pattern TOTAL = Pattern.compile("(?i)(grand |sub)?totals?:?|sum:?");

    /** What a spreadsheet shows for a formula that fails, in any language, or for a column that is too narrow. */
    private static final Pattern FAILED_FORMULA = Pattern.compile("##++|#\\p{P}?\\p{Lu}[\\p{Lu}\\d/_]*+[!?]?");

    private final Path file;
    private final byte[] content;
    private final List<String> names;
    private final int required;
    private final CsvHeader header;
    private final CsvRows rows;
    private @Nullable NumberStyle style;

    private CsvColumns(Path file, byte[] content, List<String> names, int required, CsvHeader header) {
        this.file = file;
        this.content = content;
        this.names = names;
        this.required = required;
        this.header = header;
        try {
            rows = new CsvRows(InputFiles.reader(file, content), header.separator());
        } catch (IOException failure) {
            throw BadInputException.cannot("read", file, failure);
        }
    }

    /** Stands before the first row. */
    public static CsvColumns open(Path file, List<String> required, List<String> optional) {
        List<String> names = Stream.concat(required.stream(), optional.stream()).toList();
        byte[] content = InputFiles.bytes(file);
        try (Reader text = InputFiles.reader(file, content)) {
            CharBuffer head = CharBuffer.allocate(Math.min(content.length, HEADER_SEARCH_CHARACTERS));
            text.read(head);
            CsvHeader header = CsvHeader.find(head.flip().toString(), names);
            if (header == null) {
                ForeignFormats.refuse(file, content);
                throw BadInputException.in(file, "no header row names the columns " + String.join(",", required));
            }
            header.check(file, names, required.size());
            return new CsvColumns(file, content, names, required.size(), header);
        } catch (IOException failure) {
            throw BadInputException.cannot("read", file, failure);
        }
    }

    /** Goes to the next row of data, past blank rows, comments and repeats of the header; false at the end. */
    public boolean advance() {
        while (rows.advance()) {
            List<String> row = rows.cells();
            if (rows.line() > header.line() && !row.isEmpty() && !isComment(row) && !row.equals(header.names())) {
                check(row);
                return true;
            }
        }
        if (rows.endedInQuotes()) {
            throw fault("a quotation mark opens here and is never closed");
        }
        return false;
    }

    public int line() {
        return rows.line();
    }

    /** Whether the header names this column. */
    public boolean has(int column) {
        return header.places()[column] >= 0;
    }

    /** Empty where the file or the row lacks it. */
    public String text(int column) {
        int place = header.places()[column];
        return place < 0 || place >= rows.cells().size() ? "" : rows.cells().get(place);
    }

    public double number(int column) {
        String cell = text(column);
        if (cell.isEmpty()) {
            boolean isCutShort = rows.cells().size() <= header.places()[column];
            throw fault(names.get(column) + " is empty; " + (isCutShort ? widths() : "it must be a number"));
        }
        try {
            return NumberStyle.parse(cell, this::style);
        } catch (NumberFormatException refusal) {
            throw refuse(column, String.valueOf(refusal.getMessage()));
        }
    }

    /** A fault that quotes this row's value in a column. */
    public BadInputException refuse(int column, String cause) {
        return fault(names.get(column) + " is " + Spelling.quote(text(column)) + "; " + cause);
    }

    /** It takes a pass of its own through the file, so it is found only once a value needs it. */
    private NumberStyle style() {
        if (style == null) {
            style = new NumberStyle(header.separator());
            CsvColumns all = new CsvColumns(file, content, names, required, header);
            while (all.advance()) {
                for (int column = 0; column < names.size(); column++) {
                    style.learnFrom(all.text(column));
                }
            }
        }
        return style;
    }

    /** A row that reaches every required column is data if it starts with #N/A, or with a label such as #12. */
    private boolean isComment(List<String> row) {
        if (!row.get(0).startsWith("#")) {
            return false;
        }
        boolean isShort = Arrays.stream(header.places(), 0, required).anyMatch(place -> place >= row.size());
        boolean startsWithValue = Arrays.stream(header.places()).anyMatch(place -> place == 0);
        return isShort || startsWithValue && !FAILED_FORMULA.matcher(row.get(0)).matches();
    }

    private void check(List<String> row) {
        if (row.size() > header.names().size()) {
            throw fault(widths()
                    + (header.separator() == ',' ? "; with decimal commas, separate the values by semicolons" : ""));
        }
        for (String cell : row) {
            if (!cell.isEmpty()
                    && Character.isLetter(cell.charAt(0))
                    && TOTAL.matcher(cell).matches()) {
                throw fault("this row looks like a total of the others; delete it, or rename it if it is data");
            }
        }
    }

    private String widths() {
        return "this row has " + rows.cells().size() + " values but the header has "
                + header.names().size();
    }

    private BadInputException fault(String cause) {
        return BadInputException.at(file, rows.line(), cause);
    }
}
