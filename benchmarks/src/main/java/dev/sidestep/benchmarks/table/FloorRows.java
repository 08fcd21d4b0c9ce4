package dev.sidestep.benchmarks.table;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The figures for 3D levels, beside recast4j's. */
final class FloorRows {
    private FloorRows() {}

    static List<Row> all() {
        return Stream.of("dungeon", "nav_test", "undulating")
                .flatMap(FloorRows::of)
                .toList();
    }

    private static Stream<Row> of(String level) {
        Function<String, Trial> trial =
                method -> Trial.of("LevelBenchmark." + method).with("level", level);
        return Stream.of(
                Row.millis(level + ": world and roadmap", trial.apply("sidestep")),
                Row.ratio(level + ": Recast's build over ours", trial.apply("recast"), trial.apply("sidestep"))
                        .atLeast(1),
                Row.ratio(level + ": its monotone build over ours", trial.apply("monotone"), trial.apply("sidestep"))
                        .atLeast(1),
                Row.micros(level + ": query", trial.apply("query")),
                Row.ratio(level + ": Detour's query over ours", trial.apply("detour"), trial.apply("query"))
                        .atLeast(1));
    }
}
