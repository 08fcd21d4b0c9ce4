package dev.sidestep.formats.paths;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Heights;
import dev.sidestep.formats.Table;
import dev.sidestep.formats.movingai.ScenFile;
import dev.sidestep.formats.scenario.MapSource;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.scenario.ScenarioFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Reads lists of path queries. */
public final class QueryFiles {
    private QueryFiles() {}

    /** A CSV file, or a {@code .scen} file whose rows name the world's map. */
    public static List<Query> read(Path file, Scenario world) {
        if (!ScenFile.isScen(file)) {
            return world.world().hasFloors() ? readCsv(file, "start_z", "goal_z") : readCsv(file);
        }
        ScenFile scen = ScenFile.read(file);
        MapSource map = world.world().map();
        if (map == null) {
            throw BadInputException.in(file, "these rows are for a Moving AI map, and " + world.name() + " has none");
        }
        ScenarioFiles.requireFits(scen, map);
        return scen.queries();
    }

    /** Without heights. */
    public static List<Query> readCsv(Path file) {
        return readCsv(file, new String[0]);
    }

    private static List<Query> readCsv(Path file, String... heights) {
        Table table = Table.read(file, List.of("start_x", "start_y", "goal_x", "goal_y"), List.of(heights));
        return IntStream.range(0, table.rows())
                .mapToObj(row -> new Query(
                        table.number(row, 0),
                        table.number(row, 1),
                        table.number(row, 2),
                        table.number(row, 3),
                        table.line(row),
                        heights.length == 0 ? Heights.NONE : table.number(row, 4),
                        heights.length == 0 ? Heights.NONE : table.number(row, 5)))
                .toList();
    }
}
