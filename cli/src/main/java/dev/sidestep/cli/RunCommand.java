package dev.sidestep.cli;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Limits;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.Spelling;
import dev.sidestep.formats.internal.OpenedFiles;
import dev.sidestep.formats.movingai.ScenFile;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.scenario.ScenarioFiles;
import dev.sidestep.formats.scenario.Traits;
import dev.sidestep.formats.simulation.Egress;
import dev.sidestep.formats.simulation.LineCount;
import dev.sidestep.formats.simulation.Measurement;
import dev.sidestep.formats.simulation.Simulation;
import dev.sidestep.formats.simulation.Snapshots;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        description = "Simulates a scenario, in a window or headless.",
        footer = {
            "%nExamples:",
            "  sidestep run door",
            "  sidestep run hall.yaml --headless --trajectory hall.csv --report hall.report.json",
            "  sidestep run door --headless --steps 300 --save door.snap && sidestep run door.snap",
            "  sidestep run maze-32-32-2-random-1.scen --agents 60 --headless --plot maze.svg"
        })
final class RunCommand implements Callable<Integer> {
    private static final int MOST_FAILURES_SHOWN = 20;
    private static final int MOST_RUNS = 10_000;

    @Parameters(
            paramLabel = "SCENARIO",
            description = "A scenario file, a demo's name, a snapshot, a Moving AI .scen file or a map.")
    private String input;

    @Option(names = "--headless", description = "Open no window, and go as fast as possible.")
    private boolean headless;

    @Option(names = "--steps", paramLabel = "N", description = "Take exactly N steps, then exit with 0.")
    private @Nullable Long steps;

    @Option(
            names = "--runs",
            paramLabel = "N",
            description = "Repeat for N seeds, headless, and report each figure's mean and spread.")
    private @Nullable Integer runs;

    @Option(names = "--agents", paramLabel = "N", description = "With a .scen: its first N rows (all).")
    private @Nullable Integer agents;

    @Option(names = "--radius", paramLabel = "R", description = "With a .scen: the agents' radius (0.25).")
    private @Nullable Double radius;

    @Mixin
    private RunOutputs outputs;

    @Mixin
    private ViewOptions view;

    @Mixin
    private RoadmapOptions roadmap;

    @Mixin
    private EngineOptions engine;

    @Mixin
    private MapOptionsMixin map;

    @Override
    public Integer call() {
        if (steps != null) {
            Arguments.between("--steps", steps, 0, Long.MAX_VALUE);
        }
        if (runs != null) {
            return repeat((int) Arguments.between("--runs", runs, 1, MOST_RUNS));
        }
        try (Simulation run = start();
                RunOutputs files = outputs) {
            PrintStream people = claimOutputs().people();
            files.attachTo(run);
            view.attachTo(run);
            boolean windowed = ViewOptions.opensWindow(headless);
            if (!windowed) {
                playHeadless(run);
            }
            files.commit(run, windowed ? view.show(run, steps) : Map.of());
            view.writePictures();
            summarise(run, people);
            // A window that is closed early has not failed.
            return steps == null && run.isOver() ? verdict(run.failures()) : Exit.DONE;
        }
    }

    private int repeat(int count) {
        if (Inputs.isSnapshot(input)) {
            throw new BadInputException(input + ": a snapshot goes on as it was saved, so it takes no --runs");
        }
        if (view.wantsPictures()) {
            throw new BadInputException(
                    "--runs takes no --screenshot or --record; use those on one run, with its --seed");
        }
        Scenario scenario = roadmap.applyTo(scenario());
        try (RunOutputs files = outputs) {
            PrintStream out = claimOutputs().people();
            files.attachToRepeats(scenario);
            List<RunResult> results = new Repeats(scenario, steps, engine.kernel()).play(count, engine.threads());
            Map<String, Object> summary = Spreads.report(results);
            files.commit(scenario.name(), results, summary);
            out.println(scenario.name() + ": seeds " + scenario.seed() + " to "
                    + results.get(count - 1).seed());
            Spreads.print(summary, out);
            return steps != null
                    ? Exit.DONE
                    : verdict(results.stream()
                            .flatMap(result ->
                                    result.failures().stream().map(failure -> "seed " + result.seed() + ": " + failure))
                            .toList());
        }
    }

    private Outputs claimOutputs() {
        Outputs all = new Outputs();
        outputs.claimIn(all, Inputs.isSnapshot(input) ? Path.of(input) : null);
        view.claimIn(all);
        return all;
    }

    private Simulation start() {
        if (!Inputs.isSnapshot(input)) {
            return Simulation.start(roadmap.applyTo(scenario()), engine.threads(), engine.kernel());
        }
        if (agents != null || radius != null || roadmap.isGiven()) {
            throw new BadInputException(
                    input
                            + ": a snapshot goes on as it was saved, so it takes no --seed, --nodes, --sampler, --agents or --radius");
        }
        OpenedFiles.note(Path.of(input));
        return Snapshots.read(Path.of(input), engine.threads(), engine.kernel(), warning -> {
            System.err.println("warning: " + warning);
            view.warn(warning);
        });
    }

    private Scenario scenario() {
        if (agents == null && radius == null) {
            return Inputs.open(input, map);
        }
        if (!ScenFile.isScen(Path.of(input))) {
            throw new BadInputException((agents == null ? "--radius" : "--agents")
                    + " goes only with a .scen file; a scenario lists its own agents");
        }
        return ScenarioFiles.ofScen(
                Path.of(input),
                agents == null ? ScenarioFiles.ALL_ROWS : (int) Arguments.between("--agents", agents, 1, Limits.AGENTS),
                radius == null ? Traits.DEFAULT_RADIUS : Arguments.positive("--radius", radius));
    }

    private void playHeadless(Simulation run) {
        try (Progress progress = new Progress()) {
            for (long taken = 0; steps == null ? !run.isOver() : taken < steps; taken++) {
                run.step();
                progress.update(run);
            }
        }
    }

    private static void summarise(Simulation run, PrintStream out) {
        out.println(run.scenario().name() + ": " + run.progress() + " after " + Numbers.rounded(run.time(), 4)
                + " s (" + Numbers.grouped(run.steps()) + " steps, median "
                + Numbers.rounded(run.stepTimes().median() / 1e6, 2) + " ms)");
        for (LineCount count : run.counts()) {
            out.println("line " + Spelling.quote(count.line().id()) + ": " + count.count() + " crossed, "
                    + Numbers.rounded(count.flow(), 3) + " a second, " + Numbers.rounded(count.flowPerWidth(), 3)
                    + " for each unit of its length");
        }
        for (Measurement measured : run.measurements()) {
            out.println("area " + Spelling.quote(measured.area().id()) + ": "
                    + (measured.occupied().isEmpty()
                            ? "nobody came"
                            : "density " + Numbers.rounded(measured.density(), 3) + " (at most "
                                    + Numbers.rounded(measured.peakDensity(), 3) + "), speed "
                                    + Numbers.rounded(measured.speed(), 3)));
        }
        Egress egress = run.egress();
        if (!Double.isNaN(egress.timeFor(50))) {
            out.println("left: "
                    + IntStream.of(50, 95, 100)
                            .filter(percent -> !Double.isNaN(egress.timeFor(percent)))
                            .mapToObj(percent -> percent + "% by " + Numbers.rounded(egress.timeFor(percent), 4) + " s")
                            .collect(Collectors.joining(", ")));
        }
    }

    private static int verdict(List<String> failures) {
        failures.stream().limit(MOST_FAILURES_SHOWN).forEach(System.err::println);
        if (failures.size() > MOST_FAILURES_SHOWN) {
            System.err.println(
                    "and " + Numbers.grouped(failures.size() - MOST_FAILURES_SHOWN) + " more; --report lists them all");
        }
        return failures.isEmpty() ? Exit.DONE : Exit.NOT_ACHIEVED;
    }
}
