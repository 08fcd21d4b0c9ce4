package dev.sidestep.formats;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Splits CSV text into rows of trimmed cells, keeping count of lines. */
final class CsvRows {
    private final String text;
    private final char separator;
    private int position;
    private int nextLine = 1;
    private int line;
    private boolean quoted;

    CsvRows(String text, char separator) {
        this.text = text;
        this.separator = separator;
    }

    /** The next row without its trailing empty cells, or null after the last. */
    @Nullable
    List<String> next() {
        if (position >= text.length()) {
            return null;
        }
        line = nextLine;
        List<String> cells = new ArrayList<>();
        StringBuilder cell = new StringBuilder();
        while (position < text.length()) {
            char c = text.charAt(position++);
            if (c == '\n') {
                nextLine++;
                if (!quoted) {
                    break;
                }
            }
            if (c == '"' && quoted && text.startsWith("\"", position)) {
                cell.append(c);
                position++;
            } else if (c == '"' && (quoted || cell.isEmpty())) {
                quoted = !quoted;
            } else if (c == separator && !quoted) {
                cells.add(cell.toString().strip());
                cell.setLength(0);
            } else if (!isBlank(c)) {
                cell.append(c);
            } else if (!cell.isEmpty()) {
                cell.append(' ');
            }
        }
        cells.add(cell.toString().strip());
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return cells;
    }

    /** The line on which the last row started. */
    int line() {
        return line;
    }

    boolean endedInQuotes() {
        return quoted;
    }

    private static boolean isBlank(char c) {
        return c <= ' ' || Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT;
    }
}
