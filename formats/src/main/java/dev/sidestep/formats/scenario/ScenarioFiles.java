package dev.sidestep.formats.scenario;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.InputFiles;
import dev.sidestep.formats.Limits;
import dev.sidestep.formats.maps.MapFiles;
import dev.sidestep.formats.maps.MapOptions;
import dev.sidestep.formats.movingai.ScenFile;
import dev.sidestep.formats.paths.Query;
import dev.sidestep.world.Grid;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Makes a scenario of whatever a user names. */
public final class ScenarioFiles {
    /** Stands for every row of a {@code .scen} file. */
    public static final int ALL_ROWS = -1;

    /** A crowd is given this many times as long as its longest trip takes alone. */
    private static final double TIME_ALLOWANCE = 5;

    private ScenarioFiles() {}

    /** A scenario file, a map, a {@code .scen} file or a demo. A file wins over a demo of the same name. */
    public static Scenario open(String fileOrDemo, MapOptions options) {
        Path file;
        try {
            file = Path.of(fileOrDemo);
        } catch (InvalidPathException unusable) {
            throw new BadInputException(fileOrDemo + ": this is not a file's path: " + unusable.getReason());
        }
        if (fileOrDemo.matches("[\\w-]*") && (Files.isDirectory(file) || !Files.exists(file))) {
            return Demos.open(fileOrDemo);
        }
        if (ScenFile.isScen(file)) {
            return ofScen(file, ALL_ROWS, Traits.DEFAULT_RADIUS);
        }
        return MapFiles.isMap(file) ? Scenario.ofMap(file, options) : ScenarioReader.read(file, options);
    }

    /** Whether the file is of a kind that {@link #open} reads, by its name. */
    public static boolean isKnownKind(Path file) {
        return Set.of("json", "yaml", "yml").contains(InputFiles.extension(file))
                || ScenFile.isScen(file)
                || MapFiles.isMap(file);
    }

    /** The first {@code count} trips of a Moving AI scenario file, as one crowd. */
    public static Scenario ofScen(Path file, int count, double radius) {
        if (count > Limits.AGENTS || (count == ALL_ROWS && ScenFile.hasMoreRowsThan(file, Limits.AGENTS))) {
            throw BadInputException.in(file, "the crowd " + ScenarioCensus.TOO_MANY_AGENTS);
        }
        ScenFile scen = ScenFile.read(file);
        List<Query> trips = scen.queries();
        int wanted = count == ALL_ROWS ? trips.size() : count;
        if (wanted > trips.size()) {
            throw BadInputException.in(
                    file, wanted + " agents were asked for, but the file has only " + trips.size() + " rows");
        }
        MapSource map = MapSource.open(scen.map(), MapOptions.DEFAULT);
        requireFits(scen, map);
        Traits traits = Traits.DEFAULT.withRadius(radius);
        List<AgentEntry> agents = new ArrayList<>();
        for (Query trip : trips.subList(0, wanted)) {
            agents.add(new AgentEntry(
                    null,
                    trip.line(),
                    new Start.Point(trip.fromX(), trip.fromY()),
                    new Goal.Point(trip.toX(), trip.toY()),
                    traits));
        }
        double walk = TIME_ALLOWANCE * Math.max(0, scen.longestOf(wanted)) / Traits.DEFAULT_SPEED;
        return Scenario.of(file.toString(), WorldSpec.of(map))
                .withAgents(agents)
                .withDuration(Math.min(Limits.MAGNITUDE, Math.ceil(Scenario.DEFAULT_DURATION + walk)));
    }

    /** Refuses a map other than the one that the rows name. */
    public static void requireFits(ScenFile scen, MapSource map) {
        if (map.loaded().shapes().size() != 1 || !(map.loaded().shapes().get(0) instanceof Grid grid)) {
            throw BadInputException.in(map.file(), "a .scen file goes only with a Moving AI .map");
        }
        scen.requireFits(map.file(), grid);
    }
}
