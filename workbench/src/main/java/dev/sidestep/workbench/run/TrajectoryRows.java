package dev.sidestep.workbench.run;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.Spelling;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Streams a trajectory file, which can be far larger than memory, one step at a time. */
final class TrajectoryRows {
    /** An agent at a step. What the file leaves out is NaN, or null. */
    record Row(
            int line,
            long step,
            double time,
            int agent,
            double x,
            double y,
            double vx,
            double vy,
            double heading,
            @Nullable AgentStatus status,
            double z) {}

    private static final List<String> COLUMNS =
            List.of("step", "time", "agent", "x", "y", "vx", "vy", "heading", "status", "z");
    private static final int REQUIRED = 5;
    private static final int STATUS = 8;
    private static final int HEADER_SEARCH_LINES = 50;

    private final Path file;
    private final BufferedReader reader;
    private final int[] places = new int[COLUMNS.size()];
    private final Map<String, AgentStatus> statuses = new HashMap<>();
    private String separator = ",";
    private int width;
    private int line;
    private @Nullable Row next;

    TrajectoryRows(Path file, BufferedReader reader) throws IOException {
        this.file = file;
        this.reader = reader;
        for (AgentStatus status : AgentStatus.values()) {
            statuses.put(status.name().toLowerCase(Locale.ROOT).replace('_', '-'), status);
        }
        readHeader();
        next = readRow();
        if (next == null) {
            throw BadInputException.in(file, "there are no rows under the header");
        }
    }

    /** The rows of the next step, by agent; none at the end. */
    List<Row> nextStep() throws IOException {
        List<Row> rows = new ArrayList<>();
        Row first = next;
        while (first != null && next != null && next.step() == first.step()) {
            rows.add(next);
            next = readRow();
        }
        if (first != null && next != null && (next.step() < first.step() || next.time() <= first.time())) {
            throw BadInputException.at(
                    file,
                    next.line(),
                    "step " + next.step() + " at " + next.time() + " s follows step " + first.step() + " at "
                            + first.time() + " s; the rows must be in order of step and time");
        }
        rows.sort(Comparator.comparingInt(Row::agent));
        for (int i = 1; i < rows.size(); i++) {
            if (rows.get(i).agent() == rows.get(i - 1).agent()) {
                throw BadInputException.at(
                        file, rows.get(i).line(), "agent " + rows.get(i).agent() + " has two rows in this step");
            }
        }
        return rows;
    }

    private void readHeader() throws IOException {
        for (String text = readLine(); text != null && line <= HEADER_SEARCH_LINES; text = readLine()) {
            for (String candidate : List.of(",", ";", "\t", "\\|")) {
                List<String> names = Arrays.stream(text.split(candidate, -1))
                        .map(name -> clean(name).toLowerCase(Locale.ROOT))
                        .toList();
                if (names.containsAll(COLUMNS.subList(0, REQUIRED))) {
                    separator = candidate;
                    width = names.size();
                    Arrays.setAll(places, column -> names.indexOf(COLUMNS.get(column)));
                    return;
                }
            }
        }
        throw BadInputException.in(
                file, "no header row names the columns step,time,agent,x,y; run --trajectory writes such a file");
    }

    private @Nullable Row readRow() throws IOException {
        for (String text = readLine(); text != null; text = readLine()) {
            String[] cells = text.split(separator, -1);
            if (text.startsWith("#")
                    || Arrays.stream(cells).allMatch(cell -> clean(cell).isEmpty())) {
                continue;
            }
            if (cells.length < width
                    || Arrays.stream(cells, width, cells.length)
                            .anyMatch(cell -> !clean(cell).isEmpty())) {
                throw BadInputException.at(
                        file, line, "this row has " + cells.length + " values but the header has " + width);
            }
            return new Row(
                    line,
                    whole(cells, 0),
                    number(cells, 1),
                    (int) whole(cells, 2),
                    number(cells, 3),
                    number(cells, 4),
                    number(cells, 5),
                    number(cells, 6),
                    number(cells, 7),
                    status(cells),
                    number(cells, 9));
        }
        return null;
    }

    private double number(String[] cells, int column) {
        if (places[column] < 0) {
            return Double.NaN;
        }
        String cell = clean(cells[places[column]]);
        // A comma that did not part the cells is a decimal mark.
        String plain = cell.replace(',', '.').replace('\u2212', '-');
        double value = Numbers.isDecimal(plain) ? Double.parseDouble(plain) : Double.NaN;
        if (!Double.isFinite(value)) {
            throw refuse(cell, column, "a finite number");
        }
        return value;
    }

    private long whole(String[] cells, int column) {
        double value = number(cells, column);
        if (value < 0 || value > Integer.MAX_VALUE || value != Math.rint(value)) {
            throw refuse(cells[places[column]], column, "a whole number, from 0");
        }
        return (long) value;
    }

    private @Nullable AgentStatus status(String[] cells) {
        String cell = places[STATUS] < 0 ? "" : clean(cells[places[STATUS]]).toLowerCase(Locale.ROOT);
        if (!cell.isEmpty() && !statuses.containsKey(cell)) {
            throw refuse(cell, STATUS, "one of " + String.join(", ", new TreeSet<>(statuses.keySet())));
        }
        return statuses.get(cell);
    }

    private BadInputException refuse(String cell, int column, String wanted) {
        return BadInputException.at(
                file, line, COLUMNS.get(column) + " is " + Spelling.quote(cell) + "; it must be " + wanted);
    }

    private @Nullable String readLine() throws IOException {
        line++;
        return reader.readLine();
    }

    private static String clean(String cell) {
        return cell.replace('"', ' ').replace('\u00a0', ' ').strip();
    }
}
