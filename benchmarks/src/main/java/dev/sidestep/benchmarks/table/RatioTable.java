package dev.sidestep.benchmarks.table;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.openjdk.jmh.runner.options.Options;

/** Measures the figures of some sets, and prints them beside their targets. */
public final class RatioTable {
    private static final String ALL = "all";

    private RatioTable() {}

    public static List<String> setNames() {
        List<String> names = new ArrayList<>(Sets.byName().keySet());
        names.add(ALL);
        return names;
    }

    /** JMH's log goes to standard error and the table to standard output. Returns whether every target was met. */
    public static boolean print(List<String> sets, Options jmh) {
        Results results = new Results(jmh);
        StringBuilder table = new StringBuilder(line("figure", "measured", "target", ""));
        boolean allMet = true;
        for (Row row : rows(sets)) {
            try {
                double value = row.figure().applyAsDouble(results);
                String verdict = row.target().isEmpty() ? "" : row.isMetBy(value) ? "met" : "MISSED";
                table.append(line(row.label(), Numbers.rounded(value, 3) + " " + row.unit(), row.target(), verdict));
                allMet &= row.isMetBy(value);
            } catch (Results.Unavailable missing) {
                table.append(line(row.label(), "skipped", row.target(), missing.getMessage() + "; see --help"));
            }
        }
        System.out.println(
                "\nJDK " + Runtime.version() + ", " + Runtime.getRuntime().availableProcessors() + " cores");
        System.out.print(table);
        return allMet;
    }

    private static Iterable<Row> rows(List<String> names) {
        Map<String, List<Row>> sets = Sets.byName();
        Map<String, Row> rows = new LinkedHashMap<>();
        for (String name : names.contains(ALL) ? sets.keySet() : names) {
            List<Row> set = sets.get(name);
            if (set == null) {
                throw new BadInputException(
                        "there is no set named " + Spelling.quote(name) + Spelling.hint(name, setNames()));
            }
            set.forEach(row -> rows.putIfAbsent(row.label(), row));
        }
        return rows.values();
    }

    private static String line(String label, String measured, String target, String verdict) {
        return String.format(Locale.ROOT, "%-52s %-12s %-9s %s", label, measured, target, verdict)
                        .stripTrailing() + "\n";
    }
}
