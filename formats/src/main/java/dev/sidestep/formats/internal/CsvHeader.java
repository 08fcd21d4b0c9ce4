package dev.sidestep.formats.internal;

import dev.sidestep.formats.BadInputException;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The row that names a CSV file's columns, under any title lines. It also shows which separator the file has.
 *
 * @param places for each wanted column, its place in a row, or -1
 */
record CsvHeader(char separator, int line, List<String> names, int[] places) {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int SEARCHED_ROWS = 50;
    private static final Pattern UNIT = Pattern.compile("[(\\[][^()\\[\\]]*+[)\\]]\\s*+$");

    /** The row near the start of {@code text} that names the most wanted columns; null if none names any. */
    static @Nullable CsvHeader find(String text, List<String> wanted) throws IOException {
        CsvHeader closest = null;
        long mostFound = 0;
        for (char separator : SEPARATORS) {
            CsvRows rows = new CsvRows(new StringReader(text), separator);
            for (int i = 0; i < SEARCHED_ROWS && rows.advance(); i++) {
                List<String> names = plainNames(rows.cells());
                long found = wanted.stream()
                        .map(Names::plain)
                        .filter(names::contains)
                        .count();
                if (found > mostFound) {
                    mostFound = found;
                    int[] places = wanted.stream()
                            .map(Names::plain)
                            .mapToInt(names::indexOf)
                            .toArray();
                    closest = new CsvHeader(separator, rows.line(), rows.cells(), places);
                }
            }
        }
        return closest;
    }

    /** The first {@code required} of the wanted columns must be there, and none may be there twice. */
    void check(Path file, List<String> wanted, int required) {
        List<String> plain = plainNames(names);
        for (int i = 0; i < places.length; i++) {
            if (places[i] < 0 && i < required) {
                throw BadInputException.at(file, line, "the header has no column " + wanted.get(i));
            }
            if (plain.lastIndexOf(Names.plain(wanted.get(i))) != places[i]) {
                throw BadInputException.at(file, line, "the header has two columns named " + wanted.get(i));
            }
        }
    }

    private static List<String> plainNames(List<String> row) {
        return row.stream()
                .map(name -> Names.plain(UNIT.matcher(name).replaceFirst("").replace("#", "")))
                .toList();
    }
}
