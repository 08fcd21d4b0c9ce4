package dev.sidestep.cli;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Heights;
import dev.sidestep.formats.Limits;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.Spelling;
import dev.sidestep.formats.maps.Landmark;
import dev.sidestep.formats.paths.Query;
import dev.sidestep.formats.paths.QueryFiles;
import dev.sidestep.formats.scenario.MapSource;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What to plan: one trip, or a file of them. */
final class QueryOptions {
    @Option(names = "--from", paramLabel = "X,Y[,Z]", description = "The start; in a WAD also \"start\", the player's.")
    private @Nullable String from;

    @Option(names = "--to", paramLabel = "X,Y[,Z]", description = "The goal; in a WAD also \"exit\", the nearest.")
    private @Nullable String to;

    @Option(
            names = "--queries",
            paramLabel = "FILE",
            description = "A .scen file, or CSV with start_x,start_y,goal_x,goal_y, and with floors start_z,goal_z.")
    private @Nullable Path file;

    void requireOneKind() {
        if (file == null ? from == null || to == null : from != null || to != null) {
            throw new BadInputException("give either --from X,Y and --to X,Y, or --queries FILE");
        }
    }

    boolean isSingle() {
        return file == null;
    }

    /** The file's queries, or one for each place that the single trip may end at. */
    List<Query> read(Scenario scenario) {
        if (file != null) {
            return QueryFiles.read(file, scenario);
        }
        double[] start = places("--from", String.valueOf(from), scenario).get(0);
        return places("--to", String.valueOf(to), scenario).stream()
                .map(goal -> new Query(start[0], start[1], goal[0], goal[1], 0, start[2], goal[2]))
                .toList();
    }

    /** Refuses an end that is on several floors; and one that is on none, unless it is from a file. */
    void check(Query query, World world) {
        check(
                file == null ? "--from" : file + ":" + query.line() + ": the start",
                world,
                query.fromX(),
                query.fromY(),
                query.fromZ());
        check(
                file == null ? "--to" : file + ":" + query.line() + ": the goal",
                world,
                query.toX(),
                query.toY(),
                query.toZ());
    }

    private void check(String place, World world, double x, double y, double z) {
        try {
            if (Heights.spotIfAny(world, x, y, z) == null && file == null) {
                Heights.spot(world, x, y, z);
            }
        } catch (IllegalArgumentException refusal) {
            throw new BadInputException(place + " " + refusal.getMessage());
        }
    }

    private static List<double[]> places(String option, String text, Scenario scenario) {
        for (Landmark.Kind kind : Landmark.Kind.values()) {
            if (text.equalsIgnoreCase(kind.name())) {
                List<double[]> places = landmarks(kind, scenario.world().map());
                if (places.isEmpty()) {
                    throw new BadInputException(
                            option + " is " + text + ", but " + scenario.name() + " marks none; give X,Y");
                }
                return places;
            }
        }
        String[] parts = text.split(",", -1);
        boolean hasFloors = scenario.world().hasFloors();
        if (parts.length < 2
                || parts.length > (hasFloors ? 3 : 2)
                || !Arrays.stream(parts).allMatch(part -> isCoordinate(part.strip()))) {
            throw new BadInputException(option + " is " + Spelling.quote(text)
                    + "; it must be two numbers within 1e9 of zero, such as -3,4.5"
                    + (hasFloors ? ", or three with the height" : ""));
        }
        return List.of(new double[] {
            Double.parseDouble(parts[0]),
            Double.parseDouble(parts[1]),
            parts.length == 2 ? Heights.NONE : Double.parseDouble(parts[2])
        });
    }

    private static List<double[]> landmarks(Landmark.Kind kind, @Nullable MapSource map) {
        List<double[]> places = new ArrayList<>();
        for (Landmark landmark :
                map == null ? List.<Landmark>of() : map.loaded().landmarks()) {
            if (landmark.kind() == kind) {
                places.add(new double[] {landmark.x(), landmark.y(), Heights.NONE});
            }
        }
        return places;
    }

    private static boolean isCoordinate(String text) {
        return Numbers.isDecimal(text) && Math.abs(Double.parseDouble(text)) <= Limits.MAGNITUDE;
    }
}
