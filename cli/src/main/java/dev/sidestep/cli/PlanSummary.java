package dev.sidestep.cli;

import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.document.Json;
import dev.sidestep.formats.report.Timings;
import dev.sidestep.path.Obstruction;
import dev.sidestep.path.PathStatus;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Counts the answers of the plan command, and tells people about them. */
final class PlanSummary {
    private static final int DIGITS = 6;

    private final Map<PathStatus, Integer> counts = new EnumMap<>(PathStatus.class);
    private double foundLength;

    void add(PathStatus status, double length) {
        counts.merge(status, 1, Integer::sum);
        foundLength += status == PathStatus.FOUND ? length : 0;
    }

    int found() {
        return counts.getOrDefault(PathStatus.FOUND, 0);
    }

    void printAll(Timings timings, PrintStream out) {
        List<String> parts = new ArrayList<>();
        counts.forEach((status, count) -> parts.add(Numbers.grouped(count) + " "
                + status.name().toLowerCase(Locale.ROOT).replace('_', '-')));
        out.println(parts.isEmpty() ? "no queries" : String.join(", ", parts));
        if (found() > 0) {
            out.println("mean length " + Numbers.rounded(foundLength / found(), DIGITS) + ", median query "
                    + Numbers.rounded(timings.median() / 1e6, 2) + " ms");
        }
    }

    static String verdict(PathStatus status, double length, @Nullable Obstruction why) {
        return switch (status) {
            case FOUND -> "found: length " + Numbers.rounded(length, DIGITS);
            case UNREACHABLE ->
                "unreachable: " + (why == null ? "no way leads to the goal" : why)
                        + "; the path ends at the nearest point";
            case START_BLOCKED -> "start-blocked: the agent does not fit at --from";
            case GOAL_BLOCKED -> "goal-blocked: the agent does not fit at --to";
        };
    }

    static void printDetails(Map<String, Object> record, PrintStream out) {
        for (String key : List.of("rooms", "doorways", "links")) {
            if (record.get(key) instanceof List<?> items && !items.isEmpty()) {
                out.println(key + ": " + Json.line(items));
            }
        }
        if (record.get("path") instanceof List<?> points) {
            for (Object point : points) {
                out.println(Arrays.stream((double[]) point)
                        .mapToObj(value -> Numbers.rounded(value, DIGITS))
                        .collect(Collectors.joining(",", "  ", "")));
            }
        }
    }
}
