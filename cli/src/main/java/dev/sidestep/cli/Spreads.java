package dev.sidestep.cli;

import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.document.Json;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The report of several runs: that of one, with each figure's mean and spread in its place. */
final class Spreads {
    private static final List<String> SETTINGS = List.of("version", "kernel");
    private static final List<String> FIGURES =
            List.of("agents", "arrived", "steps", "time", "left", "lines", "measurements", "roadmap", "stepMs");
    private static final Set<String> UNTOLD = Set.of("id", "steps", "roadmap", "stepMs", "size", "series");

    private Spreads() {}

    static Map<String, Object> report(List<RunResult> runs) {
        Map<String, Object> report = Json.object();
        SETTINGS.forEach(key -> report.put(key, runs.get(0).report().get(key)));
        report.put("runs", runs.size());
        for (String key : FIGURES) {
            List<Object> values = member(runs.stream().map(RunResult::report).toList(), key);
            if (!values.isEmpty()) {
                report.put(key, fold(values));
            }
        }
        report.put("each", runs.stream().map(Spreads::withSeed).toList());
        return report;
    }

    /** A line for each figure that a study is about. */
    static void print(Map<String, Object> report, PrintStream out) {
        FIGURES.stream()
                .filter(key -> report.containsKey(key) && !UNTOLD.contains(key))
                .forEach(key -> print(key, Objects.requireNonNull(report.get(key)), out));
    }

    private static void print(String name, Object figure, PrintStream out) {
        if (figure instanceof List<?> items) {
            items.forEach(item -> print(name + " " + ((Map<?, ?>) item).get("id"), item, out));
        } else if (figure instanceof Map<?, ?> spread && spread.get("mean") instanceof Double mean) {
            out.println(name + ": "
                    + (mean.isNaN()
                            ? "none"
                            : text(mean) + " (sd " + text(spread.get("sd")) + ", from " + text(spread.get("min"))
                                    + " to " + text(spread.get("max")) + ", in " + spread.get("runs") + " runs)"));
        } else if (figure instanceof Map<?, ?> members) {
            members.forEach((key, member) -> {
                if (!UNTOLD.contains(key.toString())) {
                    print(name + " " + key, member, out);
                }
            });
        }
    }

    private static String text(@Nullable Object value) {
        return value instanceof Double number && !number.isNaN() ? Numbers.rounded(number, 4) : "unknown";
    }

    private static Map<String, Object> withSeed(RunResult run) {
        Map<String, Object> report = Json.object("seed", run.seed());
        report.putAll(run.report());
        return report;
    }

    /** The values come from one place in each report, so they are all of one shape. */
    private static Object fold(List<?> values) {
        Object first = values.get(0);
        if (first instanceof Map<?, ?> members) {
            Map<String, Object> folded = Json.object();
            members.keySet().stream()
                    .map(Object::toString)
                    .filter(key -> !key.equals("series"))
                    .forEach(key -> folded.put(key, fold(member(values, key))));
            return folded;
        } else if (first instanceof List<?> items) {
            return IntStream.range(0, items.size())
                    .mapToObj(i -> fold(
                            values.stream().map(list -> ((List<?>) list).get(i)).toList()))
                    .toList();
        }
        return first instanceof Number ? spread(values) : first;
    }

    private static List<Object> member(List<?> objects, String key) {
        return objects.stream()
                .<Object>map(object -> ((Map<?, ?>) object).get(key))
                .filter(Objects::nonNull)
                .toList();
    }

    /** Over the runs that have the figure. */
    private static Map<String, Object> spread(List<?> numbers) {
        double[] values = numbers.stream()
                .mapToDouble(number -> ((Number) number).doubleValue())
                .filter(Double::isFinite)
                .toArray();
        DoubleSummaryStatistics all = Arrays.stream(values).summaryStatistics();
        double mean = all.getSum() / values.length;
        double squares = Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .sum();
        double deviation = values.length > 1 ? Math.sqrt(squares / (values.length - 1)) : Double.NaN;
        return Json.object(
                "mean", mean, "sd", deviation, "min", all.getMin(), "max", all.getMax(), "runs", values.length);
    }
}
