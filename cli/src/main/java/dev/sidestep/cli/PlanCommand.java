package dev.sidestep.cli;

import dev.sidestep.formats.OutputFile;
import dev.sidestep.formats.document.Json;
import dev.sidestep.formats.paths.Obstructions;
import dev.sidestep.formats.paths.Query;
import dev.sidestep.formats.plot.SvgPlot;
import dev.sidestep.formats.report.Reports;
import dev.sidestep.formats.report.Timings;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.path.Obstruction;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.RoadmapView;
import dev.sidestep.world.World;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "plan",
        description = "Plans one path, or a file of them.",
        footer = {
            "%nExamples:",
            "  sidestep plan obstacles --from -12,0 --to 12,0 --plot path.svg",
            "  sidestep plan den520d.map --queries den520d.map.scen --out paths.jsonl",
            "  sidestep plan dungeon.obj --from 7,-41,10 --to -15,-4,2.5 --radius 0.6",
            "  sidestep plan doom2.wad --level MAP02 --from start --to exit --via rooms"
        })
final class PlanCommand implements Callable<Integer> {
    private static final int MOST_PATHS_DRAWN = 1000;
    private static final int LAST_TEAM = 31;

    enum Via {
        ROADMAP,
        ROOMS
    }

    @Parameters(paramLabel = "WORLD", description = "A scenario, a demo's name or any map file.")
    private String input;

    @Mixin
    private QueryOptions trips;

    @Mixin
    private RadiusOption radius;

    @Option(
            names = "--team",
            paramLabel = "N",
            description = "The agent's team, for areas that are closed to some (0).")
    private int team;

    @Option(names = "--via", paramLabel = "roadmap|rooms", description = "The kind of route (roadmap).")
    private Via via = Via.ROADMAP;

    @Mixin
    private RoomRouteOptions roomOptions;

    @Option(
            names = "--out",
            paramLabel = "F",
            description = "Write one line of JSON for each query; - is standard output.")
    private @Nullable Path out;

    @Option(names = "--report", paramLabel = "F", description = "Write counts and timings as JSON.")
    private @Nullable Path report;

    @Option(
            names = "--plot",
            paramLabel = "F.svg",
            description = "Draw the world, the roadmap or rooms, and the paths.")
    private @Nullable Path plot;

    @Mixin
    private RoadmapOptions roadmap;

    @Mixin
    private EngineOptions engine;

    @Mixin
    private MapOptionsMixin map;

    @Override
    public Integer call() {
        trips.requireOneKind();
        Arguments.between("--team", team, 0, LAST_TEAM);
        Scenario scenario = roadmap.applyTo(Inputs.open(input, map));
        List<Query> queries = trips.read(scenario);
        PrintStream people = claimOutputs().people();
        World world = scenario.world().build();
        queries.forEach(query -> trips.check(query, world));
        RoadmapRouter direct = new RoadmapRouter(scenario.planner(world), radius.of(scenario), team, plot != null);
        Router<?> router;
        if (via == Via.ROOMS) {
            router = new RoomRouter(roomOptions
                    .applyTo(radius.findRooms(scenario, world))
                    .team(team)
                    .planners(scenario::planner)
                    .build());
        } else {
            roomOptions.requireUnused();
            router = direct;
        }
        return answer(router, direct, queries, scenario, people);
    }

    /** The direct router explains a single query that has no way. */
    private <A> int answer(
            Router<A> router, RoadmapRouter direct, List<Query> asked, Scenario scenario, PrintStream people) {
        int threads = engine.threads();
        // Opened first, so that a path that cannot be written fails before the work.
        try (OutputFile paths = open(out);
                OutputFile figures = open(report);
                OutputFile picture = open(plot)) {
            long start = System.nanoTime();
            router.prepare();
            long buildNanos = System.nanoTime() - start;
            List<Query> queries = trips.isSingle() ? List.of(best(router, asked)) : asked;
            PlanSummary summary = new PlanSummary();
            List<A> kept = new ArrayList<>();
            Obstruction why = trips.isSingle() && router.status(router.plan(queries.get(0))) == PathStatus.UNREACHABLE
                    ? direct.explain(queries.get(0))
                    : null;
            Map<String, Object> reason = why == null
                    ? Map.of()
                    : Obstructions.of(why, direct.planner().world());
            Timings timings = QueryBatch.answer(router, queries, threads, (answer, number) -> {
                summary.add(router.status(answer), router.length(answer));
                if (paths != null) {
                    Map<String, Object> record = router.record(number, answer);
                    record.putAll(reason);
                    paths.print(Json.line(record) + "\n");
                }
                if (number < MOST_PATHS_DRAWN) {
                    kept.add(answer);
                }
            });
            if (figures != null) {
                Map<String, Object> all =
                        figures(queries.size(), summary.found(), router.roadmap(), buildNanos, timings);
                all.putAll(reason);
                figures.print(Json.pretty(all));
            }
            if (picture != null) {
                SvgPlot svg =
                        new SvgPlot(scenario.world().bounds(), scenario.world().yDown(), scenario.name());
                router.draw(svg, kept);
                picture.print(svg.toSvg());
            }
            Stream.of(paths, figures, picture).filter(Objects::nonNull).forEach(OutputFile::commit);
            if (trips.isSingle()) {
                return tell(router, kept.get(0), why, people);
            }
            if (out == null) {
                summary.printAll(timings, people);
            }
            return Exit.DONE;
        }
    }

    /** Of the queries to a level's exits, the one with the shortest path. */
    private static <A> Query best(Router<A> router, List<Query> choices) {
        Query best = choices.get(0);
        double shortest = Double.POSITIVE_INFINITY;
        for (Query choice : choices.size() > 1 ? choices : List.<Query>of()) {
            A answer = router.plan(choice);
            if (router.status(answer) == PathStatus.FOUND && router.length(answer) < shortest) {
                shortest = router.length(answer);
                best = choice;
            }
        }
        return best;
    }

    private <A> int tell(Router<A> router, A answer, @Nullable Obstruction why, PrintStream people) {
        boolean found = router.status(answer) == PathStatus.FOUND;
        String verdict = PlanSummary.verdict(router.status(answer), router.length(answer), why);
        if (out == null) {
            people.println(verdict);
            PlanSummary.printDetails(router.record(0, answer), people);
        } else if (!found) {
            System.err.println(verdict);
        }
        return found ? Exit.DONE : Exit.NOT_ACHIEVED;
    }

    private static Map<String, Object> figures(
            int queries, int found, RoadmapView roadmap, long buildNanos, Timings timings) {
        Map<String, Object> figures = Json.object("version", Reports.VERSION, "queries", queries, "found", found);
        figures.put(
                "roadmap",
                Json.object("nodes", roadmap.nodeCount(), "edges", roadmap.edgeCount(), "buildMs", buildNanos / 1e6));
        figures.put("queryMicros", timings.micros());
        return figures;
    }

    private Outputs claimOutputs() {
        // Both are JSON, so the report may follow the paths on standard output.
        boolean followsPaths =
                Stream.of(out, report).allMatch(file -> file != null && OutputFile.isStandardOutput(file));
        return new Outputs()
                .claim("--out", out)
                .claim("--report", followsPaths ? null : report)
                .claim("--plot", plot);
    }

    private static @Nullable OutputFile open(@Nullable Path file) {
        return file == null ? null : OutputFile.open(file);
    }
}
