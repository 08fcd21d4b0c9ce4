package dev.sidestep.cli;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.OutputFile;
import dev.sidestep.formats.document.Json;
import dev.sidestep.formats.plot.RunPlot;
import dev.sidestep.formats.plot.StudyPlots;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.simulation.Egress;
import dev.sidestep.formats.simulation.Measurement;
import dev.sidestep.formats.simulation.RunReport;
import dev.sidestep.formats.simulation.Simulation;
import dev.sidestep.formats.simulation.Snapshots;
import dev.sidestep.formats.trajectory.TrajectoryWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The files that a run writes. They are opened before it starts, so that a wrong path costs no time. */
final class RunOutputs implements AutoCloseable {
    @Option(names = "--trajectory", paramLabel = "F.csv", description = "Write every step.")
    private @Nullable Path trajectory;

    @Option(names = "--every", paramLabel = "N", description = "Write only every Nth step of the trajectory (1).")
    private int every = 1;

    @Option(names = "--report", paramLabel = "F.json", description = "Write the summary.")
    private @Nullable Path report;

    @Option(names = "--plot", paramLabel = "F.svg", description = "Draw the world and the trails; needs no OpenGL.")
    private @Nullable Path plot;

    @Option(
            names = "--save",
            paramLabel = "F",
            description = "Write a snapshot of the last state, which run takes up again.")
    private @Nullable Path save;

    @Option(names = "--plot-egress", paramLabel = "F.svg", description = "Draw how many have left over time.")
    private @Nullable Path egressPlot;

    @Option(
            names = "--plot-density",
            paramLabel = "F.svg",
            description = "Draw speed against density, from the measurement areas.")
    private @Nullable Path densityPlot;

    private final List<OutputFile> files = new ArrayList<>();
    private final RunPlot trails = new RunPlot();
    private @Nullable OutputFile reportFile;
    private @Nullable OutputFile plotFile;
    private @Nullable OutputFile saveFile;
    private @Nullable OutputFile egressFile;
    private @Nullable OutputFile densityFile;

    /** {@code --save} may replace the snapshot that the run goes on from. */
    void claimIn(Outputs outputs, @Nullable Path snapshot) {
        outputs.claim("--trajectory", trajectory)
                .claim("--report", report)
                .claim("--plot", plot)
                .claim("--save", save, snapshot)
                .claim("--plot-egress", egressPlot)
                .claim("--plot-density", densityPlot);
    }

    void attachTo(Simulation run) {
        Arguments.between("--every", every, 1, Long.MAX_VALUE);
        openSummaries(run.scenario());
        if (trajectory != null) {
            run.observe(
                    new TrajectoryWriter(open(trajectory), every, run.world().hasFloors()));
        }

        if (save != null) {
            saveFile = open(save);
        }
        if (plot != null) {
            plotFile = open(plot);
            run.observe(trails);
        }
    }

    /** For several runs, of which only the summaries can be written. */
    void attachToRepeats(Scenario scenario) {
        if (trajectory != null || save != null || plot != null) {
            throw new BadInputException(
                    "--runs takes no --trajectory, --save or --plot; use those on one run, with its --seed");
        }
        openSummaries(scenario);
    }

    private void openSummaries(Scenario scenario) {
        if (densityPlot != null && scenario.measurements().isEmpty()) {
            throw new BadInputException(scenario.name() + ": --plot-density needs an area in \"measurements\"");
        }
        reportFile = report == null ? null : open(report);
        egressFile = egressPlot == null ? null : open(egressPlot);
        densityFile = densityPlot == null ? null : open(densityPlot);
    }

    void commit(String name, List<RunResult> runs, Map<String, Object> summary) {
        if (reportFile != null) {
            reportFile.print(Json.pretty(summary));
        }
        finish(
                name,
                runs.stream().map(RunResult::egress).toList(),
                runs.stream().flatMap(run -> run.measurements().stream()).toList());
    }

    /** Finishes every file; {@code extra} joins the report. */
    void commit(Simulation run, Map<String, Object> extra) {
        // First, because the report may build a roadmap that the run itself had not.
        if (saveFile != null) {
            saveFile.put(Snapshots.write(run));
        }
        if (reportFile != null) {
            Map<String, Object> summary = RunReport.of(run);
            summary.putAll(extra);
            reportFile.print(Json.pretty(summary));
        }
        if (plotFile != null) {
            plotFile.print(trails.draw(run).toSvg());
        }
        finish(run.scenario().name(), List.of(run.egress()), run.measurements());
    }

    private void finish(String name, List<Egress> egresses, List<Measurement> measurements) {
        if (egressFile != null) {
            egressFile.print(StudyPlots.egress(name, egresses).toSvg());
        }
        if (densityFile != null) {
            densityFile.print(StudyPlots.speedByDensity(name, measurements).toSvg());
        }
        files.forEach(OutputFile::commit);
    }

    @Override
    public void close() {
        files.forEach(OutputFile::close);
    }

    private OutputFile open(Path path) {
        OutputFile file = OutputFile.open(path);
        files.add(file);
        return file;
    }
}
