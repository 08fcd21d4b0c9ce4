package dev.sidestep.benchmarks.table;

import dev.sidestep.benchmarks.GridMap;
import dev.sidestep.benchmarks.MeshLevel;
import dev.sidestep.benchmarks.RoomsBenchmark;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * One benchmark method with one value for each parameter that matters.
 *
 * @param method as in {@code StepBenchmark.step}
 * @param countsGarbage whether JMH's gc profiler runs too
 * @param isReleased whether it runs on the last release's libraries
 */
record Trial(String method, Map<String, String> parameters, boolean countsGarbage, boolean isReleased) {
    static Trial of(String method) {
        return new Trial(method, Map.of(), false, false);
    }

    Trial with(String parameter, Object value) {
        Map<String, String> changed = new TreeMap<>(parameters);
        changed.put(parameter, value.toString());
        return new Trial(method, changed, countsGarbage, isReleased);
    }

    Trial countingGarbage() {
        return new Trial(method, parameters, true, isReleased);
    }

    Trial released() {
        return new Trial(method, parameters, countsGarbage, true);
    }

    /** The map file that it needs and this machine lacks. */
    Optional<Path> missingMap() {
        return Optional.ofNullable(parameters.get("grid"))
                .map(GridMap::file)
                .or(() -> Optional.ofNullable(parameters.get("floor")).map(RoomsBenchmark::file))
                .or(() -> Optional.ofNullable(parameters.get("level")).map(MeshLevel::file))
                .filter(Files::notExists);
    }
}
