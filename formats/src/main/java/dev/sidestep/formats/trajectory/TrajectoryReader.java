package dev.sidestep.formats.trajectory;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.internal.CsvColumns;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads a trajectory file one step at a time, by the rules of a {@link dev.sidestep.formats.Table}. */
public final class TrajectoryReader {
    /** An agent at a step. What the file leaves out is NaN, or null. */
    public record Row(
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

    private static final List<String> REQUIRED = List.of("step", "time", "agent", "x", "y");
    private static final List<String> OPTIONAL = List.of("vx", "vy", "heading", "status", "z");
    private static final List<AgentStatus> STATUSES = List.of(AgentStatus.values());

    private final Path file;
    private final CsvColumns columns;
    private @Nullable Row next;

    private TrajectoryReader(Path file) {
        this.file = file;
        this.columns = CsvColumns.open(file, REQUIRED, OPTIONAL);
        this.next = readRow();
    }

    /** It keeps no file open. Every fault, here and later, is a {@link BadInputException}. */
    public static TrajectoryReader open(Path file) {
        TrajectoryReader reader = new TrajectoryReader(file);
        if (reader.next == null) {
            throw BadInputException.in(file, "there are no rows under the header");
        }
        return reader;
    }

    /** The rows of the next step, by agent; none at the end. */
    public List<Row> nextStep() {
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

    private @Nullable Row readRow() {
        if (!columns.advance()) {
            return null;
        }
        return new Row(
                columns.line(),
                whole(0),
                number(1),
                whole(2),
                number(3),
                number(4),
                number(5),
                number(6),
                number(7),
                status(8),
                number(9));
    }

    private double number(int column) {
        return columns.has(column) ? columns.number(column) : Double.NaN;
    }

    private int whole(int column) {
        double value = columns.number(column);
        if (value < 0 || value != Math.rint(value)) {
            throw columns.refuse(column, "it must be a whole number, from 0");
        }
        return (int) value;
    }

    private @Nullable AgentStatus status(int column) {
        String word = columns.text(column).toLowerCase(Locale.ROOT);
        int known = TrajectoryWriter.STATUSES.indexOf(word);
        if (known < 0 && !word.isEmpty()) {
            throw columns.refuse(column, "it must be one of " + String.join(", ", TrajectoryWriter.STATUSES));
        }
        return known < 0 ? null : STATUSES.get(known);
    }
}
