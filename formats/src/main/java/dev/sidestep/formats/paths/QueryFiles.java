package dev.sidestep.formats.paths;

import dev.sidestep.formats.BadInputException;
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
            return readCsv(file);
        }
        ScenFile scen = ScenFile.read(file);
        MapSource map = world.world().map();
        if (map == null) {
            throw BadInputException.in(file, "these rows are for a Moving AI map, and " + world.name() + " has none");
        }
        ScenarioFiles.requireFits(scen, map);
        return scen.queries();
    }

    public static List<Query> readCsv(Path file) {
        Table table = Table.read(file, "start_x", "start_y", "goal_x", "goal_y");
        return IntStream.range(0, table.rows())
                .mapToObj(row -> new Query(
                        table.number(row, 0),
                        table.number(row, 1),
                        table.number(row, 2),
                        table.number(row, 3),
                        table.line(row)))
                .toList();
    }
}
